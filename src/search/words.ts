// The index, the query and the marks in results all cut text into words here. text/fold.ts is too heavy for a browser.
import { once } from 'es-toolkit/function';

/** Letters that are not a plainer one with an accent. WORD_END must be among them. */
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ð: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th' };
const WORD = /[\p{L}\p{M}\p{N}]+(?:\+\+|#(?![\p{L}\p{N}]))?/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** Words joined by hyphens or apostrophes. */
export const COMPOUND = /(?<![\p{L}\p{M}\p{N}])[\p{L}\p{M}\p{N}]+(?:[-‐-–'’][\p{L}\p{M}\p{N}]+)+/gu;

const segmenter = once(() => new Intl.Segmenter('zh', { granularity: 'word' }));

/** Lower-case and unaccented, with no punctuation but that of C++ and C#. */
export function fold(text: string): string {
  // Most words need nothing more, and the index folds every word of the site.
  if (/^[a-zA-Z\d]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036F]|[^\p{L}\p{M}\p{N}+#]/gu, '')
    .replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC');
}

/** Each word as it is written, and where it starts. */
export function spansOf(text: string): { segment: string; index: number }[] {
  return [...text.matchAll(WORD)].flatMap(({ 0: run, index: start }) =>
    UNSPACED.test(run)
      ? Array.from(segmenter().segment(run), ({ segment, index }) => ({ segment, index: start + index }))
      : { segment: run, index: start },
  );
}

export function wordsOf(text: string): string[] {
  return spansOf(text)
    .map(({ segment }) => fold(segment))
    .filter(Boolean);
}

/** The words of a text, and then its compounds closed up: "matrixfree", "obrien". */
export function allWordsOf(text: string): string[] {
  return [...wordsOf(text), ...(text.match(COMPOUND) ?? []).map(fold)];
}
