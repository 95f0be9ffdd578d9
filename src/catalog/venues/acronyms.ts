import { fold, wordsOf } from '../../text/fold.ts';
import { isSubsequence } from '../words.ts';
import { ACRONYM, SPONSORS } from './vocabulary.ts';

const ACRONYMS = new RegExp(ACRONYM, 'gu');
/** "Neur" in "NeurIPS". */
const LONGEST_SYLLABLE = 4;

export function acronymsIn(text: string): string[] {
  return text.match(ACRONYMS) ?? [];
}

/** Those that may name a venue, and not the body behind it. */
export function ownAcronymsIn(text: string): string[] {
  return acronymsIn(text).filter((acronym) => !wordsOf(acronym).every((word) => SPONSORS.has(word)));
}

/** The form in which acronyms are compared. A workshop's is without its host's. */
export function acronymOf({ acronym }: { acronym?: string }): string | undefined {
  return acronym && fold(acronym.replace(/@.*/, ''));
}

/** One is the other with letters added, as with "KDD" and "SIGKDD", or one is not known. */
export function acronymsAgree(a = '', b = ''): boolean {
  return isSubsequence(a, b) || isSubsequence(b, a);
}

/** Whether an acronym is the starts of some of a title's words, in their order, and leaves out none that `isNeeded`. */
export function spells(title: string, acronym: string, isNeeded: (word: string) => boolean = () => false): boolean {
  const letters = fold(acronym);
  let reached = new Set([0]);
  for (const word of wordsOf(title)) {
    const next = new Set(isNeeded(word) ? [] : reached);
    for (const at of reached)
      for (let taken = 0; taken < LONGEST_SYLLABLE && word[taken] && word[taken] === letters[at + taken]; taken++)
        next.add(at + taken + 1);
    reached = next;
  }
  return reached.has(letters.length);
}
