import { slugOf } from '../../catalog/model.ts';
import { type Directory, DIRECTORY_FILE } from '../../search/nearest.ts';
import type { Site } from '../collections/site.ts';
import type { FileEntry } from './file-entry.ts';

/** What the 404 page looks through. */
export function directoryFile({ works, authors }: Site): FileEntry {
  const listing = (pages: { path: string; title: string }[]): Directory['papers'] =>
    pages.map((page) => [slugOf(page), page.title]);
  return {
    path: `/${DIRECTORY_FILE}`,
    contents: () => JSON.stringify({ papers: listing(works), authors: listing(authors) } satisfies Directory),
  };
}
