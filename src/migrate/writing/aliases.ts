import { intersection, partition, uniqBy } from 'es-toolkit/array';
import type { Person, Work } from '../../catalog/model.ts';
import { areCompatible, spell } from '../../catalog/people/spelling.ts';
import { textsAt } from '../../formats/syntax/data.ts';
import { groupBy } from '../../support/collections.ts';
import { fold, wordsOf } from '../../text/fold.ts';
import type { Item } from '../model.ts';
import type { Leave } from '../omissions.ts';
import { GUESSES, memberOf } from './name-guesses.ts';

/** The names under which members seem to publish. One that would fit two members goes to neither. */
export function guessedAliases(items: Item[], authors: Person[], works: Work[]): [Item, string][] {
  const members = items.map(memberOf);
  const spelt = authors.map((person) => ({ person, spelling: spell(person.name), count: person.works.length }));
  const guessed = members.flatMap((member) =>
    (
      Object.values(GUESSES)
        .map((guess) => guess(member, spelt))
        .find(({ length }) => length > 0) ?? []
    )
      .filter(({ spelling }) => members.every((other) => other === member || !other.isCalled(spelling)))
      .map(({ person }): [Item, string] => [member.item, person.title]),
  );
  const pairs = uniqBy([...guessed, ...namesBehindProfiles(items, works)], ([{ slug }, alias]) => `${slug} ${alias}`);
  return [...groupBy(pairs, ([, alias]) => alias).values()].filter(({ length }) => length === 1).flat();
}

/** A paper's page may name a member by their profile, where its BibTeX, which is shown, has another form of their name. */
function namesBehindProfiles(members: Item[], works: Work[]): Map<Item, string> {
  const byName = new Map(members.map((member) => [fold(String(member.details.name)), member]));
  const pairs = works.flatMap(({ records, facts }) => {
    const shown = facts.authors?.names ?? [];
    const onPage = records.find(({ source }) => source.file.endsWith('/index.md'))?.facts.authors?.names ?? [];
    return (onPage.length === shown.length ? onPage : []).flatMap((name, at) => {
      const [own, other] = [spell(name), spell(shown[at] ?? {})];
      const member = byName.get(fold(own.printed));
      const isAkin =
        intersection(wordsOf(own.printed), wordsOf(other.printed)).length > 1 ||
        (own.family === other.family && !!own.firstName && other.firstName?.startsWith(own.firstName));
      const isOther = !areCompatible(own, other) && !!other.firstName && isAkin;
      return member && isOther && !byName.has(fold(other.printed)) ? [[member, other.printed] as const] : [];
    });
  });
  return new Map(pairs);
}

/** A member's file may have been copied from another's, with that one's aliases. */
export function dropCopiedAliases(members: Item[], leave: Leave): void {
  const names = new Set(members.map(({ details }) => fold(String(details.name))));
  for (const { details, place } of members) {
    const isForeign = (alias: string): boolean =>
      intersection(wordsOf(alias), wordsOf(String(details.name))).length === 0;
    const [foreign, own] = partition(textsAt(details, 'aliases'), isForeign);
    if (!foreign.some((alias) => names.has(fold(alias)))) continue;
    leave(place, 'copied-alias', foreign.join(', '));
    details.aliases = own;
  }
}
