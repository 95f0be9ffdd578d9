import { plugins } from '@citation-js/core';
import type { Cache } from '../support/cache.ts';
import type { SourceFile } from './format.ts';
import type { CachedReading } from './lookups.ts';
import { FILES, RECORDS } from './plugin.ts';
import { Collection } from './read-files.ts';
import type { Sources } from './reading.ts';

export { SUPPORTED_FORMATS } from './read-files.ts';
export type { Sources };

/**
 * Has citation-js read some files with our plugin. Its chain stops one link short of plain CSL, which has no place
 * for diagnostics, rich text or a typed BibTeX entry.
 */
export function readSources(files: SourceFile[], attachments: string[] = [], cache?: Cache<CachedReading>): Sources {
  const collection = new Collection(files, attachments, cache);
  return plugins.input.chain(collection, { forceType: FILES, target: RECORDS }) as Sources;
}
