/** Lets MDX write "/papers/" whatever the base path is. */
export function withBase(href: string): string {
  return /^\/(?!\/)/.test(href) ? import.meta.env.BASE_URL.replace(/\/$/, '') + href : href;
}
