import { posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { AstroIntegration, AstroPrerenderer, PathWithRoute } from 'astro';
import { chunk, partition } from 'es-toolkit/array';
import { BULK_ROUTE, renderInBulk } from './bulk.ts';
import type { Keyed, Staging } from './staging.ts';

export type Progress = (phase: string, done?: number, total?: number) => void;

interface Options {
  staging: Staging;
  /** A theme's component can show anything, so no page's data alone decides it. */
  isThemed: boolean;
  progress: Progress;
  counts: { pages: number; reused: number };
}

type File = Keyed & { isPage: boolean };

const FILES_IN_A_REQUEST = 50;

/** A slow disk must not leave the whole site waiting in memory. */
const WRITES_UNDER_WAY = 20;

const countPages = (files: File[]): number => files.filter(({ isPage }) => isPage).length;

/** Astro's own prerenderer, less the paths that have a `cacheKey`. Those come from the last build, or are made in bulk. */
export function prerenderer({ staging, isThemed, progress, counts }: Options): AstroIntegration {
  let [done, total] = [0, 0];

  async function makeKeyed(files: File[], render: (files: File[]) => Promise<string[]>): Promise<void> {
    const make = async (stale: File[]): Promise<void> => {
      total += stale.length;
      const writes = [];
      for (const batch of chunk(stale, FILES_IN_A_REQUEST)) {
        progress('Rendering pages', (done += batch.length), total);
        writes.push(staging.write(batch, await render(batch)));
        // Lets the workers' answers, and Ctrl-C, through.
        await setImmediate();
        await writes.at(-WRITES_UNDER_WAY);
      }
      await Promise.all(writes);
    };
    const [unchanged, changed] = partition(files, (file) => staging.mayReuse(file));
    const [lost] = await Promise.all([staging.reuse(unchanged), make(changed)]);
    await make(lost);
    counts.reused = countPages(unchanged) - countPages(lost);
  }

  const wrap = (astro: AstroPrerenderer): AstroPrerenderer => ({
    ...astro,
    async getStaticPaths() {
      progress('Planning pages');
      const result = await astro.getStaticPaths();
      const { paths, ...rest } = Array.isArray(result) ? { paths: result } : result;
      const [[bulk], planned] = partition(paths, ({ route }) => route.route === BULK_ROUTE.pattern);
      if (!bulk) throw new Error('Astro has left out the bulk route.');
      const fromPublic = staging.open();
      const [keyed, ordinary]: [File[], PathWithRoute[]] = [[], []];
      for (const each of planned) {
        const { pathname, route, cacheKey } = each;
        const isPage = route.type === 'page';
        const path = isPage ? posix.join(pathname, 'index.html') : pathname;
        counts.pages += Number(isPage);
        if (!cacheKey || (isPage && isThemed) || fromPublic.has(path)) ordinary.push(each);
        else keyed.push({ path, cacheKey, isPage });
      }
      total = ordinary.length;
      // The papers come first in Astro's order, and their references are the last to be ready.
      await makeKeyed(keyed.reverse(), (files) => renderInBulk(astro, bulk.route, files));
      return { ...rest, paths: ordinary };
    },
    render(request, options) {
      progress('Rendering pages', ++done, total);
      return astro.render(request, options);
    },
  });

  return {
    name: 'offprint:prerenderer',
    hooks: {
      'astro:config:setup': ({ injectRoute }) => injectRoute(BULK_ROUTE),
      'astro:build:start': ({ setPrerenderer }) => {
        progress('Bundling');
        setPrerenderer(wrap);
      },
    },
  };
}
