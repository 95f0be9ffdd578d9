import { once } from 'node:events';
import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CACHE_FOLDER } from '../../src/support/cache.ts';
import { digest } from '../../src/support/digest.ts';
import { filesUnder } from '../../src/site/standalone/manifest.ts';
import { entry, OFFPRINT, offprint, start, writeFiles } from '../helpers/command.ts';
import { folderWith } from '../helpers/scratch.ts';

const ONE_PAPER = { 'content/publications/a.bib': entry('a', 'Anchors') };
const AFTER_A_BUILD = [CACHE_FOLDER, 'content', 'dist'];

const snapshot = (folder) =>
  Object.fromEntries(filesUnder(folder).map((path) => [path, digest(readFileSync(join(folder, path)))]));
const built = (root, path) => readFileSync(join(root, 'dist', path), 'utf8');

test('a rebuild keeps the files that are right, and gives the bytes of a cold build', async () => {
  const root = folderWith({}, '.');
  expect((await offprint('build', root)).stdout).toMatch(/7 records: 5 published, 2 merged.*\nBuilt \d+ pages/);
  const before = snapshot(join(root, 'dist'));

  const inodeOf = (path) => statSync(join(root, 'dist', path)).ino;
  const [untouched, changed] = ['authors/johannes-pekkila/index.html', 'topics/stencils/index.html'];
  const inodes = [untouched, changed].map(inodeOf);

  writeFiles(root, { 'content/publications/new.bib': entry('new', 'Stencils for Anchors') });
  await offprint('build', root);
  expect(built(root, changed)).toContain('Stencils for Anchors');
  expect([untouched, changed].map((path, at) => inodeOf(path) === inodes[at])).toEqual([true, false]);
  const cold = join(folderWith(), 'deep/site');
  rmSync(join(root, CACHE_FOLDER), { recursive: true });
  await offprint('build', root, '--out', cold);
  expect(snapshot(join(root, 'dist'))).toEqual(snapshot(cold));

  rmSync(join(root, 'content/publications/new.bib'));
  const edited = join(root, 'dist', untouched);
  const { atime, mtime } = statSync(edited);
  writeFileSync(edited, 'edited by hand');
  utimesSync(edited, atime, mtime);
  for (const path of filesUnder(join(root, CACHE_FOLDER))) truncateSync(join(root, CACHE_FOLDER, path), 100);
  await offprint('build', root);
  expect(snapshot(join(root, 'dist'))).toEqual(before);
  expect(readdirSync(root).sort()).toEqual(AFTER_A_BUILD);
});

