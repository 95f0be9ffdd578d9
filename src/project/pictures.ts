import { readFile } from 'node:fs/promises';
import { openCache } from '../support/cache.ts';
import { type Diagnostic, diagnose } from '../support/diagnostic.ts';
import { digest } from '../support/digest.ts';
import { messageOf } from '../support/phrases.ts';
import type { Project } from './project.ts';

export interface Size {
  width: number;
  height: number;
}

/** The size of each paper's image and member's photo, as it is shown. One that cannot be read is reported. */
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
      const key = digest(bytes);
      const known = cache.get(key);
      const size = known ?? (await measure(bytes));
      if (!known) cache.set(key, size);
      sizes.set(location, size);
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
