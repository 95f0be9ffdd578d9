import { intersection } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import { type Facts, readingsOf, signersOf, type SourceRecord } from '../formats/record.ts';
import { sortBy } from '../support/collections.ts';
import { digest } from '../support/digest.ts';
import { fold, slugify } from '../text/fold.ts';
import { toPlain } from '../text/rich-text.ts';
import type { MergedWork } from './model.ts';
import type { SlugChoices } from './paths.ts';

/** The title, then with the year, then with a digest of the authors and of where it appeared. */
export function slugsOfFacts(facts: Facts, key?: string): SlugChoices {
  const title = toPlain(facts.title ?? []);
  const slug = slugify(title);
  const dated = `${slug}-${facts.date?.[0] ?? 'undated'}`;
  const families = signersOf(facts)?.names.map(({ family, literal }) => family ?? literal) ?? [];
  const placement = facts.doi ?? [key, facts.venue, facts.volume, facts.issue, facts.pages].join('\n');
  return [slug, dated, `${dated}-${digest(fold(title + families.join()) + placement, 6)}`];
}

/** One way in which a record has been read or corrected, with the slugs that it then yields. */
export interface Version {
  record: SourceRecord;
  facts: Facts;
  slugs: SlugChoices;
}

export const versionsOfRecord = memoize(
  (record: SourceRecord): Version[] => {
    const titled = readingsOf(record).filter(({ title }) => title);
    return titled.map((facts) => ({ record, facts, slugs: slugsOfFacts(facts, record.source.key) }));
  },
  { cache: new WeakMap() as Map<SourceRecord, Version[]> },
);

/** The one that the work shows comes first. */
export function versionsOfWork(work: MergedWork): Version[] {
  const records = sortBy(work.records, ({ source }) => Number(source !== work.origins.title));
  return [...retitledVersions(work), ...records.flatMap(versionsOfRecord)];
}

/** They come from single records, since the slugs of merged facts would change with the next record. */
function retitledVersions({ facts: shown, records, corrections }: MergedWork): Version[] {
  const changes = corrections.map(({ facts }) => facts);
  if (!changes.some(({ title }) => title)) return [];
  const retitlings = [Object.assign({}, ...changes) as Facts, ...changes.filter(({ title }) => title)];
  const versions = records.flatMap((record) =>
    readingsOf(record)
      .flatMap((reading) => retitlings.map((change) => ({ ...reading, ...change })))
      .map((facts) => ({ record, facts, slugs: slugsOfFacts(facts) })),
  );
  const wanted = slugsOfFacts(shown);
  return sortBy(versions, ({ slugs }) => -intersection(slugs, wanted).length);
}

/** Every slug that a work answers to, best first. */
export function slugsOfWork(work: MergedWork, versions = versionsOfWork(work)): SlugChoices[] {
  const aliases = work.corrections.flatMap((correction) => correction.aliases);
  return [...versions.map(({ slugs }) => slugs), ...aliases.map((alias) => [slugOfAlias(alias)])];
}

export function slugOfAlias(alias: string): string {
  return slugify(alias.replace(/^.*\/papers\//, ''));
}
