import { isPeriodical, isSatellite } from '../venues/names.ts';
import {
  agree,
  differ,
  differentPages,
  hasPreprint,
  sameAuthorCount,
  sameFile,
  samePages,
  sameVenue,
  sharedAuthors,
  sharedIdentifier,
  yearsApart,
} from './evidence.ts';
import type { Profile } from './profile.ts';

const LONGEST_WAIT_FOR_PRINT = 6;

/** Why two records cannot be one paper, however alike their titles are. It holds through any chain of matches. */
export function conflict(a: Profile, b: Profile): string | undefined {
  if (sharedIdentifier(a, b)) return undefined;
  if ((sharedAuthors(a, b) ?? 1) < 0.5) return 'their authors differ';
  if (hasPreprint(a, b)) return preprintConflict(a, b);
  const [left, right] = [a.record.facts, b.record.facts];
  if (differ(a.doi, b.doi)) return 'their DOIs differ';
  if (differ(left.dblp, right.dblp) || differ(left.pmid, right.pmid)) return 'their identifiers differ';
  if (differentPages(a, b)) return 'their pages differ';
  if (samePages(a, b) && yearsApart(a, b) <= 1 && !a.isGeneric) return undefined;
  return issueConflict(a, b) ?? venueConflict(a, b) ?? repetitionConflict(a, b);
}

function preprintConflict(a: Profile, b: Profile): string | undefined {
  if (differ(a.record.facts.arxiv, b.record.facts.arxiv)) return 'their arXiv identifiers differ';
  const hasNoPreprints = ({ kind }: Profile): boolean => kind === 'thesis' || kind === 'dataset' || kind === 'software';
  if (hasNoPreprints(a) || hasNoPreprints(b)) return 'they are of different types';
  return yearsApart(a, b) > LONGEST_WAIT_FOR_PRINT ? 'their years differ' : undefined;
}

function issueConflict(a: Profile, b: Profile): string | undefined {
  const [left, right] = [a.record.facts, b.record.facts];
  const differInNumber = (x?: string, y?: string): boolean => differ(x?.match(/\d+/)?.[0], y?.match(/\d+/)?.[0]);
  if (differInNumber(left.volume, right.volume) || differInNumber(left.issue, right.issue))
    return 'their volumes or issues differ';
  if (differ(left.edition, right.edition) || differ(left.number, right.number))
    return 'their editions or numbers differ';
  if (a.isGeneric && differ(left.date?.[1], right.date?.[1])) return 'their months differ';
  const gap = yearsApart(a, b);
  return gap === 0 || (gap === 1 && wasOnlineFirst(a, b)) ? undefined : 'their years differ';
}

/** A journal often posts an article in the year before its issue. */
function wasOnlineFirst(a: Profile, b: Profile): boolean {
  const areArticles = [a, b].every(({ kind }) => kind === 'journal' || kind === undefined);
  const hasVolume = [a, b].some(({ record }) => /\d/.test(record.facts.volume ?? ''));
  return areArticles && hasVolume && !a.isGeneric && sameVenue(a, b) === true;
}

/** Whoever gave two entries their own keys in one file probably meant two papers, unless nothing tells them apart. */
function repetitionConflict(a: Profile, b: Profile): string | undefined {
  if (!sameFile(a, b) || agree(a.record.source.key, b.record.source.key) || samePages(a, b)) return undefined;
  if (a.isGeneric || b.isGeneric) return 'one file lists this common title twice';
  const haveAuthors = a.families.length > 0 && b.families.length > 0;
  return haveAuthors && !sameAuthorCount(a, b) ? 'one file lists them with different authors' : undefined;
}

const ACRONYM_AND_YEAR = /^\p{Lu}{2,}\b[\s\d'’]*$/u;

function venueConflict(a: Profile, b: Profile): string | undefined {
  const [left = '', right = ''] = [a.record.facts.venue, b.record.facts.venue];
  const kinds = [a.kind, b.kind].sort().join(' ');
  const venues = sameVenue(a, b);
  if (venues === false && isSatellite(left) !== isSatellite(right)) return 'one is from a workshop';
  // Exports call many conference papers articles, but a conference and the journal named after it are two venues.
  const isMistyped = venues === true && isPeriodical(left) === isPeriodical(right);
  // Proceedings that a publisher sells as a book make chapters of their papers.
  if (differ(a.kind, b.kind) && kinds !== 'chapter conference' && !isMistyped) return 'they are of different types';
  // One conference goes by names with no word in common, so only journals and single files are held to theirs.
  const isComparable = kinds.includes('conference') ? sameFile(a, b) : kinds === 'journal journal';
  const hasTwoAcronyms = ACRONYM_AND_YEAR.test(left) && ACRONYM_AND_YEAR.test(right);
  return venues === false && (isComparable || hasTwoAcronyms) ? 'their venues differ' : undefined;
}
