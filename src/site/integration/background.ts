import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { JOBS } from './worker.ts';

type Jobs = typeof JOBS;

/** Runs a job of worker.ts on another core. */
export function inBackground<Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
): ReturnType<Jobs[Name]> {
  // Compiling changes the extension.
  const worker = new Worker(new URL(`./worker${extname(import.meta.url)}`, import.meta.url), {
    workerData: { name, args },
  });
  const result = once(worker, 'message').then(([value]: unknown[]) => value);
  // Node would take an early failure for an unhandled one. Whoever awaits the result still sees it.
  result.catch(() => undefined);
  return result as ReturnType<Jobs[Name]>;
}
