import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { proposeTopics } from '../../src/catalog/proposals/propose.ts';
import { loadProject } from '../../src/project/project.ts';
import { offprint } from '../helpers/command.ts';
import { folderWith } from '../helpers/scratch.ts';

const BY_AUTHOR = {
  'Oduya, Nell': [
    'A novel approach to sediment transport in estuaries',
    'Sediment transport under ice',
    'Towards efficient measuring of sediment transport',
    'Revisiting sediment transport after storms',
    'Dredging near harbours',
    'The cost of dredging',
  ],
  'Varga, Ilse': [
    'A novel approach to counting sea birds',
    'Sea birds of the north',
    'Why sea birds return',
    'An efficient census of a sea bird',
  ],
  'Plas, Femke': ['Tracking whales with GPS', 'Errors of GPS in fjords', 'A novel approach to mending GPS'],
};
const BIBTEX = Object.entries(BY_AUTHOR)
  .flatMap(([author, titles]) => titles.map((title) => ({ author, title })))
  .map(({ author, title }, at) => `@article{k${at}, title = {${title}}, author = {${author}}, year = ${2000 + at}}`)
  .join('\n');
const siteWith = (files = {}) => folderWith({ 'content/publications/a.bib': BIBTEX, ...files });
const proposed = (root) =>
  proposeTopics(loadProject(root).catalog.works).map(({ title, works }) => [title, works.length]);

test('topics are the subjects that recur, and never what any paper says of itself', () => {
  expect(proposed(siteWith())).toEqual([
    ['Sea birds', 4],
    ['Sediment transport', 4],
    ['GPS', 3],
    ['Dredging', 2],
  ]);
});

test('a subject that has a topic, or only hidden papers, is not proposed', () => {
  const hidden = [10, 11, 12].map((at) => [`content/papers/${at}.mdx`, `---\npaper: k${at}\nhidden: true\n---`]);
  const own = { 'content/topics/birds.mdx': '---\ntitle: Birds\nterms: [bird]\n---' };
  expect(proposed(siteWith({ ...Object.fromEntries(hidden), ...own }))).toEqual([
    ['Sediment transport', 4],
    ['Dredging', 2],
  ]);
});

test('it writes only on request, and the site then has the counts that it printed', async () => {
  const root = siteWith();
  expect((await offprint('topics', root)).stdout).toContain('content/topics/sea-birds.mdx: 4 papers');
  expect(readdirSync(join(root, 'content'))).toEqual(['publications']);

  expect((await offprint('topics', root, '--write', 'gps')).stdout).toContain('3 of 13 papers have a topic.');
  expect(readFileSync(join(root, 'content/topics/gps.mdx'), 'utf8')).toBe('---\ntitle: "GPS"\nterms: ["GPS"]\n---\n');
  expect(loadProject(root).catalog.topics.map(({ works }) => works.length)).toEqual([3]);
});

test('a name that was not proposed writes nothing', async () => {
  const root = siteWith();
  const { status, stderr } = await offprint('topics', root, '--write', 'gps', 'sea-bird');
  expect([status, stderr]).toEqual([1, expect.stringContaining('Did you mean "sea-birds"?')]);
  expect(readdirSync(join(root, 'content'))).toEqual(['publications']);
});
