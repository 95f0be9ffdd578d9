import { plugins } from '@citation-js/core';
import type { SourceFile } from './format.ts';
import { FILES, RECORDS } from './plugin.ts';
import { Collection, type ReadingCache } from './read-files.ts';
import type { Sources } from './reading.ts';

export { SUPPORTED_FORMATS } from './read-files.ts';
export type { ReadingCache, Sources };

/**
 * Has citation-js read some files with our plugin. Its chain stops one link short of plain CSL, which has no place
 * for diagnostics, rich text or a typed BibTeX entry.
 */
export function readSources(files: SourceFile[], attachments: string[] = [], cache?: ReadingCache): Sources {
  const collection = new Collection(files, attachments, cache);
  return plugins.input.chain(collection, { forceType: FILES, target: RECORDS }) as Sources;
}
