import { unique } from '../support/collections.ts';
import { unaccent } from '../text/fold.ts';

/** Words to index beside a text, which a visitor may type and Pagefind would not find in it. */
export function otherForms(text: string): string {
  return unique([...asciiForms(text), ...joinedParts(text), ...singulars(text)]).join(' ');
}

/** Pagefind folds é but not ø, ł or ß. */
function asciiForms(text: string): string[] {
  const accented = text.match(/(?<!\p{L})\p{L}*[^\P{Script=Latin}a-z]\p{L}*/giu) ?? [];
  return accented.filter((word) => unaccent(word) !== word.normalize('NFD').replace(/\p{M}/gu, '')).map(unaccent);
}

/** It splits words at ASCII punctuation only, so "Smith–Waterman" is one. */
function joinedParts(text: string): string[] {
  return text.match(/(?<=[‐-―−’])\p{L}{2,}/gu) ?? [];
}

/** "study" is no prefix of "studies". */
function singulars(text: string): string[] {
  return (text.match(/(?<!\p{L})\p{L}{3,}ies(?!\p{L})/giu) ?? []).map((word) => `${word.slice(0, -3)}y`);
}
