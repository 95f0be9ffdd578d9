import { memoize } from 'es-toolkit/function';
import { displayName } from '../../formats/fields/name-forms.ts';
import type { Name, NameList } from '../../formats/record.ts';
import { wordsOf } from '../../text/fold.ts';
import { isOneSlipApart } from '../words.ts';

/** A list of authors as it is compared. */
export interface Byline {
  authors: Author[];
  count: number;
  /** The source says "and others". */
  isCut: boolean;
  /** It names a group, whose members another source may list instead. */
  isCorporate: boolean;
}

interface Author {
  /** The last word of the family name, or all the words of an organisation's. */
  family: string;
  /** Every word of the name, since sources disagree on where a family name starts and ends. */
  words: string[];
}

/** Past this many, the rest of two author lists tells no more. */
const COMPARED_AUTHORS = 30;

export function comparableByline({ names, truncated = false }: NameList = { names: [] }): Byline {
  return {
    authors: names.slice(0, 2 * COMPARED_AUTHORS).map(authorOf),
    count: names.length,
    isCut: truncated,
    isCorporate: names.length > 0 && names.every(({ literal }) => literal?.includes(' ')),
  };
}

/** "Mück", "Mueck" and "Muck" are one name here. */
const looseWords = memoize((text: string): string[] => wordsOf(text).map((word) => word.replace(/(?<=[aou])e/g, '')));

function authorOf(name: Name): Author {
  const words = looseWords(displayName(name));
  const family = name.family === undefined ? words.join('') : (looseWords(name.family).at(-1) ?? '');
  return { family, words };
}

/** The share of the shorter list that is in the longer. Undefined if they cannot be compared. */
export function sharedAuthors(
  { byline: a }: { byline: Byline },
  { byline: b }: { byline: Byline },
): number | undefined {
  if (a.count === 0 || b.count === 0) return undefined;
  const [few, many] = a.count <= b.count ? [a.authors, b.authors] : [b.authors, a.authors];
  const sample = few.slice(0, COMPARED_AUTHORS);
  const found = sample.filter(
    (author) =>
      many.some(({ family }) => family === author.family) || many.some((other) => isSameAuthor(author, other)),
  );
  return found.length === 0 && a.isCorporate !== b.isCorporate ? undefined : found.length / sample.length;
}

export function sameAuthorCount({ byline: a }: { byline: Byline }, { byline: b }: { byline: Byline }): boolean {
  return a.count === b.count || a.isCut || b.isCut;
}

function isSameAuthor(a: Author, b: Author): boolean {
  const hasFamily = (own: Author, other: Author): boolean =>
    other.family.length > 1 && own.words.includes(other.family);
  return hasFamily(a, b) || hasFamily(b, a) || isSameFamily(a.family, b.family);
}

/** Forgives a typo, a particle written on or off ("DeWitt", "de Witt"), and words around an organisation's name. */
function isSameFamily(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (short.length < 4) return false;
  if (long.endsWith(short) || (short.length >= 12 && long.includes(short))) return true;
  return long.length > 4 && isOneSlipApart(a, b);
}
