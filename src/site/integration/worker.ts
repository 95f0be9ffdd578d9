import { parentPort, workerData } from 'node:worker_threads';
import type { CslItem } from '../../cite/csl.ts';
import type { FormattedReference } from '../../cite/formatted.ts';
import { searchIndexFiles } from '../../search/index-files.ts';

export const JOBS = {
  searchIndexFiles,
  async formatReferences(items: CslItem[], style: string): Promise<FormattedReference[]> {
    return items.length === 0 ? [] : (await import('../../cite/formatted.ts')).formatReferences(items, style);
  },
};

const { name, args } = workerData as { name: keyof typeof JOBS; args: [never, string] };
parentPort?.postMessage(await JOBS[name](...args));
