import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadProject } from '../../src/project/project.ts';
import { filesUnder } from '../../src/site/standalone/manifest.ts';
import { entry, offprint } from '../helpers/command.ts';
import { folderWith } from '../helpers/scratch.ts';

test('overwrites nothing', async () => {
  const own = { 'content/site.yaml': 'title: Ours', '.gitignore': 'ours', '.github/workflows/pages.yml': 'ours' };
  const root = folderWith({ ...own, 'package.json': '{\n  "scripts": {\n    "build": "make"\n  }\n}\n' });
  const { stdout } = await offprint('init', root, '--sync-workflow');
  for (const [path, text] of Object.entries(own)) expect(readFileSync(join(root, path), 'utf8')).toBe(text);
  expect(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).scripts).toMatchObject({
    build: 'make',
    dev: 'offprint dev',
  });
  expect(stdout).toContain('Kept your content/site.yaml');
  expect(existsSync(join(root, '.github/workflows/sync.yml'))).toBe(true);
});

test.each([
  ['a bibliography', 'refs.bib', { 'refs.bib': entry('a', 'Anchors') }, ['/publications/refs.bib']],
  ['a folder', '.', { 'x/refs.bib': entry('a', 'Anchors'), 'README.md': 'Our papers.' }, ['/publications/x/refs.bib']],
  [
    'al-folio',
    '.',
    {
      '_bibliography/papers.bib': `---\n---\n${entry('a', 'Anchors', 'pdf = {a.pdf}, preview = {a.png},')}`,
      'assets/pdf/a.pdf': 'pdf',
      'assets/pdf/cv.pdf': 'not a paper',
      'assets/img/publication_preview/a.png': 'png',
    },
    ['/files/a.pdf', '/files/a.png', '/publications/papers.bib'],
  ],
  [
    'HugoBlox',
    '.',
    {
      'content/publication/anchors/index.md':
        '---\ntitle: Anchors\nauthors: [admin]\ndate: 2020-05-02\npublication_types: ["2"]\n---\n',
      'content/publication/anchors/anchors.pdf': 'pdf',
      'content/authors/admin/_index.md': '---\ntitle: Nell Oduya\n---\n',
      'content/post/hello/index.md': '---\ntitle: Hello\nauthors: [admin]\n---\n',
    },
    ['/publications/anchors/anchors.pdf', '/publications/anchors/index.md', '/publications/authors/admin/_index.md'],
  ],
  [
    'lab-website-template',
    '.',
    {
      '_data/citations.yaml': '- title: Anchors\n  authors: [Nell Oduya]\n  date: 2020-05-02\n  image: images/a.png\n',
      'images/a.png': 'png',
    },
    ['/files/images/a.png', '/publications/citations.yaml'],
  ],
])('--from brings in %s', async (_name, from, files, copied) => {
  const root = folderWith();
  await offprint('init', root, '--from', join(folderWith(files), from));
  expect(
    filesUnder(join(root, 'content'))
      .filter((path) => !/gitkeep|site\.yaml/.test(path))
      .sort(),
  ).toEqual(copied);
  const { works, people, diagnostics } = loadProject(root).catalog;
  expect([works, people, diagnostics]).toMatchObject([[{ title: 'Anchors' }], [{ title: 'Nell Oduya' }], []]);
});

test('--from copies no file from outside the old site', async () => {
  const [root, outer] = [
    folderWith(),
    folderWith({ 'private.pdf': 'pdf', 'site/_bibliography/a.bib': entry('a', 'Anchors', 'pdf = {../private.pdf},') }),
  ];
  await offprint('init', root, '--from', join(outer, 'site'));
  expect(filesUnder(root).filter((path) => /\.(?:pdf|bib)$/.test(path))).toEqual(['/content/publications/a.bib']);
});

test('--from writes nothing if it finds no paper', async () => {
  const root = folderWith();
  const { status, stderr } = await offprint('init', root, '--from', folderWith({ 'notes.txt': 'Buy milk.' }));
  expect([status, readdirSync(root)]).toEqual([1, []]);
  expect(stderr).toContain('Found no paper');
});

test('--from moves a whole site into a folder of its own, and says what came and what did not', async () => {
  const old = folderWith({
    '_config.yml': 'title: Reed Lab',
    'papers.md': '---\ntitle: Papers\n---\n{% bibliography %}\n{% gallery %}',
    '_bibliography/references.bib': entry('a', 'Anchors'),
  });
  const before = filesUnder(old);
  expect(await offprint('init', old, '--from', old)).toMatchObject({ status: 1 });
  const root = folderWith();
  const { stdout } = await offprint('init', root, '--from', old);
  expect(filesUnder(old)).toEqual(before);
  expect(loadProject(root).settings.title).toBe('Reed Lab');
  expect(stdout).toContain('Brought from the Jekyll site: 1 paper, 0 people');
  for (const report of [stdout, readFileSync(join(root, 'left-behind.txt'), 'utf8')])
    expect(report).toContain('papers.md:5  {% gallery');
});

test('a new site is told its first steps', async () => {
  const { stdout } = await offprint('init', folderWith());
  expect(stdout).toContain(
    'Next, put a bibliography in content/publications/, name the site in content/site.yaml, and run',
  );
  expect(stdout).toMatch(/need Offprint installed here.*\nNext, /);
  expect(stdout).not.toContain('pull requests');
});

test.each(['--issue-form', '--sync-workflow'])('%s on a site in use asks only for what is left to do', async (flag) => {
  const root = folderWith({ 'content/site.yaml': 'title: Ours', 'content/publications/a.bib': entry('a', 'Anchors') });
  const { stdout } = await offprint('init', root, flag);
  expect(stdout).not.toMatch(/content\/publications|name the site/);
  expect(stdout).toContain('allow GitHub Actions to create pull requests');
  expect(readdirSync(join(root, 'content/publications'))).toEqual(['a.bib']);
});

test('says so when it takes the bibliographies of a site whose pages it cannot read', async () => {
  const old = folderWith({ '_config.yml': 'title: Rope Lab', 'backup.bib': entry('a', 'Anchors') });
  const { stderr } = await offprint('init', folderWith({}), '--from', old);
  expect(stderr).toContain('Every bibliography in it is taken');
});
