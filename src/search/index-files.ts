import { createIndex } from 'pagefind';
import type { Catalog } from '../catalog/model.ts';
import { chunk } from '../support/collections.ts';
import { PAPER_INDEX, SHELF_INDEX } from './fields.ts';
import { paperRecords, type SearchRecord, shelfRecords } from './records.ts';

/** Records share files past this many, since writing a file costs more than fetching a few records too many. */
const FRAGMENT_FILES = 2000;
/** Records are sent without waiting for each answer, this many at a time. */
const IN_FLIGHT = 500;
const STOCK_INTERFACE = /^pagefind-(?:.*ui|highlight)\./;

/** The files of the search index, by their path in the site. */
export async function searchIndexFiles(catalog: Catalog, language: string): Promise<Map<string, Uint8Array>> {
  const indexes = await Promise.all([
    indexFiles(PAPER_INDEX, paperRecords(catalog), language),
    indexFiles(SHELF_INDEX, shelfRecords(catalog), language),
  ]);
  return new Map(indexes.flat());
}

async function indexFiles(folder: string, records: SearchRecord[], language: string): Promise<[string, Uint8Array][]> {
  if (records.length === 0) return [];
  const { index } = succeeded(await createIndex({ includeCharacters: '+#', maxFragments: FRAGMENT_FILES }));
  if (!index) throw new Error('Pagefind made no index.');
  for (const batch of chunk(records, IN_FLIGHT))
    await Promise.all(batch.map(async (record) => succeeded(await index.addCustomRecord({ ...record, language }))));
  const { files } = succeeded(await index.getFiles());
  await index.deleteIndex();
  return files
    .filter(({ path }) => !STOCK_INTERFACE.test(path))
    .map(({ path, content }) => [`/${folder}${path.replaceAll('\\', '/')}`, content]);
}

function succeeded<Answer extends { errors: string[] }>(answer: Answer): Answer {
  if (answer.errors.length > 0) throw new Error(`Pagefind failed: ${answer.errors.join(' ')}`);
  return answer;
}
