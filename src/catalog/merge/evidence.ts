import { areSameVenue } from '../venues/names.ts';
import { isOneSlipApart } from '../words.ts';
import type { Profile } from './profile.ts';

// What two records have in common. A value that either lacks is evidence neither way.

export const differ = (a: unknown, b: unknown): boolean => a !== undefined && b !== undefined && a !== b;
export const agree = (a: unknown, b: unknown): boolean => a !== undefined && a === b;
export const hasPreprint = (a: Profile, b: Profile): boolean => a.kind === 'preprint' || b.kind === 'preprint';
export const yearsApart = (a: Profile, b: Profile): number => (a.year && b.year ? Math.abs(a.year - b.year) : 0);
export const sameFile = (a: Profile, b: Profile): boolean => a.record.source.file === b.record.source.file;

export function samePages({ pageNumbers: a }: Profile, { pageNumbers: b }: Profile): boolean {
  return a[0] !== undefined && a[0] === b[0] && (a[0] !== '1' || agree(a[1], b[1]));
}

export function differentPages(a: Profile, b: Profile): boolean {
  // A paper that is online before its issue is numbered from 1.
  const isPlaced = ({ pageNumbers, record }: Profile): boolean =>
    pageNumbers.length > 0 && (pageNumbers[0] !== '1' || record.facts.volume !== undefined);
  const startsIn = (own: Profile, other: Profile): boolean => other.pageNumbers.includes(own.pageNumbers[0] ?? '');
  return isPlaced(a) && isPlaced(b) && !startsIn(a, b) && !startsIn(b, a);
}

export function sameVenue({ record: a }: Profile, { record: b }: Profile): boolean | undefined {
  return a.facts.venue && b.facts.venue ? areSameVenue(a.facts.venue, b.facts.venue) : undefined;
}

/** Two published versions of one preprint both carry its arXiv identifier, and are still two papers. */
export function sharedIdentifier(a: Profile, b: Profile): string | undefined {
  return a.identifiers.find((id) => b.identifiers.includes(id) && (!id.startsWith('arXiv') || hasPreprint(a, b)));
}

/** Past this many, the rest of two author lists tells no more. */
const COMPARED_AUTHORS = 30;

/** The share of the shorter author list that is in the longer. Undefined if either is missing. */
export function sharedAuthors(a: Profile, b: Profile): number | undefined {
  const [few, many] = a.families.length <= b.families.length ? [a.families, b.families] : [b.families, a.families];
  const sample = few.slice(0, COMPARED_AUTHORS);
  if (sample.length === 0) return undefined;
  const near = many.slice(0, 2 * COMPARED_AUTHORS);
  const found = sample.filter((family) => near.includes(family) || near.some((other) => isSameFamily(family, other)));
  return found.length / sample.length;
}

/** Forgives a typo, a particle written on or off ("DeWitt", "de Witt"), and words around an organisation's name. */
function isSameFamily(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (short.length < 4) return false;
  if (long.endsWith(short) || (short.length >= 12 && long.includes(short))) return true;
  return short.length > 4 && isOneSlipApart(a, b);
}

export function sameAuthorCount(a: Profile, b: Profile): boolean {
  return a.families.length === b.families.length || !a.hasAllAuthors || !b.hasAllAuthors;
}
