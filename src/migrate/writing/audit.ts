import { addTo, tally, unique } from '../../support/collections.ts';
import { wordsOf } from '../../text/fold.ts';
import type { ReadField } from '../model.ts';
import type { Leave } from '../omissions.ts';

/** A text may have lost a label or a year on the way, and still have come. */
const SHARE_KEPT = 0.7;

/** Chinese has no spaces, so each character counts as a word. */
const vocabularyOf = (text: string): string[] => unique(wordsOf(text.replace(/\p{sc=Han}/gu, ' $& ')));

/** Whatever rule passed a field over, it is reported if no file of the new site has its words. */
export function reportLostFields(fields: ReadField[], written: string[], leave: Leave): void {
  const filesByWord = new Map<string, number[]>();
  for (const [file, text] of written.entries()) for (const word of vocabularyOf(text)) addTo(filesByWord, word, file);
  const hasCome = (words: string[]): boolean =>
    words.length === 0 ||
    tally(words.flatMap((word) => filesByWord.get(word) ?? [])).some(({ count }) => count >= words.length * SHARE_KEPT);
  for (const { file, path, text } of fields) if (!hasCome(vocabularyOf(text))) leave({ file }, 'unplaced-field', path);
}
