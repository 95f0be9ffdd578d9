import { bylineOf, type Catalog, isInGroup, type Person, type Work } from './model.ts';

/** Who gets a page. */
export const AUTHOR_PAGES = ['everyone', 'frequent', 'members'] as const;
export type AuthorPages = (typeof AUTHOR_PAGES)[number];

/** Sharing a paper with more people than this says little, and anything done for each of them is quadratic. */
const LARGE_COLLABORATION = 100;
const FREQUENT = 3;
/** With more authors than this, most of a site's files are the pages of people who are on one paper. */
const MANY_AUTHORS = 1000;

export function isLargeCollaboration(work: { authors: unknown[]; editors: unknown[] }): boolean {
  return bylineOf(work).length > LARGE_COLLABORATION;
}

/** Whoever has a file in content/people/, or is named by a project or the news, has a page under every choice. */
export function pageTest(
  choice: AuthorPages,
  { people, projects }: Catalog,
  news: { people: Person[] }[],
): (person: Person) => boolean {
  const named = new Set([...projects, ...news].flatMap((each) => each.people));
  const hasMembers = people.some(isInGroup);
  const counts = (work: Work): boolean =>
    !isLargeCollaboration(work) && (!hasMembers || bylineOf(work).some(({ person }) => isInGroup(person)));
  return (person) =>
    choice === 'everyone' ||
    person.member !== undefined ||
    named.has(person) ||
    (choice === 'frequent' && person.works.filter(counts).length >= FREQUENT);
}

/** The choice for a new site. */
export function suggestAuthorPages({ works, people }: Pick<Catalog, 'works' | 'people'>): AuthorPages {
  const crowded = works.filter(isLargeCollaboration).length;
  return people.length > MANY_AUTHORS || crowded >= FREQUENT ? 'frequent' : 'everyone';
}
