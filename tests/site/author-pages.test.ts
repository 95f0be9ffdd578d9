import { describe, expect, test } from 'vitest';
import { generateBibtex } from '../../scripts/bench/generate.ts';
import { suggestAuthorPages } from '../../src/catalog/author-pages.ts';
import { readProject } from '../../src/project/project.ts';
import { warningsAbout } from '../../src/site/standalone/host-limits.ts';
import { folderWith } from '../helpers/scratch.ts';
import { openSite } from './open.ts';

const paper = (title, ...authors) =>
  `@article{${title}, title = {${title}}, author = {${authors.join(' and ')}}, journal = {Tides}, year = 2020}\n`;
const [NELL, OFTEN, ONCE, APART] = ['Oduya, Nell', 'Brandt, Ilse', 'Castro, Remy', 'Dahl, Yuki'];
const LAB = {
  'content/people/nell-oduya.md': '---\nname: Nell Oduya\n---',
  'content/publications/a.bib':
    paper('Anchors', NELL, OFTEN, ONCE) +
    ['Buoys', 'Cleats'].map((title) => paper(title, NELL, OFTEN)).join('') +
    ['Docks', 'Eddies', 'Fenders'].map((title) => paper(title, APART)).join(''),
};
const labWith = (choice, files = {}) => openSite({ ...LAB, ...files, 'content/site.yaml': `authorPages: ${choice}` });
const authorPages = ({ pages }) => [...pages.keys()].flatMap((path) => /^\/authors\/([^/]+)\/$/.exec(path)?.[1] ?? []);

describe.each([
  ['everyone', ['ilse-brandt', 'nell-oduya', 'remy-castro', 'yuki-dahl']],
  ['frequent', ['ilse-brandt', 'nell-oduya']],
  ['members', ['nell-oduya']],
])('authorPages: %s', (choice, slugs) => {
  test('gives those pages, and links to no other', async () => {
    const lab = await labWith(choice);
    expect(authorPages(lab).sort()).toEqual(slugs);
    const output = [...lab.pages.values(), ...lab.files.values()].map((make) => JSON.stringify(make?.())).join();
    const linked = new Set(Array.from(output.matchAll(/\/authors\/([a-z-]+)\//g), ([, slug]) => slug));
    expect([...linked].sort()).toEqual(slugs);
  });

  test('reports a redirect to an author who has no page', async () => {
    const { diagnostics } = await labWith(choice, { 'content/redirects.yaml': '/remy/: /authors/remy-castro/' });
    expect(diagnostics.some(({ code }) => code === 'dead-link')).toBe(!slugs.includes('remy-castro'));
  });

  test('keeps every name in the byline', async () => {
    const { pages } = await labWith(choice);
    expect(JSON.stringify(pages.get('/papers/anchors/')().row)).toMatch(/Nell Oduya.*Ilse Brandt.*Remy Castro/);
  });
});

test('someone whom a project names has a page', async () => {
  const lab = await labWith('members', { 'content/projects/p.md': '---\ntitle: Piers\npeople: [Remy Castro]\n---' });
  expect(authorPages(lab).sort()).toEqual(['nell-oduya', 'remy-castro']);
});

describe('large collaborations', () => {
  const papersBy = (largestByline) => ({
    'content/publications/a.bib': generateBibtex({ papers: 0, largestByline, collaborations: 4 }),
  });

  test('make a new site choose "frequent"', () => {
    const choiceFor = (files) => suggestAuthorPages(readProject(folderWith(files)).catalog);
    expect([LAB, papersBy(150)].map(choiceFor)).toEqual(['everyone', 'frequent']);
  });

  test('then add no files for more authors, and keep them all in cite.bib', async () => {
    const open = (authors) => openSite({ ...papersBy(authors), 'content/site.yaml': 'authorPages: frequent' });
    const [small, large] = [await open(150), await open(300)];
    expect([large.pages.size, large.files.size]).toEqual([small.pages.size, small.files.size]);
    expect(large.files.get(`${large.site.works[0].path}cite.bib`)().split(' and ')).toHaveLength(300);
  });
});

test.each([
  ['a small site', 100, 1e6, []],
  ['over 1 GB', 100, 11e6, [/^The site is 1,100 MB, and GitHub Pages takes 1 GB\. Set "authorPages: frequent"/]],
  ['too many files', 20_001, 1, [/^The site has 20,001 files, .* Set "authorPages: frequent"/]],
  ['one large file', 1, 30e6, [/^\/0\.pdf is 30 MB, and Cloudflare Pages takes 25 MiB a file/]],
])('the warnings of a build: %s', (_, length, bytes, expected) => {
  const files = Array.from({ length }, (_, at) => ({ path: `/${at}.pdf`, bytes }));
  expect(warningsAbout(files, 'everyone')).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});
