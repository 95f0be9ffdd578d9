import { areSameVenue, isSatellite } from '../venues/names.ts';
import { type Profile, sharedAuthors } from './profile.ts';
import { relateTitles, type TitleRelation } from './titles.ts';

export type Verdict =
  | { outcome: 'merge'; strength: number; reason: string }
  | { outcome: 'possible-duplicate' | 'shared-identifier'; reason: string }
  | undefined;

/** Evidence this strong is an identifier, which no rival match can put in doubt. */
export const CERTAIN = 100;

const differ = (a: unknown, b: unknown): boolean => a !== undefined && b !== undefined && a !== b;
const agree = (a: unknown, b: unknown): boolean => a !== undefined && a === b;
const hasPreprint = (a: Profile, b: Profile): boolean => a.kind === 'preprint' || b.kind === 'preprint';
const yearsApart = (a: Profile, b: Profile): number => (a.year && b.year ? Math.abs(a.year - b.year) : 0);

function samePages({ pageNumbers: a }: Profile, { pageNumbers: b }: Profile): boolean {
  return a[0] !== undefined && a[0] === b[0] && (a[0] !== '1' || agree(a[1], b[1]));
}

function sameVenue({ record: a }: Profile, { record: b }: Profile): boolean | undefined {
  return a.facts.venue && b.facts.venue ? areSameVenue(a.facts.venue, b.facts.venue) : undefined;
}

/** Two published versions of one preprint both carry its arXiv identifier, and are still two papers. */
function sharedIdentifier(a: Profile, b: Profile): string | undefined {
  return a.identifiers.find((id) => b.identifiers.includes(id) && (!id.startsWith('arXiv') || hasPreprint(a, b)));
}

/** Decides whether two records are one paper. A false merge hides a paper, so doubt keeps them apart. */
export function compare(a: Profile, b: Profile): Verdict {
  const identifier = sharedIdentifier(a, b);
  const titles = a.title && b.title ? relateTitles(a, b) : undefined;
  if (identifier && confirms(a, b, titles))
    return { outcome: 'merge', strength: CERTAIN + Number(!hasPreprint(a, b)), reason: `the same ${identifier}` };
  if (identifier)
    return identifier.startsWith('folder') ? undefined : { outcome: 'shared-identifier', reason: identifier };
  if (!titles || titles === 'unrelated' || titles === 'sequel') return undefined;

  const authors = sharedAuthors(a, b);
  if (authors !== undefined && authors < 0.5) return undefined;
  const obstacle = conflict(a, b);
  if (obstacle)
    return titles === 'same' && authors === 1 && isWorthDoubt(a, b)
      ? { outcome: 'possible-duplicate', reason: obstacle }
      : undefined;

  const sameAuthors =
    authors === 1 && (a.families.length === b.families.length || !a.hasAllAuthors || !b.hasAllAuthors);
  const doubt = lackOfEvidence(a, b, titles, authors, sameAuthors);
  if (doubt)
    return titles === 'same' || (sameAuthors && yearsApart(a, b) === 0)
      ? { outcome: 'possible-duplicate', reason: doubt }
      : undefined;

  const evidence = [
    titles === 'same',
    titles === 'same',
    sameAuthors,
    samePages(a, b),
    sameVenue(a, b),
    agree(a.kind, b.kind),
    agree(a.year, b.year),
  ];
  const strength = (hasPreprint(a, b) ? 10 : 30) + evidence.filter(Boolean).length - yearsApart(a, b) / 10;
  const agreeing = [
    titles === 'same' ? 'title' : 'title, nearly',
    authors && 'authors',
    agree(a.year, b.year) && 'year',
    samePages(a, b) && 'pages',
  ];
  return {
    outcome: 'merge',
    strength,
    reason: `the same ${agreeing.filter(Boolean).join(', ')}${differ(a.kind, b.kind) && hasPreprint(a, b) ? ', one being a preprint' : ''}`,
  };
}

/** An identifier is often pasted into the wrong entry, or is that of the whole volume. */
function confirms(a: Profile, b: Profile, titles: TitleRelation | undefined): boolean {
  const authors = sharedAuthors(a, b);
  if (titles === undefined || titles === 'variant') return authors !== 0;
  if (titles === 'same') return !a.isGeneric || authors !== 0;
  // Papers are often renamed between preprint and print.
  if (differ(a.kind, b.kind) && hasPreprint(a, b) && (authors ?? 0) >= 0.5) return true;
  if (authors === 1 && samePages(a, b) && yearsApart(a, b) <= 1 && titles !== 'sequel') return true;
  return (
    titles === 'similar' && authors !== 0 && !differentPages(a, b) && a.record.source.file !== b.record.source.file
  );
}

