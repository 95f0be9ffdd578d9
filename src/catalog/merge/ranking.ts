import { memoize } from 'es-toolkit/function';
import { PREPRINT } from '../../formats/fields/preprints.ts';
import type { SourceRecord } from '../../formats/record.ts';
import { groupBy, sortBy } from '../../support/collections.ts';
import { digest } from '../../support/digest.ts';

/** Ties fall to content, never to the names or the order of files. */
export function bestFirst(records: SourceRecord[]): SourceRecord[] {
  const byKey = groupBy(records, ({ source }) => source.key ?? '');
  const byFile = groupBy(records, ({ source }) => source.file);
  const fileDigest = memoize((file: string) => digest(byFile.get(file)?.map(outlineOf).join() ?? ''));
  return sortBy(records, (record) => {
    const { key = '', line, file } = record.source;
    // Most keys are unique, and spare the digests.
    const tieBreaks = byKey.get(key)?.length === 1 ? [] : [contentDigest(record), line, fileDigest(file)];
    return [...flawsOf(record), key, ...tieBreaks];
  });
}

/** Where `sync` writes, among the sources. */
export const SYNCED = { lists: 'synced/members/', details: 'synced/details/' };

/** `sync` wrote it, so it ranks below what the maintainer put there. */
export function isFetched({ source }: SourceRecord): boolean {
  return Object.values(SYNCED).some((folder) => `/${source.file}`.includes(`/${folder}`));
}

function flawsOf(record: SourceRecord): number[] {
  const { facts, trust } = record;
  return [
    Number(!facts.title),
    Number(facts.type === PREPRINT),
    Number(isFetched(record)),
    Number(!facts.venue),
    -trust,
    -Object.keys(facts).length,
  ];
}

function outlineOf({ source, facts }: SourceRecord): string {
  return JSON.stringify([source.key, source.line, facts.title, facts.date, facts.venue]);
}

function contentDigest({ facts, typed }: SourceRecord): string {
  const links = facts.links?.map(({ kind, target }) => [kind, target]);
  return digest(JSON.stringify([{ ...facts, links }, typed]));
}
