import { minBy } from 'es-toolkit/array';
import sortedIndexBy from 'es-toolkit/compat/sortedIndexBy';
import { once } from 'es-toolkit/function';
import type { SourceRecord } from '../formats/record.ts';
import { groupBy, sortBy, unique } from '../support/collections.ts';
import { type Diagnostic, diagnose } from '../support/diagnostic.ts';
import { quote } from '../support/phrases.ts';
import { hidingCorrection } from './corrections.ts';
import type { Correction } from './declarations.ts';
import type { MergedWork } from './model.ts';
import { finderOfWorks, offer, parsePlace } from './paper-names.ts';
import type { Merged } from './works.ts';

const CHOICES_SHOWN = 5;

/** Reports each name in a correction that fails. Where a hidden paper depends on it, that is unsafe. */
export function reportNames(corrections: Correction[], merged: Merged): Diagnostic[] {
  const { resolve, index, workOf } = merged;
  const published = new Set<MergedWork>(merged.works);
  const worksOf = (records: SourceRecord[]): MergedWork[] => unique(records.map((record) => workOf.get(record)));
  const suggest = suggester(merged);
  const problemOf = (name: string, works: MergedWork[]): string => {
    if (works.length === 0) return `No paper is called ${quote(name)}.${suggest(name)}`;
    const choices = works.slice(0, CHOICES_SHOWN).map((work) => `${index.nameOf(work)} for ${quote(work.title)}`);
    return `${quote(name)} names ${works.length} papers. Write ${choices.join(', or ')}.`;
  };

  return corrections.flatMap((correction) => {
    const { paper, merge, distinct, hidden } = correction;
    const own = [paper, ...merge];
    const hides = hidden || (merge.length > 0 && worksOf(own.flatMap(resolve)).some(hidingCorrection));
    return [...own, ...distinct].flatMap((name) => {
      const meant = worksOf(resolve(name));
      if (hides && own.includes(name)) {
        // A key or a slug passes to another paper without notice, so every paper that could have it must be left out.
        const possible = worksOf([...resolve(name), ...index.findPossible(name)]);
        const isUnsafe = possible.length > 0 ? possible.some((work) => published.has(work)) : published.size > 0;
        if (isUnsafe) return [diagnose('unsafe-hiding', correction, problemOf(name, possible))];
      }
      const fails = meant.length === 0 || (name === paper && meant.length > 1);
      return fails ? [diagnose('unmatched-correction', correction, problemOf(name, meant))] : [];
    });
  });
}

type Lined = { source: { line: number } };
const lineOf = ({ source }: Lined): number => source.line;

/** Offers the paper that is spelt most like a name or, for a line that has moved, the one that starts nearest to it. */
function suggester({ workOf, index }: Merged): (name: string) => string {
  const finder = once(() => finderOfWorks(unique(workOf.values())));
  const byFile = once(() => groupBy(sortBy(workOf.keys(), lineOf), ({ source }) => source.file));
  return (name) => {
    const place = parsePlace(name);
    const inFile = place && byFile().get(place.file);
    if (!inFile) return finder().suggestion(name);
    const at = sortedIndexBy<Lined>(inFile, { source: place }, lineOf);
    const nearest = minBy(inFile.slice(Math.max(0, at - 1), at + 1), (record) => Math.abs(lineOf(record) - place.line));
    const work = nearest && workOf.get(nearest);
    return work ? offer(index.nameOf(work), work) : '';
  };
}
