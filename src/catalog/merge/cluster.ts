import { PREPRINT } from '../../formats/fields/preprints.ts';
import type { SourceRecord } from '../../formats/record.ts';
import { addTo, groupBy, sortBy, uniqueBy } from '../../support/collections.ts';
import { placeText } from '../../support/diagnostic.ts';
import { digest } from '../../support/digest.ts';
import { DisjointSets } from '../../support/disjoint-sets.ts';
import { candidatePairs } from './candidates.ts';
import { CERTAIN, compare, conflict } from './compare.ts';
import { type Profile, profileOf } from './profile.ts';

/** The records of one paper, best first. */
export interface Cluster {
  records: SourceRecord[];
  reasons: string[];
}

export interface Doubt {
  code: 'possible-duplicate' | 'shared-identifier';
  pair: [SourceRecord, SourceRecord];
  reason: string;
}

/** What corrections demand: groups of records to join, and pairs of groups to keep apart. */
export interface Rulings {
  together: { file: string; records: SourceRecord[] }[];
  apart: [SourceRecord[], SourceRecord[]][];
}

interface Match {
  pair: [Profile, Profile];
  strength: number;
  reason: string;
}

/** A cluster is checked against this many of another's records, so that huge ones cost no more. */
const WITNESSES = 12;

/** Ties fall to content, never to the names or the order of files. */
function bestFirst(records: SourceRecord[]): SourceRecord[] {
  return sortBy(records, ({ facts, trust, typed, source }) => [
    Number(!facts.title),
    Number(facts.type === PREPRINT),
    Number(!facts.venue),
    -trust,
    -Object.keys(facts).length,
    digest(JSON.stringify([source.key, facts, typed], (name, value: unknown) => (name === 'from' ? undefined : value))),
  ]);
}

export function clusterRecords(records: SourceRecord[], rulings: Rulings): { clusters: Cluster[]; doubts: Doubt[] } {
  const profiles = bestFirst(records).map(profileOf);
  markRecurringTitles(profiles);
  const matches: Match[] = [];
  const doubts: Doubt[] = [];
  const doubt = (code: Doubt['code'], [a, b]: [Profile, Profile], reason: string): void =>
    void doubts.push({ code, pair: [a.record, b.record], reason });
  for (const pair of candidatePairs(profiles)) {
    const verdict = compare(...pair);
    if (verdict?.outcome === 'merge') matches.push({ pair, ...verdict });
    else if (verdict) doubt(verdict.outcome, pair, verdict.reason);
  }

  const joining = new Joining(profiles, rulings);
  const matchesOf = new Map<Profile, Match[]>();
  for (const match of matches) for (const profile of match.pair) addTo(matchesOf, profile, match);
  for (const match of sortBy(matches, ({ strength, pair }) => [-strength, pair[0].rank, pair[1].rank])) {
    const [a, b] = match.pair;
    if (joining.areSettled(a.record, b.record)) continue;
    const obstacle =
      match.strength >= CERTAIN
        ? joining.conflictThroughPreprint(a, b)
        : (rivalry(match, matchesOf) ?? joining.conflict(a, b));
    if (!obstacle) joining.join(a.record, b.record, match.reason);
    // A preprint that has found its paper is no duplicate of that paper's other version.
    else if (!match.pair.some((profile) => profile.kind === 'preprint' && joining.hasCompany(profile)))
      doubt('possible-duplicate', match.pair, obstacle);
  }
  const open = doubts.filter(({ pair }) => !joining.areSettled(...pair));
  return { clusters: joining.clusters(), doubts: uniqueBy(open, ({ pair }) => joining.nameOf(pair)) };
}

/** A title that one file gives in three different years is a column or a series, whatever its words. */
function markRecurringTitles(profiles: Profile[]): void {
  for (const namesakes of groupBy(profiles, ({ titleKey }) => titleKey).values()) {
    if (namesakes.length < 3) continue;
    const runs = groupBy(
      namesakes,
      ({ record }) => record.facts.venue && `${record.source.file}\n${record.facts.venue}`,
    );
    const recurs = [...runs.values()].some((run) => new Set(run.map(({ year }) => year)).size >= 3);
    if (recurs) for (const profile of namesakes) profile.isGeneric = true;
  }
}

