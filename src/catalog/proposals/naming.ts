import { groupBy, tally } from '../../support/collections.ts';
import { type Candidate, commonestOf, weightOf } from './candidates.ts';
import { holds } from './grouping.ts';
import { isBroad } from './phrases.ts';
import { closingShare } from './quality.ts';

/**
 * The words that title a phrase's topic. One that seldom ends a noun phrase takes its usual ending, if that does not
 * narrow it: "finite element methods".
 */
export function titleWordsOf(lead: Candidate, candidates: Candidate[]): string[] {
  const completes = (longer: Candidate): boolean => {
    const share = weightOf(longer.papers) / weightOf(lead.papers);
    const added = longer.words.slice(lead.words.length);
    const continues = longer.stems[0] === lead.stems[0] && holds(longer, lead) && added.length > 0;
    return continues && closingShare(longer.uses) >= 0.5 && share >= (added.every(isBroad) ? 0.15 : 0.5);
  };
  const { uses } = (closingShare(lead.uses) < 0.25 && candidates.find(completes)) || lead;
  const closing = uses.filter(({ closes }) => closes);
  const plurals = closing.filter(({ words }) => words.at(-1)?.endsWith('s'));
  return commonestOf(
    [plurals.length >= closing.length / 5 ? plurals : [], closing, uses].find(({ length }) => length > 0) ?? [],
  );
}

const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** Gives lower-case text the capitals that are its words' own, as in "GPU" and "Galerkin", and none that titles add. */
export function capitaliser(texts: string[]): (text: string) => string {
  const spellings = groupBy(texts.flatMap(tellingWordsOf), (word) => word.toLowerCase());
  return (text) => text.replace(WORD, (word) => tally(spellings.get(word) ?? [])[0]?.item ?? word);
}

/** The words whose case is not owed to their place in a sentence, or to a title's style. */
function tellingWordsOf(text: string): string[] {
  if (text === text.toUpperCase()) return [];
  return text.split(/[.:?!] /).flatMap((sentence) => {
    const words = sentence.match(WORD) ?? [];
    const long = words.slice(1).filter(({ length }) => length > 3);
    const isSentenceCase = long.filter((word) => /^\p{Ll}/u.test(word)).length > long.length / 2;
    return words.filter((word, at) => (isSentenceCase && at > 0) || !/^\p{Lu}\P{Lu}*$/u.test(word));
  });
}
