import { posix } from 'node:path';
import { partition, uniqBy } from 'es-toolkit/array';
import { isServable } from '../../catalog/aliases.ts';
import { SECTIONS, sectionPaths } from '../../project/settings.ts';
import { addTo, groupBy, unique } from '../../support/collections.ts';
import { ABSOLUTE, addressesOf, linkedFile, pageKey, pictureFile, servedFile, type ServedFile } from '../addresses.ts';
import type { Checkout } from '../checkout.ts';
import type { Hosting, Item, OldSite } from '../model.ts';
import { isSamplePicture } from '../reading/demo.ts';
import { elementsIn, linksIn, nodesOf } from '../reading/html.ts';

/** Where the old site's links lead in the new one. It gathers the files that they need. */
export class Links {
  /** Files of the checkout, by their paths in the new site. */
  readonly copies = new Map<string, string>();
  /** The pages of items, by the parts of the lists that they were, such as `/papers/#KEY`. */
  readonly items = new Map<string, string>();
  private readonly moves = new Map<string, { from: string[]; to: string }>();
  /** Their ids, by the new address of their page. */
  private readonly wantedParts = new Map<string, string[]>();
  private readonly pages: Set<string>;
  private readonly checkout: Checkout;
  private readonly hosting: Hosting;
  /** The first part of each of the old site's addresses. */
  private readonly folders: Set<string>;

  constructor(site: OldSite, checkout: Checkout) {
    const { hosting, addresses } = site;
    this.pages = new Set(sectionPaths((name) => name === 'years' || site[name].length > 0));
    this.checkout = checkout;
    this.hosting = hosting;
    this.folders = new Set([...addresses, ...hosting.files.keys()].map((each) => pageKey(each).split('/')[1] ?? ''));
    this.move(['/'], '/');
  }

  move(addresses: string[], to: string): void {
    this.pages.add(to);
    // A host serves "about/" and "about.html" from two files.
    const files = uniqBy(addresses, (each) => pageKey(each) + (/(?<!\/index)\.html?$/.exec(each)?.[0] ?? ''));
    for (const [key, from] of groupBy(files, pageKey)) if (!this.moves.has(key)) this.moves.set(key, { from, to });
  }

  /** The old addresses that no page of the new site has. */
  redirects(): Record<string, string> {
    const folders = unique(['', this.hosting.languageFolder ?? '']);
    const moves = folders.flatMap((folder) =>
      [...this.moves.values()].flatMap(({ from, to }) => from.map((each) => ({ from: folder + each, to }))),
    );
    const isTaken = (from: string): boolean =>
      this.pages.has(posix.join(from.replace(/index\.html$/, ''), '/').toLowerCase());
    const [servable, others] = partition(
      moves.filter(({ from }) => !isTaken(from)),
      ({ from }) => isServable(from),
    );
    for (const { from } of others) this.checkout.leave({ file: from }, 'no-redirect');
    return Object.fromEntries(servable.map(({ from, to }) => [from, to]));
  }

  page(link: string, from?: string): string | undefined {
    return addressesOf(link, this.hosting, from)
      .map((address) => this.moves.get(pageKey(address))?.to)
      .find(Boolean);
  }

