import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import type { CslItem } from './csl.ts';
import type { FormattedReference } from './formatted.ts';

interface Job {
  items: CslItem[];
  style: string;
}

/** `formatReferences` on a second core. This module is its own worker. */
export async function formatInBackground(items: CslItem[], style: string): Promise<FormattedReference[]> {
  if (items.length === 0) return [];
  const worker = new Worker(new URL(import.meta.url), { workerData: { items, style } satisfies Job });
  const [references] = (await once(worker, 'message')) as [FormattedReference[]];
  return references;
}

if (!isMainThread && (workerData as Partial<Job> | undefined)?.items) {
  const { items, style } = workerData as Job;
  const { formatReferences } = await import('./formatted.ts');
  parentPort?.postMessage(formatReferences(items, style));
}
