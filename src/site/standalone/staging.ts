import { join } from 'node:path';
import { chunk } from 'es-toolkit/array';
import { codeVersion } from '../../support/code-version.ts';
import { digest } from '../../support/digest.ts';
import type * as disk from '../workers/disk.ts';
import { poolOf } from '../workers/pool.ts';
import { fileId, filesUnder, type Manifest } from './manifest.ts';
import { ASSETS } from './workspace.ts';

/** A file that its data alone decides. */
export interface Keyed {
  path: string;
  /** The digest of that data. */
  cacheKey: string;
}

const KEY_LENGTH = 12;
const LINKS_IN_A_JOB = 1000;
const onDisk = poolOf<typeof disk>('disk', { writeFiles: 1, linkFiles: 2 });

/** The folder that is being built. It takes from the last build each file that would come out the same. */
export class Staging {
  /** By path: the digest of what a file was made from, and that of what it holds. */
  readonly fingerprints = new Map<string, string>();
  readonly folder: string;
  private readonly last?: { folder: string; manifest: Manifest };
  private code = '';

  constructor(folder: string, last?: { folder: string; manifest: Manifest }) {
    this.folder = folder;
    this.last = last;
  }

  /** Call it once Astro has bundled. It gives the files that are there: those of public/, and the assets. */
  open(): Set<string> {
    const files = filesUnder(this.folder);
    // The assets are named by their content.
    this.code = digest(
      codeVersion() +
        files
          .filter((path) => path.startsWith(`/${ASSETS}/`))
          .sort()
          .join(),
    );
    return new Set(files);
  }

  /** Whether the last build says that it has the file. */
  mayReuse(file: Keyed): boolean {
    return this.recordOf(file).startsWith(this.keyOf(file));
  }

  /** Links files from the last build, and gives those that have to be made after all. */
  async reuse<File extends Keyed>(files: File[]): Promise<File[]> {
    const batches = chunk(files, LINKS_IN_A_JOB).map(async (batch) => {
      const links = batch.map((file) => {
        this.fingerprints.set(file.path, this.recordOf(file));
        const [from, to] = [join(this.last?.folder ?? '', file.path), join(this.folder, file.path)];
        return { from, to, expected: this.recordOf(file).slice(KEY_LENGTH) };
      });
      const linked = await onDisk('linkFiles', links);
      return batch.filter((_, at) => !linked[at]);
    });
    return (await Promise.all(batches)).flat();
  }

  async write(files: Keyed[], texts: string[]): Promise<void> {
    const digests = await onDisk(
      'writeFiles',
      files.map(({ path }, at) => ({ location: join(this.folder, path), text: texts[at] ?? '' })),
    );
    files.forEach((file, at) => this.fingerprints.set(file.path, this.keyOf(file) + digests[at]));
  }

  private keyOf({ cacheKey }: Keyed): string {
    return digest(this.code + cacheKey, KEY_LENGTH);
  }

  private recordOf({ path }: Keyed): string {
    return this.last?.manifest.files[fileId(path)] ?? '';
  }
}
