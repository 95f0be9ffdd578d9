import { parseArxiv, parseDoi } from '../formats/fields/identifiers.ts';
import type { Facts, SourceRecord } from '../formats/record.ts';
import { addTo, compact, sortBy, unique } from '../support/collections.ts';
import { type Diagnostic, diagnose, placeText } from '../support/diagnostic.ts';
import { nearest } from '../support/nearest.ts';
import { quote } from '../support/phrases.ts';
import { slugify } from '../text/fold.ts';
import { toPlain } from '../text/rich-text.ts';
import type { Correction } from './declarations.ts';
import type { Rulings } from './merge/cluster.ts';
import { withDetails } from './merge/combine.ts';
import type { MergedWork } from './model.ts';

const titleOf = ({ facts }: SourceRecord): string => toPlain(facts.title ?? []);

/** Finds records by any name that a maintainer may call them. */
export class RecordIndex {
  private readonly records: SourceRecord[];
  private byName?: Map<string, SourceRecord[]>;

  constructor(records: SourceRecord[]) {
    this.records = records;
  }

  /** Built on first use, since most builds never ask. */
  private get names(): Map<string, SourceRecord[]> {
    if (this.byName) return this.byName;
    this.byName = new Map();
    for (const record of this.records) {
      const { facts, source } = record;
      const names = [
        facts.doi,
        facts.arxiv,
        source.key,
        facts.dblp,
        facts.dblp && `DBLP:${facts.dblp}`,
        facts.title && slugify(titleOf(record)),
        placeText(source),
      ];
      for (const name of unique(names.map((each) => each?.toLowerCase()))) addTo(this.byName, name, record);
    }
    return this.byName;
  }

  find(reference: string): SourceRecord[] {
    const spellings = [reference, parseDoi(reference), parseArxiv(reference), /\/papers\/([^/]+)/.exec(reference)?.[1]];
    return spellings.map((spelling) => this.names.get(spelling?.toLowerCase() ?? '')).find(Boolean) ?? [];
  }

  /** The plainest name that finds this record and none outside `own`. */
  referenceTo(record: SourceRecord, own: SourceRecord[]): string {
    const { facts, source } = record;
    const names = [facts.doi, source.key, facts.arxiv, slugify(titleOf(record))];
    return names.find((name) => name && this.find(name).every((found) => own.includes(found))) ?? placeText(source);
  }

  nameOf({ records, key }: MergedWork): string {
    return records[0] ? this.referenceTo(records[0], records) : key;
  }

  suggestion(reference: string): string {
    const name = nearest(parseDoi(reference) ?? reference, this.names.keys(), Infinity);
    const record = this.names.get(name ?? '')?.[0];
    if (!record || !name) return '';
    const asTyped = name === record.source.key?.toLowerCase() ? record.source.key : name;
    return ` The nearest is ${quote(asTyped)}: ${quote(titleOf(record))}.`;
  }
}

export function rulingsOf(corrections: Correction[], index: RecordIndex, diagnostics: Diagnostic[]): Rulings {
  const rulings: Rulings = { together: [], apart: [] };
  for (const { file, paper, merge, distinct } of corrections) {
    const find = (reference: string): SourceRecord[] => {
      const found = index.find(reference);
      if (found.length === 0) diagnostics.push(unmatched(file, reference, index));
      return found;
    };
    const own = merge.length + distinct.length > 0 ? index.find(paper) : [];
    if (merge.length > 0) rulings.together.push({ file, records: [...own, ...merge.flatMap(find)] });
    for (const other of distinct.map(find))
      rulings.apart.push([own.filter((record) => !other.includes(record)), other]);
  }
  return rulings;
}

function unmatched(file: string, reference: string, index: RecordIndex): Diagnostic {
  return diagnose(
    'unmatched-correction',
    { file },
    `No paper is called ${quote(reference)}.${index.suggestion(reference)}`,
  );
}

/** Applies each correction to the one work that it names. */
export function applyCorrections(
  works: MergedWork[],
  corrections: Correction[],
  index: RecordIndex,
  diagnostics: Diagnostic[],
): void {
  if (corrections.length === 0) return;
  const workOf = new Map(works.flatMap((work) => work.records.map((record) => [record, work] as const)));
  const byKey = new Map(works.map((work) => [work.key.toLowerCase(), work]));
  for (const correction of sortBy(corrections, ({ file }) => file)) {
    const named = unique(index.find(correction.paper).map((record) => workOf.get(record)));
    const [work, ...others] = named.length > 0 ? named : [byKey.get(correction.paper.toLowerCase())];
    if (!work) diagnostics.push(unmatched(correction.file, correction.paper, index));
    else if (others.length === 0) correct(work, correction);
    else diagnostics.push(ambiguous(correction, named, index));
  }
}

function ambiguous(correction: Correction, works: MergedWork[], index: RecordIndex): Diagnostic {
  const choices = works.slice(0, 5).map((work) => `${index.nameOf(work)} for ${quote(work.title)}`);
  const message = `${quote(correction.paper)} names ${works.length} papers. Write ${choices.join(', or ')}.`;
  return diagnose('unmatched-correction', correction, message);
}

function correct(work: MergedWork, correction: Correction): void {
  const { facts, links, unlinked = [], file } = correction;
  // A correction's link replaces the sources' links of its kind.
  const replaced = [...links.map(({ kind }) => kind), ...unlinked];
  const kept = work.facts.links?.filter(({ kind }) => !replaced.includes(kind)) ?? [];
  const authors = facts.authors && withDetails(facts.authors, work.facts.authors ? [work.facts.authors] : []);
  const changes: Facts = {
    ...facts,
    ...(authors && { authors }),
    ...(replaced.length > 0 && { links: [...links, ...kept] }),
  };
  work.facts = compact({ ...work.facts, ...changes });
  for (const field of Object.keys(changes) as (keyof Facts)[]) work.origins[field] = { file };
  work.title = toPlain(work.facts.title ?? []);
  work.corrections.push(correction);
}
