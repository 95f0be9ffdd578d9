import { expect, test } from 'vitest';
import { advise } from '../../src/catalog/advice.ts';
import { loadProject } from '../../src/project/project.ts';
import { formatAccounts } from '../../src/project/report.ts';
import { folderWith } from '../helpers/scratch.ts';

const catalogWith = (rules) =>
  loadProject(
    folderWith({
      'content/site.yaml': `papers: ${rules}`,
      'content/people/nell.mdx': '---\nname: Nell Oduya\nfrom: 2018\n---',
      'content/publications/a.bib': `
        @article{early, title = {Anchors}, author = {Oduya, N. and Ash, Ada}, journal = {Old Letters}, year = 2010}
        @article{late, title = {Buoys}, author = {Oduya, Nell}, journal = {New Letters}, year = 2020}
        @phdthesis{thesis, title = {Cleats}, author = {Lind, Otto}, year = 2019}`,
    }),
  ).catalog;

test.each([
  ['{ include: { year: 2015- } }', ['late', 'thesis']],
  ['{ exclude: { type: [thesis, speech] } }', ['late', 'early']],
  ['{ byMembers: true }', ['late', 'early']],
  ['{ byMembers: during }', ['late']],
  ['{ include: { year: [2010, 2019] }, exclude: { author: Ada Ash } }', ['thesis']],
])('with the rules %s, the papers are %j', (rules, keys) => {
  expect(catalogWith(rules).works.map(({ key }) => key)).toEqual(keys);
});

test('what is left out has no author, venue or year on the site, and is accounted for', () => {
  const catalog = catalogWith('{ byMembers: during }');
  const { people, venues, years, accounts } = catalog;
  expect([...people, ...venues, ...years].map(({ title }) => title)).toEqual(['Nell Oduya', 'New Letters', '2020']);
  expect(formatAccounts(accounts)).toBe('3 records: 1 published, 0 merged, 0 hidden, 2 excluded, 0 reported.');
  expect(advise(catalog).flatMap(({ code, message }) => (code === 'excluded' ? message : []))).toEqual([
    '"Cleats": none of its authors is a member.',
    '"Anchors": none of its authors was a member in that year.',
  ]);
});

test.each(['{ exclude: { type: theses } }', '{ exclude: {} }', '{ exclude: { selected: no } }'])(
  'the rules %s stop everything',
  (rules) => {
    expect(() => catalogWith(rules)).toThrow(/^Stopped/);
  },
);
