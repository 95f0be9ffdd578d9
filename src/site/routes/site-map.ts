import { uniqBy } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import type { Site } from '../collections/site.ts';
import { crawlerFiles } from '../files/crawlers.ts';
import type { FileEntry } from '../files/file-entry.ts';
import { directoryFile } from '../files/directory.ts';
import { KINDS } from '../kinds/index.ts';
import { asCited } from '../kinds/publications/abridged.ts';
import { downloadsOf } from '../lists/downloads.ts';
import { embedPages, type List, listPages } from '../lists/list-page.ts';
import { talliesPages } from '../lists/tallies-page.ts';
import { oldAddresses } from './old-addresses.ts';
import { choicePages, redirectFiles } from './redirect-pages.ts';

// What all the kinds of content publish together.

const ALL = Object.values(KINDS);

export const listsOf = memoize((site: Site): List[] => ALL.flatMap((kind) => kind.lists?.(site) ?? []));

/** The pages that belong in the sitemap. */
export const listedPages = memoize((site: Site): { path: string }[] => [
  { path: '/search/' },
  ...ALL.flatMap((kind) => kind.pages?.(site) ?? []),
  ...listsOf(site).flatMap((list) => [...listPages(list, site), ...talliesPages(list, site)]),
]);

/** Of two with one path the first is served, and a page wins over both. */
export const filesOf = memoize((site: Site): FileEntry[] => {
  const own = [
    ...listsOf(site).flatMap((list) =>
      downloadsOf({ ...list, works: list.works.map((paper) => asCited(paper, site)) }, site),
    ),
    ...ALL.flatMap((kind) => kind.files?.(site) ?? []),
    ...crawlerFiles(listedPages(site), site.addresses),
    directoryFile(site),
  ];
  const embeds = listsOf(site).flatMap((list) => embedPages(list, site));
  const pages = new Set([...listedPages(site), ...choicePages(site), ...embeds].map(({ path }) => `${path}index.html`));
  const files = [...own, ...oldAddresses(site, own), ...redirectFiles(site, listsOf(site))];
  return uniqBy(files, ({ path }) => path).filter(({ path }) => !pages.has(path) && path !== '/404.html');
});
