import { addTo, sortBy } from '../../support/collections.ts';
import type { Profile } from './profile.ts';

/** How many neighbours each record is compared with, in each order. */
const WINDOW = 6;
/** A run of equal titles is compared further, so that a preprint meets every version of its paper. */
const WIDE_WINDOW = 24;

const byline = ({ families }: Profile): string => families.slice(0, 8).sort().join(' ');

/**
 * The pairs worth comparing: those that share an identifier, and neighbours in three sort orders. A damaged title
 * keeps its start, its end or its authors. The work grows with the number of records, not of pairs.
 */
export function* candidatePairs(profiles: Profile[]): Generator<[Profile, Profile]> {
  const byIdentifier = new Map<string, Profile[]>();
  for (const profile of profiles) for (const id of profile.identifiers) addTo(byIdentifier, id, profile);
  const titled = profiles.filter(({ title }) => title);
  const detail = ({ year, pageNumbers, record }: Profile): (string | number)[] => [
    year ?? 0,
    record.facts.volume ?? '',
    pageNumbers[0] ?? '',
  ];
  const orders: [Profile[], areNear: (a: Profile, b: Profile, gap: number) => boolean][] = [
    [
      sortBy(titled, (profile) => [profile.titleKey, byline(profile), ...detail(profile)]),
      (a, b, gap) => a.titleKey === b.titleKey || (gap <= WINDOW && a.titleKey.startsWith(b.titleKey.slice(0, 4))),
    ],
    [
      sortBy(titled, ({ titleWords }) => titleWords.toReversed().join(' ')),
      (a, b, gap) =>
        gap <= WINDOW && a.titleWords.at(-1) === b.titleWords.at(-1) && a.titleWords.at(-2) === b.titleWords.at(-2),
    ],
    [
      sortBy(titled, (profile) => [byline(profile), profile.year ?? 0, profile.titleKey]),
      (a, b, gap) => gap <= WINDOW && a.families.length > 0 && byline(a) === byline(b),
    ],
  ];
  for (const group of byIdentifier.values())
    if (group.length > 1) orders.push([sortBy(group, ({ titleKey }) => titleKey), () => true]);

  const seen = new Set<number>();
  for (const [order, areNear] of orders) {
    for (const [at, a] of order.entries()) {
      for (let gap = 1; gap <= WIDE_WINDOW; gap++) {
        const b = order[at + gap];
        if (!b || !areNear(a, b, gap)) break;
        const pair: [Profile, Profile] = a.rank < b.rank ? [a, b] : [b, a];
        if (seen.size < seen.add(pair[0].rank * profiles.length + pair[1].rank).size) yield pair;
      }
    }
  }
}
