import { expect, test } from 'vitest';
import { fold, slugify } from '../../src/text/fold.ts';
import { ungarbleLines } from '../../src/text/garbled.ts';
import { safeUrl, urlsIn } from '../../src/text/url.ts';

test('folding drops case, accents and punctuation, but tells C++ and C# from C', () => {
  expect(fold('Große Søren-Łukasz’s')).toBe(fold('grosse soren lukaszs'));
  expect(new Set(['C', 'C++', 'C#'].map(fold)).size).toBe(3);
});

test.each([
  ['Pekkilä’s C++ & C#', 'pekkilas-cpp-c-sharp'],
  ['../../etc', 'etc'],
  ['Узлы', 'uzly'],
  ['CON', 'con-1'],
  ['???', 'unnamed'],
  ['knot '.repeat(40), 'knot-'.repeat(16).slice(0, -1)],
])('the slug of %s', (text, slug) => {
  expect(slugify(text)).toBe(slug);
});

test.each([
  ['www.example.org/a', 'https://www.example.org/a'],
  ['https://example.org/"a"', 'https://example.org/%22a%22'],
  ['javascript://example.org/%0Aalert(1)', undefined],
  ['data:text/html,x', undefined],
  ['file:///etc/passwd', undefined],
])('the address %s', (text, url) => {
  expect(safeUrl(text)).toBe(url);
});

test('addresses in a sentence lose its punctuation', () => {
  expect(urlsIn('See https://a.org/x, (or https://b.org/y).')).toEqual(['https://a.org/x', 'https://b.org/y']);
});

test.each([
  ['JosÃ© MÃ¼ller', 'José Müller'],
  ['Knotsâ€™ ends in Köln', 'Knots’ ends in Köln'],
  ['SÃO PAULO, 5 Å², «AMANHÃ»', 'SÃO PAULO, 5 Å², «AMANHÃ»'],
])('ungarbles %s, and says if it did', (text, repaired) => {
  const offsets: number[] = [];
  expect(ungarbleLines(text, (offset) => offsets.push(offset))).toBe(repaired);
  expect(offsets).toEqual(text === repaired ? [] : [0]);
});
