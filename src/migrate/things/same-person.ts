import { differenceBy, isSubset } from 'es-toolkit/array';
import { isEmpty } from 'es-toolkit/compat';
import { omit, omitBy } from 'es-toolkit/object';
import { escape } from 'es-toolkit/string';
import { type MemberStatus, MEMBER_STATUSES } from '../../catalog/declarations.ts';
import { textAt } from '../../formats/syntax/data.ts';
import { groupBy, sortBy, unique } from '../../support/collections.ts';
import { slugify, wordsOf } from '../../text/fold.ts';
import type { Item } from '../model.ts';
import type { Entry } from '../reading/entries.ts';
import { blocksOf, htmlOf, nodesOf, wordsIn } from '../reading/html.ts';
import { inOneScript, withFamilyLast } from './name-line.ts';

/** With every entry that showed them. */
export type Person = Item & {
  entries: Entry[];
  /** No list has it, so it does not tell whether they have left. */
  isOnlyLinked: boolean;
};

export const statusOf = ({ details }: Item): MemberStatus =>
  MEMBER_STATUSES.find((each) => each === details.status) ?? 'member';

/** What holds of someone only as a member, an alumnus or a collaborator. */
const OF_STATUS = ['status', 'role', 'group', 'from', 'to', 'now'];

const isOwner = ({ place }: Person): boolean => place.file === '_config.yml';

const IN_CHARACTERS = /^[\p{sc=Han}\s]+$/u;
const nameOf = ({ details }: Person): string => textAt(details, 'name') ?? '';
const spellingOf = (person: Person): string => slugify(withFamilyLast(inOneScript(nameOf(person))));
const charactersOf = (person: Person): string => nameOf(person).replace(/\P{sc=Han}/gu, '');

/** "Nell Anna Oduya" may be "Nell A. Oduya" or "Nell Oduya", but "Min Jun Park" is not "Min Seo Park". */
function isSameButForMiddle(...people: [Person, Person]): boolean {
  const [short = [], long = []] = sortBy(people, ({ slug }) => slug.length).map(({ slug }) => slug.split('-'));
  const isInitial = (name: string, at: number): boolean => [long[at + 1], long[at + 1]?.[0]].includes(name);
  return short[0] === long[0] && short.at(-1) === long.at(-1) && short.slice(1, -1).every(isInitial);
}

/** Several lists may show one person. The site's owner is first, and its settings may spell out a middle name. */
export function eachOnce(listed: Person[]): Person[] {
  const owner = listed.find(isOwner);
  const inBothSpellings = groupBy(
    listed.filter((each) => /\p{sc=Latn}/u.test(nameOf(each))),
    charactersOf,
  );
  const bySpelling = groupBy(listed, spellingOf);
  // Different characters may sound the same.
  const keyOfLatin = (person: Person): string => {
    const characters = unique(bySpelling.get(spellingOf(person))?.map((each) => charactersOf(each) || undefined) ?? []);
    return spellingOf(person) + (characters.length > 1 ? charactersOf(person) : '');
  };
  // Two pages of one list, each with its own e-mail address, are namesakes.
  const isNamesake = (person: Person, other: Person): boolean =>
    [person, other].every(({ addresses, details }) => addresses.length > 0 && details.email && !details.status) &&
    person.entries[0]?.list === other.entries[0]?.list &&
    textAt(person.details, 'email')?.toLowerCase() !== textAt(other.details, 'email')?.toLowerCase();
  const keyOf = (person: Person): string => {
    if (bySpelling.get(spellingOf(person))?.some((other) => isNamesake(person, other))) return person.place.file;
    if (owner && isSameButForMiddle(person, owner)) return '';
    if (!IN_CHARACTERS.test(nameOf(person))) return keyOfLatin(person);
    // Only a list that gives both spellings ties them to a slug.
    const own = nameOf(person).replace(/\s/g, '');
    return inBothSpellings.get(own)?.map(keyOfLatin)[0] ?? own;
  };
  // Someone who is both a member and an alumnus is a member, and an alumnus who collaborates is an alumnus.
  const groups = Array.from(groupBy(listed, keyOf).values(), (same) =>
    sortBy(same, (each) => [Number(each.isOnlyLinked), MEMBER_STATUSES.indexOf(statusOf(each)), Number(isOwner(each))]),
  );
  return sortBy(groups, (same) => (same.some(isOwner) ? -1 : listed.indexOf(same[0] as Person))).map((same) =>
    same.reduce(asOnePerson),
  );
}

const wordsAbout = ({ html }: Person): string[] => wordsOf(wordsIn(nodesOf(html)));
const covers = (fuller: Person, other: Person): boolean => isSubset(wordsAbout(fuller), wordsAbout(other));

/** Two lists may lead to one page. */
function beyond(main: Person, other: Person): string {
  return htmlOf(differenceBy(blocksOf(other.html), blocksOf(main.html), (block) => htmlOf(block)));
}

function asOnePerson(main: Person, other: Person): Person {
  const isEarlier =
    !!other.details.status && (other.details.role !== main.details.role || other.details.now !== main.details.now);
  const html = covers(main, other) ? main.html : covers(other, main) ? other.html : main.html + beyond(main, other);
  return {
    ...main,
    details: {
      ...main.details,
      ...omit(other.details, other.details.status ? OF_STATUS : []),
      ...omitBy(main.details, isEmpty),
    },
    html: html + (isEarlier ? otherRoleOf(other) : ''),
    picture: main.picture ?? other.picture,
    lostPicture: main.lostPicture ?? other.lostPicture,
    addresses: [...main.addresses, ...other.addresses],
    entries: [...main.entries, ...other.entries],
  };
}

/** Front matter holds one role. */
function otherRoleOf({ details }: Person): string {
  const [role, years] = [textAt(details, 'role'), unique([textAt(details, 'from'), textAt(details, 'to')]).join('–')];
  const said = [[role, years].filter(Boolean).join(', '), textAt(details, 'now')].filter(Boolean).join(' → ');
  return role || details.now ? `<p>Also listed as: ${escape(said)}</p>` : '';
}
