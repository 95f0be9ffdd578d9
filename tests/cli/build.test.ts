import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { digest } from '../../src/support/digest.ts';
import { filesUnder } from '../../src/site/standalone/manifest.ts';
import { entry, OFFPRINT, offprint, start, writeFiles } from '../helpers/command.ts';
import { folderWith } from '../helpers/scratch.ts';

const ONE_PAPER = { 'content/publications/a.bib': entry('a', 'Anchors') };

const snapshot = (folder) =>
  Object.fromEntries(filesUnder(folder).map((path) => [path, digest(readFileSync(join(folder, path)))]));
const built = (root, path) => readFileSync(join(root, 'dist', path), 'utf8');

test('adding a file publishes its paper with the bytes of a cold build, and removing it removes the paper', async () => {
  const root = folderWith({}, '.');
  expect((await offprint('build', root)).stdout).toMatch(/7 records: 5 published, 2 merged.*\nBuilt \d+ pages/);
  const before = snapshot(join(root, 'dist'));

  writeFiles(root, { 'content/publications/new.bib': entry('new', 'Stencils for Anchors') });
  await offprint('build', root);
  expect(built(root, 'topics/stencils/index.html')).toContain('Stencils for Anchors');
  const cold = join(folderWith(), 'deep/site');
  await offprint('build', root, '--out', cold);
  expect(snapshot(join(root, 'dist'))).toEqual(snapshot(cold));

  rmSync(join(root, 'content/publications/new.bib'));
  writeFiles(root, { 'dist/authors/oskar-lappi/index.html': 'edited by hand' });
  await offprint('build', root);
  expect(snapshot(join(root, 'dist'))).toEqual(before);
  expect(readdirSync(root).sort()).toEqual(['content', 'dist']);
});

test('an unreadable file is named and the rest is published, unless the build is strict', async () => {
  const root = folderWith({ ...ONE_PAPER, 'content/publications/notes.txt': 'Buy milk.' });
  const strict = await offprint('build', root, '--strict');
  expect([strict.status, existsSync(join(root, 'dist'))]).toEqual([1, false]);
  const { status, stderr } = await offprint('build', root);
  expect(status).toBe(0);
  expect(stderr).toMatch(/notes\.txt.*Supported formats: BibTeX/);
  expect(built(root, 'papers/anchors/cite.bib')).toContain('@article{a,');
});

test('an empty site builds, and says what to do next', async () => {
  const root = folderWith({ 'content/site.yaml': '' });
  const { status, stderr } = await offprint('build', root);
  expect(status).toBe(0);
  expect(stderr).toContain('Put a bibliography in content/publications/');
  expect(built(root, 'index.html')).toContain('No papers yet');
});

test('a failed or interrupted build names the cause and leaves the last one whole', async () => {
  const root = folderWith(ONE_PAPER);
  await offprint('build', root);
  const before = snapshot(join(root, 'dist'));

  const interrupted = start([...OFFPRINT, 'build', root, '--url', 'https://example.org/other/']);
  interrupted.child.stdout.once('data', () => interrupted.child.kill('SIGKILL'));
  await interrupted.closed;

  for (const [body, message] of [
    ['One\n\n1 <2', /content\/pages\/x\.mdx:3: Unexpected character/],
    [
      '<Publications author="Nel Oduya" />',
      /content\/pages\/x\.mdx: .*no author "Nel Oduya". Did you mean "Nell Oduya"/,
    ],
  ] as const) {
    writeFiles(root, { 'content/pages/x.mdx': body });
    const { status, stderr } = await offprint('build', root);
    expect(status).toBe(1);
    expect(stderr).toMatch(message);
  }
  expect(snapshot(join(root, 'dist'))).toEqual(before);
  expect(readdirSync(root).sort()).toEqual(['content', 'dist']);
});

describe('--out refuses', () => {
  test.each([
    ['.', "it holds the site's sources"],
    ['content', "it holds the site's sources"],
    ['content/publications/site', "it is among the site's sources"],
    ['thesis', 'it holds 1 file that no build made, such as draft.tex'],
    ['thesis/draft.tex', 'it is a file'],
  ])('%s', async (out, cause) => {
    const root = folderWith({ ...ONE_PAPER, 'thesis/draft.tex': 'years of work' });
    const before = snapshot(root);
    const { status, stderr } = await offprint('build', root, '--out', join(root, out));
    expect([status, snapshot(root)]).toEqual([1, before]);
    expect(stderr).toContain(cause);
  });
});

test('content/theme/ adds CSS and replaces components, and public/ wins over made files', async () => {
  const root = folderWith({
    ...ONE_PAPER,
    'content/theme/custom.css': '.from-theme { color: red }',
    'content/theme/PaperRow.astro': `---\nimport Original from 'offprint/components/PaperRow.astro';\n---\n<Original {...Astro.props} /><p>Key: {Astro.props.row.key}</p>`,
    'content/theme/Foter.astro': '',
    'public/robots.txt': 'ours',
  });
  const { stderr } = await offprint('build', root);
  expect(built(root, 'papers/index.html')).toMatch(/>Anchors<.*Key: a/s);
  const stylesheets = filesUnder(join(root, 'dist')).filter((path) => path.endsWith('.css'));
  expect(stylesheets.map((path) => built(root, path)).join()).toContain('.from-theme');
  expect(stderr).toContain('Did you mean "Footer.astro"?');
  expect(built(root, 'robots.txt')).toBe('ours');
});
