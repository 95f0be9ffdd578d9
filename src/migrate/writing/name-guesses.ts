import { difference, intersection, isSubset, maxBy } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { creditsOf, type Person } from '../../catalog/model.ts';
import { isOneSyllable } from '../../catalog/people/near-names.ts';
import { isFamiliarFormOf } from '../../catalog/people/short-names.ts';
import { areCompatible, spell, type Spelling } from '../../catalog/people/spelling.ts';
import { parseName } from '../../formats/fields/names.ts';
import { textAt, textsAt } from '../../formats/syntax/data.ts';
import { sortBy, unique } from '../../support/collections.ts';
import { wordsOf } from '../../text/fold.ts';
import type { Item } from '../model.ts';
import { stemOf } from '../reading/entries.ts';

// The catalog joins two names only where it is sure. A move lists its guesses, and so may go by what is likely.

interface Member {
  item: Item;
  own: Spelling;
  /** Their own first. */
  names: Spelling[];
  isCalled(name: Spelling): boolean;
}

interface Author {
  person: Person;
  spelling: Spelling;
  count: number;
}

const STUDENT = /student|undergrad|\bintern|candidate/i;

type Guess = (member: Member, authors: Author[]) => Author[];

/** On a paper with more authors, a member's relative in name may well be a stranger. */
const MOST_AUTHORS = 25;
/** A near name that is so many times rarer is most likely a slip, and no rival. */
const RARITY = 10;
/** With fewer, little is lost by not guessing. */
const FEWEST_PAPERS = 3;

export function memberOf(item: Item): Member {
  const spelt = (name = ''): Spelling => spell(parseName(name) ?? {});
  const own = spelt(textAt(item.details, 'name'));
  const names = [own, ...textsAt(item.details, 'aliases').map((alias) => spelt(alias))];
  return { item, own, names, isCalled: (name) => names.some((each) => areCompatible(each, name)) };
}

const sole = (authors: Author[]): Author[] => (authors.length === 1 ? authors : []);
const isClose = ({ person }: Author): boolean => person.works.some((work) => creditsOf(work).length <= MOST_AUTHORS);
const hasPapers = (member: Member, authors: Author[]): boolean =>
  authors.some(({ spelling }) => member.isCalled(spelling));

/** Without initials. A hyphen parts two family names, but not one given name. */
function partsOf({ name: { given = '', family = '' } }: Spelling): string[] {
  const names = given.split(/[ .()]+/).map((each) => wordsOf(each).join(''));
  return unique([...names, ...wordsOf(family)].filter(({ length }) => length > 1));
}

