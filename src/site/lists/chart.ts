import { memoize } from 'es-toolkit/function';
import { clamp } from 'es-toolkit/math';
import { yearOf } from '../../catalog/model.ts';
import { countsOf } from '../../support/collections.ts';
import type { Paper, Site } from '../collections/site.ts';
import type { Bar } from '../props.ts';

const FEWEST_BARS = 8;
const MOST_BARS = 40;
/** The part of /years/ that has the years of a gathered bar. */
export const EARLIER = 'earlier';

export type YearRange = [first: number, last: number];

/** The first and last year of some works, which come newest first. */
export function yearRange(works: Paper[]): YearRange | undefined {
  const [oldest, newest] = [works.findLast(yearOf), works.find(yearOf)].map((work) => work && yearOf(work));
  return oldest && newest ? [oldest, newest] : undefined;
}

export function rangeText(works: Paper[]): string {
  return [...new Set(yearRange(works))].join('–');
}

/** The year of a chart's first bar. */
export const firstBarOf = ([oldest, last]: YearRange): number =>
  clamp(oldest, last - MOST_BARS + 1, last - FEWEST_BARS + 1);

/** A bar for each year, empty ones included. In a long history the first bar gathers all the early years. */
export function chartOf(
  works: Paper[],
  hrefOf: (year: number, isGathered: boolean) => string,
  range = yearRange(works),
): Bar[] {
  if (!range) return [];
  const [oldest, last] = range;
  const first = firstBarOf(range);
  const years = works.flatMap((work) => yearOf(work) ?? []);
  const counts = countsOf(years.map((year) => Math.max(year, first)));
  return Array.from({ length: last - first + 1 }, (_, at) => {
    const year = first + at;
    const count = counts.get(year) ?? 0;
    const newest = at === 0 ? years.find((each) => each <= first) : year;
    return {
      label: at === 0 && oldest < first ? `≤${year}` : String(year),
      count,
      href: count && newest ? hrefOf(newest, at === 0 && oldest < first) : undefined,
    };
  });
}

export const siteChart = memoize(({ works, addresses }: Site): Bar[] =>
  chartOf(works, (year, isGathered) => addresses.href(isGathered ? `/years/#${EARLIER}` : `/years/${year}/`)),
);
