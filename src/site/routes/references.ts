import type { APIRoute } from 'astro';
import { site } from '../collections/current.ts';
import { referenceOf } from '../lists/references.ts';

/** Every paper's formatted reference by its key, for browser/references.ts. */
export const GET: APIRoute = async () => {
  const entries = await Promise.all(site.works.map(async (paper) => [paper.key, await referenceOf(paper)]));
  return Response.json(Object.fromEntries(entries));
};
