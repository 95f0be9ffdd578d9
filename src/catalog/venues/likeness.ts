import { intersection } from 'es-toolkit/array';
import { wordsOf } from '../../text/fold.ts';
import { initialsOf, isContentWord, isOneSlipApart, singular } from '../words.ts';
import { acronymOf, acronymsAgree, spells } from './acronyms.ts';
import { partsOf } from './name-parts.ts';
import { isEvent, isSatellite } from './names.ts';
import type { Spelling } from './usage.ts';
import { EVENT_KINDS, SPONSORS } from './vocabulary.ts';

// What the joining rules ask of two spellings.

/** Some conferences print their proceedings as "Advances in" their subject. So do journals, with shorter subjects. */
export function isAdvancesIn({ words }: Spelling): boolean {
  return words[0] === 'advances' && words.length > 4;
}

export const isConference = (name: Spelling): boolean => isEvent(name) || name.isProceedings || isAdvancesIn(name);

/** Nothing shows them to be two: another acronym, a workshop beside its conference, or a journal beside an event. */
export function areCompatible(a: Spelling, b: Spelling): boolean {
  const isJournal = (name: Spelling): boolean => name.isJournal && !isConference(name);
  const isJournalAndEvent = (isJournal(a) && isEvent(b)) || (isJournal(b) && isEvent(a));
  return (
    acronymsAgree(acronymOf(a), acronymOf(b)) && isSatellite(a.title) === isSatellite(b.title) && !isJournalAndEvent
  );
}

/** The "International" and the "Industrial" Conference on Data Mining are both ICDM. */
export function haveOneScope(a: Spelling, b: Spelling): boolean {
  const scopeOf = (name: Spelling): string => {
    const [first = '', second = ''] = name.words.filter((word) => !SPONSORS.has(word));
    return EVENT_KINDS.has(second) && first !== acronymOf(name) && first !== 'working' ? first : '';
  };
  return scopeOf(a).startsWith(scopeOf(b)) || scopeOf(b).startsWith(scopeOf(a));
}

/** A society's meeting is its conference, while a symposium on the same subject is often another event. */
export function haveOneKindAndSponsor(a: Spelling, b: Spelling): boolean {
  const [left = [], right = []] = [a, b].map(({ words }) => words.filter((word) => SPONSORS.has(word)));
  const areRivals = left.length > 0 && right.length > 0 && intersection(left, right).length === 0;
  return !areRivals && a.words.includes('symposium') === b.words.includes('symposium');
}

const american = (word: string): string =>
  word.replace(/(?<=..)(?:ll(?=ing)|is(?=ation)|our(?=$|al))/, (british) => ({ ll: 'l', is: 'iz' })[british] ?? 'or');
const STEM = 8;

/**
 * Whether the one word in which two names differ is a slip. "Cell" is not "Cells", nor is "Journal of Ethology"
 * "Journal of Ethnology", so the name must be long, or else the slip rare beside the usual spelling.
 */
export function differByASlip(a: Spelling, b: Spelling): boolean {
  const at = a.words.findIndex((word, place) => word !== b.words[place]);
  const [own = '', other = '', { length }] = [a.words[at], b.words[at], a.words];
  const isRare = a.papers === 1 && b.papers >= 3;
  if (american(own) === american(other)) return true;
  if (singular(own) === singular(other)) return length > 2 || isRare;
  if (/^m[ia]cro/.test(own)) return false;
  if (isOneSlipApart(own, other) && Math.max(own.length, other.length) >= (length > 3 ? 7 : 10))
    return length > 3 || isRare;
  // "Duke Mathematics Journal". The "Journal of Mathematics and Physics" has a word more than its namesake.
  const isInflected = own.slice(0, STEM) === other.slice(0, STEM) && Math.max(own.length, other.length) <= STEM + 5;
  return isInflected && length > 2 && wordsOf(a.title).length === wordsOf(b.title).length;
}

/** Whether an acronym can be made of a name. Three letters fit too many journals by chance, and two anything. */
export function isMadeOf(acronym: string, name: Spelling): boolean {
  const { subject } = partsOf(name);
  if (acronym.length < (isConference(name) ? 3 : 4) || !acronymsAgree(acronym, acronymOf(name))) return false;
  if (subject.length > 2)
    return spells(name.title, acronym, (word) => isContentWord(word) && subject.includes(singular(word)));
  return [name.words, name.words.filter((word) => !SPONSORS.has(word))].map(initialsOf).includes(acronym);
}

/** It goes by its host's acronym, where a workshop that stands alone has its own. */
export function isSideEvent({ title, words }: Spelling): boolean {
  return isSatellite(title) && words.find((word) => EVENT_KINDS.has(word)) !== 'workshop';
}
