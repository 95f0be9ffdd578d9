import { expect, test } from 'vitest';
import { readSources } from '../../src/formats/read-sources.ts';

const paper = (fields) => `@inproceedings{a, author = {Ann Lee}, ${fields}}`;
const LONG_TITLE = 'title = {Knots that Hold under a Changing Load}';
const VOLUME = '@proceedings{proc, title = {Knots}, year = 2018}';
const HUGO_PAGE = {
  'publication/splices/index.md':
    '---\ntitle: Splices\nauthors: [admin]\ndate: 2020-01-01\npublication_types: ["2"]\n---',
};

function read(folder, cache) {
  const files = Object.entries(folder).map(([path, text]) => ({ path, text }));
  const attachments = files.filter(({ text }) => !text).map(({ path }) => path);
  return readSources(
    files.filter(({ text }) => text),
    attachments,
    cache,
  );
}

test.each([
  ['a string', { 'a.bib': paper('title = name') }, { 'b.bib': '@string{name = "Hitches"}' }],
  [
    'a macro',
    { 'a.bib': paper(String.raw`title = {On \rope{}}`) },
    { 'b.bib': String.raw`@preamble{"\newcommand{\rope}{Hemp}"}` },
  ],
  ['a parent', { 'a.bib': paper('title = {Bends}, crossref = {proc}') }, { 'b.bib': VOLUME }],
  ['a child', { 'a.bib': VOLUME }, { 'b.bib': paper('title = {Bends}, crossref = {proc}') }],
  [
    'a namesake',
    {
      'a.bib': paper(`${LONG_TITLE}, crossref = {proc}, year = 2018, booktitle = {Knots}`),
      'b.bib': '@proceedings{proc, volume = 3}',
    },
    { 'c.bib': `@article{other, ${LONG_TITLE}}` },
  ],
  ['a profile', HUGO_PAGE, { 'authors/admin/_index.md': '---\ntitle: Ann Lee\n---' }],
  ['a PDF', HUGO_PAGE, { 'publication/splices/splices.pdf': '' }],
])('a cached file is read again when %s comes or goes in another', (_, folder, added) => {
  const [without, withIt] = [folder, { ...folder, ...added }];
  expect(read(withIt).records[0]).not.toEqual(read(without).records[0]);
  const cache = new Map();
  for (const each of [without, withIt, without]) expect(read(each, cache)).toEqual(read(each));
});

test('a cached file is not read again for a change that it does not use', () => {
  const [cache, folder] = [new Map(), { 'a.bib': paper('title = name'), 'b.bib': '@string{name = "Hitches"}' }];
  const [first] = read(folder, cache).records;
  expect(read({ ...folder, 'c.bib': '@string{other = "Bends"}' }, cache).records[0]).toBe(first);
  expect(read({ ...folder, 'b.bib': '@string{name = "Bends"}' }, cache).records[0].facts.title).toEqual(['Bends']);
});