test('pages that are rendered in bulk have the bytes of those that are rendered one by one', async () => {
  const root = folderWith({}, 'tests/fixtures/group');
  await offprint('build', root);
  const inBulk = snapshot(join(root, 'dist'));
  // Any replaced component makes each page a request of its own.
  writeFiles(root, {
    'content/theme/Footer.astro': `---\nimport Original from 'offprint/components/Footer.astro';\n---\n<Original {...Astro.props} />`,
  });
  await offprint('build', root);
  const pages = (files) => Object.entries(files).filter(([path]) => path.endsWith('.html'));
  expect(pages(inBulk).length).toBeGreaterThan(30);
  expect(pages(snapshot(join(root, 'dist')))).toEqual(pages(inBulk));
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

test('a group with members and no papers shows its visitors nothing about papers', async () => {
  const root = folderWith({ 'content/people/nell.mdx': '---\nname: Nell Oduya\n---\n' });
  await offprint('build', root);
  expect(built(root, 'index.html')).toContain('Nell Oduya');
  expect(built(root, 'index.html')).not.toMatch(/No papers yet|BibTeX|class="counts"/);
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
      /content\/pages\/x\.mdx:1: .*no author "Nel Oduya". Did you mean "Nell Oduya"/,
    ],
    ['{[].at(0).name}', /content\/pages\/x\.mdx: Cannot read properties/],
  ] as const) {
    writeFiles(root, { 'content/pages/x.mdx': body });
    const { status, stderr } = await offprint('build', root);
    expect(status).toBe(1);
    expect(stderr).toMatch(message);
  }
  expect(snapshot(join(root, 'dist'))).toEqual(before);
  expect(readdirSync(root).sort()).toEqual(AFTER_A_BUILD);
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

test('two builds at once leave one whole site, and the later one wins', async () => {
  const root = folderWith(ONE_PAPER);
  const earlier = start([...OFFPRINT, 'build', root]);
  await once(earlier.child.stdout, 'data');
  earlier.child.kill('SIGSTOP');
  writeFiles(root, { 'content/papers/a.mdx': '---\npaper: a\nhidden: true\n---' });
  expect((await offprint('build', root)).status).toBe(0);
  const later = snapshot(join(root, 'dist'));

  earlier.child.kill('SIGCONT');
  expect((await earlier.closed)[0]).toBe(1);
  expect(earlier.stderr).toContain('Another build started later');
  expect(snapshot(join(root, 'dist'))).toEqual(later);
  expect(readdirSync(root).sort()).toEqual(AFTER_A_BUILD);
});

test('under a base path with a space and an accent, every link of every page leads to a file', async () => {
  const root = folderWith({
    ...ONE_PAPER,
    'content/pages/plain.md': '[Venues](/venues/) ![Rig](/rig.svg)',
    'content/pages/rich #1.mdx': '<a href="/papers/">Papers</a> <img src="/rig.svg" /> <Publications />',
    'public/rig.svg': '<svg/>',
  });
  expect((await offprint('build', root, '--url', 'https://example.org/notre équipe/')).status).toBe(0);
  const files = filesUnder(join(root, 'dist'));
  const links = files
    .filter((path) => path.endsWith('.html'))
    .flatMap((path) => built(root, path).match(/(?<=(?:href|src)=")\/[^"#?]*/g));
  const targets = links.map((link) => decodeURI(link).replace('/notre équipe/', '/').replace(/\/$/, '/index.html'));
  expect(targets).toContain('/rig.svg');
  expect(
    links.filter((link, at) => !decodeURI(link).startsWith('/notre équipe/') || !files.includes(targets[at])),
  ).toEqual([]);
});

test("a replaced component's style and script are on every page that shows it, and it knows its address", async () => {
  const root = folderWith({
    ...ONE_PAPER,
    'content/theme/PaperRow.astro': `<p>At {Astro.url.pathname}</p>
      <style>p { --own-style: 1 }</style><script>console.log('own-script')</script>`,
  });
  await offprint('build', root);
  for (const path of ['/', '/papers/', '/authors/nell-oduya/', '/years/2020/', '/venues/journal-of-tests/']) {
    const html = built(root, `${path}index.html`);
    const assets = html.match(/\/assets\/[^"]+\.(?:css|js)/g)!.map((asset) => built(root, asset));
    expect(html).toContain(`At ${path}<`);
    expect([html, ...assets].join()).toMatch(/--own-style/);
    expect([html, ...assets].join()).toMatch(/own-script/);
  }
});

test('a paper that is hidden by its line is not published when another entry moves onto that line', async () => {
  const root = folderWith({
    ...ONE_PAPER,
    'content/papers/x.mdx': '---\npaper: content/publications/a.bib:1\nhidden: true\n---',
  });
  await offprint('build', root);
  writeFiles(root, { 'content/publications/a.bib': entry('b', 'Buoys') + entry('a', 'Anchors') });
  const { status, stderr } = await offprint('build', root);
  expect([status, existsSync(join(root, 'dist/papers/anchors'))]).toEqual([1, false]);
  expect(stderr).toContain('hid "Anchors" in the last build, but now holds "Buoys". Write a to go on');
});

test("nothing of a hidden paper's body is published", async () => {
  const root = folderWith({
    ...ONE_PAPER,
    'content/papers/a.mdx': '---\npaper: a\nhidden: true\n---\n![Zeolite](./zeolite.svg)',
    'content/papers/zeolite.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>',
  });
  expect((await offprint('build', root)).status).toBe(0);
  expect(filesUnder(join(root, 'dist')).filter((path) => /zeolite|anchors/i.test(path + built(root, path)))).toEqual(
    [],
  );
});
