import { expect, test } from 'vitest';
import { buildCatalog } from '../../src/catalog/catalog.ts';
import type { Catalog } from '../../src/catalog/model.ts';
import { entry, messagesOf, read } from '../formats/reading.ts';
import { mdx, projectWith } from '../project/folders.ts';
import { catalogOf, pathsOf } from './building.ts';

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
  [['Varga IM', 'Imre M. Varga', 'VARGA, IM', 'Dr. Imre Varga', 'Imre M. Varga'], 'Imre M. Varga'],
  [['Qinghe He (何青禾)', '何青禾', 'He, Q.'], 'Qinghe He'],
  [['Charles (Chuck) Quast', 'Charles F. Quast', 'Charles F. Quast', 'C. Quast'], 'Charles F. Quast'],
  [['{Nell Oduya}', 'Nell Oduya'], 'Nell Oduya'],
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
  [['Wei Lin (林伟)', 'Wei Lin (林薇)']],
  [['Wei (Will) Lin', 'Wei (David) Lin']],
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

test('a name that fits two numbered namesakes joins neither', () => {
  expect(papersBy('Wei Q. Lin', 'Wei Lin 0001', 'Wei Lin 0002').people).toHaveLength(3);
});

test.each([
  ['Ute Halvorsen', ['Ute J. Brandl', 'Ute Brandl', 'Ute Halvorsen']],
  ['Ute Halvorsen', ['Ute J. Brandl', 'U. Brandl', 'Ute K. Halvorsen', 'U. Halvorsen']],
  ['Ute Halvorsen Brandl', ['Ute J. Brandl', 'U. J. Brandl', 'Ute Brandl']],
  ['Uta Brandl', ['Ute J. Brandl', 'Uta J. Brandl', 'U. J. Brandl', 'U. Brandl']],
  ['U. H. Brandl', ['Ute Brandl', 'U. J. Brandl']],
])('the alias %s leaves Ute Brandl with all of %j', (alias, bylines) => {
  const { catalog } = projectWith({
    'publications/a.bib': bylines.map((author, at) => entry(`k${at}`, { author, title: `Paper ${at}` })).join(''),
    'people/ute.mdx': mdx('name: Ute Brandl', `aliases: [${alias}]`),
  });
  expect(catalog.people.map(({ path, works }) => [path, works.length])).toEqual([['/authors/ute/', bylines.length]]);
});

test('an alias of initials does not draw in someone with another first name', () => {
  const { catalog } = projectWith({
    'publications/a.bib': entry('a', { author: 'Udo Halvorsen' }),
    'people/ute.mdx': mdx('name: Ute Brandl', 'aliases: [U. Halvorsen]'),
  });
  expect(peopleOf(catalog)).toEqual(['Ute Brandl', 'Udo Halvorsen']);
});

const worksByPerson = ({ people }: Catalog): Record<string, string[]> =>
  Object.fromEntries(people.map(({ title, works }) => [title, works.map((work) => work.title)]));

test.each([
  ['Nell Beth Oduya', 'Noah Oduya', 1],
  ['Nell Beth Oduya', 'Noah B. Oduya', 0],
  ['Noah Oduya', 'Nell Beth Oduya', 0],
])('the member %s, beside %s, has %i papers by N.B. Oduya, whose address works', (member, other, count) => {
  const { catalog } = projectWith({
    'publications/a.bib': entry('a', { author: 'N.B. Oduya' }) + entry('b', { author: other, title: 'Knots' }),
    'people/member.mdx': mdx(`name: ${member}`),
  });
  expect(worksByPerson(catalog)[member]).toHaveLength(count);
  expect(pathsOf(catalog)).toContain('/authors/n-b-oduya/');
});

test('editors are credited with the volume, and not with the papers in it', () => {
  const catalog = catalogOf(
    entry('a', { author: 'Nell Oduya', editor: 'Imre Varga and Ute Brandl', title: 'A Chapter' }, 'incollection') +
      entry('b', { author: undefined, editor: 'Imre Varga', title: 'Collected Knots' }, 'proceedings') +
      entry('c', { author: 'Otis Pellham', editor: 'Imre Varga', title: 'The Letters' }, 'book'),
  );
  expect(worksByPerson(catalog)).toEqual({
    'Nell Oduya': ['A Chapter'],
    'Otis Pellham': ['The Letters'],
    'Imre Varga': ['Collected Knots', 'The Letters'],
  });
  expect(catalog.redirects.people).toEqual([{ path: '/authors/ute-brandl/', targets: [] }]);
});

test('the author of a chapter may be an editor of its volume', () => {
  const catalog = catalogOf(
    entry('a', { author: 'I. Varga', editor: 'Imre Varga', title: 'A Chapter' }, 'incollection'),
  );
  expect(worksByPerson(catalog)).toEqual({ 'Imre Varga': ['A Chapter'] });
});

test("a person's address outlasts a file that changes how their name is read", () => {
  const { records, diagnostics } = read(entry('a', { author: 'Nell Oduya' }));
  records[0]!.formerFacts = [{ ...records[0]!.facts, authors: { names: [{ family: 'noduya' }] } }];
  expect(pathsOf(buildCatalog({ records, diagnostics }))).toContain('/authors/noduya/');
});

test.each(['orcid: 0000-0002-1825-0097', 'dblp: 12/3456'])('two members who both give %s stay two', (identifier) => {
  const { catalog } = projectWith({
    'publications/a.bib': entry('a', { author: 'Imre Varga', title: 'On Knots' }),
    'people/imre.mdx': mdx(`name: Imre Varga\n${identifier}`),
    'people/nell.mdx': mdx(`name: Nell Oduya\n${identifier}`),
  });
  expect(worksByPerson(catalog)).toEqual({ 'Imre Varga': ['On Knots'], 'Nell Oduya': [] });
  expect(catalog.people.flatMap(({ orcid, dblp }) => orcid ?? dblp ?? [])).toEqual([]);
  expect(catalog.diagnostics.filter(({ code }) => code === 'copied-identifier')).toMatchObject([
    { file: 'content/people/imre.mdx', message: expect.stringContaining('as Nell Oduya.') },
    { file: 'content/people/nell.mdx' },
  ]);
});
