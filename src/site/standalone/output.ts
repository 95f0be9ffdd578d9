import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, statSync, utimesSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { printable } from '../../project/report.ts';
import { Refusal } from '../../support/diagnostic.ts';
import { isInside, realLocation } from '../../support/paths.ts';
import { plural } from '../../support/phrases.ts';
import { renamePatiently } from '../../support/rename.ts';
import { fileId, filesUnder, MANIFEST, type Manifest, readManifest } from './manifest.ts';

const DISPOSABLE = new Set([MANIFEST, '.DS_Store', 'Thumbs.db', 'desktop.ini']);
const MANY_FILES = 20_000;
/** The lock is held for a moment, so one that is this old was left by a build that was killed. */
const STALE_LOCK_MS = 10_000;

/** The folder that a build replaces whole. Any number of builds may be at work on it. */
export class Output {
  readonly location: string;
  /** What the last build made. */
  previous?: Manifest;
  private isLarge = false;

  private constructor(location: string) {
    this.location = realLocation(location);
  }

  /** Refuses a folder that holds anything that a build did not put there. `root` holds the site's content/. */
  static async open(location: string, root: string): Promise<Output> {
    const output = new Output(location);
    output.previous = await output.inspect(root);
    return output;
  }

  private inspect(root: string): Promise<Manifest | undefined> {
    const sources = ['content', 'public'].map((name) => realLocation(join(root, name)));
    if (sources.some((folder) => isInside(this.location, folder))) this.refuse("it holds the site's sources");
    if (sources.some((folder) => isInside(folder, this.location))) this.refuse("it is among the site's sources");
    return this.locked(() => {
      if (!existsSync(this.location)) return undefined;
      if (!statSync(this.location).isDirectory()) this.refuse('it is a file');
      const [manifest, files] = [readManifest(this.location), filesUnder(this.location)];
      const foreign = files.filter(
        (path) => !DISPOSABLE.has(basename(path)) && manifest?.files[fileId(path)] === undefined,
      );
      if (foreign[0]) {
        this.refuse(
          `it holds ${plural(foreign.length, 'file')} that no build made, such as ${printable(foreign[0].slice(1))}`,
          'Move what the site needs to public/, and empty the folder or choose another with --out.',
        );
      }
      this.isLarge = files.length > MANY_FILES;
      return manifest;
    });
  }

  /** Two renames on one file system, so the output is never part old and part new. */
  replace(staged: string, discarded: string): Promise<void> {
    // A manifest's time stamp says when its build started.
    const started = new Date(performance.timeOrigin);
    utimesSync(join(staged, MANIFEST), started, started);
    return this.locked(() => {
      const stamp = statSync(join(this.location, MANIFEST), { throwIfNoEntry: false })?.mtimeMs ?? 0;
      // That build read newer content, in which a paper may have been hidden. A stamp in the future is a wrong clock's.
      if (stamp > started.getTime() && stamp <= Date.now())
        throw new Refusal(
          `Another build started later and has already finished, so ${this.location} is left as it made it.`,
        );
      const hadOutput = existsSync(this.location);
      if (hadOutput) renamePatiently(this.location, discarded);
      try {
        renamePatiently(staged, this.location);
      } catch (error) {
        if (hadOutput) renamePatiently(discarded, this.location);
        throw error;
      }
      if (hadOutput && this.isLarge) discardInBackground(discarded, dirname(this.location));
    });
  }

  private async locked<Result>(action: () => Result): Promise<Result> {
    mkdirSync(dirname(this.location), { recursive: true });
    const release = await lock(this.location, {
      realpath: false,
      lockfilePath: join(dirname(this.location), `.offprint-${basename(this.location)}.lock`),
      stale: STALE_LOCK_MS,
      retries: { retries: 300, factor: 1, minTimeout: 100 },
    }).catch((error: NodeJS.ErrnoException) =>
      this.refuse(error.code === 'ELOCKED' ? 'another build is replacing it' : error.message),
    );
    try {
      return action();
    } finally {
      await release();
    }
  }

  private refuse(cause: string, remedy = 'Choose another folder with --out.'): never {
    throw new Refusal(`Cannot build into ${this.location}: ${cause}. ${remedy}`);
  }
}

/** Deleting a very large site can take a quarter as long as building it, so the command does not wait for that. */
function discardInBackground(folder: string, parent: string): void {
  const bin = mkdtempSync(join(parent, '.offprint-discarded-'));
  renamePatiently(folder, join(bin, 'site'));
  const script = 'fs.rmSync(process.argv[1], { recursive: true, force: true })';
  spawn(process.execPath, ['--eval', script, bin], {
    cwd: parent,
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
  }).unref();
}
