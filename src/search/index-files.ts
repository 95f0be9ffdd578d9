import { createIndex } from 'pagefind';
import { chunk } from '../support/collections.ts';
import type { Indexes, SearchRecord } from './records.ts';

/** Records share files past this many, since writing a file costs more than fetching a few records too many. */
const FRAGMENT_FILES = 2000;
/** Records are sent without waiting for each answer, this many at a time. */
const IN_FLIGHT = 500;
const STOCK_INTERFACE = /^pagefind-(?:.*ui|highlight)\./;

/** The files of the search index, by their path in the site. */
export async function searchIndexFiles(indexes: Indexes, language: string): Promise<Map<string, Uint8Array>> {
  const files = await Promise.all(Array.from(indexes, ([folder, records]) => indexFiles(folder, records, language)));
  return new Map(files.flat());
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
