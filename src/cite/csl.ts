import { omit } from 'es-toolkit/object';
import { type Person, slugOf, type Work } from '../catalog/model.ts';
import { toCslMarkup } from '../formats/csl/scripts.ts';
import { cslOf, type CslVariables } from '../formats/csl/to-csl.ts';
import { FIELD_LIST } from '../formats/fields/table.ts';
import { compact } from '../support/collections.ts';

export type CslItem = { id: string } & CslVariables;

const UNCITED = FIELD_LIST.filter(({ cited }) => !cited).map(({ name }) => name);

/** What a reference needs: the work without its abstract, keywords and place on the site. */
export function toCsl({ key, facts }: Pick<Work, 'key' | 'facts'>): CslItem {
  return { id: key, ...cslOf(omit(facts, UNCITED), toCslMarkup) };
}

/** The item of `/publications.json` and `export --format csl`. */
export function toCslExport(work: Work, hasPage: (person: Person) => boolean = () => true): CslItem {
  const item = cslOf(work.facts);
  const custom = compact({
    path: work.path,
    authors: work.authors.map(({ person }) => (hasPage(person) ? person.path : null)),
    venue: work.venue?.path,
    topics: work.topics.map(slugOf),
    sources: work.records.map(({ source }) => ({
      ...source,
      file: source.file.replace(/^content\/publications\//, ''),
    })),
    ...item.custom,
  });
  return { id: work.key, ...item, custom };
}

/** One item to a line. */
export function cslJson(items: CslItem[]): string {
  return items.length === 0 ? '[]\n' : `[\n${items.map((item) => JSON.stringify(item)).join(',\n')}\n]\n`;
}
