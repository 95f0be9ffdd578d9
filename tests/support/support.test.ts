import { expect, test } from 'vitest';
import { sortBy, table, tally } from '../../src/support/collections.ts';
import { DisjointSets } from '../../src/support/disjoint-sets.ts';
import { didYouMean } from '../../src/support/nearest.ts';
import { plural, shorten } from '../../src/support/phrases.ts';

test('sorting uses each key in turn, by code unit, and keeps the order of ties', () => {
  expect(sortBy(['bb', 'ä', 'Z', 'a', 'ba'], (word) => [word.length, word.charAt(0)])).toEqual([
    'Z',
    'a',
    'ä',
    'bb',
    'ba',
  ]);
});

test('a tally puts the commonest first', () => {
  expect(tally(['a', 'b', undefined, 'b'])).toEqual([
    { item: 'b', count: 2 },
    { item: 'a', count: 1 },
  ]);
});

test('a table knows nothing that it was not given', () => {
  expect(table({ a: 1 }).get('constructor')).toBeUndefined();
});

test('sets join through a long chain', () => {
  const sets = new DisjointSets<number>();
  for (let item = 1; item <= 50_000; item++) sets.join(item, item - 1);
  expect(sets.find(0)).toBe(50_000);
  expect(sets.find(-1)).toBe(-1);
});

test('only a near miss gets a suggestion', () => {
  expect(didYouMean('titel', ['title', 'accent'])).toBe(' Did you mean "title"?');
  expect(didYouMean('banana', ['title', 'accent'])).toBe('');
});

test('phrases count, and cut between words and characters', () => {
  expect([plural(1, 'paper'), plural(1200, 'paper')]).toEqual(['1 paper', '1,200 papers']);
  expect(shorten('They fold. Others bend', 14)).toBe('They fold…');
  expect([shorten('folding sparse lattices', 18), shorten('😀😀😀', 4)]).toEqual(['folding sparse…', '😀…']);
});
