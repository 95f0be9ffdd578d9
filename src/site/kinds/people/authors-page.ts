import { isInGroup } from '../../../catalog/model.ts';
import { filingKeys } from '../../../catalog/people/people.ts';
import type { Site } from '../../collections/site.ts';
import { byLetter } from '../../lists/alphabet.ts';
import { pagerOf, titleOfPage } from '../../lists/pagination.ts';
import { countedLink, memberCards } from '../../parts/cards.ts';
import type { AuthorsPage } from '../../props.ts';
import type { PageEntry } from '../../routes/page-entry.ts';

export const PEOPLE_ON_A_PAGE = 600;

export function authorsPages(site: Site): PageEntry<AuthorsPage>[] {
  const { authors: people, addresses } = site;
  const index = { path: '/authors/', items: people, size: PEOPLE_ON_A_PAGE };
  const { pages, alphabet } = byLetter(index, (person) => filingKeys(person)[0] ?? '', site);
  const summary = site.t('authors.count', { count: people.length });
  return pages.map((page) => ({
    path: page.path,
    describe: () => ({
      kind: 'authors',
      head: {
        title: titleOfPage(site.t('authors.title'), page, site),
        description: site.t('authors.description', { summary }),
      },
      summary,
      members: page.currentPage === 1 ? memberCards('member', site) : [],
      alumni: page.currentPage === 1 ? memberCards('alumni', site) : [],
      alphabet,
      letters: page.data.map(({ letter, items }) => ({
        letter,
        people: items.map((person) => ({ ...countedLink(person), isMember: isInGroup(person) })),
      })),
      pager: pagerOf(pages, page.currentPage, addresses),
    }),
  }));
}
