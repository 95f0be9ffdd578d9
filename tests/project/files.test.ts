import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { EXPORTS } from '../../src/cite/exports.ts';
import { loadPaths } from '../../src/project/project.ts';
import { entry, messagesOf } from '../formats/reading.ts';
import { SAMPLES } from '../formats/samples.ts';
import { folderWith, projectWith } from './folders.ts';

const load = (content: string | Uint8Array) => loadPaths([folderWith({ 'a.txt': content })]);
const utf16 = (text: string): Buffer => Buffer.from(`\uFEFF${text}`, 'utf16le');

describe.each<[string, (text: string) => string | Uint8Array]>([
  ['a byte-order mark', (text) => `\uFEFF${text}`],
  ['UTF-16 LE', utf16],
  ['UTF-16 BE', (text) => utf16(text).swap16()],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['CR', (text) => text.replaceAll('\n', '\r')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00A0')],
  ['decomposed accents', (text) => text.normalize('NFD')],
])('%s', (_, save) => {
  test('changes nothing in any format', () => {
    for (const { text } of Object.values(SAMPLES))
      expect(EXPORTS.csl(load(save(text)).works)).toBe(EXPORTS.csl(load(text).works));
  });
});

test('a legacy encoding costs the entries that it damages, and is named as the cause', () => {
  const catalog = load(Buffer.from(entry('a', { author: 'Zoë Müller' }) + entry('b', { title: 'Knots' }), 'latin1'));
  expect(catalog.works.map(({ key }) => key)).toEqual(['b']);
  expect(messagesOf(catalog, 'unreadable-entry')).toEqual([
    expect.stringContaining('legacy encoding. Save it as UTF-8'),
  ]);
});

test('UTF-16 with no byte-order mark is named as a cause', () => {
  expect(messagesOf(load(Buffer.from(entry('a'), 'utf16le')), 'unreadable-file')).toEqual([
    expect.stringContaining('UTF-16'),
  ]);
});

test('a stray zero byte is named by its line', () => {
  expect(messagesOf(load(Buffer.from('@misc{a,\n  title = {Di\0usion}\n}')), 'unreadable-file')).toEqual([
    expect.stringContaining('zero byte in line 2'),
  ]);
});

test('litter is ignored, at any depth', () => {
  const litter = ['.DS_Store', 'a.bib~', 'a.bib.bak', '#a.bib#', 'deep/Thumbs.db', '.git/config'];
  const { works, diagnostics } = loadPaths([
    folderWith({ ...Object.fromEntries(litter.map((name) => [name, 'x'])), 'deep/er/a': entry('a') }),
  ]);
  expect(diagnostics).toEqual([]);
  expect(works[0]!.records[0]!.source.file).toBe('deep/er/a');
});

test.each<[string, (root: string) => void, string]>([
  ['a file over the limit', (root) => truncateSync(join(root, 'bad'), 50_000_001), 'larger than 50 MB'],
  ['a link to its own folder', (root) => symlinkSync(root, join(root, 'link')), 'cycle'],
  ['a link to itself', (root) => symlinkSync('link', join(root, 'link')), 'cycle'],
  ['a link to nothing', (root) => symlinkSync('gone', join(root, 'link')), 'missing'],
])('%s is reported, and the rest is read', (_, spoil, message) => {
  const root = folderWith({ 'a.bib': entry('a'), bad: '' });
  spoil(root);
  const catalog = loadPaths([root]);
  expect(catalog.works).toHaveLength(1);
  expect(messagesOf(catalog, 'unreadable-file')).toEqual([expect.stringContaining(message)]);
});

test('only documents inside content/ and public/ are published', () => {
  const { catalog, localFiles } = projectWith({
    'publications/a.bib': entry('a', { pdf: 'a.pdf', slides: '../../outside.pdf', code: 'site.yaml' }),
    'files/a.pdf': '%PDF',
    'site.yaml': '',
    '../outside.pdf': '%PDF',
  });
  expect([...localFiles.keys()]).toMatchObject([{ kind: 'pdf' }]);
  expect(messagesOf(catalog, 'missing-file')).toHaveLength(2);
});
