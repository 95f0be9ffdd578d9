import { isPeriodical, isSatellite } from '../venues/names.ts';
import { sameAuthorCount, sharedAuthors } from './bylines.ts';
import {
  agree,
  couldBeVersions,
  differ,
  hasGenericTitle,
  hasPreprint,
  haveTellingTitles,
  sameFile,
  sameIssue,
  sameVenue,
  sharedIdentifier,
  yearsApart,
} from './evidence.ts';
import { differentPages, lengthOf, sameNumber, samePages } from './locator.ts';
import type { Profile } from './profile.ts';

/** A conflict and when it holds. With no reason, it is a proof that no later row applies. */
type Row = [reason: string | undefined, holds: (a: Profile, b: Profile) => boolean];

const LONGEST_WAIT_FOR_PRINT = 6;

const differIn =
  (...facts: ('dblp' | 'pmid' | 'arxiv' | 'edition' | 'number')[]) =>
  (a: Profile, b: Profile): boolean =>
    facts.some((fact) => differ(a.record.facts[fact], b.record.facts[fact]));

const ALWAYS: Row[] = [
  [undefined, (a, b) => sharedIdentifier(a, b) !== undefined],
  ['their authors differ', haveOtherAuthors],
];

const WITH_A_PREPRINT: Row[] = [
  ...ALWAYS,
  ['their arXiv identifiers differ', differIn('arxiv')],
  ['they are of different types', (...pair) => pair.some(({ kind, isRelease }) => isRelease || isOwnKind(kind))],
  ['their years differ', (a, b) => yearsApart(a, b) > LONGEST_WAIT_FOR_PRINT],
];

const BOTH_PUBLISHED: Row[] = [
  ...ALWAYS,
  [undefined, couldBeVersions],
  ['their DOIs differ', (a, b) => differ(a.doi, b.doi) && !isRegisteredTwice(a, b)],
  ['their identifiers differ', differIn('dblp', 'pmid')],
  ['their pages differ', (a, b) => differentPages(a, b) && !isNumberedTwoWays(a, b)],
  [undefined, (a, b) => samePages(a, b) && yearsApart(a, b) <= 1 && !hasGenericTitle(a, b)],
  [
    'their volumes or issues differ',
    (a, b) => sameNumber('volume', a, b) === false || sameNumber('issue', a, b) === false,
  ],
  ['one is a meeting abstract', (a, b) => isAbstractOf(a, b) || isAbstractOf(b, a)],
  ['their editions or numbers differ', differIn('edition', 'number')],
  [
    'their months differ',
    (a, b) => hasGenericTitle(a, b) && differ(a.record.facts.date?.[1], b.record.facts.date?.[1]),
  ],
  ['their years differ', (a, b) => yearsApart(a, b) > 0 && !wasOnlineFirst(a, b)],
  [undefined, (a, b) => sameNumber('volume', a, b) === true && haveTellingTitles(a, b) && areArticles(a, b)],
  [
    'one is from a workshop',
    (a, b) => sameVenue(a, b) === false && isSatellite(venueOf(a)) !== isSatellite(venueOf(b)),
  ],
  ['they are of different types', areOfDifferentTypes],
  ['their venues differ', haveOtherVenues],
  ['one file lists this common title twice', (a, b) => isListedTwice(a, b) && hasGenericTitle(a, b)],
  ['one file lists them with different authors', (a, b) => isListedTwice(a, b) && isAloneAndInATeam(a, b)],
];

/** Why two records cannot be one paper, however alike their titles are. It holds through any chain of matches. */
export function conflict(a: Profile, b: Profile): string | undefined {
  return (hasPreprint(a, b) ? WITH_A_PREPRINT : BOTH_PUBLISHED).find(([, holds]) => holds(a, b))?.[0];
}

/** Such a work often has the title of a paper that came of it. */
export const isOwnKind = (kind: Profile['kind']): boolean => kind === 'thesis' || kind === 'patent';

