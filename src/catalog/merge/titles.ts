import { distance } from 'fastest-levenshtein';
import { table } from '../../support/collections.ts';
import { fold, wordsOf } from '../../text/fold.ts';
import { overlap, singular } from '../words.ts';
import type { Profile } from './profile.ts';

/**
 * - same: equal but for case, accents and punctuation
 * - variant: one title, with a typo, another spelling, or a subtitle that the other lacks
 * - similar: most words are shared
 * - sequel: another part of a series, or a comment on the other
 */
export type TitleRelation = 'same' | 'variant' | 'similar' | 'sequel' | 'unrelated';

const NUMERALS = table({
  i: '1',
  ii: '2',
  iii: '3',
  iv: '4',
  v: '5',
  vi: '6',
  vii: '7',
  viii: '8',
  ix: '9',
  x: '10',
  one: '1',
  two: '2',
  three: '3',
  four: '4',
  first: '1',
  second: '2',
  third: '3',
});
const COMPANION =
  /^(?:errat\w+|corrigend\w+|corrections?|addend\w+|retract\w+|comments?|reply|response|rejoinder|supplement\w*|supporting|appendix|artifacts?|replication|revisited|reprint)$/;

/** The words by which a title that is nearly another's is still a different paper. */
function distinguishers({ title }: Profile): string {
  const words = wordsOf(title);
  return words
    .flatMap((word, at) => {
      const isPartLetter = word.length === 1 && /^(?:part|volume|vol)$/.test(words[at - 1] ?? '');
      return NUMERALS.get(word) ?? (isPartLetter || COMPANION.test(word) ? word : (word.match(/\d+/g) ?? []));
    })
    .sort()
    .join(' ');
}

export function relateTitles(a: Profile, b: Profile): TitleRelation {
  if (a.titleKey === b.titleKey && (a.titleKey !== '' || a.title === b.title)) return 'same';
  const likeness = overlap(a.titleWords, b.titleWords);
  const isExtended = extendsTitle(a, b) || extendsTitle(b, a);
  const isRespelt = likeness > 0.4 && differsInSpelling(a.titleWords, b.titleWords);
  if (likeness <= 0.6 && !isExtended && !isRespelt) return 'unrelated';
  if (distinguishers(a) !== distinguishers(b)) return 'sequel';
  return isExtended || isRespelt ? 'variant' : 'similar';
}

/** The longer adds a subtitle or a remark in brackets, or the shorter was cut off. */
function extendsTitle(long: Profile, short: Profile): boolean {
  if (!short.titleKey || long.titleKey.length <= short.titleKey.length) return false;
  if (!long.titleKey.startsWith(short.titleKey)) {
    return (
      short.titleWords.length >= 4 &&
      long.titleKey.endsWith(short.titleKey) &&
      fold(long.title.replace(/^.*?(?::| [-–—]) /, '')) === short.titleKey
    );
  }
  if (/(?:…|\.\.\.)$/.test(short.title)) return short.titleWords.length >= 4;
  const breaks = Array.from(long.title.slice(0, 500).matchAll(/[:(,.?—]| [-–] /g), ({ index }) => index);
  return breaks.some((at) => fold(long.title.slice(0, at)) === short.titleKey);
}

/** "Optimisation" and "optimization" are one word. "CPUs" and "GPUs", or "linear" and "nonlinear", are not. */
function differsInSpelling(a: string[], b: string[]): boolean {
  if (a.join('') === b.join('')) return true;
  if (a.length !== b.length || a.length < 3) return false;
  const differing = a
    .map((word, at) => [word, b[at] ?? ''] as const)
    .filter(([left, right]) => singular(left) !== singular(right));
  const isTypo = ([left, right]: readonly [string, string]): boolean => {
    const length = Math.min(left.length, right.length);
    const isSwap = distance(left, right) === 2 && [...left].sort().join('') === [...right].sort().join('');
    return (
      length >= 5 &&
      left.slice(0, 2) === right.slice(0, 2) &&
      !/^(?:m[ia]cro|int[er]{2}|intra|hyp[oe])/.test(left) &&
      (distance(left, right) === 1 || isSwap)
    );
  };
  return differing.length <= 2 && differing.every(isTypo);
}
