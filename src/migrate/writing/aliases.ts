import { creditsOf, type Person } from '../../catalog/model.ts';
import { isFamiliarFormOf } from '../../catalog/people/short-names.ts';
import { spell } from '../../catalog/people/spelling.ts';
import { parseName } from '../../formats/fields/names.ts';
import { textAt, textsAt } from '../../formats/syntax/data.ts';
import { groupBy } from '../../support/collections.ts';
import type { Item } from '../model.ts';

/** On a paper with more authors, a member's relative in name may well be a stranger. */
const MOST_AUTHORS = 25;

/**
 * A page of people calls them as their colleagues do. Gives the one name under which each such member publishes, where
 * no paper has the member's own and no other member could be meant.
 */
export function publishingNames(members: Item[], authors: Person[]): Map<Item, string> {
  const byFamily = groupBy(authors, ({ name }) => spell(name).family);
  const spellings = members.map((member) => ({
    member,
    all: [textAt(member.details, 'name') ?? '', ...textsAt(member.details, 'aliases')].map((name) =>
      spell(parseName(name) ?? {}),
    ),
  }));
  return new Map(
    spellings.flatMap(({ member, all }) => {
      const relatives = byFamily.get(all[0]?.family ?? '') ?? [];
      const isNamed = relatives.some(({ name }) => all.some(({ firstName }) => firstName === spell(name).firstName));
      const [author, rival] = relatives.filter(({ name }) => all[0] && isFamiliarFormOf(all[0], spell(name)));
      if (isNamed || !author || rival) return [];
      const long = spell(author.name);
      const claimants = spellings.filter(({ all: names }) =>
        names.some(
          (each) => isFamiliarFormOf(each, long) || (each.family === long.family && each.firstName === long.firstName),
        ),
      );
      const isClose = author.works.some((work) => creditsOf(work).length <= MOST_AUTHORS);
      return claimants.length === 1 && isClose ? [[member, author.title] as const] : [];
    }),
  );
}
