import { expect, test } from 'vitest';
import { advise } from '../../src/catalog/advice.ts';
import type { DeclaredVenue } from '../../src/catalog/declarations.ts';
import type { Venue } from '../../src/catalog/model.ts';
import { parseVenueName } from '../../src/catalog/venues/names.ts';
import { entry } from '../formats/reading.ts';
import { catalogOf } from './building.ts';

const venuesOf = (names: string[], venues: DeclaredVenue[] = []): Venue[] =>
  catalogOf(names.map((journal, at) => entry(`k${at}`, { journal, title: `Paper ${at}` })).join(''), { venues }).venues;

test.each([
  ['2014 IEEE Rope Computing Conference (RCC)', 'IEEE Rope Computing Conference', 'RCC'],
  [
    'Proceedings of the 51st Annual Symposium on Ropes, ROPE 2019, Phoenix, AZ, USA, June 23-26, 2019',
    'Symposium on Ropes',
    'ROPE',
  ],
  ["ROPE '09: Twenty-First Symposium on Ropes", 'Symposium on Ropes', 'ROPE'],
  ['Knots, Ropes and Twine, IEEE Transactions on', 'IEEE Transactions on Knots, Ropes and Twine', undefined],
  ['25th Meshing Roundtable', 'Meshing Roundtable', undefined],
  ['Journal of Knots, Vol 30 (4)', 'Journal of Knots', undefined],
  ['Proceedings of the IEEE', 'Proceedings of the IEEE', undefined],
  ['Proceedings of the ACM on Knots, Ropes, and Twine', 'Proceedings of the ACM on Knots, Ropes, and Twine', undefined],
  ['Annual Review of Knots', 'Annual Review of Knots', undefined],
])('%s is without its edition %s', (printed, title, acronym) => {
  expect(parseVenueName(printed)).toMatchObject({ title, acronym });
});

test.each([
  [['3rd Symposium on Ropes (ROPE 2019)', 'Proc. 4th Symposium on Ropes', 'ROPE'], ['Symposium on Ropes']],
  [['J. Appl. Knots', 'Journal of Applied Knots'], ['Journal of Applied Knots']],
  [['Natl. Knot Rev.', 'National Knot Review'], ['National Knot Review']],
  [
    ['Knot Review A', 'Knot Review B'],
    ['Knot Review A', 'Knot Review B'],
  ],
  [
    ['Symposium on Ropes (ROPE)', 'Symposium on Ropes Workshops (ROPE)'],
    ['Symposium on Ropes', 'Symposium on Ropes Workshops'],
  ],
  [
    ['J. Comp.', 'Journal of Computing', 'Journal of Complexity'],
    ['J. Comp.', 'Journal of Complexity', 'Journal of Computing'],
  ],
])('%j have the pages %j', (names, titles) => {
  expect(venuesOf(names).map(({ title }) => title)).toEqual(titles);
});

test('a declared venue takes in its aliases, in any year', () => {
  const declared = { name: 'Symposium on Ropes', short: 'ROPE', aliases: ['Twine Days'], dblp: [] };
  const venues = venuesOf(['Twine Days 2011', "ROPE'19"], [declared]);
  expect(venues.map(({ title, short, works }) => [title, short, works.length])).toEqual([
    ['Symposium on Ropes', 'ROPE', 2],
  ]);
});

test.each([
  [['ACM Knot Notices', 'Knot Notices'], 1],
  [['Rope Construction', 'International Conference on Rope Construction'], 1],
  [['Journal of Rope Construction', 'Conference on Rope Construction'], 0],
])('of %j, check suggests %i pairs', (names, count) => {
  const catalog = catalogOf(names.map((journal, at) => entry(`k${at}`, { journal, title: `Paper ${at}` })).join(''));
  expect(advise(catalog).filter(({ code }) => code === 'similar-venues')).toHaveLength(count);
});
