import { isDeepStrictEqual } from 'node:util';
import { differenceBy } from 'es-toolkit/array';
import { isNotNil } from 'es-toolkit/predicate';
import { hidingCorrection } from '../catalog/corrections.ts';
import { type Catalog, type MergedWork, type Work, yearOf } from '../catalog/model.ts';
import type { Facts, SourceRecord } from '../formats/record.ts';
import { unique } from '../support/collections.ts';
import type { Code, Diagnostic } from '../support/diagnostic.ts';
import { quote } from '../support/phrases.ts';
import { fold } from '../text/fold.ts';
import { toPlain } from '../text/rich-text.ts';
import { isList } from './sync/paths.ts';

/** How the published papers of two catalogs differ. */
export interface Changes {
  added: Work[];
  updated: { work: Work; fields: (keyof Facts)[] }[];
  removed: Work[];
}

export function changesBetween(before: Catalog, after: Catalog): Changes {
  const [findBefore, findAfter] = [counterpartFinder(before.works), counterpartFinder(after.works)];
  return {
    added: after.works.filter((work) => !findBefore(work)),
    updated: after.works
      .map((work) => ({ work, fields: differingFields((findBefore(work) ?? work).facts, work.facts) }))
      .filter(({ fields }) => fields.length > 0),
    removed: before.works.filter((work) => !findAfter(work)),
  };
}

/**
 * Says which hidden papers new sources would publish. That happens when they take away the name that a correction
 * goes by: a line moves, a key changes, or a second paper answers to it.
 */
export function exposures(before: Catalog, after: Catalog): string[] {
  const findPublished = counterpartFinder(after.works);
  const [findHidden, findEarlier] = [counterpartFinder(after.hidden), counterpartFinder(before.works)];
  return before.hidden
    .filter((work) => !findHidden(work) && findPublished(work) && !findEarlier(work))
    .map(
      (work) =>
        `${hidingCorrection(work)?.file} would no longer hide ${quote(work.title)}. Name the paper there by its DOI, or by a key that no other paper has.`,
    );
}

/** Says where new sources would leave in doubt whether a paper is hidden, which stops a build. */
export function newDoubts(before: Catalog, after: Catalog): string[] {
  return newDiagnostics('unsafe-hiding', before, after).map(
    ({ file, message }) => `Builds would stop at ${file}: ${message}`,
  );
}

export function newDiagnostics(code: Code, before: Catalog, after: Catalog): Diagnostic[] {
  const ofKind = ({ diagnostics }: Catalog): Diagnostic[] => diagnostics.filter((each) => each.code === code);
  return differenceBy(ofKind(after), ofKind(before), ({ message }) => message);
}

/** Finds, for a work of another catalog, the same paper among `works`. */
function counterpartFinder<Found extends MergedWork>(works: Found[]): (work: MergedWork) => Found | undefined {
  const byMark = new Map(works.flatMap((work) => work.records.flatMap(marksOf).map((mark) => [mark, work] as const)));
  return ({ records }) =>
    records
      .flatMap(marksOf)
      .map((mark) => byMark.get(mark))
      .find(isNotNil);
}

/** What shows two records to be one, surest first. No mark is a title alone, since titles recur. */
function marksOf(record: SourceRecord): string[] {
  const { source, facts } = record;
  const title = fold(toPlain(facts.title ?? []));
  const inFile = [source.file, title, yearOf(record), facts.doi];
  const marks = [[...inFile, source.key, facts.venue, facts.pages]];
  if (facts.doi) marks.push([facts.doi, title]);
  // Only a service can be trusted to give each paper a key of its own.
  if (isList(source.file)) marks.push([source.file, source.key], inFile);
  return marks.map((mark) => JSON.stringify(mark));
}

function differingFields(before: Facts, after: Facts): (keyof Facts)[] {
  const fields = unique([...Object.keys(after), ...Object.keys(before)]) as (keyof Facts)[];
  return fields.filter((field) => !isDeepStrictEqual(before[field], after[field]));
}
