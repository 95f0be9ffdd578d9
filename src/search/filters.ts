import { flagIn, yearsIn } from '../catalog/query-values.ts';
import { type Facet, FACETS, type Filter, FILTERS, type Option } from './fields.ts';
import type { Choices } from './query.ts';
import type { Source } from './source.ts';
import { fold } from './words.ts';

/** A value in the address, and what it means. One that names nothing has no options. */
export interface Chosen {
  filter: Filter;
  value: string;
  options: Option[];
}

export type Counts = Record<Facet, { value: string; label: string; count: number; isChosen: boolean }[]>;

function papersOf({ steps }: Option): number[] {
  let paper = 0;
  return steps.map((step) => (paper += step));
}

function optionsNamed(filter: Filter, name: string, options: Option[]): Option[] {
  const years = filter === 'year' && yearsIn(name);
  if (years) return options.filter(({ value }) => Number(value) >= years[0] && Number(value) <= years[1]);
  const exact = options.filter(({ value }) => value === name);
  if (exact.length > 0) return exact;
  return options.filter(({ value, label, names = [] }) => [value, label, ...names].map(fold).includes(fold(name)));
}

export function resolve(choices: Choices, source: Source): Promise<Chosen[]> {
  const asksForNothing = (filter: Filter, value: string): boolean =>
    value === '' || (filter === 'selected' && flagIn(value) === false);
  return Promise.all(
    FILTERS.flatMap((filter) =>
      (choices[filter] ?? [])
        .filter((value) => !asksForNothing(filter, value))
        .map(async (value) => ({
          filter,
          value,
          options: optionsNamed(filter, value, await source.read(`filters/${filter}`)),
        })),
    ),
  );
}

/** Several values of one filter mean any of them. */
export function allowedBy(chosen: Chosen[]): (paper: number) => boolean {
  const sets = FILTERS.map((filter) => chosen.filter((each) => each.filter === filter))
    .filter((values) => values.length > 0)
    .map((values) => new Set(values.flatMap(({ options }) => options.flatMap(papersOf))));
  return (paper) => sets.every((set) => set.has(paper));
}

/** Choices within one facet widen the search, so each facet is counted without its own. */
export async function countFacets(papers: number[], chosen: Chosen[], source: Source): Promise<Counts> {
  const picked = new Set(chosen.flatMap(({ options }) => options));
  const countsOf = async (facet: Facet): Promise<[Facet, Counts[Facet]]> => {
    const left = new Set(papers.filter(allowedBy(chosen.filter(({ filter }) => filter !== facet))));
    const counts = (await source.read(`filters/${facet}`)).map((option) => ({
      value: option.value,
      label: option.label,
      count: papersOf(option).filter((paper) => left.has(paper)).length,
      isChosen: picked.has(option),
    }));
    return [facet, counts.filter(({ count, isChosen }) => count > 0 || isChosen)];
  };
  return Object.fromEntries(await Promise.all(FACETS.map(countsOf))) as Counts;
}
