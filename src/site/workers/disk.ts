import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from 'es-toolkit/util';
import { digest } from '../../support/digest.ts';

// Tens of thousands of small files take longer to put on disk than to make, so that has a thread of its own.

/** Gives the digest of each file. */
export function writeFiles(files: { location: string; text: string }[]): string[] {
  return files.map(({ location, text }) => {
    const bytes = Buffer.from(text);
    mkdirSync(dirname(location), { recursive: true });
    writeFileSync(location, bytes);
    return digest(bytes);
  });
}

/** Says of each file whether it is in place. It is not if it was removed or edited, or if the disk has no links. */
export function linkFiles(files: { from: string; to: string; expected: string }[]): boolean[] {
  return files.map(({ from, to, expected }) => {
    const [, found] = attempt(() => {
      mkdirSync(dirname(to), { recursive: true });
      linkSync(from, to);
      return digest(readFileSync(to));
    });
    if (found !== expected) rmSync(to, { force: true });
    return found === expected;
  });
}
