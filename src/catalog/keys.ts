import { PREPRINT } from '../formats/fields/preprints.ts';
import { type Facts, signersOf, type SourceRecord } from '../formats/record.ts';
import { groupBy, sortBy } from '../support/collections.ts';
import { type Diagnostic, diagnose, placeText } from '../support/diagnostic.ts';
import { digest } from '../support/digest.ts';
import { quote } from '../support/phrases.ts';
import { slugify } from '../text/fold.ts';
import { toPlain } from '../text/rich-text.ts';
import { type MergedWork, placeOf, yearOf } from './model.ts';
import { contentWords } from './words.ts';

/** The record whose BibTeX a work's citation starts from. A preprint's entry does not cite the published paper. */
export function citedRecord({ records, facts }: Pick<MergedWork, 'records' | 'facts'>): SourceRecord | undefined {
  const isPreprint = facts.type === PREPRINT || records.every((record) => record.facts.type === PREPRINT);
  return records.find((record) => record.typed && record.facts.title && (isPreprint || record.facts.type !== PREPRINT));
}

export function givenKey(work: Pick<MergedWork, 'records' | 'facts'>): string | undefined {
  return citedRecord(work)?.typed?.key || (work.facts.dblp && `DBLP:${work.facts.dblp.replace(/[^\w/.-]/g, '')}`);
}

/** As Google Scholar would write it: "vizitiu2014optimized". */
export function generatedKey(facts: Facts): string {
  const [first] = signersOf(facts)?.names ?? [];
  const [word = 'untitled'] = contentWords(toPlain(facts.title ?? []));
  const letters = (text: string | undefined): string => (text ? slugify(text).replaceAll('-', '').slice(0, 24) : '');
  return letters(first?.family ?? first?.literal) + (yearOf({ facts }) ?? '') + letters(word);
}

/**
 * Gives each work a key that no other has, since BibTeX refuses a repeated one, and reports the typed keys that are
 * repeated. A typed key has the first claim.
 */
export function assignKeys(works: MergedWork[]): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const work of works) work.key = givenKey(work) || generatedKey(work.facts);
  const claims = groupBy(works, ({ key }) => key.toLowerCase());
  const taken = new Set(claims.keys());
  for (const rivals of claims.values()) {
    const [first, ...others] = sortBy(rivals, (work) => [
      Number(!givenKey(work)),
      yearOf(work) ?? Infinity,
      work.title,
    ]);
    for (const work of others) {
      if (first && givenKey(work)) diagnostics.push(reportRepeat(work, first));
      const stem = `${work.key}-${digest(work.title + work.facts.venue + work.facts.pages, 4)}`;
      work.key = stem;
      for (let copy = 2; taken.has(work.key.toLowerCase()); copy++) work.key = `${stem}-${copy}`;
      taken.add(work.key.toLowerCase());
    }
  }
  return diagnostics;
}

function reportRepeat(work: MergedWork, first: MergedWork): Diagnostic {
  const message = `${quote(work.key)} is also the key of ${quote(first.title)} at ${placeText(placeOf(first))}.`;
  return diagnose('repeated-key', placeOf(work), message);
}
