import type { AstroPrerenderer, InjectedRoute, RouteData } from 'astro';
import { sourcePath } from '../../support/package-files.ts';

// A request costs Astro about as much as a page's templates do, and ten times as much as a download. So the command asks
// routes/bulk.astro for many at once. A test holds the result to the bytes of the ordinary routes.

export const BULK_ROUTE: InjectedRoute = {
  pattern: '/offprint-bulk',
  entrypoint: sourcePath('site/routes/bulk.astro'),
  prerender: true,
};

/**
 * The route leaves each text here, by its `cacheKey`, since Astro copies every byte of a response five times. It imports
 * this as virtual:offprint/bulk, which stays outside its bundle.
 */
export const made = new Map<string, string>();

/** The contents of each file. */
export async function renderInBulk(
  astro: AstroPrerenderer,
  routeData: RouteData,
  files: { cacheKey: string; isPage: boolean }[],
): Promise<string[]> {
  made.clear();
  const body = JSON.stringify(files.map(({ cacheKey }) => cacheKey));
  const request = new Request(`http://localhost${BULK_ROUTE.pattern}`, { method: 'POST', body });
  const answer = await astro.render(request, { routeData });
  const frame = await ('response' in answer ? answer.response : answer).text();
  // Astro links the styles once, in the first head of a request.
  const styles = /<head>(.*)<\/head>/s.exec(frame)?.[1] ?? '';
  return files.map(({ cacheKey, isPage }) => {
    const text = made.get(cacheKey);
    if (text === undefined) throw new Error('The bulk route has left out a file.');
    return isPage ? `<!DOCTYPE html>${text.replace('</head>', (end) => styles + end)}` : text;
  });
}
