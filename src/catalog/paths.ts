import { addTo, sortBy, unique } from '../support/collections.ts';
import type { Signpost } from './model.ts';

/** The slugs that one record yields from its own data, from the plainest to the most particular. */
export type Ladder = string[];

export interface Claim<Owner> {
  /** Undefined for slugs that once may have had a page, and now lead to the index. */
  owner: Owner | undefined;
  /** Best record first. */
  ladders: Ladder[];
  /** A slug that the maintainer chose, which no other claim can contest. */
  chosen?: string;
}

/**
 * Gives each owner a path, with no stored state and so that adding a file never breaks one. An owner lives at the
 * first rung of its best ladder that no other owner claims. Every other rung that could have been a home, with some
 * of these records missing, gets a signpost.
 */
export function assignPaths<Owner extends { path: string }>(folder: string, claims: Claim<Owner>[]): Signpost<Owner>[] {
  const owners = new Map<string, (Owner | undefined)[]>();
  const lastRungs = new Map<string, (string | undefined)[]>();
  for (const { owner, ladders } of claims) {
    for (const ladder of ladders) {
      for (const slug of ladder) {
        addTo(owners, slug, owner);
        addTo(lastRungs, slug, ladder.at(-1));
      }
    }
  }
  const distinctOwners = new Map(Array.from(owners, ([slug, claimants]) => [slug, unique(claimants)]));
  const isShared = new Set(
    Array.from(lastRungs).flatMap(([slug, rungs]) => (rungs.some((rung) => rung !== rungs[0]) ? [slug] : [])),
  );

  const homes = new Set(claims.flatMap(({ chosen }) => chosen ?? []));
  for (const { owner, ladders, chosen } of claims) {
    if (!owner) continue;
    const [best = []] = ladders;
    let slug = chosen ?? best.find((rung) => distinctOwners.get(rung)?.length === 1 && !homes.has(rung));
    // Only records that are alike in every way, and kept apart on purpose, come to this.
    for (let copy = 1; slug === undefined; copy++) {
      const numbered = `${best.at(-1)}-${copy}`;
      if (!homes.has(numbered) && !owners.has(numbered)) slug = numbered;
    }
    homes.add(slug);
    owner.path = `/${folder}/${slug}/`;
  }

  const couldBeHome = (ladder: Ladder): string[] =>
    ladder.filter((_, at) => at === 0 || isShared.has(ladder[at - 1] ?? ''));
  const signposted = unique(claims.flatMap(({ ladders }) => ladders.flatMap(couldBeHome))).filter(
    (slug) => !homes.has(slug),
  );
  return sortBy(signposted, (slug) => slug).map((slug) => ({
    path: `/${folder}/${slug}/`,
    targets: distinctOwners.get(slug) ?? [],
  }));
}
