import { readFile } from 'node:fs/promises';
import { chunk } from 'es-toolkit/array';
import { openCache, remember } from '../support/cache.ts';
import { type Diagnostic, diagnose } from '../support/diagnostic.ts';
import { digest } from '../support/digest.ts';
import { messageOf } from '../support/phrases.ts';
import type { Project } from './project.ts';

export interface Size {
  width: number;
  height: number;
}

export interface Measures extends Size {
  /** Whether it is drawn in white or so on nothing, and needs a dark ground. */
  isPale: boolean;
}

/** Some phones write JPEGs that draw a warning, and that every browser shows. */
export const DECODING = { failOn: 'error' } as const;

/** Twice the most room that a paper's picture has in a list. */
export const THUMBNAIL_SIZE: Size = { width: 280, height: 200 };

/** The size of each image that the site names, as it is shown. One that cannot be read is reported. */
export async function measurePictures(
  { root, localFiles }: Project,
  diagnostics: Diagnostic[],
): Promise<Map<string, Measures>> {
  const sizes = new Map<string, Measures>();
  const cache = openCache<Measures>(root, 'picture-sizes');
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

/** Of the sample that tells a picture's colours. */
const SIDE = 48;

async function measure(bytes: Buffer): Promise<Measures> {
  // Most sites have no images, and need not wait for sharp to load.
  const { default: sharp } = await import('sharp');
  const image = sharp(bytes, DECODING);
  // Only decoding shows that a file is cut short.
  const sample = image
    .clone()
    .resize(SIDE, SIDE, { fit: 'fill', kernel: 'nearest' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw();
  const [{ autoOrient }, pixels] = await Promise.all([image.metadata(), sample.toBuffer()]);
  return { ...autoOrient, isPale: isPale(chunk([...pixels], 4)) };
}

/** Only what borders on the ground can be lost in it. */
function isPale(pixels: number[][]): boolean {
  const isGround = (at: number): boolean => (pixels[at]?.[3] ?? 255) < 128;
  const rim = pixels.filter((_, at) => !isGround(at) && [at - 1, at + 1, at - SIDE, at + SIDE].some(isGround));
  const share = (test: (channel: number) => boolean): number =>
    rim.filter((pixel) => pixel.slice(0, 3).every(test)).length / rim.length;
  const hasNoGround = pixels.filter((_, at) => isGround(at)).length > pixels.length * 0.3;
  return hasNoGround && share((channel) => channel > 215) > Math.max(0.25, 2 * share((channel) => channel < 110));
}
