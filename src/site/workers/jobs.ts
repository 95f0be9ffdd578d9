import { readFile } from 'node:fs/promises';
import type { Citable } from '../../cite/citable.ts';
import type { FormattedReference } from '../../cite/formatted.ts';
import { DECODING } from '../../project/pictures.ts';
import type { Edition } from '../../search/edition.ts';
import type { PictureSize } from '../files/file-entry.ts';

// What is costly and pure. Each job loads its own library, since a worker may never need it.

export async function indexSearch(edition: Edition): Promise<Map<string, Uint8Array>> {
  const { searchIndexFiles } = await import('../../search/index-files.ts');
  return searchIndexFiles(edition);
}

export async function formatReference(input: { item: Citable; style: string }): Promise<FormattedReference> {
  const { formatReferences } = await import('../../cite/formatted.ts');
  return formatReferences([input.item], input.style)[0] as FormattedReference;
}

export async function resizePicture(input: {
  location: string;
  /** The digest of the file, so that the input changes when the picture does. */
  version: string;
  size: PictureSize;
  format: 'png' | 'webp';
}): Promise<Uint8Array> {
  const { default: sharp } = await import('sharp');
  const { width, height, top } = input.size;
  const image = sharp(await readFile(input.location), DECODING).autoOrient();
  const sized =
    top === undefined
      ? image.resize({ width, height })
      : image.resize({ width }).extract({ left: 0, top, width, height });
  return sized.toFormat(input.format).toBuffer();
}
