import { uniqBy } from 'es-toolkit/array';
import { displayName } from '../../formats/fields/name-forms.ts';
import { groupBy, sortBy } from '../../support/collections.ts';
import { type Diagnostic, diagnose } from '../../support/diagnostic.ts';
import { didYouMean, nearest } from '../../support/nearest.ts';
import { quote } from '../../support/phrases.ts';
import { fold, wordsOf } from '../../text/fold.ts';
import { type Credit, creditsOf, type Person, placeOf, wasMemberIn, type Work, yearOf } from '../model.ts';
import { pairsInBlocks } from '../pairs.ts';
import { type Career, shareCoauthors } from './coauthors.ts';
import { initialBlock } from './identities.ts';
import { Mentions } from './mentions.ts';
import { isEastAsian, isOneSyllable, soleDifference, typoBetween, typoKeys } from './near-names.ts';
import { aliasFix } from './reports.ts';
import { isFamiliarFormOf, startsFirstName } from './short-names.ts';
import { spell, type Spelling, withoutNativeName } from './spelling.ts';
import { type Trial, trialOn } from './trial.ts';

const NEIGHBOURS = 20;
/** How long after leaving someone's papers still come out. */
const YEARS_TO_PUBLISH = 2;

export function advisePeople(people: Person[], works: Work[]): Diagnostic[] {
  const [mentions, members] = [new Mentions(works), people.flatMap(({ member }) => member ?? [])];
  const wouldSplit = trialOn(mentions, () => [
    ...members.flatMap((member) => mentions.declaredBy(member)),
    ...works.flatMap((work) => mentions.signaturesOn(work, members, []).map(({ mention }) => mention)),
  ]);
  return [
    ...people.flatMap((person) => adviseIdleMember(person, people)),
    ...people.flatMap(adviseNamesake),
    ...similarPeople(people).map((pair) => adviseAlias(pair, wouldSplit)),
  ];
}

function adviseIdleMember(person: Person, people: Person[]): Diagnostic[] {
  const { member, title, works } = person;
  if (!member || works.length > 0) return [];
  const authors = people.filter((other) => !other.member);
  const likely = fullerNamed(person, authors);
  const own = spell(person.name);
  const nearNames = (): string[] =>
    authors.filter(({ name }) => mayBeMistyped(own, spell(name))).map((each) => each.title);
  const guess = likely ? ` Could it be ${quote(likely.title)}?` : didYouMean(title, nearNames());
  return [diagnose('idle-member', member, `No paper names ${quote(title)}.${guess}`)];
}

/** Names that differ in both parts, in an initial or in their only syllable are those of two people. */
function mayBeMistyped(a: Spelling, b: Spelling): boolean {
  const [own = '', other = ''] = soleDifference(a, b)?.words ?? [];
  return own[0] === other[0] && !isOneSyllable(own) && nearest(own, [other]) !== undefined;
}

/** Mike may publish as Michael. An author with only initials would have been joined, if that were sure. */
function fullerNamed({ name }: Person, authors: Person[]): Person | undefined {
  const block = initialBlock(spell(name));
  const fits = (other: Spelling): boolean =>
    !!other.firstName && initialBlock(other) === block && !isEastAsian(other.family, other.firstName);
  const relatives = authors.filter((author) => author.name.family === name.family);
  const familiar = relatives.filter((author) => isFamiliarFormOf(spell(name), spell(author.name)));
  const [first, second] = familiar.length > 0 ? familiar : relatives.filter((author) => fits(spell(author.name)));
  return second ? undefined : first;
}

/** Initials are weak evidence where none of the papers is from the member's time in the group. */
function adviseNamesake(person: Person): Diagnostic[] {
  const { member, title, works, orcid, dblp } = person;
  if (!member || works.length === 0 || member.aliases.length > 0 || (orcid ?? dblp)) return [];
  const isInTime = (year: number | undefined): boolean =>
    !year || wasMemberIn(year, { ...member, to: member.to && member.to + YEARS_TO_PUBLISH });
  const names = works.flatMap(creditsOf).flatMap((credit) => (credit.person === person ? spell(credit.name) : []));
  if (works.map(yearOf).some(isInTime) || names.some(({ firstName }) => firstName) || !spell(person.name).firstName)
    return [];
  const message = `${quote(title)} has only papers from outside their years, which name ${quote(names[0]?.printed ?? '')}.`;
  return [diagnose('doubtful-member', member, message)];
}

