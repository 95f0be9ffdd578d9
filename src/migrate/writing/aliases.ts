import { intersection, partition } from 'es-toolkit/array';
import { creditsOf, type Person, type Work } from '../../catalog/model.ts';
import { isOneSyllable } from '../../catalog/people/near-names.ts';
import { isFamiliarFormOf } from '../../catalog/people/short-names.ts';
import { areCompatible, spell, type Spelling } from '../../catalog/people/spelling.ts';
import { parseName } from '../../formats/fields/names.ts';
import { textAt, textsAt } from '../../formats/syntax/data.ts';
import { groupBy, sortBy } from '../../support/collections.ts';
import { fold, wordsOf } from '../../text/fold.ts';
import type { Item, Leave } from '../model.ts';
import { stemOf } from '../reading/entries.ts';

/** On a paper with more authors, a member's relative in name may well be a stranger. */
const MOST_AUTHORS = 25;
/** A near name that is so many times rarer is most likely a typo, and no rival. */
const TYPO_RARITY = 10;

/** A paper's page may name a member by their profile, where its BibTeX, which is shown, has another form of their name. */
export function namesBehindProfiles(members: Item[], works: Work[]): Map<Item, string> {
  const byName = new Map(members.map((member) => [fold(String(member.details.name)), member]));
  const pairs = works.flatMap(({ records, facts }) => {
    const shown = facts.authors?.names ?? [];
    const onPage = records.find(({ source }) => source.file.endsWith('/index.md'))?.facts.authors?.names ?? [];
    return (onPage.length === shown.length ? onPage : []).flatMap((name, at) => {
      const [own, other] = [spell(name), spell(shown[at] ?? {})];
      const member = byName.get(fold(own.printed));
      const isOther =
        !areCompatible(own, other) &&
        !!other.firstName &&
        intersection(wordsOf(own.printed), wordsOf(other.printed)).length > 1;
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
    leave(place, "Aliases that are another member's", foreign.join(', '));
    details.aliases = own;
  }
}

/** A member with no papers under their own name may have the one on their papers in the name of their file. */
export function namesOfFiles(members: Item[], authors: Person[]): Map<Item, string> {
  const wordsOfName = (name: string): string => wordsOf(name.replace(/[\d_]/g, ' ')).sort().join(' ');
  const byWords = groupBy(authors, ({ title }) => wordsOfName(title));
  const namesOf = ({ details }: Item): string[] =>
    [String(details.name), ...textsAt(details, 'aliases')].map(wordsOfName);
  const taken = new Set(members.flatMap(namesOf));
  const alone = [...groupBy(members, ({ place }) => place.file).values()].filter(({ length }) => length === 1).flat();
  return new Map(
    alone.flatMap((member) => {
      const inFile = wordsOfName(stemOf(member.place.file));
      const [author] = taken.has(inFile) ? [] : (byWords.get(inFile) ?? []);
      const isAkin = intersection(inFile.split(' '), wordsOf(String(member.details.name))).length > 0;
      const hasPapers = namesOf(member).some((name) => byWords.has(name));
      return author && inFile.includes(' ') && isAkin && !hasPapers ? [[member, author.title] as const] : [];
    }),
  );
}

/** The one author who makes more or less of a double family name: "N. Oduya-Birch" or "Nell Oduya", of "Nell Oduya Birch". */
function withDoubleFamily(own: Spelling, byFamily: Map<string, Person[]>): Person | undefined {
  const [first = '', middle = '', ...more] = own.given;
  if (more.length > 0 || middle.length < 3) return undefined;
  const called = (family: string, given: string): Person[] =>
    (byFamily.get(family) ?? []).filter(({ name }) => spell(name).given.join() === given);
  // Beside papers in their full name, the shorter one is as likely someone else's. So is Wei Chen, of Wei Chen Li.
  const isNamed = byFamily.get(own.family)?.some(({ name }) => areCompatible(own, spell(name)));
  const [author, rival] = [
    ...called(middle + own.family, `${first[0]}.`),
    ...(isNamed || isOneSyllable(own.family) ? [] : called(middle, first)),
  ];
  return rival ? undefined : author;
}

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
  const isMember = ({ name }: Person): boolean =>
    spellings.some(({ all }) => all.some((each) => areCompatible(each, spell(name))));
  const doubles = new Map(
    spellings.map(({ member, all: [own] }) => {
      const author = own && withDoubleFamily(own, byFamily);
      return [member, author && !isMember(author) ? author : undefined];
    }),
  );
  return new Map(
    spellings.flatMap(({ member, all }) => {
      const double = doubles.get(member);
      if (double)
        return [...doubles.values()].filter((each) => each === double).length > 1
          ? []
          : [[member, double.title] as const];
      const relatives = byFamily.get(all[0]?.family ?? '') ?? [];
      const isNamed = relatives.some(({ name }) => all.some(({ firstName }) => firstName === spell(name).firstName));
      const fitting = relatives.filter(({ name }) => all[0] && isFamiliarFormOf(all[0], spell(name)));
      const [author, rival] = sortBy(fitting, ({ works }) => -works.length);
      if (isNamed || !author || (rival && rival.works.length * TYPO_RARITY > author.works.length)) return [];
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
