import { expect, test } from 'vitest';
import { openSite } from './open.ts';

const WORDS = ['Anchors', 'Buoys', 'Cleats', 'Davits', 'Eddies', 'Fenders', 'Gaffs'];
/** One a year, newest first. Every third is at a conference. */
const BIBTEX = WORDS.map((title, at) => {
  const [type, venue] = at % 3 === 0 ? ['inproceedings', 'booktitle'] : ['article', 'journal'];
  return `@${type}{${title}, title = {${title}}, author = {Oduya, Nell}, ${venue} = {${venue} of Ropes}, year = ${2020 - at}}`;
}).join('\n');

const siteWith = (lists: string, files = {}) =>
  openSite({ 'content/publications/a.bib': BIBTEX, 'content/site.yaml': `pageSize: 5\nlists: ${lists}`, ...files });
const outline = ({ years }) =>
  years.map(({ label, rows }) => [label, ...rows.map((row) => `${row.number} ${row.key}`)]);

test('groups and numbers run on over the pages of a list', async () => {
  const { pages } = await siteWith('{ groupBy: type, numbering: down }');
  expect(outline(pages.get('/papers/')())).toEqual([
    ['Journal articles', '7 Buoys', '6 Cleats', '5 Eddies', '4 Fenders'],
    ['Conference papers', '3 Anchors'],
  ]);
  expect(outline(pages.get('/papers/page/2/')())).toEqual([['Conference papers', '2 Davits', '1 Gaffs']]);
});

test("a list with no year headings sends its chart's bars to a search for the same papers", async () => {
  const { pages } = await siteWith('{ groupBy: type }');
  expect(pages.get('/authors/nell-oduya/')().chart.at(-1).href).toBe('/lab/search/?author=nell-oduya&year=2020');
  expect(pages.get('/papers/')().chart.at(-1).href).toBe('/lab/search/?year=2020');
});

test('a list of references changes with what only the reference shows, so no stale page is reused', async () => {
  const correction = { 'content/papers/a.mdx': '---\npaper: Anchors\neditors: [Femke Plas]\n---' };
  const [before, after] = [await siteWith('{ show: references }'), await siteWith('{ show: references }', correction)];
  const firstRow = ({ pages }) => pages.get('/papers/')().years[0].rows[0];
  expect(firstRow(after).reference).not.toBe(firstRow(before).reference);
});

test.each([
  ['groupBy="venue"', 'Cannot read "venue" for "groupBy". Write year or type or topic.'],
  ['groupby="type"', 'There is no attribute "groupby". Did you mean "groupBy"?'],
])('<Publications %s /> is refused at its line', async (attribute, message) => {
  const opening = siteWith('{}', { 'content/pages/a.mdx': `Text.\n\n<Publications ${attribute} />` });
  await expect(opening).rejects.toMatchObject({ diagnostics: [{ line: 3, message: `<Publications>: ${message}` }] });
});
