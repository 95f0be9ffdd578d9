import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Command } from 'commander';
import { PUBLICATIONS } from '../../src/project/project.ts';
import { SETTINGS_FILE } from '../../src/project/settings.ts';
import { filesUnder } from '../../src/site/standalone/manifest.ts';
import { CACHE_FOLDER } from '../../src/support/cache.ts';
import { digest } from '../../src/support/digest.ts';
import { secondsFromSaveToPage } from './dev.ts';
import { generateBibtex, type Shape } from './generate.ts';
import type { Timings } from './timed-build.ts';

const OFFPRINT = join(import.meta.dirname, '../../src/cli/main.ts');
const ADDED =
  '@article{added, title = {One More Paper}, author = {Given Family}, journal = {Added Letters}, year = 2020}';

const program = new Command('npm run bench --')
  .argument('[folder]', 'a folder of sources (default: a generated bibliography)')
  .option('--papers <number>', 'how many papers to generate', Number, 1000)
  .option('--largest-byline <number>', 'generate one paper with this many authors', Number)
  .option('--collaborations <number>', 'generate this many such papers', Number)
  .option('--author-pages <choice>', 'the site\'s "authorPages"', 'everyone')
  .option('--most-papers <number>', 'put one author on this many generated papers', Number)
  .option('--dev', 'also time dev, in an installed Chromium')
  .parse();

const row = (label: string, value: string): void => console.log(`${label.padEnd(36)}${value.padStart(12)}`);
const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(0)} MB`;

/** The wall time of a whole process, start and exit included. */
function timed(label: string, ...args: string[]): { output: string; seconds: number } {
  const start = performance.now();
  let output: string;
  try {
    output = execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity, stdio: 'pipe' });
  } catch (error) {
    // `check` exits with 1 on finding errors, which a real bibliography has.
    if (!args.includes('check')) throw error;
    output = '';
  }
  const seconds = (performance.now() - start) / 1000;
  row(label, `${seconds.toFixed(1)} s`);
  return { output, seconds };
}

function timedBuild(label: string, root: string): number {
  const { output, seconds: total } = timed(label, join(import.meta.dirname, 'timed-build.ts'), root);
  const { seconds, peakBytes } = JSON.parse(output) as Timings;
  for (const [phase, taken] of Object.entries(seconds)) row(`  ${phase}`, `${taken.toFixed(1)} s`);
  row('  Peak memory, without Pagefind', megabytes(peakBytes));
  return total;
}

function reportOutput(dist: string): void {
  const files = filesUnder(dist).map((path) => ({ path, size: statSync(join(dist, path)).size }));
  const pages = files.filter(({ path }) => path.endsWith('.html')).sort((a, b) => b.size - a.size);
  const largest = Math.max(...pages.slice(0, 200).map(({ path }) => gzipSync(readFileSync(join(dist, path))).length));
  row('  Files', files.length.toLocaleString('en'));
  row('  HTML files', pages.length.toLocaleString('en'));
  row('  Bytes', megabytes(files.reduce((sum, { size }) => sum + size, 0)));
  row('  Largest page, gzipped', `${(largest / 1000).toFixed(0)} kB`);
}

const fingerprint = (dist: string): string =>
  digest(
    filesUnder(dist)
      .sort()
      .map((path) => path + digest(readFileSync(join(dist, path))))
      .join(),
  );

const root = mkdtempSync(join(tmpdir(), 'offprint-bench-'));
try {
  const [sources, dist] = [join(root, PUBLICATIONS), join(root, 'dist')];
  const [folder] = program.args;
  mkdirSync(sources, { recursive: true });
  if (folder) cpSync(resolve(process.env.INIT_CWD ?? '', folder), sources, { recursive: true, dereference: true });
  else writeFileSync(join(sources, 'generated.bib'), generateBibtex(program.opts<Shape>()));
  writeFileSync(join(root, SETTINGS_FILE), `authorPages: ${program.getOptionValue('authorPages') as string}\n`);

  timed('export --format csl', OFFPRINT, 'export', sources, '--format', 'csl');
  timed('check', OFFPRINT, 'check', root);

  // The cold build has the added file, so that the rebuild can be compared with it byte for byte.
  const added = join(sources, 'added-by-the-benchmark.bib');
  writeFileSync(added, ADDED);
  rmSync(join(root, CACHE_FOLDER), { recursive: true, force: true });
  const cold = timedBuild('Cold build', root);
  reportOutput(dist);
  const expected = fingerprint(dist);
  rmSync(added);
  timed('Rebuild after removing one file', OFFPRINT, 'build', root, '--url', 'https://example.org/');
  writeFileSync(added, ADDED);
  const warm = timedBuild('Rebuild after adding one file', root);
  row('  Share of the cold build', `${((100 * warm) / cold).toFixed(0)}%`);
  row('  Same bytes as the cold build', fingerprint(dist) === expected ? 'yes' : 'NO');
  if (program.getOptionValue('dev'))
    row('dev, from save to reloaded page', `${(await secondsFromSaveToPage(OFFPRINT, root)).toFixed(2)} s`);
} finally {
  // The last build may still be deleting the one before it.
  rmSync(root, { recursive: true, force: true, maxRetries: 20 });
}
