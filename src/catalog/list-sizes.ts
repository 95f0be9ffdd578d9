import { memoize } from 'es-toolkit/function';
import { sumBy } from 'es-toolkit/math';
import { displayName } from '../formats/fields/name-forms.ts';
import { type Facts, type Name, readingsOf, signersOf } from '../formats/record.ts';
import { countsOf, groupBy, unique } from '../support/collections.ts';
import { fold, slugify } from '../text/fold.ts';
import { type Catalog, type Credit, creditsOf, type Work, yearOf } from './model.ts';
import { parseVenueName } from './venues/parse.ts';

/** A list, or an address that leads to some. */
interface Listed {
  path: string;
  name?: Name;
  works?: Work[];
  targets?: Listed[];
}

const nameKey = (name: Name): string => `${fold(name.family ?? displayName(name))} ${fold(name.given ?? '').charAt(0)}`;

const venueKey = memoize((name: string | undefined): string => `/venues/${slugify(parseVenueName(name ?? '').title)}/`);

function keysOf(facts: Facts): string[] {
  const names = signersOf(facts)?.names ?? [];
  return [`/years/${yearOf({ facts })}/`, venueKey(facts.venue), ...names.map(nameKey)];
}

/** The keys under which a record counts towards a list. */
function keysOfList({ path, name, works = [] }: Listed, isVenue: boolean, printed: Map<string, Credit[]>): string[] {
  if (isVenue) return unique([path, ...works.map(({ facts }) => venueKey(facts.venue))]);
  if (!name) return [path];
  return unique([name, ...(printed.get(path) ?? []).map((credit) => credit.name)].map(nameKey));
}

/**
 * A new file can shorten a list: it joins two records, tells namesakes apart, or gives a better year or venue. This
 * counts the records that could once have been in the list, so that none of its pages goes missing.
 */
export function mostWorksCounter({ works, venues }: Catalog): (list: Listed) => number {
  const keys = works.flatMap(({ records }) => records.flatMap((record) => unique(readingsOf(record).flatMap(keysOf))));
  const counts = countsOf(keys);
  const printed = groupBy(works.flatMap(creditsOf), ({ person }) => person.path);
  const ofVenues = new Set<Listed>(venues);

  return function mostWorks(list): number {
    const { works: own = [], targets = [] } = list;
    return Math.max(
      own.length,
      sumBy(keysOfList(list, ofVenues.has(list), printed), (key) => counts.get(key) ?? 0),
      sumBy(targets, mostWorks),
    );
  };
}