  /** A link to a part of another page. On a list, the part may be an item that now has a page of its own. */
  part(link: string, from?: string): string | undefined {
    const [page, name] = [this.page(link, from), /#([\w:.-]+)$/.exec(link)?.[1]];
    if (!page || !name) return undefined;
    const isList = SECTIONS.some((section) => page === `/${section}/`);
    return isList ? this.items.get(`${page}#${name}`) : `${page}#${name}`;
  }

  /** Notes the parts of other pages that a text links to. It is called for each text before any is written. */
  wantParts({ html, addresses, base = addresses[0] }: Pick<Item, 'html' | 'addresses' | 'base'>): void {
    for (const { link } of html.includes('#') ? linksIn(html) : []) {
      const [page, id] = this.part(link, base)?.split('#') ?? [];
      if (page && id) addTo(this.wantedParts, page, id);
    }
  }

  partsWantedOf(address = ''): string[] {
    return this.wantedParts.get(this.page(address) ?? '') ?? [];
  }

  /** Undefined, for a link to something of the old site that is not in the new one. */
  follow(link: string, from?: string): string | undefined {
    // With no target, it was a script's button.
    if (link.startsWith('#')) return link === '#' ? undefined : link;
    const file = linkedFile(link, this.hosting, from);
    const isSafe = /^(?:https?:|mailto:.|tel:|ftp:|\/\/)/i.test(link);
    // A file "map.html" may lie beside a page "map/".
    if (file && posix.basename(link) === posix.basename(file.address) && !link.endsWith('index.html'))
      return this.publish(file);
    return (
      this.search(link, from) ??
      this.page(link, from) ??
      (file ? this.publish(file) : isSafe ? link : link.startsWith('www.') ? `https://${link}` : this.neighbour(link))
    );
  }

  /** lab-website-template links to some of its papers by a search, as in `?search="tag: knots"`. */
  private search(link: string, from?: string): string | undefined {
    const query = new URLSearchParams(/\?[^#]*/.exec(link)?.[0]).get('search') ?? '';
    const q = query
      .replace(/\btag:|"/g, ' ')
      .replace(/\s+/g, ' ')
      .trim();
    return q && this.page(link, from) === '/papers/' ? `/search/?q=${encodeURIComponent(q)}` : undefined;
  }

  /** GitHub Pages serves an owner's other repositories in folders of the same host, and will go on doing so. */
  private neighbour(link: string): string | undefined {
    const [, folder] = /^\/([\w-]*[A-Z][\w-]*)(?:\/|$)/.exec(link) ?? [];
    const host = this.hosting.urls.find((url) => /^https?:\/\/[^/]+$/.test(url));
    return folder && host && !this.folders.has(folder.toLowerCase()) ? host + link : undefined;
  }

  /** The picture that a link names, if it is in the checkout. */
  pictureAt(link: string, from?: string): string | undefined {
    return ABSOLUTE.test(link) ? servedFile(link, this.hosting)?.file : pictureFile(link, this.hosting, from);
  }

  /** Whether a picture stays behind as one of the template's own, which is then reported. */
  isDemo(file: string): boolean {
    const isSample = isSamplePicture(file, this.checkout);
    if (isSample) this.checkout.leave({ file }, 'demo');
    return isSample;
  }

  image(link: string, from?: string): string | undefined {
    const file = this.pictureAt(link, from);
    const [address] = [...this.hosting.files].find(([, each]) => each === file) ?? [];
    return file && address ? this.publish({ address, file }) : this.follow(link, from);
  }

  /** Keeps a file at its old address. A page of plain HTML needs the files that it names, and the rest of a folder of its own. */
  publish({ address, file }: ServedFile): string {
    if (this.copies.has(`public${address}`)) return encodeURI(address);
    this.copies.set(`public${address}`, file);
    if (address.endsWith('.html') && /<script/i.test(this.checkout.text(file)))
      this.checkout.leave({ file }, 'copied-html');
    const named = address.endsWith('.html')
      ? elementsIn(nodesOf(this.checkout.text(file)), 'a', 'img', 'source', 'link', 'script', 'video', 'iframe')
      : [];
    for (const { attribs } of named) {
      const served = servedFile(attribs.href ?? attribs.src ?? '', this.hosting, address);
      if (served) this.publish(served);
    }
    if (/.\/index\.html$/.test(address))
      for (const [each, path] of this.hosting.files)
        if (each.startsWith(`${posix.dirname(address)}/`)) this.copies.set(`public${each}`, path);
    return encodeURI(address);
  }

  /** Keeps a picture for Offprint to resize, at a path that lacks only its extension. Gives its new name. */
  keep(file: string | undefined, path: string): string | undefined {
    if (!file || this.isDemo(file)) return undefined;
    const copy = path + posix.extname(file).toLowerCase().replace('.jfif', '.jpg');
    this.copies.set(copy, file);
    return posix.basename(copy);
  }
}
