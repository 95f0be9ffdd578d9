import { uniqBy } from 'es-toolkit/array';
import { addTo, groupBy, sortBy, unique } from '../../support/collections.ts';
import { pairsInBlocks } from '../pairs.ts';
import { shareCoauthors } from './coauthors.ts';
import type { Identity, Mention } from './identity.ts';
import { soleDifference, typoBetween, typoKeys } from './near-names.ts';
import { fullestFirst, type Spelling } from './spelling.ts';

/** How many times as many papers the right spelling must have. */
const MAJORITY = 3;
const NEIGHBOURS = 30;

interface Named {
  identity: Identity;
  spelling: Spelling;
}

/**
 * Joins a rare name to a usual one that is a likely typo away, where all else bears it out: they share co-authors,
 * nobody else has the rare name, and no identifier or file vouches for it.
 */
export function joinTypos(identities: Identity[]): void {
  const names = identities
    .filter(({ ambiguity, identifiers }) => !ambiguity || identifiers.length > 0)
    .flatMap(namesOf);
  const suspects = [...pairsInBlocks(names, ({ spelling }) => typoKeys(spelling), NEIGHBOURS)]
    .map((pair) => sortBy(pair, ({ identity }) => identity.bylines.size) as [rare: Named, usual: Named])
    .filter(
      ([rare, usual]) => rare.identity !== usual.identity && typoBetween(rare.spelling, usual.spelling) === 'likely',
    );
  if (suspects.length === 0) return;
  const evidence = new Evidence(identities, names);
  const borneOut = suspects.filter(([rare, usual]) => evidence.bearsOut(rare, usual));
  for (const [rare, pairs] of groupBy(borneOut, ([{ identity }]) => identity)) {
    const [usual, another] = unique(pairs.map(([, { identity }]) => identity.current));
    if (!usual || another || !rare.couldBe(usual)) continue;
    rare.typos.push(...rare.spellings.filter((own) => pairs.some(([, { spelling }]) => soleDifference(own, spelling))));
    usual.absorb(rare);
  }
}

/** The fullest spelling of each of a person's names. */
function namesOf(identity: Identity): Named[] {
  const spellings = sortBy(identity.spellings, fullestFirst);
  const spelledOut = spellings.filter(({ firstName }) => firstName);
  const distinct = uniqBy(
    spelledOut.length > 0 ? spelledOut : spellings,
    ({ firstName, family }) => `${firstName} ${family}`,
  );
  return distinct.map((spelling) => ({ identity, spelling }));
}

class Evidence {
  private readonly owners = new Map<Mention, Identity>();
  /** The names that could be any of several people, by each of those. */
  private readonly doubtful = new Map<Identity, Identity[]>();
  private readonly bearers: Record<'firstName' | 'family', Map<string, Named[]>>;

  constructor(identities: Identity[], names: Named[]) {
    for (const identity of identities) {
      for (const mention of identity.mentions) this.owners.set(mention, identity);
      if (identity.identifiers.length === 0)
        for (const candidate of identity.candidates) addTo(this.doubtful, candidate, identity);
    }
    this.bearers = {
      firstName: groupBy(names, ({ spelling }) => spelling.firstName),
      family: groupBy(names, ({ spelling }) => spelling.family),
    };
  }

  bearsOut(rare: Named, usual: Named): boolean {
    const part = rare.spelling.family === usual.spelling.family ? 'firstName' : 'family';
    const isSomeonesName = this.bearers[part]
      .get(rare.spelling[part] ?? '')
      ?.some(({ identity }) => identity !== rare.identity);
    if (isSomeonesName || rare.identity.identifiers.length > 0) return false;
    const own = [...rare.identity.bylines];
    // Initials that could be only these two count for the commoner.
    const initials = (this.doubtful.get(rare.identity) ?? []).filter(
      ({ candidates }) => candidates.length === 2 && candidates.includes(usual.identity),
    );
    const theirs = [usual.identity, ...initials].flatMap(({ bylines }) => [...bylines]);
    if (usual.identity.bylines.size === own.length || theirs.length < own.length * MAJORITY) return false;
    // In a trial, co-authors are known by their spelling alone.
    const ownerOf = (mention: Mention): unknown => this.owners.get(mention) ?? mention.spelling.keys[0];
    return shareCoauthors({ ...rare, bylines: own }, { ...usual, bylines: theirs }, ownerOf);
  }
}
