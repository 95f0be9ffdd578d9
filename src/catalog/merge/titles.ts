import { table, wordSet } from '../../support/collections.ts';
import { fold, wordsOf } from '../../text/fold.ts';
import { isOneSlipApart, overlap, singular } from '../words.ts';
import type { Profile } from './profile.ts';

/**
 * - same: equal but for case, accents and punctuation
 * - respelt: equal but for a typo or another spelling
 * - extended: one has a subtitle or a remark that the other lacks
 * - reworded: words are added or moved, and none is replaced
 * - similar: most words are shared
 * - sequel: another part of a series, or a comment on the other
 */
export type TitleRelation = 'same' | 'respelt' | 'extended' | 'reworded' | 'similar' | 'sequel' | 'unrelated';

export function relateTitles(a: Profile, b: Profile): TitleRelation {
  if (a.titleKey === b.titleKey && (a.titleKey !== '' || a.title === b.title)) return 'same';
  const relation = likenessOf(a, b);
  return relation !== 'unrelated' && distinguishers(a) !== distinguishers(b) ? 'sequel' : relation;
}

function likenessOf(a: Profile, b: Profile): TitleRelation {
  if (extendsTitle(a, b) || extendsTitle(b, a)) return 'extended';
  const shared = overlap(a.titleWords, b.titleWords);
  if (shared <= 0.4) return 'unrelated';
  if (isRespelt(a.titleWords, b.titleWords)) return 'respelt';
  if (isReworded(a.titleWords, b.titleWords)) return 'reworded';
  return shared > 0.6 ? 'similar' : 'unrelated';
}

const NUMERALS = table(
  Object.fromEntries(
    ['i ii iii iv v vi vii viii ix x', 'one two three four', 'first second third'].flatMap((series) =>
      series.split(' ').map((word, at) => [word, String(at + 1)]),
    ),
  ),
);
/** Words that make an item a companion of the paper whose title it repeats. */
const COMPANIONS = wordSet(`erratum errata corrigendum corrigenda correction corrections addendum addenda retraction
  retracted comment comments reply response rejoinder supplement supplementary supplemental supporting appendix
  artifact artifacts replication revisited reprint`);

/** The words by which a title that is nearly another's is still a different paper. */
function distinguishers({ title }: Profile): string {
  const words = wordsOf(title);
  return words
    .flatMap((word, at) => {
      if (at === 0 && /^data(?:set)? (?:from|for)\b/i.test(title)) return word;
      const isPartLetter = word.length === 1 && /^(?:part|volume|vol)$/.test(words[at - 1] ?? '');
      return NUMERALS.get(word) ?? (isPartLetter || COMPANIONS.has(word) ? word : (word.match(/\d+/g) ?? []));
    })
    .sort()
    .join(' ');
}

/** The longer adds a heading, a subtitle or a remark in brackets, or the shorter was cut off. */
function extendsTitle(long: Profile, short: Profile): boolean {
  if (!short.titleKey || long.titleKey.length <= short.titleKey.length) return false;
  if (!long.titleKey.startsWith(short.titleKey)) {
    const couldFollowHeading = !short.hasShortTitle && long.titleKey.endsWith(short.titleKey);
    return couldFollowHeading && fold(long.title.replace(/^.*?(?::| [-–—]) /, '')) === short.titleKey;
  }
  if (/(?:…|\.\.\.)$/.test(short.title)) return !short.hasShortTitle;
  const breaks = Array.from(long.title.slice(0, 500).matchAll(/[:(,.?—]| [-–] /g), ({ index }) => index);
  return breaks.some((at) => fold(long.title.slice(0, at)) === short.titleKey);
}

/** Prefixes that are one letter from their opposites. */
const PAIRED_PREFIX = /^(?:m[ia]cro|int[er]{2}|intra|hyp[oe])/;

/** "Optimisation" and "optimization" are one word. "CPUs" and "GPUs", or "typical" and "atypical", are not. */
function isTypo(a: string, b: string, sameLetters: number): boolean {
  const startAlike = a.slice(0, sameLetters) === b.slice(0, sameLetters);
  return Math.min(a.length, b.length) >= 5 && startAlike && !PAIRED_PREFIX.test(a) && isOneSlipApart(a, b);
}

function isRespelt(a: string[], b: string[]): boolean {
  if (a.join('') === b.join('')) return true;
  if (a.length !== b.length || a.length < 3) return false;
  const differing = a
    .map((word, at) => [word, b[at] ?? ''] as const)
    .filter(([left, right]) => singular(left) !== singular(right));
  return differing.length <= 2 && differing.every(([left, right]) => isTypo(left, right, 2));
}

/** What a catalogue adds to say which kind of contribution a paper is. */
const LABELS = wordSet(`abstract demo demonstration description editor editors experience foreword guest invited keynote
  panel paper poster preface session summary talk tutorial`);
/** One of these turns a title into that of a forerunner, a successor or an opposite. */
const REVERSING = wordSet('anti beyond improved no non not preliminary toward towards versus vs without');
const LONGEST_TITLE = 60;

function isReworded(a: string[], b: string[]): boolean {
  if (Math.max(a.length, b.length) > LONGEST_TITLE) return false;
  const [left, right] = [a.filter((word) => !LABELS.has(word)), b.filter((word) => !LABELS.has(word))];
  const [few, many] = left.length <= right.length ? [left, right] : [right, left];
  const isIn = (words: string[], word: string): boolean => words.some((other) => isSameWord(word, other));
  const added = many.filter((word) => !isIn(few, word));
  const wasCutShort = few.length >= 4 && few.every((word, at) => word === many[at]);
  const isMostlyKept = wasCutShort || (few.length >= 3 && added.length <= few.length / 2);
  return isMostlyKept && few.every((word) => isIn(many, word)) && !added.some((word) => REVERSING.has(word));
}

function isSameWord(a: string, b: string): boolean {
  const stem = (word: string): string => singular(word).replace(/(?<=...)(?:ed?|ing|al)$/, '');
  return a === b || (a[0] === b[0] && (stem(a) === stem(b) || isTypo(a, b, 1)));
}
