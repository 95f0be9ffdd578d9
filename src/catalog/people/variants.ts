import { memoize } from 'es-toolkit/function';
import { addTo, groupBy, sortBy, unique } from '../../support/collections.ts';
import { DisjointSets } from '../../support/disjoint-sets.ts';
import { Identity, type Mention } from './identity.ts';
import { fullestFirst, type Spelling } from './spelling.ts';

/** One of the names that a person goes by, in spellings that differ only in accents, hyphens or case. */
export interface Variant {
  identity: Identity;
  spellings: Spelling[];
  /** The fullest of those that a paper prints, if any does. */
  best: Spelling;
  isPrinted: boolean;
  isDeclared: boolean;
  isMainName: boolean;
}

/** Joins what is certain: equal identifiers, and else equal spellings. The fullest variant comes first. */
export function variantsOf(mentions: Mention[]): Variant[] {
  const sets = new DisjointSets<string>();
  const declarers = new Map<string, string[]>();
  for (const { spelling, identifiers, byline } of mentions) {
    for (const alike of [spelling.keys, identifiers]) if (alike.length > 1) sets.join(...(alike as [string]));
    if (!byline) for (const key of spelling.keys) addTo(declarers, key, identifiers[0] ?? '');
  }
  const nameOf = ({ spelling }: Mention): string => sets.find(spelling.keys[0] ?? '');
  const bearerOf = memoize(({ keys }: Spelling): string => {
    const [member, another] = unique(keys.flatMap((key) => declarers.get(key) ?? []));
    return sets.find(member && !another ? member : (keys[0] ?? ''));
  });
  const personOf = ({ spelling, identifiers }: Mention): string =>
    identifiers[0] ? sets.find(identifiers[0]) : bearerOf(spelling);
  const variants = [...groupBy(mentions, personOf).values()].flatMap((own) => {
    const identity = new Identity(own);
    return Array.from(groupBy(own, nameOf).values(), (alike) => variantOf(alike, identity));
  });
  return sortBy(variants, ({ best, identity: { identifiers } }) => {
    const keys = fullestFirst(best);
    return [...keys.slice(0, 3), Number(identifiers.length === 0), ...keys.slice(3), identifiers.join()];
  });
}

function variantOf(mentions: Mention[], identity: Identity): Variant {
  const spellingsOf = (some: Mention[]): Spelling[] =>
    sortBy(unique(some.map(({ spelling }) => spelling)), fullestFirst);
  const printed = mentions.filter(({ byline }) => byline);
  const spellings = spellingsOf(mentions);
  const isDeclared = printed.length < mentions.length;
  const best = ((isDeclared && spellingsOf(printed)[0]) || spellings[0]) as Spelling;
  return {
    identity,
    spellings,
    best,
    isPrinted: printed.length > 0,
    isDeclared,
    isMainName: mentions.some(({ isMainName }) => isMainName),
  };
}
