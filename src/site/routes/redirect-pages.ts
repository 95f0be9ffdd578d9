import type { Site } from '../collections/site.ts';
import type { FileEntry } from '../files/file-entry.ts';
import { redirectFile } from '../files/redirect.ts';
import { PEOPLE_ON_A_PAGE } from '../kinds/people/authors-page.ts';
import { formerAddresses } from '../kinds/redirects/former-addresses.ts';
import { VENUE_ORDERS, VENUES_ON_A_PAGE } from '../kinds/venues/venues-page.ts';
import { type List, TALLIES_FOLDER } from '../lists/list-page.ts';
import { pagePaths } from '../lists/pagination.ts';
import { countedLink } from '../parts/cards.ts';
import { rowOf } from '../parts/row.ts';
import type { ChoicePage, Link } from '../props.ts';
import type { PageEntry } from './page-entry.ts';

/** Where an address that several papers, people or venues could claim leads. */
export function choicePages(site: Site): PageEntry<ChoicePage>[] {
  return formerAddresses(site)
    .filter(({ leadsTo }) => !leadsTo)
    .map(({ path, of, pages, papers }) => ({
      path,
      describe: () => ({
        kind: 'choice',
        head: { title: site.t(of === 'works' ? 'redirect.sameTitle' : 'redirect.sameName'), isUnlisted: true },
        rows: of === 'works' ? papers.map((paper) => rowOf(paper, site)) : [],
        links: pages.flatMap((page) => ('works' in page ? countedLink(page) : [])),
      }),
    }));
}

interface FormerList {
  path: string;
  pages: number;
  leadsTo: Link;
}

/**
 * Every former address that leads to one page, and each page that a list may have had before it shrank.
 * Some are the addresses of pages, which win.
 */
export function redirectFiles(site: Site, lists: List[]): FileEntry[] {
  const { pageSize } = site.settings;
  const former = formerAddresses(site);
  const everSeen = (of: 'people' | 'venues'): number =>
    (of === 'people' ? site.authors : site.venues).length + former.filter((each) => each.of === of).length;
  const index = (section: 'authors' | 'venues', path: string, pages: number): FormerList => ({
    path,
    pages,
    leadsTo: site.link(site.t(`${section}.title`), path),
  });
  const ofPapers: FormerList[] = [
    ...lists.map(({ path, title, mostWorks }) => ({
      path,
      pages: mostWorks / pageSize,
      leadsTo: site.link(title, path),
    })),
    ...former.map(({ path, mostWorks, leadsTo = site.link(site.t('redirect.choose'), path) }) => ({
      path,
      pages: mostWorks / pageSize,
      leadsTo,
    })),
  ];
  const all = [
    ...ofPapers,
    ...ofPapers
      .filter(({ pages }) => pages > 1)
      .map((list) => ({ ...list, path: list.path + TALLIES_FOLDER, pages: 1 })),
    index('authors', '/authors/', everSeen('people') / PEOPLE_ON_A_PAGE),
    ...Object.values(VENUE_ORDERS).map((path) => index('venues', path, everSeen('venues') / VENUES_ON_A_PAGE)),
  ];
  return all.flatMap(({ path, pages, leadsTo }) =>
    pagePaths(path, pages).map((each) => redirectFile(each, leadsTo, site)),
  );
}
