import { expect, test } from 'vitest';
import { parseDate } from '../../src/formats/fields/dates.ts';
import { findArxiv, findDoi, parseDoi } from '../../src/formats/fields/identifiers.ts';
import { pageRange } from '../../src/formats/fields/pages.ts';
import { typeOfVenue } from '../../src/formats/fields/venue-types.ts';

test.each([
  ['2019/10//', [2019, 10]],
  ['2018 Apr 15', [2018, 4, 15]],
  ['20200304', [2020, 3, 4]],
  ['2021-02-30', [2021, 2]],
  ['03/2020', [2020, 3]],
  ['01/02/2024', [2024]],
  ['17/05/2019', [2019, 5, 17]],
  ['5/17/2019 10:00', [2019, 5, 17]],
  ['4. 3. 2020', [2020, 3, 4]],
  ['n.d.', undefined],
])('the date %s', (text, date) => {
  expect(parseDate(text)).toEqual(date);
});

test.each([
  ['DOI: 10.5555/AbC.', '10.5555/abc'],
  ['http://dx.doi.org/10.5555%2Fabc?via=x', '10.5555/abc'],
  ['10.1002/(SICI)1097(1996)1:2<3::AID-X>3.0.CO;2-#', '10.1002/(sici)1097(1996)1:2<3::aid-x>3.0.co;2-#'],
  ['(10.5555/abc)', '10.5555/abc'],
  ['10.5555/', undefined],
])('the DOI field %s', (text, doi) => {
  expect(parseDoi(text)).toBe(doi);
});

test.each([
  ['https://link.springer.com/article/10.1007/s1-2', '10.1007/s1-2'],
  ['https://onlinelibrary.wiley.com/doi/10.1002/x.1/abstract', '10.1002/x.1'],
  ['https://example.org/content/10.1101/123v2.full', undefined],
])('the DOI in the address %s', (text, doi) => {
  expect(findDoi(text)).toBe(doi);
});

test.each([
  ['https://arxiv.org/pdf/2001.01234v2.pdf', '2001.01234'],
  ['10.48550/arXiv.2001.01234', '2001.01234'],
  ['arXiv:hep-th/9901001', 'hep-th/9901001'],
  ['2001.01234', undefined],
])('the arXiv identifier in %s', (text, id) => {
  expect(findArxiv(text)).toBe(id);
});

test.each([
  ['19', '11', '11-19'],
  ['1443', '51', '1443-51'],
  ['e7', undefined, 'e7'],
])('the pages from %s to %s', (first, last, range) => {
  expect(pageRange(first, last)).toBe(range);
});

test.each([
  ['SIGIR', 'paper-conference'],
  ['SIGIR Forum', 'article-journal'],
  ['Proc. Rope Days', 'paper-conference'],
  ['Proc. Natl. Acad. Sci. USA', 'article-journal'],
  ['Proc R Soc B', 'article-journal'],
  ['IEEE', undefined],
  ['Springer Science and Business Media LLC', undefined],
  ['Springer Journal of Ropes', 'article-journal'],
  ['World Patent Information', 'article-journal'],
  ['Volume 2: Ropes; Knots', 'paper-conference'],
  ['United States Patent US9000001 B2', 'patent'],
])('a paper in %s is of the type %s', (venue, type) => {
  expect(typeOfVenue(venue)).toBe(type);
});

test.each([
  ['paper', 'article-journal'],
  ['Conference and journal papers', 'article-journal'],
  ['conference', 'paper-conference'],
])('a paper in Rope Letters that its source calls "%s" is of the type %s', (kind, type) => {
  expect(typeOfVenue('Rope Letters', kind)).toBe(type);
});
