import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { compareText } from '../../support/collections.ts';
import { digest } from '../../support/digest.ts';

export const MANIFEST = '.offprint-build.json';

/** What a build leaves in its output, for `preview` and for the next build. */
const schema = z.object({
  base: z.string(),
  /** The `fileId` of each file made, with its fingerprint if it can be reused. */
  files: z.record(z.string(), z.string()),
  hiddenLines: z.record(z.string(), z.string()).optional(),
});

export type Manifest = z.infer<typeof schema>;

export function fileId(path: string): string {
  return digest(path.normalize('NFC'), 12);
}

/** The path of every file under a folder, with a leading slash. */
export function filesUnder(folder: string, path = '/'): string[] {
  return readdirSync(join(folder, path), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(folder, `${path}${entry.name}/`) : path + entry.name,
  );
}

export function readManifest(output: string): Manifest | undefined {
  const location = join(output, MANIFEST);
  try {
    return existsSync(location) ? schema.parse(JSON.parse(readFileSync(location, 'utf8'))) : undefined;
  } catch {
    // A damaged manifest vouches for nothing.
    return undefined;
  }
}

export function writeManifest(
  output: string,
  paths: string[],
  notes: Omit<Manifest, 'files'>,
  fingerprints: Map<string, string>,
): void {
  const manifest: Manifest = {
    ...notes,
    files: Object.fromEntries(paths.toSorted(compareText).map((path) => [fileId(path), fingerprints.get(path) ?? ''])),
  };
  writeFileSync(join(output, MANIFEST), JSON.stringify(manifest));
}
