import type { SourceRecord } from '../../formats/record.ts';
import { groupBy, sortBy } from '../../support/collections.ts';
import { placeText } from '../../support/diagnostic.ts';
import { DisjointSets } from '../../support/disjoint-sets.ts';
import { parseVenueName } from '../venues/names.ts';
import { conflict } from './conflicts.ts';
import { sameFile, sameVenue } from './evidence.ts';
import type { Profile } from './profile.ts';

/** The records of one paper, best first. */
export interface Cluster {
  records: SourceRecord[];
  reasons: string[];
}

/** What corrections demand: groups of records to join, and pairs of groups to keep apart. */
export interface Rulings {
  together: { file: string; records: SourceRecord[] }[];
  apart: [SourceRecord[], SourceRecord[]][];
}

/** A cluster is checked against this many of another's records, so that huge ones cost no more. */
const WITNESSES = 12;

const venuePair = (...records: SourceRecord[]): string =>
  records
    .map(({ facts }) => parseVenueName(facts.venue ?? '').title)
    .sort()
    .join('\n');

/** The clusters so far. */
export class Joining {
  private readonly profiles: Profile[];
  private readonly apart: Rulings['apart'];
  private readonly sets = new DisjointSets<SourceRecord>();
  private readonly witnesses: Map<SourceRecord, Profile[]>;
  private readonly reasons: { record: SourceRecord; text: string }[] = [];
  private readonly venuePairs = new Set<string>();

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

  /** The record that stands for this one's cluster. */
  rootOf(record: SourceRecord): SourceRecord {
    return this.sets.find(record);
  }

  areJoined(a: SourceRecord, b: SourceRecord): boolean {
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

  hasPublishedRecord({ record }: Profile): boolean {
    return this.witnessesOf(record).some(({ kind }) => kind !== 'preprint');
  }

  /** The first conflict between a record of one cluster and a record of the other. */
  conflict(a: Profile, b: Profile): string | undefined {
    const others = this.witnessesOf(b.record);
    return this.witnessesOf(a.record).flatMap((left) => others.flatMap((right) => conflict(left, right) ?? []))[0];
  }

  shareAFile(a: Profile, b: Profile): boolean {
    const others = this.witnessesOf(b.record);
    return this.witnessesOf(a.record).some((left) => others.some((right) => sameFile(left, right)));
  }

  /** Two names with no word in common are one venue's if another paper has been found under both. */
  shareAVenue(a: Profile, b: Profile): boolean {
    const areAlike = sameVenue(a, b);
    return areAlike !== undefined && (areAlike || this.venuePairs.has(venuePair(a.record, b.record)));
  }

  join(a: SourceRecord, b: SourceRecord, reason: string): void {
    const witnesses = sortBy([...this.witnessesOf(a), ...this.witnessesOf(b)], ({ rank }) => rank).slice(0, WITNESSES);
    this.sets.join(a, b);
    this.witnesses.set(this.sets.find(a), witnesses);
    this.venuePairs.add(venuePair(a, b));
    this.reasons.push({ record: a, text: `${placeText(a.source)} and ${placeText(b.source)}: ${reason}` });
  }

  clusters(): Cluster[] {
    const rootOf = ({ record }: { record: SourceRecord }): SourceRecord => this.sets.find(record);
    const reasons = groupBy(this.reasons, rootOf);
    return Array.from(groupBy(this.profiles, rootOf), ([root, profiles]) => ({
      records: profiles.map(({ record }) => record),
      reasons: reasons.get(root)?.map(({ text }) => text) ?? [],
    }));
  }
}
