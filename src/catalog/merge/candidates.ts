import { addTo, groupBy, sortBy, type SortKeys } from '../../support/collections.ts';
import type { Profile } from './profile.ts';

/** Records in some order, each to be compared with this many that follow it. */
interface Block {
  profiles: Profile[];
  window: number;
}

const WINDOW = 6;
/** Equal titles and identifiers are compared further, so that a preprint meets every version of its paper. */
const WIDE_WINDOW = 24;

/** The pairs worth comparing, better record first. The work grows with the number of records, not of pairs. */
export function* candidatePairs(all: Profile[]): Generator<[Profile, Profile]> {
  const seen = new Set<number>();
  for (const { profiles, window } of blocksOf(all)) {
    for (const [at, a] of profiles.entries()) {
      for (const b of profiles.slice(at + 1, at + 1 + window)) {
        const pair: [Profile, Profile] = a.rank < b.rank ? [a, b] : [b, a];
        if (seen.size < seen.add(pair[0].rank * all.length + pair[1].rank).size) yield pair;
      }
    }
  }
}

/** A damaged title keeps its start, its end or its authors. */
function blocksOf(profiles: Profile[]): Block[] {
  const titled = profiles.filter(({ title }) => title);
  const byIdentifier = new Map<string, Profile[]>();
  for (const profile of profiles) for (const id of profile.identifiers) addTo(byIdentifier, id, profile);
  const byTitle = groupBy(titled, ({ titleKey }) => titleKey);
  const byStart = groupBy(titled, ({ titleKey }) => titleKey.slice(0, 4));
  const byEnd = groupBy(titled, ({ titleWords }) => titleWords.slice(-2).join(' '));
  const byAuthors = groupBy(titled, (profile) => byline(profile) || undefined);
  return [
    ...blocks(byIdentifier, WIDE_WINDOW, ({ titleKey }) => titleKey),
    ...blocks(byTitle, WIDE_WINDOW, (profile) => [byline(profile), ...placement(profile)]),
    ...blocks(byStart, WINDOW, (profile) => [profile.titleKey, ...placement(profile)]),
    ...blocks(byEnd, WINDOW, ({ titleWords }) => titleWords.toReversed().join(' ')),
    ...blocks(byAuthors, WINDOW, ({ year, titleKey }) => [year ?? 0, titleKey]),
  ];
}

function blocks(groups: Map<string, Profile[]>, window: number, order: (profile: Profile) => SortKeys): Block[] {
  return [...groups.values()]
    .filter((group) => group.length > 1)
    .map((group) => ({ profiles: group.length > window + 1 ? sortBy(group, order) : group, window }));
}

function byline({ families }: Profile): string {
  return families.toSorted().slice(0, 8).join(' ');
}

function placement({ year, pageNumbers, record }: Profile): (string | number)[] {
  return [year ?? 0, record.facts.volume ?? '', pageNumbers[0] ?? ''];
}
