import { wordsOf } from '../../text/fold.ts';
import { isSubsequence } from '../words.ts';
import { byTitle, type VenueName } from './parse.ts';

/** The "A" of "Physical Review A" is a section, and not short for "Applied". */
export const isSection = (word: string, at: number): boolean => at > 0 && /^(?:[a-hx]|i+|iv|\d+)$/.test(word);

const dottedWords = byTitle(({ title }) => wordsOf(title.match(/\p{L}+\./gu)?.join(' ') ?? ''));

/** Whether one name is the other with words shortened. Half-shortened names may each shorten some. */
export function abbreviates(short: VenueName, long: VenueName): boolean {
  if (short.words.length !== long.words.length || short.words.join().length >= long.words.join().length) return false;
  const [shortDotted, longDotted] = [dottedWords(short), dottedWords(long)];
  // That several words start others is no accident, with or without full stops.
  const areSeveralCut = short.words.filter((word, at) => word !== long.words[at]).length > 2;
  return short.words.every((word, at) => {
    const full = long.words[at] ?? '';
    if (word === full) return true;
    if (isSection(word, at)) return false;
    if (longDotted.includes(full) && shortens(full, word)) return true;
    return areSeveralCut || shortDotted.includes(word)
      ? shortens(word, full)
      : short.words.length > 1 && isPlainlyCut(word, full);
  });
}

/** A word's start, or a contraction such as "Natl.", "Jpn." or "Meths.". */
function shortens(word: string, full: string): boolean {
  const endsAlike = /^.{2,3}[^aeiou]{2}$/.test(word) && full.replace(/s$/, '').endsWith(word.slice(-1));
  const isContraction = word[0] === full[0] && (endsAlike || /^[^aeiou]{3,}$/.test(word));
  return (
    full.startsWith(full.endsWith('s') ? word.replace(/(?<=...)s$/, '') : word) ||
    (isContraction && isSubsequence(word, full))
  );
}

/**
 * PubMed writes no full stops, but cuts a word before a vowel, as ISO 4 does. So "Oncol" is short for "Oncology",
 * while "Health" is not short for "Healthcare", nor "Social" for "Socialist".
 */
function isPlainlyCut(word: string, full: string): boolean {
  if (!full.startsWith(word)) return full.length > word.length + 3 && shortens(word, full);
  const rest = full.slice(word.length);
  return word.length <= 3 ? rest !== 's' : /^(?:[aeiouy]..|ment)/.test(rest) && !/...(?:al|ic|y|e)$/.test(word);
}

export function isAbbreviated({ title }: VenueName): boolean {
  return /\p{L}\.|(?:^| )J(?: |$)/u.test(title);
}
