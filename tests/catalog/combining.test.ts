import { describe, expect, test } from 'vitest';
import { combine } from '../../src/catalog/merge/combine.ts';
import { entry, type Fields, plain, read } from '../formats/reading.ts';
import { catalogOf } from './building.ts';

describe('a record that sync fetched', () => {
  /** The maintainer's record is the barer, and comes later by key, so that only its folder puts it first. */
  function withSynced(own: Fields, fetched: Fields) {
    const { works } = catalogOf({
      'content/publications/group.bib': entry('z', { doi: '10.5555/1', ...own }),
      'content/publications/synced/details/a.bib': entry('a', {
        doi: '10.5555/1',
        publisher: 'Twine',
        issn: '1234-5679',
        ...fetched,
      }),
    });
    return works.map(({ facts }) => plain(facts));
  }

  test.each<[string, Fields, Fields]>([
    ['an online year', { volume: 7 }, { volume: 7, year: 2019 }],
    ['an online year, though it knows the volume', {}, { volume: 7, year: 2019 }],
    ['a repeated author', {}, { author: 'Nell Oduya and Imre Varga and I. Varga' }],
    ['authors in another order', { author: 'Oduya, Nell and Varga, Imre' }, { author: 'Imre Várga and Nell Oduya' }],
    ['a running head', {}, { title: 'Folding Sparse Lattices on Shared Memory: Lattice Folding' }],
    ['another name of the journal', {}, { journal: 'Knots' }],
  ])('does not bring in %s', (_, own, fetched) => {
    expect(withSynced(own, fetched)).toMatchObject([
      {
        title: 'Folding Sparse Lattices on Shared Memory',
        authors: ['Oduya, Nell', 'Varga, Imre'],
        venue: 'Journal of Knots',
        date: [2020],
        publisher: 'Twine',
      },
    ]);
  });

  test.each<[string, Fields, Fields, object]>([
    ['a cut list of authors', { author: 'Nell Oduya and others' }, {}, { authors: ['Oduya, Nell', 'Varga, Imre'] }],
    ['initials', { author: 'N. Oduya and I. Varga' }, {}, { authors: ['Oduya, Nell', 'Varga, Imre'] }],
    ['the year of a paper that had no issue yet', {}, { volume: 7, year: 2021 }, { date: [2021], volume: '7' }],
    ['a missing journal', { journal: undefined }, {}, { venue: 'Journal of Knots' }],
    ['a series given as the venue', { journal: 'Lecture Notes in Physics' }, {}, { venue: 'Journal of Knots' }],
  ])('mends %s', (_, own, fetched, mended) => {
    expect(withSynced(own, fetched)).toMatchObject([mended]);
  });
});

test('a conference paper stays one where a better source calls it a chapter', () => {
  const { records } = read(entry('a', {}, 'incollection') + entry('b', {}, 'inproceedings'));
  expect(combine(records).facts.type).toBe('paper-conference');
});

test('a paper has the grants of all its records', () => {
  const [a, b] = read(entry('a') + entry('b')).records;
  a!.facts.grants = ['A-1'];
  b!.facts.grants = ['B-2', 'A-1'];
  expect(combine([a!, b!]).facts.grants).toEqual(['A-1', 'B-2']);
});

test('a paper is retracted if any of its records says so', () => {
  const [a, b] = read(entry('a') + entry('b')).records;
  expect(combine([a!, { ...b!, facts: { ...b!.facts, retracted: true } }]).facts.retracted).toBe(true);
});

describe('a preprint that says where it appeared', () => {
  const [preprint, paper] = read(entry('a', { journal: 'arXiv:1901.01234', year: 2019 }) + entry('b')).records;
  preprint!.facts.publishedIn = { type: 'article-journal', venue: 'J. Knots', volume: '3', date: [2021] };

  test('is that paper', () => {
    const { facts } = combine([preprint!]);
    expect(facts).toMatchObject({ type: 'article-journal', venue: 'J. Knots', date: [2021], arxiv: '1901.01234' });
    expect(facts).not.toHaveProperty('publishedIn');
  });

  test("yields to the paper's own record", () => {
    expect(combine([paper!, preprint!]).facts).toMatchObject({ venue: 'Journal of Knots', date: [2020] });
  });
});

describe('a paper that links to its preprint', () => {
  const DOI = '10.1101/2020.01.02.123456';
  const worksOf = (...records: Fields[]) =>
    catalogOf({ 'content/publications/a.bib': records.map((fields, at) => entry(`k${at}`, fields)).join('') }).works;
  const preprint = { journal: 'bioRxiv', doi: DOI };
  const article = { preprint: DOI, doi: '10.5555/1' };

  test.each([`http://dx.doi.org/${DOI}`, `https://www.biorxiv.org/content/${DOI}v2.full`, 'https://doi.org/gts7'])(
    'has one link to it: %s',
    (target) =>
      expect(worksOf({ preprint: target }, preprint).map(({ facts }) => facts.links)).toEqual([
        [{ kind: 'preprint', target }],
      ]),
  );

  test('takes it in, though it was renamed', () => {
    const renamed = { ...preprint, title: 'Why Wet Rope Slips on Steel' };
    expect([worksOf(article, renamed).length, worksOf({}, renamed).length]).toEqual([1, 2]);
  });

  test('does not take it in by a link that was copied, nor as a data set', () => {
    const other = { ...preprint, title: 'Why Wet Rope Slips on Steel' };
    expect(worksOf(article, { journal: 'bioRxiv', doi: '10.1101/2020.05.06.654321' }, other)).toHaveLength(2);
    const dataset = entry('a', article, 'dataset');
    expect(catalogOf({ 'content/publications/a.bib': dataset + entry('b', other) }).works).toHaveLength(2);
  });

  test('leaves it to an article that has nearly its title', () => {
    const titles = ['Why Wet Rope Slips on Steel Bollard', 'Why Wet Rope Slips on Steel Bollards'];
    const works = worksOf(article, { ...preprint, title: titles[0] }, { title: titles[1], doi: '10.5555/2' });
    expect(Object.fromEntries(works.map(({ facts, records }) => [facts.doi, records.length]))).toEqual({
      '10.5555/1': 1,
      '10.5555/2': 2,
    });
  });

  test('stays apart from another that came of the same preprint', () => {
    const later = { preprint: DOI, doi: '10.5555/2', journal: 'Rope Letters', year: 2022 };
    expect(worksOf(article, later)).toHaveLength(2);
  });
});

test.each([
  ['patent', ''],
  ['article', 'journal = {US Patent}, volume = {10,123,456},'],
  ['incollection', 'booktitle = {United States Patent and Trademark Office},'],
])('a patent as @%s is neither the paper nor the preprint of its title', (type, office) => {
  const same = 'title = {Folding Sparse Lattices on Shared Memory}, author = {Nell Oduya and Imre Varga}, year = 2020';
  const counts = ['booktitle = {Proceedings of KNOTS}', 'eprint = {2001.01234}, journal = {arXiv}'].map((place) => {
    const text = `@${type}{a, ${office} ${same}}\n@inproceedings{b, ${place}, ${same}}`;
    return catalogOf({ 'content/publications/a.bib': text }).works.length;
  });
  expect(counts).toEqual([2, 2]);
});
