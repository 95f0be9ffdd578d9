import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';

export function isInside(folder: string, location: string): boolean {
  const path = relative(folder, location);
  return path !== '..' && !path.startsWith(`..${sep}`) && !isAbsolute(path);
}

/** With forward slashes on every system. */
export function pathFrom(folder: string, location: string): string {
  return relative(folder, location).replaceAll(sep, '/');
}

/** Follows links in as much of a path as exists, and gives it the letter case that the disk has. */
export function realLocation(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : join(realLocation(dirname(path)), basename(path));
}
