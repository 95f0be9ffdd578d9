import { on } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { JOBS } from './worker.ts';

type Jobs = typeof JOBS;

/** Calls a job of worker.ts on another core, with each list of arguments in turn. Each result comes when it is ready. */
export function inBackground<Name extends keyof Jobs>(
  name: Name,
  calls: Parameters<Jobs[Name]>[],
): ReturnType<Jobs[Name]>[] {
  if (calls.length === 0) return [];
  // Compiling changes the extension.
  const script = new URL(`./worker${extname(import.meta.url)}`, import.meta.url);
  const messages = on(new Worker(script, { workerData: { name, calls } }), 'message');
  return calls.map(() => {
    const result = messages.next().then(({ value }) => (value as unknown[])[0]);
    // Node would take an early failure for an unhandled one. Whoever awaits the result still sees it.
    result.catch(() => undefined);
    return result as ReturnType<Jobs[Name]>;
  });
}
