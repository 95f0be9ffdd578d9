import { partition } from 'es-toolkit/array';
import { isForthcoming } from '../formats/fields/dates.ts';
import type { SourceRecord } from '../formats/record.ts';
import { sortBy, unique } from '../support/collections.ts';
import type { Diagnostic } from '../support/diagnostic.ts';
import { fold } from '../text/fold.ts';
import { toPlain } from '../text/rich-text.ts';
import { applyCorrections, constraintsOf, hidingCorrection, isCorrected, type Resolve } from './corrections.ts';
import type { Correction } from './declarations.ts';
import { assignKeys } from './keys.ts';
import { combine } from './merge/combine.ts';
import type { PossibleMatch } from './merge/compare.ts';
import { linkRecords } from './merge/linkage.ts';
import type { MergedWork, Redirect, Work } from './model.ts';
import { RecordIndex, worksByRecord } from './record-index.ts';
import { assignWorkPaths } from './work-paths.ts';

/** What became of the records. */
export interface Merged {
  /** Newest first, and yet to be linked to people, venues and topics. */
  works: Work[];
  hidden: MergedWork[];
  /** Those with no title, and those that are no papers. */
  leftOut: MergedWork[];
  workOf: Map<SourceRecord, MergedWork>;
  redirects: Redirect<Work>[];
  possibleMatches: PossibleMatch[];
  repeatedKeys: Diagnostic[];
  index: RecordIndex;
  resolve: Resolve;
}

/**
 * Merges records into works and corrects them. A correction may use a name that only the finished site gives, such as
 * a generated key. That name is looked up on the site as it stands without it, which is what the maintainer saw.
 */
export function mergeWorks(records: SourceRecord[], corrections: Correction[], formerPapers: SourceRecord[]): Merged {
  const names = unique(corrections.flatMap(({ paper, merge, distinct }) => [paper, ...merge, ...distinct]));
  const sources = new RecordIndex(records);
  const named = new Map(names.map((name) => [name, sources.findGiven(name)]));
  const resolve: Resolve = (name) => named.get(name) ?? [];
  for (;;) {
    const merged = assemble(records, corrections, formerPapers, resolve);
    const learnt = names.filter((name) => resolve(name).length === 0 && merged.index.find(name).length > 0);
    if (learnt.length === 0) return merged;
    for (const name of learnt) named.set(name, merged.index.find(name));
  }
}

function assemble(
  records: SourceRecord[],
  corrections: Correction[],
  formerPapers: SourceRecord[],
  resolve: Resolve,
): Merged {
  const { clusters, possibleMatches } = linkRecords(records, constraintsOf(corrections, resolve));
  const all = clusters.map(({ records: own, named, reasons }): Work => {
    const { facts, origins } = combine(own, named);
    const title = toPlain(facts.title ?? []);
    return {
      records: own,
      reasons,
      facts,
      origins,
      title,
      corrections: [],
      key: '',
      path: '',
      authors: [],
      editors: [],
      topics: [],
    };
  });
  applyCorrections(all, corrections, resolve);

  const [hidden, shown] = partition(all, (work) => hidingCorrection(work) !== undefined);
  const [leftOut, published] = partition(shown, (work) => !work.title || whyNotAPaper(work) !== undefined);
  const works = sortBy(published, newestFirst);
  // What is not published must not change the key of what is.
  assignKeys([...hidden, ...leftOut]);
  const repeatedKeys = assignKeys(works);
  const redirects = assignWorkPaths(works, hidden, formerPapers);
  const index = new RecordIndex(records, all);
  return {
    works,
    hidden,
    leftOut,
    workOf: worksByRecord(all),
    redirects,
    possibleMatches,
    repeatedKeys,
    index,
    resolve,
  };
}

/** What it is instead, if every source says that it is no paper and no correction gives it a type. */
export function whyNotAPaper(work: MergedWork): string | undefined {
  const isDenied = work.records.every(({ notAPaper }) => notAPaper) && !isCorrected(work, 'type');
  return isDenied ? work.records[0]?.notAPaper : undefined;
}

/** What is yet to appear comes first, and what has no date last. */
function newestFirst({ facts: { date, status }, title }: MergedWork): (string | number)[] {
  const [year, month = 0, day = 0] = date ?? [isForthcoming(status) ? Infinity : 0];
  return [-year, -month, -day, fold(title)];
}
