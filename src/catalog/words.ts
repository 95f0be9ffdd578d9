import { wordSet } from '../support/collections.ts';
import { wordsOf } from '../text/fold.ts';

const STOP_WORDS = wordSet(`a an the of on in for to and or with by from at as via using its is are
  der die das und fur de la le les des du et`);

/** The words of a title or a venue that tell it from others. */
export function contentWords(text: string): string[] {
  return wordsOf(text).filter((word) => !STOP_WORDS.has(word));
}

/** How much two lists of words have in common, from 0 to 1 (Dice's coefficient). */
export function overlap(a: readonly string[], b: readonly string[]): number {
  const [left, right] = [new Set(a), new Set(b)];
  let shared = 0;
  for (const word of left) shared += Number(right.has(word));
  return (2 * shared) / (left.size + right.size || 1);
}

/** A form that a word shares with its plural. */
export function singular(word: string): string {
  if (word.length <= 2) return word;
  return word
    .replace(/(?<=matr|ind|vert|append)(?:ices|[ie]x)$/, 'ix')
    .replace(/(?<=[ye]s)is$/, '')
    .replace(/(?<=..)ies$/, 'y')
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=..(?:ch|sh|[xsoz]))e$/, '');
}
