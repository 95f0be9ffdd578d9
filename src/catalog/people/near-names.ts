import { distance } from 'fastest-levenshtein';
import { detailsFit, firstNamesFit, type Spelling } from './spelling.ts';

/** Shorter words that are one letter apart are mostly two names: Jan and Jon, Mario and Marco. */
const SHORTEST_TYPO = 6;

export interface Difference {
  part: 'firstName' | 'family';
  words: [string, string];
}

/** The one part in which two spellings differ, if they fit in all else. */
export function soleDifference(a: Spelling, b: Spelling): Difference | undefined {
  if (!detailsFit(a, b)) return undefined;
  if (a.family !== b.family) return firstNamesFit(a, b) ? { part: 'family', words: [a.family, b.family] } : undefined;
  if (!a.firstName || !b.firstName || a.firstName === b.firstName) return undefined;
  const difference: Difference = { part: 'firstName', words: [a.firstName, b.firstName] };
  return difference.words.every((word) => isEastAsian(word, a.family)) ? undefined : difference;
}

const SYLLABLE = /(?:[cstzpnkg]h|hs|t[rsz]|ng|[b-df-hj-np-tv-z])?[yw]?[aeiouy]{1,3}(?:n[gh]?|rk|[chklmprtw])?/.source;
const TWO_SYLLABLES = new RegExp(`^(?:${SYLLABLE}){1,2}$`);
const ONE_SYLLABLE = new RegExp(`^(?:${SYLLABLE})?$`);
const MORAE = /^(?:(?:[sc]h|ts|[kghnmrb]y|[kgsztdnhbpmrwyjf])?[aeiou]|n(?![aeiouy]))+$/;

export const isOneSyllable = (word: string): boolean => ONE_SYLLABLE.test(word);

/** Chinese, Korean and Vietnamese names are made of few syllables, and nearly any change of one gives another name. */
export function isEastAsian(word: string, otherPart: string): boolean {
  return ONE_SYLLABLE.test(word) || (ONE_SYLLABLE.test(otherPart) && TWO_SYLLABLES.test(word));
}

/**
 * Whether one slip of the fingers may be all that is between two spellings. It is "likely" where such a slip seldom
 * gives a real name, and "possible" where it often does, as with Andersen and Anderson.
 */
export function typoBetween(a: Spelling, b: Spelling): 'likely' | 'possible' | undefined {
  const { part, words } = soleDifference(a, b) ?? {};
  if (!words) return undefined;
  const slip = slipBetween(...words);
  const length = Math.max(...words.map((word) => word.length));
  if (!slip || length < SHORTEST_TYPO || areTwoNames(words, part === 'family' ? a : undefined)) return undefined;
  if (slip === 'swapped') return 'likely';
  if (slip === 'dropped') return length > SHORTEST_TYPO ? 'likely' : 'possible';
  if (length === SHORTEST_TYPO) return undefined;
  return length > SHORTEST_TYPO + 1 && (slip === 'replaced' || part === 'firstName') ? 'likely' : 'possible';
}

function slipBetween(a: string, b: string): 'dropped' | 'swapped' | 'replaced' | 'vowel replaced' | undefined {
  if (a.length !== b.length) return distance(a, b) === 1 ? 'dropped' : undefined;
  const at = [...a].findIndex((letter, place) => letter !== b[place]);
  if (a.slice(at + 1) === b.slice(at + 1))
    return /^[aeiouy]+$/.test(`${a[at]}${b[at]}`) ? 'vowel replaced' : 'replaced';
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2) ? 'swapped' : undefined;
}

/** `ofFamily` is a spelling whose family name the words are, if they are no first names. */
function areTwoNames([a, b]: [string, string], ofFamily: Spelling | undefined): boolean {
  const stem = (word: string): string => word.replace(/(.)\1?[aeiouy]{0,3}$/, '$1');
  // The ending tells Frank from Franke, and a brother from his sister: Christian and Christina, Daniele and Danielle.
  const endsApart = a.at(-1) !== b.at(-1) && (ofFamily !== undefined || [a, b].some((word) => /[aeiouy]$/.test(word)));
  if (a[0] !== b[0] || endsApart || stem(a) === stem(b)) return true;
  // Kazuhiro and Kazuhiko. A slip mostly leaves what cannot be written in Japanese.
  if (MORAE.test(a) && MORAE.test(b)) return true;
  return ofFamily !== undefined && [a, b].every((word) => isEastAsian(word, ofFamily.firstName ?? ''));
}

/** Two spellings with a typo between them share one of these, since it leaves one end of the word as it was. */
export function typoKeys({ family, firstName = '', given }: Spelling): string[] {
  const ends = (word: string): string[] =>
    word.length < SHORTEST_TYPO - 1 ? [] : [`${word.slice(0, 3)}…`, `${word[0]}…${word.slice(-2)}`];
  return given[0]
    ? [...ends(firstName).map((end) => `${end} ${family}`), ...ends(family).map((end) => `${given[0]?.[0]} ${end}`)]
    : [];
}
