import { listedType, TYPE_LABELS } from '../formats/fields/types.ts';
import type { Facts } from '../formats/record.ts';
import { Refusal } from '../support/diagnostic.ts';
import { didYouMean } from '../support/nearest.ts';
import { quote } from '../support/phrases.ts';
import { fold } from '../text/fold.ts';
import type { Query } from './declarations.ts';
import { slugOf, yearOf } from './model.ts';
import { flagIn, yearsIn } from './query-values.ts';

interface Named<Work> {
  path: string;
  title: string;
  short?: string;
  spellings?: string[];
  works: Work[];
}

/** The catalog, or the collections that were made from it. */
export interface Library<Work> {
  works: Work[];
  people: Named<Work>[];
  topics: Named<Work>[];
  projects: Named<Work>[];
  venues: Named<Work>[];
}

export type QueryKey = Exclude<keyof Query, 'limit'>;
type Test = (work: { facts: Facts }) => boolean;

/** How each key makes a test of one value. */
const CRITERIA: Record<QueryKey, (value: string, library: Library<object>) => Test> = {
  author: (name, { people }) => listedBy('author', name, people),
  topic: (name, { topics }) => listedBy('topic', name, topics),
  project: (name, { projects }) => listedBy('project', name, projects),
  venue: (name, { venues }) => listedBy('venue', name, venues),
  year(range) {
    const years = yearsIn(range);
    if (!years) throw new Refusal(`Cannot read the year ${quote(range)}. Write 2024, 2020-2024 or 2020-.`);
    const [first, last] = years;
    return (work) => (yearOf(work) ?? 0) >= first && (yearOf(work) ?? 0) <= last;
  },
  type(name) {
    const [type] = choose('type', name, Object.entries(TYPE_LABELS), (names) => names);
    return ({ facts }) => listedType(facts.type) === type;
  },
  selected(flag) {
    const isOn = flagIn(flag);
    if (isOn === undefined) throw new Refusal(`Cannot read ${quote(flag)} for "selected". Write true or false.`);
    return ({ facts }) => !isOn || facts.selected === true;
  },
};

export const QUERY_KEYS = Object.keys(CRITERIA) as QueryKey[];

/** A name that matches nothing is a mistake, not an empty list. */
export function selectWorks<Work extends { facts: Facts }>(
  library: Library<Work>,
  query: Query,
  otherKeys: string[] = [],
): Work[] {
  refuseUnknownKeys(query, [...QUERY_KEYS, 'limit', ...otherKeys]);
  const tests = Object.entries(CRITERIA).map(([key, criterion]): Test => {
    const values = query[key as QueryKey];
    const given = [values].flat().filter(Boolean);
    const options = given.map((value) => criterion(String(value), library));
    return (work) => options.length === 0 || options.some((test) => test(work));
  });
  return library.works.filter((work) => tests.every((test) => test(work))).slice(0, limitOf(query));
}

export function refuseUnknownKeys(query: object, known: string[]): void {
  // Astro passes a component the scope of its parent's styles.
  const key = Object.keys(query).find((each) => !known.includes(each) && !each.startsWith('data-astro-'));
  if (key) throw new Refusal(`There is no attribute ${quote(key)}.${didYouMean(key, known)}`);
}

export function limitOf({ limit = Infinity }: Pick<Query, 'limit'>): number {
  if (!(Number(limit) > 0)) throw new Refusal(`Cannot read the limit ${quote(String(limit))}. Write a number.`);
  return Number(limit);
}

/** The one person, topic, project or venue that a slug or a name means. */
export function named<Item extends Named<object>>(what: string, name: string, items: Item[]): Item {
  return choose(what, name, items, (each) => [slugOf(each), each.title, each.short ?? [], each.spellings ?? []].flat());
}

function listedBy(what: string, name: string, candidates: Named<object>[]): Test {
  const works = new Set(named(what, name, candidates).works);
  return (work) => works.has(work);
}

/** The first of an item's names is its own. Any other may be shared. */
function choose<Item>(what: string, name: string, items: Item[], namesOf: (item: Item) => string[]): Item {
  const exact = items.filter((item) => namesOf(item)[0] === name);
  const [item, ...others] =
    exact.length > 0 ? exact : items.filter((each) => namesOf(each).map(fold).includes(fold(name)));
  if (item === undefined)
    throw new Refusal(`There is no ${what} ${quote(name)}.${didYouMean(name, items.flatMap(namesOf))}`);
  if (others.length > 0) {
    const choices = [item, ...others].map((each) => quote(namesOf(each)[0] ?? ''));
    throw new Refusal(`Cannot tell which ${what} ${quote(name)} is. Write ${choices.join(' or ')}.`);
  }
  return item;
}
