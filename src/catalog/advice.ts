import { distance } from 'fastest-levenshtein';
import { groupBy, sortBy } from '../support/collections.ts';
import { type Diagnostic, diagnose } from '../support/diagnostic.ts';
import { quote } from '../support/phrases.ts';
import { fold, wordsOf } from '../text/fold.ts';
import { RecordIndex } from './corrections.ts';
import { correctionFix, frontMatter, yamlValue } from './fixes.ts';
import { type Catalog, creditsOf, type Person, placeOf, type Shelf, slugOf, type Venue, type Work } from './model.ts';
import { spell } from './people/spelling.ts';
import { areSameVenue } from './venues/names.ts';
import { VENUES_FILE } from './venues/venues.ts';
import { contentWords } from './words.ts';

/** What would make the site better, though nothing is wrong. Only `check` asks. */
export function advise({ works, people, venues, topics }: Catalog): Diagnostic[] {
  const index = new RecordIndex(works.flatMap(({ records }) => records));
  const about = (work: Work, code: 'no-topic' | 'no-abstract', line: string): Diagnostic => {
    const reference = work.records[0] ? index.referenceTo(work.records[0], work.records) : work.key;
    const fix = correctionFix(work.title, reference, line);
    return diagnose(
      code,
      placeOf(work),
      quote(work.title),
      work.corrections[0] ? { file: work.corrections[0].file, lines: line } : fix,
    );
  };
  const topicsLine = `topics: [] # any of: ${topics.map(slugOf).join(', ') || 'the files in content/topics/'}`;
  return [
    ...similarPairs(people, personBlocks, arePeopleAlike).map(advisePeople),
    ...similarPairs(venues, venueBlocks, areVenuesAlike).map(adviseVenues),
    ...works.filter((work) => work.topics.length === 0).map((work) => about(work, 'no-topic', topicsLine)),
    ...works
      .filter((work) => !work.facts.abstract)
      .map((work) => about(work, 'no-abstract', 'abstract: "" # paste it here')),
  ];
}

const NEIGHBOURS = 5;

/** Compares neighbours within blocks. Of each pair, the one with more works comes first. */
function similarPairs<Item extends Shelf>(
  items: Item[],
  blocks: ((item: Item) => string | undefined)[],
  areAlike: (a: Item, b: Item) => boolean,
): [Item, Item][] {
  const pairs = new Map<string, [Item, Item]>();
  for (const block of blocks.flatMap((blockOf) => [...groupBy(items, blockOf).values()])) {
    for (const [at, a] of block.entries()) {
      for (const b of block.slice(at + 1, at + 1 + NEIGHBOURS).filter((other) => areAlike(a, other))) {
        pairs.set(a.path + b.path, a.works.length >= b.works.length ? [a, b] : [b, a]);
      }
    }
  }
  return sortBy(pairs.values(), ([a, b]) => -a.works.length - b.works.length);
}

const personBlocks = [
  ({ name }: Person): string | undefined =>
    name.given && `${fold(name.family ?? '').slice(0, 4)} ${fold(name.given).charAt(0)}`,
  ({ name }: Person): string | undefined => name.given && fold(name.given),
  ({ title }: Person): string => wordsOf(title).sort().join(' '),
];

/** A typo, a nickname, a second family name or swapped halves, and then only with a co-author in common. */
function arePeopleAlike(a: Person, b: Person): boolean {
  if ((a.orcid && b.orcid) || (a.dblp && b.dblp) || (a.member && b.member) || a.name.namesake || b.name.namesake)
    return false;
  const [left, right] = [spell(a.name), spell(b.name)];
  const isNear = (x = '', y = ''): boolean =>
    x !== y &&
    Math.min(x.length, y.length) >= 3 &&
    (x.startsWith(y) || y.startsWith(x) || (x.length > 5 && distance(x, y) === 1));
  const givenAgrees =
    left.firstName && right.firstName ? left.firstName === right.firstName : left.given[0]?.[0] === right.given[0]?.[0];
  const isSwapped = a.title !== b.title && wordsOf(a.title).sort().join() === wordsOf(b.title).sort().join();
  const namesAreNear =
    isSwapped ||
    (left.family === right.family
      ? isNear(left.firstName, right.firstName)
      : givenAgrees && isNear(left.family, right.family));
  if (!namesAreNear) return false;
  const circle = (person: Person): Person[] =>
    person.works.slice(0, 50).flatMap((work) =>
      creditsOf(work)
        .slice(0, 50)
        .map((credit) => credit.person),
    );
  const ofA = new Set(circle(a));
  return !ofA.has(b) && circle(b).some((person) => ofA.has(person));
}

function advisePeople(pair: [Person, Person]): Diagnostic {
  const [main, other] = pair[1].member ? [pair[1], pair[0]] : pair;
  const aliases = `aliases: ${yamlValue([...(main.member?.aliases ?? []), other.title])}`;
  const fix = main.member
    ? { file: main.member.file, lines: aliases }
    : {
        file: `content/people/${slugOf(main)}.mdx`,
        lines: frontMatter([
          `name: ${yamlValue(main.title)}`,
          aliases,
          'status: external # remove for a member of the group',
        ]),
      };
  return diagnose(
    'similar-people',
    other.works[0] ? placeOf(other.works[0]) : fix,
    `${quote(other.title)} may be ${quote(main.title)}.`,
    fix,
  );
}

const venueBlocks = [
  ({ short }: Venue): string | undefined => short && fold(short),
  ({ title }: Venue): string =>
    contentWords(title)
      .map((word) => word[0])
      .join(''),
];

function areVenuesAlike(a: Venue, b: Venue): boolean {
  const [left, right] = [fold(a.title), fold(b.title)];
  return (
    (a.short !== undefined && a.short === b.short) ||
    (left.length > 12 && distance(left, right) <= 2) ||
    (contentWords(a.title).length > 1 && areSameVenue(a.title, b.title))
  );
}

function adviseVenues([main, other]: [Venue, Venue]): Diagnostic {
  const fix = { file: VENUES_FILE, lines: `- name: ${yamlValue(main.title)}\n  aliases: ${yamlValue([other.title])}` };
  return diagnose(
    'similar-venues',
    other.works[0] ? placeOf(other.works[0]) : fix,
    `${quote(other.title)} may be ${quote(main.title)}.`,
    fix,
  );
}
