import type { InjectedRoute } from 'astro';
import { PAPER_INDEX } from '../../search/fields.ts';
import { sourcePath } from '../../support/package-files.ts';
import { KINDS } from '../kinds/index.ts';

/** The routes that serve every kind of content, from their pattern to their file. */
const SHARED = [
  ['[...path]', 'list.astro'],
  ['[...path]', 'tallies.astro'],
  ['[...path]', 'embed.astro'],
  ['[...path]', 'choice.astro'],
  ['[...path]', 'files.ts'],
  ['formatted-references.json', 'references.ts'],
  ['search', 'search.astro'],
  [`${PAPER_INDEX}[...path]`, 'search-index.ts'],
  [`${PAPER_INDEX}[...path]`, 'search-rows.astro'],
];

export function routesOf(prefix: string): InjectedRoute[] {
  const own = Object.values(KINDS).flatMap(({ routes = [] }) => routes);
  // Under a prefix, the larger site has its own 404 page.
  const shared = prefix === '/' ? [...SHARED, ['404', '404.astro']] : SHARED;
  const routeIn =
    (folder: string) =>
    ([pattern, file]: string[]): InjectedRoute => ({
      pattern: `${prefix}${pattern}`,
      entrypoint: sourcePath(`site/${folder}/${file}`),
      prerender: true,
    });
  return [...own.map(routeIn('kinds')), ...shared.map(routeIn('routes'))];
}
