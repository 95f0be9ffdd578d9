import { groupBy, sortBy, unique } from '../../support/collections.ts';
import { DisjointSets } from '../../support/disjoint-sets.ts';
import { fold } from '../../text/fold.ts';
import { overlap } from '../words.ts';
import { abbreviates, initialsOf, isSatellite, SPONSORS, type VenueName } from './names.ts';

export const keyOf = ({ words, title }: VenueName): string => words.join('') || title;
export const isAbbreviated = ({ title }: VenueName): boolean => /\p{L}\.|(?:^| )J(?: |$)/u.test(title);
export const isBareAcronym = ({ title, acronym }: VenueName): boolean => title === acronym;
const isEvent = ({ title }: VenueName): boolean => /conference|symposium|workshop/i.test(title);
const subjectOf = ({ words }: VenueName): string => words.filter((word) => !SPONSORS.has(word)).join('');

/** A name is compared with this many others that have its acronym. */
const NAMESAKES = 20;

/** Joins the keys of names that are one venue's. A short name joins a longer only where there is just one it can be. */
export function joinSpellings(names: VenueName[]): DisjointSets<string> {
  const sets = new DisjointSets<string>();
  const joinIfOnlyOne = (name: VenueName, candidates: VenueName[] = []): void => {
    const own = sets.find(keyOf(name));
    const [only, ...others] = unique(candidates.map((other) => sets.find(keyOf(other)))).filter((root) => root !== own);
    if (only !== undefined && others.length === 0) sets.join(only, own);
  };
  const spelledOut = names.filter((name) => !isBareAcronym(name));
  const byAcronym = groupBy(spelledOut, ({ acronym }) => acronym && fold(acronym));
  for (const namesakes of byAcronym.values()) {
    for (const [at, name] of namesakes.entries()) {
      const earlier = namesakes.slice(Math.max(0, at - NAMESAKES), at);
      sets.join(keyOf(name), ...earlier.filter((other) => areAlike(name, other)).map(keyOf));
    }
  }

  const bySubject = groupBy(spelledOut, (name) => (isEvent(name) ? subjectOf(name) : undefined));
  const byInitials = groupBy(spelledOut, (name) => (isAbbreviated(name) ? undefined : initialsOf(name.words)));
  for (const name of sortBy(spelledOut, ({ words }) => -words.length)) {
    const addsSponsors = ({ words }: VenueName): boolean => name.words.every((word) => words.includes(word));
    const spellsItOut = ({ words }: VenueName): boolean => abbreviates(name.words, words);
    if (isEvent(name)) joinIfOnlyOne(name, bySubject.get(subjectOf(name))?.filter(addsSponsors));
    if (isAbbreviated(name)) joinIfOnlyOne(name, byInitials.get(initialsOf(name.words))?.filter(spellsItOut));
  }
  for (const name of names.filter(isBareAcronym)) joinIfOnlyOne(name, byAcronym.get(fold(name.title)));
  return sets;
}

function areAlike(a: VenueName, b: VenueName): boolean {
  return isSatellite(a.title) === isSatellite(b.title) && overlap(a.words, b.words) >= 0.6;
}
