import type { SourceRecord } from '../../formats/record.ts';
import { overlap } from '../words.ts';
import { sharedAuthors } from './bylines.ts';
import { conflict, haveOtherAuthors, isOwnKind } from './conflicts.ts';
import {
  agree,
  differ,
  hasGenericTitle,
  hasPreprint,
  sameTeam,
  sameVenue,
  sharedIdentifier,
  yearsApart,
} from './evidence.ts';
import { samePages } from './locator.ts';
import { type Basis, basisOf, bearsOutIdentifier } from './match-rules.ts';
import type { Profile } from './profile.ts';
import { relateTitles, type TitleRelation } from './titles.ts';

export interface Match {
  pair: [Profile, Profile];
  basis: Basis;
  /** Stronger matches are linked first. */
  strength: number;
  reason: string;
}

/** A pair that may be one paper. It stays apart, and is reported for the maintainer to review. */
export interface PossibleMatch {
  pair: [SourceRecord, SourceRecord];
  code: 'possible-duplicate' | 'shared-identifier';
  reason: string;
}

/** Each band is clear of the next, whatever evidence is added to it. */
const BANDS: Record<Basis | 'preprint' | 'link', number> = {
  identifier: 100,
  title: 30,
  extension: 20,
  rewording: 20,
  preprint: 10,
  link: 9,
  elimination: 0,
};

/** Decides whether two records are one paper. A false merge hides a paper, so uncertainty keeps them apart. */
export function compare(a: Profile, b: Profile): Match | PossibleMatch | undefined {
  const identifier = sharedIdentifier(a, b);
  if (!identifier && haveOtherAuthors(a, b)) return undefined;
  const titles = a.title.text && b.title.text ? relateTitles(a, b) : undefined;
  if (identifier) return compareByIdentifier(a, b, identifier, titles);
  if (!titles || titles === 'sequel' || (titles === 'unrelated' && !samePages(a, b))) return undefined;
  return compareByTitle(a, b, titles);
}

/** Whether two records would be linked or reported, whatever else their files hold. */
export function couldMatch(a: Profile, b: Profile): boolean {
  const verdict = compare(a, b);
  const isWeak = verdict && 'basis' in verdict && verdict.basis === 'elimination';
  return (isWeak ? forWantOfEvidence(a, b) : verdict) !== undefined;
}

function compareByIdentifier(
  a: Profile,
  b: Profile,
  identifier: string,
  titles: TitleRelation | undefined,
): Match | PossibleMatch | undefined {
  if (bearsOutIdentifier(a, b, titles)) {
    // A link may have been copied with its entry, so a title goes first.
    const strength = identifier.startsWith('preprint') ? BANDS.link : BANDS.identifier + Number(!hasPreprint(a, b));
    return { pair: [a, b], basis: 'identifier', strength, reason: `the same ${identifier}` };
  }
  if (identifier.startsWith('folder')) return undefined;
  return { pair: [a.record, b.record], code: 'shared-identifier', reason: identifier };
}

function compareByTitle(a: Profile, b: Profile, titles: TitleRelation): Match | PossibleMatch | undefined {
  const obstacle = conflict(a, b);
  if (obstacle)
    return titles === 'same' && sharedAuthors(a, b) === 1 && couldBeASlip(a, b)
      ? possibleMatch(a, b, obstacle)
      : undefined;
  const basis = basisOf(a, b, titles);
  if (!basis) return forWantOfEvidence(a, b);
  return { pair: [a, b], basis, strength: strengthOf(a, b, titles, basis), reason: describe(a, b, titles) };
}

export function possibleMatch(a: Profile, b: Profile, reason: string): PossibleMatch {
  return { pair: [a.record, b.record], code: 'possible-duplicate', reason };
}

/** A pair with no conflict and too little in common, if it is worth the maintainer's time. */
export function forWantOfEvidence(a: Profile, b: Profile): PossibleMatch | undefined {
  const titles = relateTitles(a, b);
  if (titles === 'same')
    return possibleMatch(a, b, sharedAuthors(a, b) ? 'their title is a common one' : 'one has no authors');
  const isWorthSaying = titles !== 'unrelated' && sameTeam(a, b) && yearsApart(a, b) === 0;
  return isWorthSaying ? possibleMatch(a, b, 'their titles differ a little') : undefined;
}

function strengthOf(a: Profile, b: Profile, titles: TitleRelation, basis: Basis): number {
  const band = BANDS[hasPreprint(a, b) ? 'preprint' : basis];
  const likeness = titles === 'same' ? 2 : overlap(a.title.words, b.title.words);
  const evidence = [sameTeam(a, b), samePages(a, b), sameVenue(a, b), agree(a.kind, b.kind), agree(a.year, b.year)];
  return band + likeness + evidence.filter(Boolean).length - yearsApart(a, b) / 10;
}

/** A conference paper and its later journal version are plainly two. A slip in a year or a page is not so plain. */
function couldBeASlip(a: Profile, b: Profile): boolean {
  if (differ(a.doi, b.doi) && (differ(a.kind, b.kind) || differ(a.year, b.year))) return false;
  if (differ(a.kind, b.kind) && [a.kind, b.kind].some(isOwnKind)) return false;
  if (hasGenericTitle(a, b)) return agree(a.year, b.year) && a.locator.pages.length + b.locator.pages.length === 0;
  return yearsApart(a, b) <= 1 && (!differ(a.kind, b.kind) || agree(a.year, b.year));
}

function describe(a: Profile, b: Profile, titles: TitleRelation): string {
  const agreeing = [
    titles === 'same' && 'title',
    sharedAuthors(a, b) && 'authors',
    agree(a.year, b.year) && 'year',
    samePages(a, b) && 'pages',
  ].filter(Boolean);
  const opening = titles === 'same' || titles === 'unrelated' ? 'the same ' : 'nearly the same title, ';
  const preprint = differ(a.kind, b.kind) && hasPreprint(a, b) ? ', one being a preprint' : '';
  return opening + agreeing.join(', ') + preprint;
}
