import { randomUUID } from 'node:crypto';
import type { AstroPrerenderer, InjectedRoute, RouteData } from 'astro';
import { sourcePath } from '../../support/package-files.ts';

// A request costs Astro about as much as a page's templates do, and ten times as much as a download. So the command asks
// routes/bulk.astro for many at once. A test holds the result to the bytes of the ordinary routes.

export const BULK_ROUTE: InjectedRoute = {
  pattern: '/offprint-bulk',
  entrypoint: sourcePath('site/routes/bulk.astro'),
  prerender: true,
};

export interface BulkRequest {
  cacheKeys: string[];
  /** Stands between the parts of the answer. No content can know it. */
  boundary: string;
}

const DOCTYPE = Buffer.from('<!DOCTYPE html>');

/** The contents of each file, in pieces. */
export async function renderInBulk(
  astro: AstroPrerenderer,
  routeData: RouteData,
  files: { cacheKey: string; isPage: boolean }[],
): Promise<Uint8Array[][]> {
  const asked: BulkRequest = { cacheKeys: files.map(({ cacheKey }) => cacheKey), boundary: randomUUID() };
  const request = new Request(`http://localhost${BULK_ROUTE.pattern}`, { method: 'POST', body: JSON.stringify(asked) });
  const answer = await astro.render(request, { routeData });
  const bytes = Buffer.from(await ('response' in answer ? answer.response : answer).arrayBuffer());

  let end = 0;
  const next = (opening: string, closing: string): Buffer => {
    const start = bytes.indexOf(opening, end) + opening.length;
    end = bytes.indexOf(closing, start) + closing.length;
    return bytes.subarray(start, end - closing.length);
  };
  // Astro links the styles once, in the first head of a request.
  const styles = next('<head>', '</head>');
  return files.map(({ isPage }) => {
    const part = next(asked.boundary, asked.boundary);
    if (!isPage) return [part];
    const head = part.indexOf('</head>');
    return head < 0 ? [DOCTYPE, part] : [DOCTYPE, part.subarray(0, head), styles, part.subarray(head)];
  });
}
