import { parentPort, workerData } from 'node:worker_threads';
import type { CslItem } from '../../cite/csl.ts';
import type { FormattedReference } from '../../cite/formatted.ts';
import { searchIndexFiles } from '../../search/index-files.ts';

export const JOBS = {
  searchIndexFiles,
  async formatReferences(items: CslItem[], style: string): Promise<FormattedReference[]> {
    return (await import('../../cite/formatted.ts')).formatReferences(items, style);
  },
};

const { name, calls } = workerData as { name: keyof typeof JOBS; calls: [never, string][] };
for (const args of calls) parentPort?.postMessage(await JOBS[name](...args));
