import { textAt, valueAt } from '../../formats/syntax/data.ts';
import { sortBy } from '../../support/collections.ts';
import type { Client } from '../http/client.ts';
import { ServiceError, SERVICES } from '../http/services.ts';
import {
  assertListSize,
  type FetchedList,
  type FetchedPaper,
  fetchText,
  jsonLines,
  parseJson,
  readPaper,
} from './answers.ts';
import { encodeDoi } from './doi.ts';

const { openalex } = SERVICES;
/** What the reader uses. Most of the rest is metrics, which change daily. */
const FIELDS = [
  ...['id', 'ids', 'doi', 'title', 'type', 'language', 'publication_year', 'publication_date', 'biblio'],
  ...['authorships', 'abstract_inverted_index', 'primary_location', 'best_oa_location', 'locations'],
].join(',');

export async function fetchOpenalexWork(client: Client, doi: string): Promise<FetchedPaper | undefined> {
  const text = await fetchText(client, openalex, `works/doi:${encodeDoi(doi)}`, { select: FIELDS });
  return text === undefined ? undefined : readPaper(openalex, text, 'json');
}

export async function fetchOpenalexList(client: Client, author: string): Promise<FetchedList> {
  const works = new Map<string | undefined, string>();
  let promised = 0;
  for (let cursor: string | undefined = '*'; cursor;) {
    const page = await fetchPage(client, author, cursor);
    const before = works.size;
    for (const work of page.works) works.set(textAt(work, 'id'), JSON.stringify(work));
    promised = Math.max(promised, page.total);
    assertListSize(openalex, Math.max(promised, works.size));
    // A page that brings nothing new ends the paging, even if its cursor leads round in a circle.
    cursor = works.size > before ? page.next : undefined;
  }
  if (works.size < promised) throw new ServiceError(openalex, `sent only ${works.size} of ${promised} works`);
  return { entries: sortBy(works, ([id = '']) => id).map(([, entry]) => entry), join: jsonLines };
}

interface Page {
  works: unknown[];
  total: number;
  next?: string;
}

async function fetchPage(client: Client, author: string, cursor: string): Promise<Page> {
  const query = { filter: `authorships.author.id:${author}`, select: FIELDS, per_page: '100', cursor };
  const text = await fetchText(client, openalex, 'works', query);
  const page = text && parseJson(openalex, text);
  const [works, total] = [valueAt(page, 'results'), valueAt(page, 'meta.count')];
  if (!Array.isArray(works) || typeof total !== 'number')
    throw new ServiceError(openalex, 'sent something other than a list of works');
  return { works, total, next: textAt(page, 'meta.next_cursor') };
}
