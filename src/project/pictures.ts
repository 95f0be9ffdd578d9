import { readFile } from 'node:fs/promises';
import { openCache, remember } from '../support/cache.ts';
import { type Diagnostic, diagnose } from '../support/diagnostic.ts';
import { digest } from '../support/digest.ts';
import { messageOf } from '../support/phrases.ts';
import type { Project } from './project.ts';

export interface Size {
  width: number;
  height: number;
}

/** Twice the most room that a paper's picture has in a list. */
export const THUMBNAIL_SIZE: Size = { width: 280, height: 200 };

/** The size of each image that the site names, as it is shown. One that cannot be read is reported. */
export async function measurePictures(
  { root, localFiles }: Project,
  diagnostics: Diagnostic[],
): Promise<Map<string, Size>> {
  const sizes = new Map<string, Size>();
  const cache = openCache<Size>(root, 'picture-sizes');
  for (const [owner, location] of localFiles) {
    const namedAt = 'kind' in owner ? owner.kind === 'image' && owner.from : owner;
    if (!namedAt || sizes.has(location)) continue;
    try {
      const bytes = await readFile(location);
      sizes.set(location, await remember(cache, digest(bytes), () => measure(bytes)));
    } catch (error) {
      diagnostics.push(diagnose('missing-file', namedAt, `Its image cannot be read: ${messageOf(error)}.`));
    }
  }
  cache.save();
  return sizes;
}

async function measure(bytes: Buffer): Promise<Size> {
  // Most sites have no images, and need not wait for sharp to load.
  const { default: sharp } = await import('sharp');
  const image = sharp(bytes);
  // Only decoding shows that a file is cut short.
  const [{ autoOrient }] = await Promise.all([image.metadata(), image.clone().resize(1, 1).toBuffer()]);
  return autoOrient;
}
