import { fold, wordsOf } from '../../text/fold.ts';
import { singular } from '../words.ts';
import { BROAD, FILLERS, GRAMMAR, VERBS } from './vocabulary.ts';

const LONGEST_PHRASE = 4;

/** One use of some words that may name a subject. */
export interface Use {
  /** As printed. A hyphenated compound is one word. */
  words: string[];
  /** What all its spellings share. */
  key: string;
  /** The words beside it in the same noun phrase. */
  before?: string;
  after?: string;
  /** Whether a noun phrase ends with it, as one seldom does with an adjective. */
  closes: boolean;
}

const WORD_OR_MARK = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:[-‐–.][\p{L}\p{M}\p{N}]+)*(?:\+\+|#)?|\S/gu;
/** In "mortar-based coupling", the subject is "mortar". */
const TAIL = /[-‐–](?=(?:based|driven|aware|induced|related|associated|enabled|guided|inspired)\b)/gi;
/** A lone letter, an ordinal or an adverb. */
const NO_NOUN = /^(?:[a-z]|\d+(?:st|nd|rd|th)|[a-z]{2,}(?:al|ive|ous|ent|ed|ful|ate)ly)$/;

/** Every phrase of a text that holds no punctuation, no grammar and no filler. */
export function usesIn(text: string): Use[] {
  const tokens = text.replace(TAIL, ' ').match(WORD_OR_MARK) ?? [];
  const keys = tokens.map((token) => singular(fold(token)));
  const words = tokens.map((token, at) => (isBreak(keys[at] ?? '') ? undefined : token));
  const uses: Use[] = [];
  for (const start of words.keys()) {
    for (let end = start + 1; words[end - 1] && end - start <= LONGEST_PHRASE; end++) {
      const [own, after] = [tokens.slice(start, end), words[end]];
      const closes = !after && !FILLERS.has(keys[end] ?? '');
      uses.push({ words: own, key: keys.slice(start, end).join(''), before: words[start - 1], after, closes });
    }
  }
  return uses;
}

function isBreak(key: string): boolean {
  return !/\p{L}/u.test(key) || NO_NOUN.test(key) || [GRAMMAR, VERBS, FILLERS].some((list) => list.has(key));
}

export function isBroad(word: string): boolean {
  return wordsOf(word).every((part) => BROAD.has(singular(part)));
}

const ENDING = /(?<=.{4})(?:i[sz]ation|ism|ation|ing|ion|ity|ement|ence|ent|er|or|al|ic|ed|e|y)$/;

/** What "garbage collection" shares with "garbage collector". */
export function stemsOf(words: string[]): string[] {
  return words.flatMap(wordsOf).map((word) => singular(word).replace(ENDING, ''));
}