function lackOfEvidence(
  a: Profile,
  b: Profile,
  titles: TitleRelation,
  authors: number | undefined,
  sameAuthors: boolean,
): string | undefined {
  if (samePages(a, b) && (authors !== undefined || titles === 'same')) return undefined;
  if (titles === 'similar') return 'their titles differ a little';
  const isShort = Math.min(a.titleWords.length, b.titleWords.length) < 4;
  if (authors === undefined) {
    return titles === 'same' && !a.isGeneric && (!isShort || (agree(a.year, b.year) && sameVenue(a, b)))
      ? undefined
      : 'one has no authors';
  }
  if (titles === 'variant' && (authors < 1 || (a.record.source.file === b.record.source.file && !sameAuthors)))
    return 'their titles differ a little';
  if (titles === 'variant' && yearsApart(a, b) > 0 && !hasPreprint(a, b)) return 'their titles and years differ';
  return a.isGeneric && !agree(a.year, b.year) ? 'their title is a common one' : undefined;
}

function differentPages(a: Profile, b: Profile): boolean {
  // A paper that is online before its issue is numbered from 1.
  const isPlaced = ({ pageNumbers, record }: Profile): boolean =>
    pageNumbers.length > 0 && (pageNumbers[0] !== '1' || record.facts.volume !== undefined);
  return (
    isPlaced(a) &&
    isPlaced(b) &&
    !a.pageNumbers.includes(b.pageNumbers[0] ?? '') &&
    !b.pageNumbers.includes(a.pageNumbers[0] ?? '')
  );
}

/** Why two records cannot be one paper, however alike their titles are. It holds through any chain of matches. */
export function conflict(a: Profile, b: Profile): string | undefined {
  if (sharedIdentifier(a, b)) return undefined;
  const [left, right] = [a.record.facts, b.record.facts];
  if (hasPreprint(a, b)) {
    if (differ(left.arxiv, right.arxiv)) return 'their arXiv identifiers differ';
    if ([a, b].some(({ kind }) => kind === 'thesis' || kind === 'dataset' || kind === 'software'))
      return 'they are of different types';
    return yearsApart(a, b) > 6 ? 'their years differ' : undefined;
  }
  if (differ(a.doi, b.doi)) return 'their DOIs differ';
  if (differ(left.dblp, right.dblp) || differ(left.pmid, right.pmid)) return 'their identifiers differ';
  if (differentPages(a, b)) return 'their pages differ';
  if (samePages(a, b) && yearsApart(a, b) <= 1 && !a.isGeneric) return undefined;

  const volumes = [left.volume, right.volume].map((volume) => volume?.match(/\d+/)?.[0]);
  const issues = [left.issue, right.issue].map((issue) => issue?.match(/\d+/)?.[0]);
  if (differ(volumes[0], volumes[1]) || differ(issues[0], issues[1])) return 'their volumes or issues differ';
  if (differ(left.edition, right.edition) || differ(left.number, right.number))
    return 'their editions or numbers differ';
  if (a.isGeneric && differ(left.date?.[1], right.date?.[1])) return 'their months differ';
  const wasOnlineFirst =
    [a.kind, b.kind].every((kind) => kind === 'journal' || kind === undefined) &&
    sameVenue(a, b) &&
    volumes.some(Boolean) &&
    !a.isGeneric;
  if (yearsApart(a, b) > Number(Boolean(wasOnlineFirst))) return 'their years differ';
  const isRepeated = a.record.source.file === b.record.source.file && !agree(a.record.source.key, b.record.source.key);
  if (a.isGeneric && isRepeated && !samePages(a, b)) return 'one file lists this common title twice';
  return venueConflict(a, b);
}

function venueConflict(a: Profile, b: Profile): string | undefined {
  const [left = '', right = ''] = [a.record.facts.venue, b.record.facts.venue];
  const kinds = [a.kind, b.kind].sort().join(' ');
  const venues = sameVenue(a, b);
  if (left && right && isSatellite(left) !== isSatellite(right) && !venues) return 'one is from a workshop';
  // Proceedings that a publisher sells as a book make chapters of their papers.
  if (differ(a.kind, b.kind) && kinds !== 'chapter conference' && !venues) return 'they are of different types';
  // One conference goes by names with no word in common, so only journals and single files are held to theirs.
  const isComparable =
    a.kind !== 'conference' && b.kind !== 'conference'
      ? kinds === 'journal journal'
      : a.record.source.file === b.record.source.file;
  const hasTwoAcronyms = [left, right].every((venue) => /^\p{Lu}{2,}\b[\s\d'’]*$/u.test(venue));
  return venues === false && (isComparable || hasTwoAcronyms) ? 'their venues differ' : undefined;
}

/** A conference paper and its later journal version are plainly two. A slip in a year or a page is not so plain. */
function isWorthDoubt(a: Profile, b: Profile): boolean {
  if (differ(a.doi, b.doi) && (differ(a.kind, b.kind) || differ(a.year, b.year))) return false;
  if (a.isGeneric) return agree(a.year, b.year) && a.pageNumbers.length + b.pageNumbers.length === 0;
  return yearsApart(a, b) <= 1 && (!differ(a.kind, b.kind) || agree(a.year, b.year));
}
