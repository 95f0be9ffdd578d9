import { expect, test } from 'vitest';
import { openSite } from './open.ts';

const queries = async () => (await openSite({}, 'tests/fixtures/lab')).queries;

test.each([
  [{ author: 'N. Oduya' }, ['oduya2024tides', 'oduya2021c']],
  [{ author: 'femke', type: 'thesis' }, ['plas2019']],
  [{ topic: 'Tides', year: '2021-2024', limit: 1 }, ['oduya2024tides']],
  [{ year: 2018, type: 'Journal article' }, ['editorial2018']],
  [{ selected: true }, ['oduya2024tides']],
])('<Publications> with %j', async (filter, keys) => {
  expect((await queries()).rows(filter).map(({ key }) => key)).toEqual(keys);
});

test.each([
  [{ topic: 'tidse' }, 'no topic "tidse". Did you mean "tides"?'],
  [{ auther: 'femke' }, 'no attribute "auther". Did you mean "author"?'],
  [{ year: 'last' }, 'cannot read the year "last"'],
  [{ limit: 'few' }, 'cannot read the limit "few"'],
])('<Publications> refuses %j', async (filter, message) => {
  const site = await queries();
  expect(() => site.rows(filter)).toThrow(message);
});

test('<Cite> names a paper by DOI or key, and refuses a name that is not one paper', async () => {
  const site = await queries();
  expect(site.citation('https://doi.org/10.5555/pointers.2021').label).toBe('Oduya and van der Plas (2021)');
  expect(() => site.citation('plas2091')).toThrow('The nearest is "plas2019"');
  expect(() => site.citation('editorial')).toThrow('several papers');
});
