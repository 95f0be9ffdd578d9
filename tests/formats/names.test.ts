import { expect, test } from 'vitest';
import { nameFromCsl, parseMedlineName, parseName } from '../../src/formats/fields/names.ts';
import { entry, messagesOf, namesOf, read } from './reading.ts';

test.each([
  ['Nell B. Oduya', { given: 'Nell B.', family: 'Oduya' }],
  ['N.B.Oduya', { given: 'N.B.', family: 'Oduya' }],
  ['Oduya N.B.', { given: 'N.B.', family: 'Oduya' }],
  ['Nell Oduya.', { given: 'Nell', family: 'Oduya' }],
  ['Femke van der Plas', { given: 'Femke', family: 'van der Plas' }],
  ['Plas, Femke van der', { given: 'Femke', family: 'van der Plas' }],
  ['Otis Pellham Jr.', { given: 'Otis', family: 'Pellham', suffix: 'Jr.' }],
  ['Pellham, Jr., Otis', { given: 'Otis', family: 'Pellham', suffix: 'Jr.' }],
  ['Pellham Jr., Otis', { given: 'Otis', family: 'Pellham', suffix: 'Jr.' }],
  ['Wei Lin 0002', { given: 'Wei', family: 'Lin', namesake: '0002' }],
  ['Nell Oduya*†', { given: 'Nell', family: 'Oduya', marks: '*†' }],
  ['Nell Oduya¹²', { given: 'Nell', family: 'Oduya' }],
  ['Nell Oduya (editor)', { given: 'Nell', family: 'Oduya' }],
  ['Wei (Will) Lin', { given: 'Wei (Will)', family: 'Lin' }],
  ['M"uller, Z.', { given: 'Z.', family: 'Müller' }],
  ['Suwardi', { family: 'Suwardi' }],
  ['林小舟', { literal: '林小舟' }],
  ['The Knot Consortium', { literal: 'The Knot Consortium' }],
  ['*', undefined],
])('the name %s', (printed, name) => {
  expect(parseName(printed)).toEqual(name);
});

test("MEDLINE's initials need no full stops", () => {
  expect(parseMedlineName('Oduya NB')).toEqual({ family: 'Oduya', given: 'NB' });
});

test('a CSL name keeps its particle and ORCID iD', () => {
  const name = {
    given: 'Femke',
    'non-dropping-particle': 'van der',
    family: 'Plas',
    ORCID: 'https://orcid.org/0000-0002-1825-0097',
  };
  expect(nameFromCsl(name)).toEqual({ given: 'Femke', family: 'van der Plas', orcid: '0000-0002-1825-0097' });
});

test.each([
  ['{Barnes and Noble} and Oduya, Nell', ['Barnes and Noble', 'Oduya, Nell']],
  ['Irene {De Santo} AND Imre\n Varga', ['De Santo, Irene', 'Varga, Imre']],
  ['De Santo, Irene Maria', ['De Santo, Irene Maria']],
  ['Otis {Pellham, Jr.}', ['Pellham, Otis, Jr.']],
  ['\\textbf{Nell Oduya} and {\\bf Imre Varga}', ['Oduya, Nell', 'Varga, Imre']],
  ['Zo{\\"e} M{\\\\"u}ller', ['Müller, Zoë']],
  ['Nell Oduya$^{1,2}$', ['Oduya, Nell']],
])('the BibTeX list %j is read in silence', (author, names) => {
  const { records, diagnostics } = read(entry('a', { author }));
  expect(namesOf(records[0]!.facts.authors)).toEqual(names);
  expect(diagnostics).toEqual([]);
});

test.each([
  ['N. Oduya, I. Varga', ['Oduya, N.', 'Varga, I.'], 'not separated by one "and"'],
  [
    'Nell Oduya, Imre Varga, and Ute Brandl',
    ['Oduya, Nell', 'Varga, Imre', 'Brandl, Ute'],
    'not separated by one "and"',
  ],
  ['Oduya, N., Varga, I.', ['Oduya, N.', 'Varga, I.'], 'not separated by one "and"'],
  ['Oduya, N.; Varga, I.', ['Oduya, N.', 'Varga, I.'], 'not separated by one "and"'],
  ['Oduya, N.andVarga, I.', ['Oduya, N.', 'Varga, I.'], 'not separated by one "and"'],
  ['Oduya, N. and  and Varga, I.', ['Oduya, N.', 'Varga, I.'], 'an "and" too many'],
  ['Oduya, N., and Varga, I.', ['Oduya, N.', 'Varga, I.'], 'Stray punctuation'],
  ['N. Oduya et al.', ['Oduya, N.'], 'read as "and others"'],
  ['N. {Oduya et al.}', ['Oduya, N.'], 'read as "and others"'],
  ['N. Oduya {\\em et al.}', ['Oduya, N.'], 'read as "and others"'],
])('the BibTeX list %j is mended', (author, names, message) => {
  const sources = read(entry('a', { author }));
  expect(namesOf(sources.records[0]!.facts.authors)).toEqual(names);
  expect(sources.records[0]!.facts.authors?.truncated ?? false).toBe(author.includes('et al'));
  expect(messagesOf(sources, 'mended')).toEqual([expect.stringContaining(message)]);
});