const venueOf = ({ record }: Profile): string => record.facts.venue ?? '';
const areArticles = (...pair: Profile[]): boolean => pair.every(({ kind = 'journal' }) => kind === 'journal');

/** Where everything else agrees, one author in common is enough: the rest may be garbled, or cut in two ways. */
export function haveOtherAuthors(a: Profile, b: Profile): boolean {
  const shared = sharedAuthors(a, b) ?? 1;
  const isAlikeOtherwise = a.title.key === b.title.key && haveTellingTitles(a, b) && agree(a.year, b.year);
  return shared < 0.5 && !(shared > 0 && isAlikeOtherwise && (samePages(a, b) || sameVenue(a, b)));
}

/** An archive such as JSTOR, or a journal's next publisher, gives an article a second DOI. */
function isRegisteredTwice(a: Profile, b: Profile): boolean {
  const isOnePlace = samePages(a, b) && sameNumber('volume', a, b) === true && !a.locator.isSupplement;
  return isOnePlace && a.title.key === b.title.key && haveTellingTitles(a, b) && sameVenue(a, b) === true;
}

/** One gives an article number, and the other a range of pages. */
function isNumberedTwoWays(a: Profile, b: Profile): boolean {
  const isOneOfEach = (a.locator.pages.length === 1) !== (b.locator.pages.length === 1);
  return (
    isOneOfEach && sameIssue(a, b) && haveTellingTitles(a, b) && !a.locator.isSupplement && !b.locator.isSupplement
  );
}

function isAbstractOf({ locator: short }: Profile, { locator: long }: Profile): boolean {
  return (
    short.isSupplement && !long.isSupplement && lengthOf(short) <= 2 && lengthOf(long) > 2 && long.issue.length > 0
  );
}

/** A journal often posts an article in the year before its issue, and sometimes in the year before that. */
function wasOnlineFirst(a: Profile, b: Profile): boolean {
  const isPlaced = ({ locator }: Profile): boolean => locator.volume.length + locator.issue.length > 0;
  const mayWaitLong = isPlaced(a) !== isPlaced(b) || sameNumber('volume', a, b) === true;
  const longestWait = haveTellingTitles(a, b) ? 1 + Number(mayWaitLong) : Number(isPlaced(a) || isPlaced(b));
  const isInTime = yearsApart(a, b) <= longestWait;
  return isInTime && areArticles(a, b) && !hasGenericTitle(a, b) && (sameIssue(a, b) || sameVenue(a, b) === true);
}

function areOfDifferentTypes(a: Profile, b: Profile): boolean {
  // Proceedings that a publisher sells as a book make chapters of their papers.
  const areInABook = [a, b].every(({ kind }) => kind === 'chapter' || kind === 'conference');
  // Exports call many conference papers articles, but a conference and the journal named after it are two venues.
  const isMistyped = sameVenue(a, b) === true && isPeriodical(venueOf(a)) === isPeriodical(venueOf(b));
  return differ(a.kind, b.kind) && !areInABook && !isMistyped;
}

const ACRONYM_AND_YEAR = /^\p{Lu}{2,}\b[\s\d'’]*$/u;

/** One conference goes by names with no word in common, so only journals, acronyms and single files are held to theirs. */
function haveOtherVenues(a: Profile, b: Profile): boolean {
  const kinds = [a.kind, b.kind];
  const isComparable = kinds.includes('conference') ? sameFile(a, b) : kinds.every((kind) => kind === 'journal');
  return sameVenue(a, b) === false && (isComparable || [a, b].every((each) => ACRONYM_AND_YEAR.test(venueOf(each))));
}

/** Whoever gave two entries their own keys in one file probably meant two papers, unless nothing tells them apart. */
function isListedTwice(a: Profile, b: Profile): boolean {
  return sameFile(a, b) && !agree(a.record.source.key, b.record.source.key) && !samePages(a, b);
}

function isAloneAndInATeam(a: Profile, b: Profile): boolean {
  return Math.min(a.byline.count, b.byline.count) === 1 && !sameAuthorCount(a, b);
}
