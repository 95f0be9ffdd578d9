import type { GetStaticPathsOptions } from 'astro';
import { once } from 'es-toolkit/function';
import { pick } from 'es-toolkit/object';
import { digest } from '../../support/digest.ts';
import { frame, site } from '../collections/current.ts';
import type { Site } from '../collections/site.ts';
import type { PageEntry } from './page-entry.ts';

interface StaticPath<Props> {
  params: { path?: string };
  props: Props;
  cacheKey?: string;
}

/** The `[...path]` that leads a route to one of the site's paths. */
export function paramsOf(path: string, { routePattern }: GetStaticPathsOptions): { path?: string } {
  const rest = (site.addresses.prefix + path.slice(1)).slice(routePattern.indexOf('['));
  return { path: rest.replace(/\/$/, '') || undefined };
}

/** What any page can show besides its own data. */
const sharedByPages = once(() =>
  digest(JSON.stringify([frame, pick(site.settings, ['citationStyle', 'styleXml', 'dictionary'])])),
);

/** What each `cacheKey` stands for: the props of the route that planned it, or the text of a file. */
export const planned = new Map<string, { plannedBy?: unknown; props?: object; text?: string }>();

/** Makes the `getStaticPaths` of a route. A page that shows no body, so that its data alone decides it, gets a `cacheKey`. */
export function staticPaths<Shown extends object>(
  pagesOf: (site: Site) => PageEntry<Shown>[],
): (options: GetStaticPathsOptions) => StaticPath<{ href: string; describe: () => Shown }>[] {
  return function plannedBy(options) {
    return pagesOf(site).map((entry) => {
      const props = { href: site.addresses.href(entry.path), describe: () => entry.describe() };
      const data = import.meta.env.PROD && JSON.stringify(props.describe());
      const cacheKey = data && !data.includes('"body":') ? digest(sharedByPages() + props.href + data) : undefined;
      if (cacheKey) planned.set(cacheKey, { plannedBy, props });
      return { params: paramsOf(entry.path, options), props, cacheKey };
    });
  };
}
