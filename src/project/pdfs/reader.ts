import { readFileSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { limitAsync } from 'es-toolkit/promise';
import { Tinypool } from 'tinypool';
import { type Cache, remember } from '../../support/cache.ts';
import { digest } from '../../support/digest.ts';
import { InputError } from '../../support/limits.ts';
import { moduleUrl } from '../../support/package-files.ts';
import { causeOf, isLfsPointer, LFS_POINTER } from '../files.ts';
import { type FirstPage, PDF_LIMITS } from './first-page.ts';
import type * as jobs from './pdfium.ts';

/** What was made of a PDF, or else why nothing could be. `id` is the digest of its bytes. */
export type Opened<Value> = { id: string; value: Value } | { problem: string };

type Jobs = typeof jobs;
type Run = <Name extends keyof Jobs>(name: Name, input: Parameters<Jobs[Name]>[0]) => ReturnType<Jobs[Name]>;
export type Make<Value> = (bytes: Uint8Array, run: Run) => Promise<Value>;

const THREADS = Math.min(availableParallelism(), 4);
/** Some servers pad a file after its end. */
const END_BYTES = 100_000;

/** A busy machine can cause one, so they are not cached. But `dev` must not wait for the same file at every save. */
const failures = new WeakMap<Make<unknown>, Map<string, string>>();

/** Makes something of each PDF with PDFium, in workers that start only if the cache lacks an answer. */
export async function openPdfs<File extends { location: string }, Value>(
  files: File[],
  make: Make<Value>,
  cache?: Cache<Value>,
): Promise<(File & Opened<Value>)[]> {
  const filename = moduleUrl('project/pdfs/pdfium');
  const pool = new Tinypool({ filename, minThreads: 0, maxThreads: THREADS, idleTimeout: 1000 });
  const run = ((name, input) =>
    pool.run(input, { name, signal: AbortSignal.timeout(PDF_LIMITS.seconds * 1000) })) as Run;
  const failed = failures.get(make) ?? new Map<string, string>();
  failures.set(make, failed);

  const open = async (location: string): Promise<Opened<Value>> => {
    let id;
    try {
      const bytes = readPdf(location);
      id = digest(bytes);
      const problem = failed.get(id);
      if (problem) return { problem };
      return { id, value: await remember(cache, id, () => make(bytes, run)) };
    } catch (error) {
      const problem = (error as Error).name === 'AbortError' ? TOO_SLOW : causeOf(error);
      if (id) failed.set(id, problem);
      return { problem };
    }
  };
  // No job waits for a thread, so a deadline counts that file's time alone.
  const inTurn = limitAsync(open, THREADS);
  const opened = await Promise.all(files.map(async (file) => ({ ...file, ...(await inTurn(file.location)) })));
  await pool.destroy();
  cache?.save();
  return opened;
}

const TOO_SLOW = `its first page takes more than ${PDF_LIMITS.seconds} seconds, which is the limit`;

function readPdf(location: string): Buffer {
  if (statSync(location).size > PDF_LIMITS.fileBytes)
    throw new InputError(`it is larger than ${PDF_LIMITS.fileBytes / 1e6} MB, which is the limit`);
  if (isLfsPointer(location)) throw new InputError(`it ${LFS_POINTER}`);
  const bytes = readFileSync(location);
  // The first page of a broken download can be whole.
  if (!bytes.subarray(-END_BYTES).includes('%%EOF')) throw new InputError('it is cut short, or is not a PDF');
  return bytes;
}

export const firstPageOf: Make<FirstPage> = (bytes, run) => run('readFirstPage', bytes);
