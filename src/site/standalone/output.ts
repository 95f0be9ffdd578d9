import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, realpathSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isInside } from '../../project/local-files.ts';
import { printable } from '../../project/report.ts';
import { Refusal } from '../../support/diagnostic.ts';
import { plural } from '../../support/phrases.ts';
import { fileId, filesUnder, MANIFEST, type Manifest } from './manifest.ts';

const DISPOSABLE = new Set([MANIFEST, '.DS_Store', 'Thumbs.db', 'desktop.ini']);

/** Follows links in as much of a path as exists. */
export function realLocation(location: string): string {
  return existsSync(location) ? realpathSync(location) : join(realLocation(dirname(location)), basename(location));
}

/** A build replaces its output folder whole, so the folder may hold nothing that a build did not put there. */
export function assertReplaceable(output: string, root: string, previous: Manifest | undefined): void {
  const sources = ['content', 'public'].map((name) => realLocation(join(root, name)));
  const refuse = (cause: string, remedy = 'Choose another folder with --out.'): never => {
    throw new Refusal(`Cannot build into ${output}: ${cause}. ${remedy}`);
  };
  if (sources.some((folder) => isInside(output, folder))) refuse("it holds the site's sources");
  if (sources.some((folder) => isInside(folder, output))) refuse("it is among the site's sources");
  if (!existsSync(output)) return;
  if (!statSync(output).isDirectory()) refuse('it is a file');
  const foreign = filesUnder(output).filter(
    (path) => !DISPOSABLE.has(basename(path)) && previous?.files[fileId(path)] === undefined,
  );
  if (foreign[0]) {
    refuse(
      `it holds ${plural(foreign.length, 'file')} that no build made, such as ${printable(foreign[0].slice(1))}`,
      'Move what the site needs to public/, and empty the folder or choose another with --out.',
    );
  }
}

/** Two renames on one file system, so the output is never part old and part new. */
export function replaceOutput(output: string, staged: string, discarded: string): void {
  const hadOutput = existsSync(output);
  if (hadOutput) renameSync(output, discarded);
  try {
    renameSync(staged, output);
  } catch (error) {
    if (hadOutput) renameSync(discarded, output);
    throw error;
  }
}

/** Deleting a very large site can take a quarter as long as building it, so the command does not wait for that. */
export function discardInBackground(folder: string, beside: string): void {
  const bin = mkdtempSync(join(dirname(beside), '.offprint-discarded-'));
  renameSync(folder, join(bin, 'site'));
  const script = 'fs.rmSync(process.argv[1], { recursive: true, force: true })';
  spawn(process.execPath, ['--eval', script, bin], {
    cwd: dirname(bin),
    detached: true,
    stdio: 'ignore',
    windowsHide: true,
  }).unref();
}
