import { addTo, sortBy, unique } from '../../support/collections.ts';
import { wordsOf } from '../../text/fold.ts';
import type { Checkout } from '../checkout.ts';
import type { ReadField } from '../model.ts';
import type { Omission } from '../omissions.ts';
import { readData } from '../reading/entries.ts';
import { fieldsIn } from '../reading/fields.ts';

/** A text may have lost a label or a year on the way, and still have come. */
const SHARE_KEPT = 0.7;

/** Chinese has no spaces, so each character counts as a word. */
const vocabularyOf = (text: string): string[] => unique(wordsOf(text.replace(/\p{sc=Han}/gu, ' $& ')));

/** Tells whether one of the new site's files has the words of a text. */
function finderOfTexts(written: string[]): (text: string) => boolean {
  const filesByWord = new Map<string, Set<string>[]>();
  for (const file of written.map((text) => new Set(vocabularyOf(text))))
    for (const word of file) addTo(filesByWord, word, file);
  const filesWith = (word: string): Set<string>[] => filesByWord.get(word) ?? [];
  return (text) => {
    const words = vocabularyOf(text);
    const needed = Math.ceil(words.length * SHARE_KEPT);
    // A file that has enough of them must have one of the rarest.
    const rarest = sortBy(words, (word) => filesWith(word).length).slice(0, words.length - needed + 1);
    const hasEnough = (file: Set<string>): boolean => words.filter((word) => file.has(word)).length >= needed;
    return words.length === 0 || rarest.some((word) => filesWith(word).some(hasEnough));
  };
}

/** Holds the old site against what was written, whatever rule brought a text or passed it over. */
export function audited(fields: ReadField[], written: string[], checkout: Checkout): Omission[] {
  const hasCome = finderOfTexts(written);
  const isWhole = ({ why, file }: Omission): boolean => {
    const texts = why === 'own-data' ? fieldsIn(readData(checkout, checkout.first(file))) : [];
    return texts.length > 0 && texts.every(({ text }) => hasCome(text));
  };
  const lost = fields.filter(({ text }) => !hasCome(text));
  return [
    ...checkout.omissions.filter((omission) => !isWhole(omission)),
    ...lost.map(({ file, path }): Omission => ({ file, why: 'unplaced-field', what: path })),
  ];
}