function adviseAlias(pair: [Person, Person], wouldSplit: Trial): Diagnostic {
  const [main, other] = pair[1].member ? [pair[1], pair[0]] : pair;
  const message = `${quote(other.title)} may be ${quote(main.title)}.`;
  return diagnose('similar-people', placeOf(other.works[0] as Work), message, aliasFix(main, other, wouldSplit));
}

interface Named {
  person: Person;
  spelling: Spelling;
}

/** People with near names and co-authors in common. Of each pair, the one with more works comes first. */
function similarPeople(people: Person[]): [Person, Person][] {
  // An alias cannot say which of two namesakes it means.
  const withoutNamesakes = [
    ...groupBy(people, ({ name }) => fold(displayName(withoutNativeName(name)))).values(),
  ].filter(({ length }) => length === 1);
  const named = withoutNamesakes.flat().map((person): Named => ({ person, spelling: spellingOf(person) }));
  const keysOf = ({ spelling }: Named): string[] => [
    ...typoKeys(spelling),
    `${spelling.firstName?.slice(0, 3)}… ${spelling.family}`,
    `${spelling.given[0]?.[0]} ${familyWords(spelling)[0]}`,
    sortedWords(spelling),
  ];
  const pairs = [...pairsInBlocks(named, keysOf, NEIGHBOURS)]
    .filter(
      ([a, b]) => haveNearNames(a.spelling, b.spelling) && !areKnownApart(a.person, b.person) && keepSameCompany(a, b),
    )
    .map((pair) => sortBy(pair, ({ person }) => -person.works.length).map(({ person }) => person) as [Person, Person]);
  return sortBy(
    uniqBy(pairs, ([a, b]) => a.path + b.path),
    ([a, b]) => -a.works.length - b.works.length,
  );
}

/** A member who goes by initials may have a first name on some paper. */
function spellingOf(person: Person): Spelling {
  const own = spell(person.name);
  if (own.firstName ?? !person.member) return own;
  const printed = person.works.flatMap(creditsOf).filter((credit) => credit.person === person);
  return printed.map(({ name }) => spell(name)).find(({ firstName }) => firstName) ?? own;
}

const familyWords = ({ name }: Spelling): string[] => wordsOf(name.family ?? '');
const sortedWords = ({ printed }: Spelling): string => wordsOf(printed).sort().join();

function haveNearNames(a: Spelling, b: Spelling): boolean {
  return typoBetween(a, b) !== undefined || isShortened(a, b) || isShortened(b, a) || areSwapped(a, b);
}

/** "Chris" for "Christopher", or "Velasco" for "Velasco Gonzalez". */
function isShortened(short: Spelling, long: Spelling): boolean {
  const { part, words: [start, whole] = ['', ''] } = soleDifference(short, long) ?? {};
  if (start.length < 3 || !whole.startsWith(start)) return false;
  if (part === 'firstName') return startsFirstName(start, whole);
  return familyWords(short).every((word, at) => word === familyWords(long)[at]);
}

/** "Mayr Matthias" for "Matthias Mayr". Wei Li and Li Wei are two common names. */
function areSwapped(a: Spelling, b: Spelling): boolean {
  if (a.family === b.family || !a.given[0] || sortedWords(a) !== sortedWords(b)) return false;
  return !(isOneSyllable(a.family) && isOneSyllable(b.family));
}

function areKnownApart(a: Person, b: Person): boolean {
  const bothHave = (['orcid', 'dblp', 'member'] as const).some((identity) => a[identity] && b[identity]);
  return (
    bothHave || (a.name.namesake ?? b.name.namesake) !== undefined || a.works.some((work) => b.works.includes(work))
  );
}

function keepSameCompany(a: Named, b: Named): boolean {
  const careerOf = ({ person, spelling }: Named): Career<Credit> => ({
    spelling,
    bylines: person.works.map(creditsOf),
  });
  return shareCoauthors(careerOf(a), careerOf(b), ({ person }) => person);
}
