import { isInGroup, slugOf, yearOf } from '../catalog/model.ts';
import { listedType, typeLabel } from '../formats/fields/types.ts';
import { groupBy } from '../support/collections.ts';
import type { Filter, Option } from './fields.ts';
import type { Listing, Searchable, Work } from './searchable.ts';

/** Every value of every filter, with its papers. */
export function filterOptions(site: Searchable): Record<Filter, Option[]> {
  const numbers = new Map(site.works.map((work, paper) => [work, paper]));
  const option = (value: string, label: string, names: string[], works: Work[]): Option => {
    const papers = works.flatMap((work) => numbers.get(work) ?? []).sort((a, b) => a - b);
    const others = names.filter((name) => name !== label);
    const steps = papers.map((paper, at) => paper - (papers[at - 1] ?? 0));
    return { value, label, names: others.length > 0 ? others : undefined, steps };
  };
  const listed = (listing: Listing): Option =>
    option(
      slugOf(listing),
      listing.short ?? listing.title,
      [listing.title, ...(listing.spellings ?? [])],
      listing.works,
    );
  const having = (valueOf: (work: Work) => string | undefined): [string, Work[]][] => [...groupBy(site.works, valueOf)];
  const selected = site.works.filter(({ facts }) => facts.selected);
  return {
    year: having((work) => yearOf(work)?.toString()).map(([year, works]) => option(year, year, [], works)),
    type: having(({ facts }) => listedType(facts.type)).map(([type, works]) =>
      option(type, site.t(`label.${typeLabel(type)}`), [typeLabel(type)], works),
    ),
    topic: site.topics.map(listed),
    member: site.people.filter(isInGroup).map(listed),
    venue: site.venues.map(listed),
    author: site.people.map(listed),
    project: site.projects.map(listed),
    selected: [option('true', site.t('home.selected'), ['yes', '1', 'selected'], selected)],
  };
}
