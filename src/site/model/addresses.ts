/** Feeds and sitemaps must hold whole addresses, even before the site has one. */
const PREVIEW_ORIGIN = 'http://localhost:4321';

/** Turns the catalog's paths into the addresses at which the site serves them. */
export class Addresses {
  readonly origin?: string;
  /** The base path and any prefix, ending in a slash. */
  readonly home: string;

  constructor(origin: string | undefined, ...folders: string[]) {
    this.origin = origin;
    this.home = new URL(`/${folders.join('/')}/`.replace(/\/+/g, '/'), PREVIEW_ORIGIN).pathname;
  }

  href(path: string): string {
    return this.home + path.slice(1);
  }

  /** The whole address of something that already has an `href`. */
  absolute(href: string): string {
    return href.startsWith('/') ? (this.origin ?? PREVIEW_ORIGIN) + href : href;
  }

  url(path: string): string {
    return this.absolute(this.href(path));
  }
}
