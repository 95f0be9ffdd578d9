import { type Catalog, type MergedWork, withheldOf } from '../../catalog/model.ts';
import type { Facts } from '../../formats/record.ts';
import { quote } from '../../support/phrases.ts';
import type { Client } from '../http/client.ts';
import { fetchRegistered } from '../services/doi.ts';
import { fetchOpenalexWork } from '../services/openalex.ts';
import { detailPath, isDetail } from './paths.ts';
import type { Plan } from './plan.ts';

export const REGISTRY = { name: 'registry', format: 'crossref', fetch: fetchRegistered };
/** In the order asked. Many publishers give Crossref no abstracts, and OpenAlex has some of those. */
const LOOKUPS = [REGISTRY, { name: 'openalex', format: 'openalex', fetch: fetchOpenalexWork }];
/** These appear in no journal or proceedings, so they lack nothing without one. */
const WITHOUT_VENUE = new Set(['book', 'thesis', 'report', 'patent', 'dataset', 'software']);

export interface Incomplete {
  doi: string;
  gaps: (keyof Facts)[];
  lookups: typeof LOOKUPS;
}

/** The published papers that lack something, and that a service which has not answered for them yet might complete. */
export function findIncomplete({ works }: Catalog): Incomplete[] {
  return works.flatMap((work) => {
    const { doi } = work.facts;
    const gaps = gapsOf(work);
    if (!doi || gaps.length === 0) return [];
    const lookups = LOOKUPS.filter(
      ({ name, format }) =>
        !work.records.some(
          ({ source, facts }) =>
            source.file === detailPath(doi, name) || (source.format === format && facts.doi === doi),
        ),
    );
    return lookups.length > 0 ? [{ doi, gaps, lookups }] : [];
  });
}

/** A field that a correction has emptied is no gap. */
function gapsOf({ facts, corrections }: MergedWork): (keyof Facts)[] {
  const wanted: (keyof Facts)[] = ['abstract'];
  if (!WITHOUT_VENUE.has(facts.type ?? '')) wanted.push('venue');
  if (!facts.editors) wanted.push('authors');
  return wanted.filter((field) => !facts[field] && !corrections.some((correction) => field in correction.facts));
}

/**
 * Plans to save only the answers that fill a gap, so asking about a paper that has no abstract changes nothing.
 * Says whether any did.
 */
export async function fillGaps({ doi, gaps, lookups }: Incomplete, client: Client, plan: Plan): Promise<boolean> {
  let open = gaps;
  for (const { name, fetch } of lookups) {
    const paper = await plan.attempt(doi, () => fetch(client, doi));
    const left = open.filter((field) => !paper?.record.facts[field]);
    if (paper?.record.facts.title && !paper.record.notAPaper && left.length < open.length) {
      plan.writes.set(detailPath(doi, name), paper.text);
      open = left;
    }
    if (open.length === 0) break;
  }
  return open.length < gaps.length;
}

/**
 * Details complete a paper and must never be one. They stand alone when the paper's own source is gone, or when its
 * DOI is really another paper's.
 */
export function dropStrayDetails(catalog: Catalog, plan: Plan): void {
  for (const { records, title, facts } of [...catalog.works, ...withheldOf(catalog)]) {
    const files = records.map(({ source }) => source.file);
    if (!files.every(isDetail)) continue;
    if (files.some((file) => plan.writes.has(file)))
      plan.notes.push(`${facts.doi} is the DOI of ${quote(title)}, not of the paper that gives it. Check the DOI.`);
    for (const file of files) if (!plan.writes.delete(file)) plan.deletions.add(file);
  }
}
