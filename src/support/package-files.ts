import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';

export function ownVersion(): string {
  return (createRequire(import.meta.url)('../../package.json') as { version: string }).version;
}

/** Templates, styles and browser scripts stay in src/ even where this module runs compiled, from lib/. */
export function sourcePath(path = ''): string {
  return fileURLToPath(new URL(`../../src/${path}`, import.meta.url));
}

/** The address of one of our modules, for Node to load. `path` has no extension, since compiling changes it. */
export function moduleUrl(path: string): string {
  return new URL(`../${path}${extname(import.meta.url)}`, import.meta.url).href;
}