/** By the names under which they might publish. The first that finds any decides. */
export const GUESSES: Record<string, Guess> = {
  'Michael, of Mike'({ own, names }, authors) {
    const relatives = authors.filter(({ spelling }) => spelling.family === own.family);
    const named = relatives.filter(({ spelling }) => names.some(({ firstName }) => firstName === spelling.firstName));
    const fitting = relatives.filter(({ spelling }) => isFamiliarFormOf(own, spelling));
    const [author, rival] = sortBy(fitting, ({ count }) => -count);
    if (!author || (rival?.count ?? 0) * RARITY > author.count) return [];
    // Beside papers in their own name, it must be the usual one, and never on the same paper.
    const isUsual = ({ person, count }: Author): boolean =>
      count * FEWEST_PAPERS <= author.count && intersection(person.works, author.person.works).length === 0;
    return named.every(isUsual) ? [author].filter(isClose) : [];
  },

  'N. Oduya-Birch or Nell Oduya, of Nell Oduya Birch'(member, authors) {
    const { given, family } = member.own;
    const [first = '', middle = '', ...more] = given;
    if (more.length > 0 || middle.length < 3) return [];
    // Beside papers in their full name, the shorter one is as likely someone else's. So is Wei Chen, of Wei Chen Li.
    const mayBeShorter = !hasPapers(member, authors) && !isOneSyllable(family);
    const wanted = [`${first[0]}. ${middle}${family}`, ...(mayBeShorter ? [`${first} ${middle}`] : [])];
    const isWanted = ({ spelling: { given, firstName = given.join(), family } }: Author): boolean =>
      wanted.includes(`${firstName} ${family}`);
    return sole(authors.filter(isWanted));
  },

  'Nell Oduya, of Nell Oduya-Birch'(member, authors) {
    const { name, firstName } = member.own;
    const halves = wordsOf(name.family?.includes('-') ? name.family : '').filter((half) => !isOneSyllable(half));
    if (!firstName || hasPapers(member, authors)) return [];
    const fits = ({ spelling }: Author): boolean =>
      spelling.firstName === firstName && halves.includes(spelling.family);
    return sole(authors.filter(fits)).filter(isClose);
  },

  'Oduya Nell or Ada Nell Oduya, of Nell Oduya'(member, authors) {
    if (hasPapers(member, authors)) return [];
    const own = partsOf(member.own);
    const fits = ({ spelling, count }: Author): boolean => {
      const other = partsOf(spelling);
      const shared = intersection(own, other);
      const isCommon = shared.every(isOneSyllable);
      if (shared.length < 2 || !(isSubset(own, other) || isSubset(other, own))) return false;
      if (own.length === other.length) return !isCommon || count >= RARITY;
      return !isCommon && wordsOf(spelling.name.family ?? '').includes(own.at(-1) ?? '');
    };
    return sole(authors.filter(fits)).filter((author) => author.count >= FEWEST_PAPERS && isClose(author));
  },

  'Ada N. Oduya, of Nell Oduya, where no one has more papers'(member, authors) {
    const { family, given } = member.own;
    const head = maxBy(authors, ({ count }) => count);
    if (!head || head.count < RARITY || isOneSyllable(family) || hasPapers(member, authors)) return [];
    if (STUDENT.test(`${textAt(member.item.details, 'role')} ${textAt(member.item.details, 'group')}`)) return [];
    const hasInitial = head.spelling.given.slice(1).includes(`${given[0]?.[0]}.`);
    return head.spelling.family === family && hasInitial ? [head] : [];
  },

  'Nell Oduya, of the member in nell-oduya.md'(member, authors) {
    const inFile = wordsOf(stemOf(member.item.place.file).replace(/[\d_]/g, ' ')).sort();
    const own = wordsOf(member.own.printed);
    // The file may have been someone else's before.
    const [odd = '', ...more] = difference(inFile, own);
    const isAkin =
      inFile.length > 1 &&
      more.length === 0 &&
      odd.length > 3 &&
      difference(own, inFile).some((word) => word.startsWith(odd.slice(0, 3)));
    if (!isAkin || hasPapers(member, authors)) return [];
    return sole(authors.filter(({ person }) => wordsOf(person.title).sort().join() === inFile.join()));
  },

  'N. B. Oduya, of Nell Oduya, where one odd paper casts doubt on it'({ own, names }, authors) {
    if (isOneSyllable(own.family)) return [];
    const relatives = authors.filter(({ spelling }) => spelling.family === own.family);
    const fitting = (name: Spelling): Author[] => relatives.filter(({ spelling }) => areCompatible(name, spelling));
    const candidates = fitting(own);
    return candidates.filter((author) => {
      const { spelling, person, count } = author;
      const others = difference(unique([...candidates, ...fitting(spelling)]), [author]);
      const rivals = difference(others, intersection(candidates, fitting(spelling)));
      // Two names on one paper are two people, unless its list repeats someone.
      const beside = others.flatMap((other) => intersection(other.person.works, person.works));
      const isDeclared = names.some(({ keys }) => intersection(keys, spelling.keys).length > 0);
      const doubts = sumBy(rivals, (rival) => rival.count) + beside.length;
      return !isDeclared && others.length > 0 && count >= Math.max(FEWEST_PAPERS, doubts * RARITY);
    });
  },

  'Jess, of Jessica'({ own }, authors) {
    if (isOneSyllable(own.family)) return [];
    const papers = authors.flatMap(({ spelling, person }) => (areCompatible(own, spelling) ? person.works : []));
    const familiar = authors.filter(({ spelling }) => isFamiliarFormOf(spelling, own));
    const hasRival = (short: Author): boolean =>
      authors.some(({ spelling }) => isFamiliarFormOf(short.spelling, spelling) && !areCompatible(own, spelling));
    return sole(familiar).filter(
      (author) => isClose(author) && !hasRival(author) && intersection(author.person.works, papers).length === 0,
    );
  },
};
