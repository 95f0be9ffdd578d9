import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CACHE_FOLDER, openCache } from '../../src/support/cache.ts';
import { folderWith } from '../helpers/scratch.ts';

function folderWithCache(files = {}) {
  const root = folderWith(files);
  const cache = openCache(root, 'knots');
  cache.set('a', 'bowline');
  cache.set('b', 'hitch');
  cache.save();
  return root;
}
const keptIn = (root) => ['a', 'b'].map((key) => openCache(root, 'knots').get(key));

test('a cache keeps what the last run used', () => {
  const root = folderWithCache();
  expect(keptIn(root)).toEqual(['bowline', 'hitch']);
  const cache = openCache(root, 'knots');
  cache.get('b');
  cache.save();
  expect(keptIn(root)).toEqual([undefined, 'hitch']);
});

test.each([
  ['changed', (text) => text.replace('bowline', 'towline')],
  ['cut short', (text) => text.slice(0, -5)],
  ['emptied', () => ''],
])('a cache that was %s holds nothing', (_, damage) => {
  const root = folderWithCache();
  const location = join(root, CACHE_FOLDER, 'knots');
  writeFileSync(location, damage(readFileSync(location, 'latin1')), 'latin1');
  expect(keptIn(root)).toEqual([undefined, undefined]);
});

test('a cache that cannot be written stops nothing', () => {
  expect(keptIn(folderWithCache({ [CACHE_FOLDER]: 'a file' }))).toEqual([undefined, undefined]);
});
