import { availableParallelism } from 'node:os';
import { clamp } from 'es-toolkit/math';
import { type Cache, openCache, remember } from '../../support/cache.ts';
import { digest } from '../../support/digest.ts';
import type * as jobs from './jobs.ts';
import { poolOf, type Runner } from './pool.ts';

// The routes import this as virtual:offprint/workers. It stays outside their bundle, so they get the results of what the
// integration has started.

const run = poolOf<typeof jobs>('jobs', {
  formatReference: clamp(availableParallelism() - 1, 1, 4),
  // Pagefind and sharp have threads of their own.
  indexSearch: 1,
  resizePicture: 1,
});
const started = new Map<string, Promise<unknown>>();
let cache: Cache<unknown> | undefined;

/** Does a job on another core, unless this run or the last build has had the same input. */
export const inWorker: Runner<typeof jobs> = (name, input) => {
  const key = digest(name + JSON.stringify(input));
  if (!started.has(key))
    started.set(
      key,
      remember(cache, key, () => run(name, input)),
    );
  return started.get(key) as never;
};

/** Takes up the results of a site's last build. The function that it returns keeps those of this one. */
export function keepResultsOf(root: string): () => Promise<void> {
  cache = openCache(root, 'results');
  return async () => {
    await Promise.allSettled(started.values());
    cache?.save();
    started.clear();
  };
}
