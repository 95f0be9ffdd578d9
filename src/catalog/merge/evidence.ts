import { areSameVenue } from '../venues/names.ts';
import { sameAuthorCount, sharedAuthors } from './bylines.ts';
import { sameNumber } from './locator.ts';
import { hasShortTitle, isGeneric, type Profile } from './profile.ts';

// What two records have in common. A value that either lacks is evidence neither way.

export const differ = (a: unknown, b: unknown): boolean => a !== undefined && b !== undefined && a !== b;
export const agree = (a: unknown, b: unknown): boolean => a !== undefined && a === b;
export const hasPreprint = (a: Profile, b: Profile): boolean => a.kind === 'preprint' || b.kind === 'preprint';
export const hasGenericTitle = (a: Profile, b: Profile): boolean => isGeneric(a) || isGeneric(b);
export const yearsApart = (a: Profile, b: Profile): number => (a.year && b.year ? Math.abs(a.year - b.year) : 0);
export const sameFile = (a: Profile, b: Profile): boolean => a.record.source.file === b.record.source.file;
export const sameTeam = (a: Profile, b: Profile): boolean => sharedAuthors(a, b) === 1 && sameAuthorCount(a, b);

/** Titles that are long and rare enough to name one paper. */
export function haveTellingTitles(a: Profile, b: Profile): boolean {
  return !hasGenericTitle(a, b) && !hasShortTitle(a) && !hasShortTitle(b);
}

export function sameVenue({ record: a }: Profile, { record: b }: Profile): boolean | undefined {
  if (agree(a.facts.issn, b.facts.issn) && a.facts.type === 'article-journal') return true;
  return a.facts.venue && b.facts.venue ? areSameVenue(a.facts.venue, b.facts.venue) : undefined;
}

export function sameIssue(a: Profile, b: Profile): boolean {
  return sameNumber('volume', a, b) === true && sameNumber('issue', a, b) === true;
}

/** Two published versions of one preprint both name it, and are still two papers. */
export function sharedIdentifier(a: Profile, b: Profile): string | undefined {
  return a.identifiers.find(
    (id) => b.identifiers.includes(id) && (!/^(?:arXiv|preprint)/.test(id) || hasPreprint(a, b)),
  );
}

/** If their titles and authors agree too, they are versions of one data set, program or article. */
export function couldBeVersions(a: Profile, b: Profile): boolean {
  return agree(a.doi, b.doi) || (a.isRelease && b.isRelease && !differ(a.kind, b.kind) && !hasGenericTitle(a, b));
}
