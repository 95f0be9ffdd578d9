import { groupBy } from '../support/collections.ts';
import { type Entry, partOf, VOCABULARY_PARTS } from './fields.ts';
import type { PaperRecord, SubjectRecord } from './records.ts';
import { allWordsOf } from './words.ts';

/** Every word of the site, in order. */
export function vocabularyOf(papers: PaperRecord[], subjects: SubjectRecord[]): Entry[] {
  const entries = new Map<string, Entry>();
  const entriesOf = (prose: string, names: string): Entry[] => {
    const proseWords = new Set(allWordsOf(prose));
    return [...new Set([...proseWords, ...allWordsOf(names)])].map((word) => {
      const entry = entries.get(word) ?? [word, 0, 0];
      if (proseWords.has(word)) entry[2] = 1;
      entries.set(word, entry);
      return entry;
    });
  };
  for (const { title, summary, venue, author, other } of papers)
    for (const entry of entriesOf(`${title} ${summary} ${venue}`, `${author} ${other}`)) entry[1]++;
  for (const [subject, { prose, names }] of subjects.entries())
    for (const entry of entriesOf(prose, names)) entry.push(subject);
  return [...entries.keys()].sort().map((word) => entries.get(word) as Entry);
}

/** The vocabulary by first letter, and again by last letter for guessing at typos. Even an empty part has its file. */
export function vocabularyParts(entries: Entry[]): [string, Entry[]][] {
  const guessable = entries.flatMap(([word, papers, isProse]): Entry[] =>
    /\d/.test(word) ? [] : [[word, papers, isProse]],
  );
  const starts = groupBy(entries, ([word]) => partOf(word, 0));
  const ends = groupBy(guessable, ([word]) => partOf(word, -1));
  return Array.from({ length: VOCABULARY_PARTS }, (_, part): [string, Entry[]][] => [
    [`starts/${part}`, starts.get(part) ?? []],
    [`ends/${part}`, ends.get(part) ?? []],
  ]).flat();
}
