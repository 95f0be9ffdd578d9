import { describe, expect, test } from 'vitest';
import { EXPORTS } from '../../src/cite/exports.ts';
import { catalogOf } from '../catalog/building.ts';
import { entry, type Fields, plain, read, titlesOf } from './reading.ts';

const factsOf = (text: string) => plain(read(text).records[0]!.facts);
const fromCsl = (item: object) =>
  factsOf(JSON.stringify({ id: 'a', type: 'article-journal', title: 'Knots', ...item }));

test.each<[Fields, string]>([
  [{ pages: 'no--no' }, 'pages'],
  [{ pages: 'N.PAG' }, 'pages'],
  [{ pages: '000--000' }, 'pages'],
  [{ volume: 'PP', number: 99, pages: '1--1' }, 'pages'],
  [{ volume: 0, number: 0 }, 'volume'],
  [{ volume: 'ahead-of-print' }, 'volume'],
  [{ publisher: '[s.n.]' }, 'publisher'],
  [{ note: 'N/A' }, 'note'],
  [{ pages: 'Unknown Pages' }, 'pages'],
  [{ volume: 'TODO' }, 'volume'],
  [{ abstract: '[No abstract available]' }, 'abstract'],
])('%j is no %s, on the site or in the copied entry', (fields, name) => {
  const { works, diagnostics } = catalogOf(entry('a', fields));
  expect(works[0]!.facts).not.toHaveProperty(name);
  expect(EXPORTS.bibtex(works)).not.toContain(name);
  expect(diagnostics).toEqual([]);
});

test.each([
  [{ title: 'N/A' }, { title: 'N/A' }],
  [
    { volume: 'XX', page: 'x-xx' },
    { volume: 'XX', pages: 'x-xx' },
  ],
  [{ volume: 0, issue: 1 }, { volume: '0' }],
  [
    { publisher: 'None', 'publisher-place': 'Nan' },
    { publisher: 'None', place: 'Nan' },
  ],
  [{ type: 'paper-conference', page: '1-1' }, { pages: '1' }],
  [
    { 'container-title': 'Corr. Sci.', volume: 3 },
    { venue: 'Corr. Sci.', volume: '3' },
  ],
  [{ keyword: '1,2-diols, salts (Na, K)' }, { keywords: ['1,2-diols', 'salts (Na, K)'] }],
  [{ issue: 'No. 3, Part 2' }, { issue: 'No. 3, Part 2' }],
])('cleaning %j deletes nothing real', (item, facts) => {
  expect(fromCsl(item)).toMatchObject(facts);
});

test.each([
  ['In *Proceedings of __Ropes__*', 'Proceedings of Ropes'],
  ['Proceedings of *SEM', 'Proceedings of *SEM'],
  ['Workshop on A* and D* Search', 'Workshop on A* and D* Search'],
  ['In *[Rope Days 2025](https://rope2025.test/a_(b))*', 'Rope Days 2025'],
])("HugoBlox's venue %s is %s", (typed, venue) => {
  expect(factsOf(`---\ntitle: Knots\nauthors: [Nell Oduya]\npublication: '${typed}'\n---\n`).venue).toBe(venue);
});

test.each([
  [
    { volume: 'Bd. 3', issue: 'no. 2-3', page: 'S. 997-+' },
    { volume: '3', issue: '2-3', pages: '997' },
  ],
  [{ DOI: '10.5555/ﬂux.1' }, { doi: '10.5555/flux.1' }],
  [{ title: 'RETRACTED ARTICLE: Knots' }, { title: 'Knots', retracted: true }],
  [{ issued: { literal: 'forthcoming' } }, { status: 'forthcoming' }],
  [{ note: 'Dull.\narXiv: 2001.01234\nPMID: 12' }, { arxiv: '2001.01234', pmid: '12', note: undefined }],
  [{ type: 'article', id: 'https://doi.org/10.5555/1' }, { type: 'document' }],
  [{ type: 'article', id: 'https://doi.org/10.1101/2020.01.01.1' }, { type: 'article' }],
])('the CSL %j is read as %j', (item, facts) => {
  expect(fromCsl(item)).toMatchObject(facts);
});

test("Zotero's one place is an event's only where there is an event", () => {
  const places = { 'event-place': 'Kiel', 'publisher-place': 'Kiel' };
  expect(fromCsl({ ...places, type: 'book' })).not.toHaveProperty('eventPlace');
  expect(fromCsl({ ...places, event: 'Ropes 2020' })).toMatchObject({ event: 'Ropes 2020', eventPlace: 'Kiel' });
});

describe('a merge conflict', () => {
  const conflict = (...sides: string[]) =>
    `<<<<<<< HEAD\n${sides.slice(0, -1).join('\n||||||| base\n')}\n=======\n${sides.at(-1)}\n>>>>>>> theirs\n`;
  const titled = (title: string) => entry(title, { title });

  test.each([
    ['between entries', `\n${conflict(titled('A'), titled('B'))}`, ['A', 'B'], 'Both sides'],
    ['with its base', `\n${conflict(titled('A'), titled('Old'), titled('B'))}`, ['A', 'B'], 'Both sides'],
    ['in a field', `TY  - JOUR\n${conflict('TI  - A', 'TI  - B')}ER  - \n`, ['A'], 'lines 5 to 5 are not read'],
    ['in JSON', `[{"id": "a", "type": "book",\n${conflict('"title": "A"', '"title": "B"')}}]`, ['A'], 'not read'],
    ['that was half resolved', '@misc{a, title = {A\n>>>>>>> theirs\nB}}', ['A B'], 'A marker'],
  ])('%s is an error, and its markers are not read', (_, text, titles, message) => {
    const sources = read(text);
    expect(titlesOf(sources)).toEqual(titles);
    expect(sources.diagnostics).toMatchObject([
      { code: 'merge-conflict', severity: 'error', line: 2, message: expect.stringContaining(message) },
    ]);
  });

  test('is not a rule between entries', () => {
    expect(read(`${titled('A')}=======\n${titled('B')}`).diagnostics).toEqual([]);
  });
});
