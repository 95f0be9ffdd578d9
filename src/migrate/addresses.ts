import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { unaccent } from '../text/fold.ts';
import type { Hosting } from './model.ts';

export const IMAGE = /\.(?:png|jpe?g|jfif|webp|avif|gif|svg)(?:\?.*)?$/i;
export const WEB_ADDRESS = /^https?:\S+$/;
export const ABSOLUTE = /^(?:[a-z][\w+.-]*:|\/\/)/i;

/** The same for every spelling under which a host serves one page. */
export function pageKey(address: string): string {
  return address.replace(/(?:(?:\/index)?\.html?)?\/*$/, '').toLowerCase();
}

const withoutScheme = (url: string): string => url.replace(/^(?:https?:)?\/\/(?:www\.)?/i, '').replace(/\/+$/, '');

/** The addresses on the old site that a link may mean, best first. A link to another site means none. */
export function addressesOf(link: string, hosting: Hosting, from = '/'): string[] {
  const { languageFolder: folder } = hosting;
  return pathsOf(link, hosting, from).flatMap((path) =>
    folder && `${path}/`.startsWith(`${folder}/`) ? [path, path.slice(folder.length) || '/'] : path,
  );
}

function pathsOf(link: string, { urls }: Hosting, from: string): string[] {
  const path = unescape(link.trim().replace(/[?#].*/s, '')).replaceAll('\\', '/');
  if (ABSOLUTE.test(path)) {
    const rest = `${withoutScheme(path)}/`;
    const own = urls.map(withoutScheme).find((url) => rest.toLowerCase().startsWith(`${url.toLowerCase()}/`));
    return own ? [posix.resolve('/', `./${rest.slice(own.length)}`)] : [];
  }
  if (!path) return [];
  const bases = urls
    .map((url) => withoutScheme(url).replace(/^[^/]*/, ''))
    .filter((base) => path.startsWith(`${base}/`));
  return [
    posix.resolve(from.replace(/[^/]*$/, ''), path),
    posix.resolve('/', path),
    // Hugo takes the accents out of an address, which a link may still have.
    posix.resolve('/', unaccent(path)),
    ...bases.map((base) => posix.resolve('/', path.slice(base.length))),
  ];
}

/** Gives what a link leads to, among some pages. Of two at one address, the later was served. */
export function pageFinder<Page>(
  pages: Page[],
  addressesOfPage: (page: Page) => string[],
  hosting: Hosting,
): (link?: string, from?: string) => Page | undefined {
  const byKey = new Map(pages.flatMap((page) => addressesOfPage(page).map((at) => [pageKey(at), page] as const)));
  return (link = '', from) =>
    addressesOf(link, hosting, from)
      .map((at) => byKey.get(pageKey(at)))
      .find(Boolean);
}

/** A link to GitHub's copy of a file would break when the old site's repository goes. Only its name tells that it is a site's. */
const IN_REPOSITORY =
  /^https:\/\/(?:raw\.githubusercontent|github)\.com\/([^/]+)\/\1\.github\.io\/(?:blob\/|raw\/)?(?:refs\/heads\/)?[^/]+\/([^?#]+\/[^?#]+)/i;

export interface ServedFile {
  address: string;
  file: string;
}

/** The file that a link or a field names. */
export function servedFile(link: string, hosting: Hosting, from?: string): ServedFile | undefined {
  const inFolders = ABSOLUTE.test(link)
    ? []
    : hosting.folders.flatMap((each) => addressesOf(`${each}/${link}`, hosting));
  const path = unescape(IN_REPOSITORY.exec(link)?.[2] ?? '');
  const inRepository = path ? [...hosting.files].flatMap(([address, file]) => (file === path ? address : [])) : [];
  const candidates = [...addressesOf(link, hosting, from), ...inFolders, ...inRepository];
  const address = candidates.flatMap((each) => [each, `${each}/index.html`]).find((each) => hosting.files.has(each));
  return address ? { address, file: hosting.files.get(address) ?? '' } : undefined;
}

/** A template may put any folder before a field's value, so the one file whose address ends so will do. */
export function namedFile(name: string, hosting: Hosting, from?: string): ServedFile | undefined {
  const served = servedFile(name, hosting, from);
  if (served) return served;
  const ending = posix.join('/', name).toLowerCase();
  const matches = [...hosting.files].filter(([address]) => address.toLowerCase().endsWith(ending));
  // A stray copy of a whole folder is no rival.
  const only = matches.find(([address]) => matches.every(([other]) => other.endsWith(address)));
  return only ? { address: only[0], file: only[1] } : undefined;
}

/** A PDF that is given by its name alone is found as a field's file is, and any PDF in another case. */
export function linkedFile(link: string, hosting: Hosting, from?: string): ServedFile | undefined {
  const found = (/^[^/]+\.pdf$/i.test(link) ? namedFile : servedFile)(link, hosting, from);
  if (found || !/\.pdf$/i.test(link)) return found;
  const wanted = addressesOf(link, hosting, from).map((address) => address.toLowerCase());
  const [address, file] = [...hosting.files].find(([each]) => wanted.includes(each.toLowerCase())) ?? [];
  return address && file ? { address, file } : undefined;
}

const FOLDER_OF_PEOPLE = /\/(?:people|team\w*|members?|profiles?|portraits?)\/[^/]+$/i;

/** A template may take only the name of a portrait's file, and put its folder of people before it. */
export function portraitFile(name = '', { files }: Hosting): string | undefined {
  const [only, rival] = [...files].filter(
    ([address]) => address.endsWith(`/${posix.basename(name)}`) && FOLDER_OF_PEOPLE.test(address),
  );
  return rival || ABSOLUTE.test(name) || !IMAGE.test(name) ? undefined : only?.[1];
}

export function pictureFile(name: string | undefined, hosting: Hosting, from?: string): string | undefined {
  return name && IMAGE.test(name) ? namedFile(name, hosting, from)?.file : undefined;
}
