import { sumBy } from 'es-toolkit/math';
import type { Sources } from '../formats/read-sources.ts';
import { readingsOf, type SourceRecord } from '../formats/record.ts';
import { groupBy, unique } from '../support/collections.ts';
import { aliasRedirects } from './aliases.ts';
import { type Declarations, NO_DECLARATIONS } from './declarations.ts';
import { reportHidingByLine } from './hiding/by-line.ts';
import { reportLeaks } from './hiding/leaks.ts';
import { linkWorks } from './links.ts';
import {
  type Accounts,
  type Bibliography,
  type Catalog,
  type MergedWork,
  type Redirect,
  type Work,
  yearOf,
} from './model.ts';
import { reportNames } from './name-reports.ts';
import { separateParents } from './parents.ts';
import { exclusionsOf } from './rules.ts';
import { reportWorks, stillOpen } from './work-reports.ts';
import { type Merged, mergeWorks } from './works.ts';

/**
 * Turns source records, and what the maintainer declared, into everything that the site shows. A catalog with an
 * "unsafe-hiding" diagnostic must not be published.
 */
export function buildCatalog(sources: Sources, declarations: Declarations = NO_DECLARATIONS): Catalog {
  const { corrections, rules } = declarations;
  const { papers, parents, formerPapers } = separateParents(sources.records, corrections);
  const merged = mergeWorks(papers, corrections, formerPapers);
  const { hidden, index } = merged;
  const linking = { declarations, index, formerPapers, withheld: hidden };
  const excluded = rules ? exclusionsOf(merged.works, rules, linking) : new Map<Work, string>();
  const works = merged.works.filter((work) => !excluded.has(work));
  const diagnostics = [
    ...stillOpen(sources.diagnostics, merged),
    ...reportNames(corrections, merged),
    ...reportHidingByLine(merged),
    ...reportLeaks(merged),
    ...reportWorks({ ...merged, works }),
  ];

  const linked = linkWorks(works, { ...linking, withheld: [...hidden, ...excluded.keys()] }, diagnostics);
  const { years, redirects: ofYears } = resolveYears(works, formerPapers);
  const redirects = { ...linked.redirects, works: withoutTargets(merged.redirects, excluded), years: ofYears };
  const pages = [works, linked.people, linked.venues, linked.topics, years, ...Object.values(redirects)].flat();
  return {
    ...linked,
    hidden,
    excluded,
    years,
    redirects: { ...redirects, works: [...redirects.works, ...aliasRedirects(works, pages, diagnostics)] },
    accounts: accountsOf(sources, { ...merged, works }, [...excluded.keys()], parents),
    diagnostics,
  };
}

function withoutTargets(redirects: Redirect<Work>[], excluded: Map<Work, string>): Redirect<Work>[] {
  return redirects.flatMap(({ path, targets }) => {
    const kept = targets.filter((work) => !excluded.has(work));
    return kept.length === 0 && targets.length > 0 ? [] : { path, targets: kept };
  });
}

function resolveYears(
  works: Work[],
  formerPapers: SourceRecord[],
): { years: Bibliography[]; redirects: Redirect<Bibliography>[] } {
  const byYear = groupBy(works, yearOf);
  const readings = [...works.flatMap(({ records }) => records), ...formerPapers].flatMap(readingsOf);
  const announced = readings.flatMap(({ publishedIn }) => publishedIn ?? []);
  const corrected = works.flatMap(({ corrections }) => corrections.map(({ facts }) => facts));
  const formerYears = unique([...readings, ...announced, ...corrected].map((facts) => yearOf({ facts }))).filter(
    (year) => !byYear.has(year),
  );
  return {
    years: Array.from(byYear, ([year, own]) => ({ path: `/years/${year}/`, title: String(year), works: own })),
    redirects: formerYears.map((year) => ({ path: `/years/${year}/`, targets: [] })),
  };
}

function accountsOf(
  sources: Sources,
  { works, hidden, leftOut }: Merged,
  excluded: MergedWork[],
  parents: SourceRecord[],
): Accounts {
  const countRecords = (list: MergedWork[]): number => sumBy(list, ({ records }) => records.length);
  const unreadable = sources.diagnostics.filter(
    ({ code }) => code === 'unreadable-entry' || code === 'damaged-record',
  ).length;
  return {
    records: sources.records.length + unreadable,
    published: works.length,
    merged: countRecords(works) - works.length,
    hidden: countRecords(hidden),
    excluded: countRecords(excluded),
    parents: parents.length,
    reported: unreadable + countRecords(leftOut),
  };
}
