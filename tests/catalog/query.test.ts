import { expect, test } from 'vitest';
import { citedPaper } from '../../src/catalog/cited.ts';
import { selectWorks } from '../../src/catalog/query.ts';
import { finderOf, shortCitation } from '../../src/site/bodies/citations.ts';
import { openSite } from '../site/open.ts';

const lab = async () => (await openSite({}, 'tests/fixtures/lab')).site;

test.each([
  [{ author: 'N. Oduya' }, ['oduya2024tides', 'oduya2021c']],
  [{ author: 'femke', type: 'thesis' }, ['plas2019']],
  [{ topic: 'Tides', year: '2021-2024', limit: 1 }, ['oduya2024tides']],
  [{ year: 2018, type: 'Journal article' }, ['editorial2018']],
  [
    { year: [2018, '2021-2021'], type: ['thesis', 'article-journal', 'paper-conference'] },
    ['oduya2021c', 'editorial2018'],
  ],
  [{ selected: true }, ['oduya2024tides']],
  [{ selected: 'false', author: 'N. Oduya' }, ['oduya2024tides', 'oduya2021c']],
])('the query %j', async (query, keys) => {
  expect(selectWorks(await lab(), query).map(({ key }) => key)).toEqual(keys);
});

test('a venue is named by its slug or its title', async () => {
  const site = await lab();
  const [{ path, title, works }] = site.venues;
  for (const venue of [path.split('/')[2], title]) expect(selectWorks(site, { venue })).toEqual(works);
});

test.each([
  [{ topic: 'tidse' }, 'no topic "tidse". Did you mean "tides"?'],
  [{ auther: 'femke' }, 'no attribute "auther". Did you mean "author"?'],
  [{ year: 'last' }, 'Cannot read the year "last"'],
  [{ limit: 'few' }, 'Cannot read the limit "few"'],
  [{ selected: 'maybe' }, 'Cannot read "maybe" for "selected"'],
])('the query %j is refused', async (query, message) => {
  const site = await lab();
  expect(() => selectWorks(site, query)).toThrow(message);
});

test('<Cite> names a paper by DOI or key, and refuses a name that is not one paper', async () => {
  const site = await lab();
  const finder = finderOf(site);
  const label = shortCitation(citedPaper(finder, 'https://doi.org/10.5555/pointers.2021'), site);
  expect(label).toBe('Oduya and van der Plas (2021)');
  expect(() => citedPaper(finder, 'plas2091')).toThrow('The nearest is "plas2019"');
  expect(() => citedPaper(finder, 'editorial')).toThrow('several papers');
});

test('a paper whose type has no label is among the others, and its page does not call it "Other"', async () => {
  const items = [
    { id: 'knots', type: 'standard', title: 'Knots' },
    { id: 'ropes', type: 'document', title: 'Ropes', genre: 'poster' },
    { id: 'tides', type: 'book', title: 'Tides' },
  ];
  const { site, pages } = await openSite({ 'content/publications/a.json': JSON.stringify(items) });
  expect(selectWorks(site, { type: 'Other' }).map(({ key }) => key)).toEqual(['knots', 'ropes']);
  expect(items.map(({ id }) => pages.get(`/papers/${id}/`)().type)).toEqual(['Publication', 'Poster', 'Book']);
});
