import { readFile } from 'node:fs/promises';
import { digest } from '../../support/digest.ts';
import type { resizePicture } from '../workers/jobs.ts';
import type { Contents, FileEntry } from './file-entry.ts';

export async function contentsOf(file: FileEntry, resize: typeof resizePicture): Promise<Contents> {
  if ('contents' in file) return file.contents();
  if ('base64' in file) return Buffer.from(file.base64, 'base64');
  const { path, location, size } = file;
  const bytes = await readFile(location);
  const format = path.endsWith('.png') ? 'png' : 'webp';
  return size ? resize({ location, version: digest(bytes), size, format }) : bytes;
}
