import { expect, test } from 'vitest';
import { advise } from '../../src/catalog/advice.ts';
import type { Catalog } from '../../src/catalog/model.ts';
import { entry, messagesOf } from '../formats/reading.ts';
import { catalogOf } from './building.ts';

/** One paper for each byline. */
const papersBy = (...bylines: string[]): Catalog =>
  catalogOf(bylines.map((author, at) => entry(`k${at}`, { author, title: `Paper ${at}` })).join(''));
const peopleOf = ({ people }: Catalog): string[] => people.map(({ title }) => title);

test.each([
  [['N. Oduya', 'Nell Oduya', 'Oduya, NB', 'Nell B. Oduya', 'Nell Oduya'], 'Nell Oduya'],
  [['Zoe Muller', 'Zoë Müller', 'Zoe Mueller'], 'Zoë Müller'],
  [['Jean-Luc Marais', 'J.-L. Marais', 'Jean Luc Marais'], 'Jean-Luc Marais'],
  [['Femke van der Plas', 'Van Der Plas, Femke', 'F. van der Plas'], 'Femke van der Plas'],
  [['Ch. Brandl', 'Christian Brandl', 'C. Brandl'], 'Christian Brandl'],
  [['XiaoZhou Lin', 'Xiaozhou Lin', 'Xiaozhou Lin', 'Xiao-Zhou Lin'], 'Xiaozhou Lin'],
  [['NELL ODUYA', 'NELL ODUYA', 'Nell Oduya'], 'Nell Oduya'],
  [['Ana García López', 'García López, Ana'], 'Ana García López'],
])('%j are one person', (names, title) => {
  expect(peopleOf(papersBy(...names))).toEqual([title]);
});

test.each([
  [['Nell Oduya', 'Noah Oduya']],
  [['Nell B. Oduya', 'Nell C. Oduya']],
  [['Ch. Brandl', 'Carl Brandl']],
  [['Wei Lin 0001', 'Wei Lin 0002']],
  [['Otis Pellham Jr.', 'Otis Pellham Sr.']],
  [['N. Oduya and Nell Oduya']],
  [['林小舟', '林大舟']],
])('%j are two people, with two pages', (names) => {
  expect(new Set(papersBy(...names).people.map(({ path }) => path)).size).toBe(2);
});

test('an ambiguous name is reported with its candidates, and has a page of its own', () => {
  const catalog = papersBy('Nell Oduya', 'Noah Oduya', 'N. Oduya');
  expect(peopleOf(catalog)).toEqual(['N. Oduya', 'Nell Oduya', 'Noah Oduya']);
  expect(messagesOf(catalog, 'ambiguous-name')).toEqual(['"N. Oduya" could be Nell Oduya or Noah Oduya.']);
});

test.each([
  ['joins two names', 'Brandl', '0000-0002-1825-0097', 1],
  ['separates one name', 'Oduya', '0000-0001-5109-3700', 2],
])('an ORCID iD %s', (_, family, ORCID, count) => {
  const authors = [
    { given: 'Nell', family: 'Oduya', ORCID: '0000-0002-1825-0097' },
    { given: 'Nell', family, ORCID },
  ];
  const items = authors.map((author, at) => ({ type: 'book', title: `Book ${at}`, author: [author] }));
  expect(catalogOf(JSON.stringify(items)).people).toHaveLength(count);
});

test('people are filed under their family name without its particles', () => {
  expect(peopleOf(papersBy('Ute Quast and Femke van der Plas and Nell Oduya'))).toEqual([
    'Nell Oduya',
    'Femke van der Plas',
    'Ute Quast',
  ]);
});

test('a typo in a name is pointed out only where a co-author is shared', () => {
  const adviceOn = (...bylines: string[]): string[] =>
    messagesOf({ diagnostics: advise(papersBy(...bylines)) }, 'similar-people');
  expect(adviceOn('Wolfgang Quast and Nell Oduya', 'Wolfang Quast and Nell Oduya')).toHaveLength(1);
  expect(adviceOn('Wolfgang Quast and Nell Oduya', 'Wolfang Quast and Imre Varga')).toEqual([]);
});
