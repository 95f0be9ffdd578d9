import type { SourceRecord } from '../../formats/record.ts';
import { addTo, sortBy } from '../../support/collections.ts';
import { DisjointSets } from '../../support/disjoint-sets.ts';
import { candidatePairs } from './candidates.ts';
import { compare, type Hesitation, type Match } from './compare.ts';
import { conflict } from './conflicts.ts';
import { hasPreprint } from './evidence.ts';
import { type Cluster, Joining, type Rulings } from './joining.ts';
import { type Profile, profilesOf } from './profile.ts';
import { bestFirst } from './ranking.ts';

export type { Cluster, Rulings };

export interface Doubt extends Hesitation {
  pair: [SourceRecord, SourceRecord];
}

/** Joins the strongest matches first, so that a weak one cannot take a record from its own paper. */
export function clusterRecords(records: SourceRecord[], rulings: Rulings): { clusters: Cluster[]; doubts: Doubt[] } {
  const profiles = profilesOf(bestFirst(records));
  const matches: Match[] = [];
  const doubts: Doubt[] = [];
  for (const [a, b] of candidatePairs(profiles)) {
    const verdict = compare(a, b);
    if (verdict && 'code' in verdict) doubts.push({ ...verdict, pair: [a.record, b.record] });
    else if (verdict) matches.push(verdict);
  }

  const joining = new Joining(profiles, rulings);
  const matchesOf = new Map<Profile, Match[]>();
  for (const match of matches) for (const profile of match.pair) addTo(matchesOf, profile, match);
  for (const match of sortBy(matches, ({ strength, pair }) => [-strength, pair[0].rank, pair[1].rank])) {
    const [a, b] = match.pair;
    if (joining.areSettled(a.record, b.record)) continue;
    const reason = obstacleTo(match, joining, matchesOf);
    if (!reason) joining.join(a.record, b.record, match.reason);
    // A preprint that has found its paper is no duplicate of that paper's other version.
    else if (!match.pair.some((profile) => profile.kind === 'preprint' && joining.hasPublishedRecord(profile)))
      doubts.push({ code: 'possible-duplicate', pair: [a.record, b.record], reason });
  }
  return { clusters: joining.clusters(), doubts: worthReporting(doubts, joining) };
}

/** The doubts that are still open. Of ten papers that are all alike, nine pairs say as much as forty-five. */
function worthReporting(doubts: Doubt[], joining: Joining): Doubt[] {
  const reported = new DisjointSets<SourceRecord>();
  return doubts.filter(({ pair }) => {
    const [a, b] = [joining.rootOf(pair[0]), joining.rootOf(pair[1])];
    if (joining.areSettled(a, b) || reported.find(a) === reported.find(b)) return false;
    reported.join(a, b);
    return true;
  });
}

function obstacleTo(match: Match, joining: Joining, matchesOf: Map<Profile, Match[]>): string | undefined {
  const [a, b] = match.pair;
  // Even an identifier must not chain two published papers together through their preprint.
  if (match.basis === 'identifier') return hasPreprint(a, b) ? joining.conflict(a, b) : undefined;
  const isUnsupported =
    (match.basis !== 'title' && joining.shareAFile(a, b)) ||
    (match.basis === 'rewording' && !joining.shareAVenue(a, b));
  if (isUnsupported) return 'their titles differ a little';
  // A preprint of a paper that was published twice may fold into either, since that hides neither.
  const isContested = match.pair
    .filter(({ kind }) => kind !== 'preprint')
    .some((profile) => matchesOf.get(profile)?.some((other) => isRival(other, match, profile, joining)));
  return joining.conflict(a, b) ?? (isContested ? 'one of them matches another paper just as well' : undefined);
}

/** A record that matches two different papers equally well belongs to neither, while both are free. */
function isRival(other: Match, match: Match, shared: Profile, joining: Joining): boolean {
  if (other === match || other.strength !== match.strength) return false;
  const partnerIn = ({ pair: [a, b] }: Match): Profile => (a === shared ? b : a);
  const [rival, partner] = [partnerIn(other), partnerIn(match)];
  if (joining.areJoined(rival.record, partner.record)) return false;
  const isAnotherPaper = match.basis === 'title' ? conflict(rival, partner) : !joining.shareAFile(shared, rival);
  return Boolean(isAnotherPaper) && !joining.conflict(shared, rival);
}
