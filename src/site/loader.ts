import type { Loader } from 'astro/loaders';
import { z } from 'astro/zod';
import { slugOf, yearOf } from '../catalog/model.ts';
import { displayName } from '../formats/fields/name-forms.ts';
import { currentSession } from './session.ts';

export const LOADER_NAME = 'offprint';

/** Astro writes and parses its whole store on each run, so an entry holds only what a list needs. */
const schema = z.object({
  title: z.string(),
  href: z.string(),
  key: z.string(),
  /** Its place in the site's own order, newest first. A collection has no order of its own. */
  order: z.number(),
  authors: z.array(z.string()),
  topics: z.array(z.string()),
  type: z.string().optional(),
  year: z.number().optional(),
  venue: z.string().optional(),
  doi: z.string().optional(),
});

export type Publication = z.infer<typeof schema>;

/** Loads the merged papers of content/publications/ into a content collection, under their slugs. */
export function publicationsLoader(): Loader & { schema: typeof schema } {
  return {
    name: LOADER_NAME,
    schema,
    load(loading) {
      const { project, addresses } = currentSession().site.context;
      // The store outlives a run, and would keep papers whose files are gone.
      const slugs = new Set(project.catalog.works.map(slugOf));
      for (const id of loading.store.keys()) if (!slugs.has(id)) loading.store.delete(id);
      for (const [order, work] of project.catalog.works.entries()) {
        const data: Publication = {
          title: work.title,
          href: addresses.href(work.path),
          key: work.key,
          order,
          authors: work.authors.map(({ name }) => displayName(name)),
          topics: work.topics.map(slugOf),
          type: work.facts.type,
          year: yearOf(work),
          venue: work.venue?.title,
          doi: work.facts.doi,
        };
        loading.store.set({ id: slugOf(work), data, digest: loading.generateDigest(data) });
      }
      return Promise.resolve();
    },
  };
}
