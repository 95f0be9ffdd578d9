import { currentSession } from '../session.ts';

/** Lets MDX write "/papers/" whatever the base path and the prefix are. */
export function withBase(href: string): string {
  if (!/^\/(?!\/)/.test(href)) return href;
  const { pages, files, context } = currentSession().site;
  const path = href.replace(/[?#].*/, '');
  const isOffprints = path !== '/' && (pages.has(path) || files.has(path));
  return isOffprints ? context.addresses.href(href) : import.meta.env.BASE_URL.replace(/\/$/, '') + href;
}
