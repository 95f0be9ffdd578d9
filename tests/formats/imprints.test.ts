import { expect, test } from 'vitest';
import { splitImprint } from '../../src/formats/fields/imprints.ts';
import { read } from './reading.ts';

test.each([
  ['Rope Letters 32 (7), 1514-1524, 2017', 'Rope Letters', '32', '7', '1514-1524'],
  ['Rope Letters, vol. 16, no. 10, p. 1161, 2025', 'Rope Letters', '16', '10', '1161'],
  ['Rope Letters, vol. 25, no. 9, (2026): 13638-13655.', 'Rope Letters', '25', '9', '13638-13655'],
  ['Rope Letters, pp. 303-316, vol. 2, Jun. 2019', 'Rope Letters', '2', undefined, '303-316'],
  ['Rope Letters, (152), 9, pp. 1989-2001, https://doi.org/10.1000/a.1', 'Rope Letters', '152', '9', '1989-2001'],
  ['Chaos. 2023 Jul 1;33(7):073119.', 'Chaos', '33', '7', '073119'],
  ['Rope Res. 4, e20 (2021)', 'Rope Res.', '4', undefined, 'e20'],
  ['Methods in Rope, 2074: 95-112, (2020)', 'Methods in Rope', '2074', undefined, '95-112'],
  ['Rope Research (2020) 30:854 – 872', 'Rope Research', '30', undefined, '854-872'],
  ['KNOTS , 122-140 ( 2020 )', 'KNOTS', undefined, undefined, '122-140'],
  ['Rope Days (3RD 2016), 255-259, 2016', 'Rope Days (3RD 2016)', undefined, undefined, '255-259'],
  ['Rope Res. 45 (Suppl 5): 149-156', 'Rope Res.', '45', 'Suppl 5', '149-156'],
  ['绳结学报, 2014, 2, 1-13', '绳结学报', '2', undefined, '1-13'],
  ['Rope Biology volume 4, Article number 1190 (2020)', 'Rope Biology', '4', undefined, '1190'],
  ['Cell 180, 1234-1245.e6', 'Cell', '180', undefined, '1234-1245.e6'],
  ['J. Rope Chem. C 2020, 124, 1234-1240', 'J. Rope Chem. C', '124', undefined, '1234-1240'],
  ['Brief Ropes. 2020 Jul 18:bbad259', 'Brief Ropes', undefined, undefined, 'bbad259'],
  ['Proc. 3RD, pp. 1-5', 'Proc. 3RD', undefined, undefined, '1-5'],
])('the imprint %s is read in its parts', (typed, venue, volume, issue, pages) => {
  expect(splitImprint(typed)).toEqual({ venue, volume, issue, pages });
});

test.each([
  'KNOTS 2020',
  'Rope Days, Leith, July 26-30, 2021',
  'Rope Days, Leith, 26-30 July 2021',
  'Annual Report 2019-2020',
  'Workshop on Rope 2.0',
  'Rope Days (RD 11)',
  "Rope Days '21",
  'pp. 1-5',
  'Rope Management 2020:11 9017–9024',
  'KNOTS, Las Vegas 25-29 October 2020',
  'KNOTS 2020 (2020.10.23)',
  'US Patent 10,123,456',
  'Technical Report 2019-03',
  'Rope Letters 33, 6333 6342',
])('all of %s is a venue', (venue) => {
  expect(splitImprint(venue)).toEqual({ venue });
});

const factsOf = (fields) => read(`---\ntitle: On Knots\npublication_types: ["2"]\n${fields}\n---\n`).records[0]!.facts;

test("HugoBlox's publication may be given in parts, and one text stays whole", () => {
  expect(factsOf('publication: { name: Rope Letters, volume: 4, issue: 2 }')).toMatchObject({
    venue: 'Rope Letters',
    volume: '4',
    issue: '2',
  });
  expect(factsOf('publication: Rope Letters 4(2), 20-31').venue).toBe('Rope Letters 4(2), 20-31');
});

test('a record keeps how it read as one text, which its address may have come from', () => {
  const [{ formerFacts }] = read(
    '- title: On Knots\n  publisher: Rope Letters 4, 20-31, 2021\n  plugin: google-scholar.py',
  ).records;
  expect(formerFacts).toMatchObject([{ venue: 'Rope Letters 4, 20-31, 2021' }]);
});

test("HugoBlox's authors may be typed on one line, and end in a legend", () => {
  const { authors, legend } = factsOf(
    'authors: [Nell Oduya* and Ivo Varga*, "*&ast;These authors contributed equally*"]',
  );
  expect(authors!.names.map(({ family, marks }) => family + marks)).toEqual(['Oduya*', 'Varga*']);
  expect(legend).toEqual({ '*': 'These authors contributed equally' });
});

test('a name before a remark is no legend', () => {
  const { authors, legend } = factsOf('authors: [Ivo Varga, "*Nell Oduya - corresponding author"]');
  expect([authors!.names.length, legend]).toEqual([2, undefined]);
});

test('a legend may have a dash in it', () => {
  const { legend } = factsOf('authors: [Ivo Varga*, "* Co-first authors - equal contribution"]');
  expect(legend).toEqual({ '*': 'Co-first authors - equal contribution' });
});
