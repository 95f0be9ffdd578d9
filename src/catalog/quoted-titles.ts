import { once } from 'es-toolkit/function';
import { groupBy, unique } from '../support/collections.ts';
import { wordsOf } from '../text/fold.ts';

/** Fewer, as in "Deep learning for vision", may only be a subject. */
const FEWEST_WORDS = 5;

/** A short one may also be a subject, which has no capital. */
const isSetAsTitle = (title: string, text: string): boolean =>
  title.split(' ').length > FEWEST_WORDS + 2 || text.includes(/[\p{L}\d]+/u.exec(title)?.[0] ?? '');

/** Finds the papers whose whole title a text has. Of two that start at one word, the longer is meant. */
export function quotedTitleFinder<Paper extends { title: string }>(papers: Paper[]): (text: string) => Paper[] {
  const openingAt = (words: string[], at: number): string => words.slice(at, at + FEWEST_WORDS).join(' ');
  const byOpening = once(() =>
    groupBy(
      papers
        .map((paper) => ({ paper, words: wordsOf(paper.title) }))
        .filter(({ words }) => words.length >= FEWEST_WORDS),
      ({ words }) => openingAt(words, 0),
    ),
  );
  return (text) => {
    const words = wordsOf(text);
    const papersAt = (start: number): Paper[] => {
      const candidates = byOpening().get(openingAt(words, start)) ?? [];
      const found = candidates.filter(
        (title) => title.words.every((word, at) => word === words[start + at]) && isSetAsTitle(title.paper.title, text),
      );
      const longest = Math.max(...found.map((title) => title.words.length));
      return found.flatMap((title) => (title.words.length === longest ? title.paper : []));
    };
    return unique(words.flatMap((_, at) => papersAt(at)));
  };
}