/** A record that matches two different papers equally well belongs to neither. */
function rivalry(match: Match, matchesOf: Map<Profile, Match[]>): string | undefined {
  const hasRival = match.pair.some((profile, side) =>
    matchesOf.get(profile)?.some((other) => {
      const [rival, partner] = [other.pair.find((candidate) => candidate !== profile), match.pair[1 - side]];
      return other !== match && other.strength === match.strength && rival && partner && conflict(rival, partner);
    }),
  );
  return hasRival ? 'one of them matches another paper just as well' : undefined;
}

/** The clusters so far. */
class Joining {
  private readonly profiles: Profile[];
  private readonly apart: Rulings['apart'];
  private readonly sets = new DisjointSets<SourceRecord>();
  private readonly witnesses: Map<SourceRecord, Profile[]>;
  private readonly reasons: { record: SourceRecord; text: string }[] = [];

  constructor(profiles: Profile[], { together, apart }: Rulings) {
    this.profiles = profiles;
    this.apart = apart;
    this.witnesses = new Map(profiles.map((profile) => [profile.record, [profile]]));
    for (const { file, records } of together) {
      const [first, ...others] = records;
      for (const other of others)
        if (first && !this.areJoined(first, other)) this.join(first, other, `"merge" in ${file}`);
    }
  }

  private areJoined(a: SourceRecord, b: SourceRecord): boolean {
    return this.sets.find(a) === this.sets.find(b);
  }

  private witnessesOf(record: SourceRecord): Profile[] {
    return this.witnesses.get(this.sets.find(record)) ?? [];
  }

  /** Already together, or kept apart by a correction. */
  areSettled(a: SourceRecord, b: SourceRecord): boolean {
    const holds = (group: SourceRecord[], record: SourceRecord): boolean =>
      group.some((member) => this.areJoined(member, record));
    return (
      this.areJoined(a, b) ||
      this.apart.some(([left, right]) => (holds(left, a) && holds(right, b)) || (holds(left, b) && holds(right, a)))
    );
  }

  hasCompany({ record }: Profile): boolean {
    return this.witnessesOf(record).some(({ kind }) => kind !== 'preprint');
  }

  conflict(a: Profile, b: Profile, test = conflict): string | undefined {
    return this.witnessesOf(a.record).flatMap((left) =>
      this.witnessesOf(b.record).flatMap((right) => test(left, right) ?? []),
    )[0];
  }

  /** Even an identifier must not chain two published papers together through their preprint. */
  conflictThroughPreprint(a: Profile, b: Profile): string | undefined {
    return a.kind === 'preprint' || b.kind === 'preprint' ? this.conflict(a, b) : undefined;
  }

  join(a: SourceRecord, b: SourceRecord, reason: string): void {
    const witnesses = sortBy([...this.witnessesOf(a), ...this.witnessesOf(b)], ({ rank }) => rank).slice(0, WITNESSES);
    this.sets.join(a, b);
    this.witnesses.set(this.sets.find(a), witnesses);
    this.reasons.push({ record: a, text: `${placeText(a.source)} and ${placeText(b.source)}: ${reason}` });
  }

  nameOf(pair: SourceRecord[]): string {
    return pair
      .map((record) => this.witnessesOf(record)[0]?.rank)
      .sort()
      .join(' ');
  }

  clusters(): Cluster[] {
    const reasons = groupBy(this.reasons, ({ record }) => this.sets.find(record));
    return Array.from(
      groupBy(this.profiles, ({ record }) => this.sets.find(record)),
      ([root, profiles]) => ({
        records: profiles.map(({ record }) => record),
        reasons: reasons.get(root)?.map(({ text }) => text) ?? [],
      }),
    );
  }
}
