import { memoize } from 'es-toolkit/function';
import { Tinypool } from 'tinypool';
import { moduleUrl } from '../../support/package-files.ts';

type Job = (input: never) => unknown;

export type Runner<Jobs extends Record<keyof Jobs, Job>> = <Name extends keyof Jobs & string>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
) => Promise<Awaited<ReturnType<Jobs[Name]>>>;

/**
 * Calls the exports of a module of this folder, each on so many threads of its own. Every call is sent at once, since the
 * main thread may then be busy for seconds.
 */
export function poolOf<Jobs extends Record<keyof Jobs, Job>>(
  module: string,
  threads: Record<keyof Jobs, number>,
): Runner<Jobs> {
  const filename = moduleUrl(`site/workers/${module}`);
  const poolFor = memoize(
    (name: keyof Jobs) =>
      new Tinypool({
        filename,
        minThreads: threads[name],
        maxThreads: threads[name],
        concurrentTasksPerWorker: Infinity,
      }),
  );
  return (name, input) => poolFor(name).run(input, { name });
}
