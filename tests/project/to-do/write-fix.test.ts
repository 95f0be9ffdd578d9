import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { frontMatterFix, newFileFix } from '../../../src/catalog/fixes.ts';
import { writeFix } from '../../../src/project/to-do/write-fix.ts';
import { folderWith } from '../folders.ts';

function fixed(text: string, fix) {
  const root = folderWith({ [fix.file]: text });
  const undo = writeFix(root, fix);
  const result = readFileSync(join(root, fix.file), 'utf8');
  undo();
  expect(readFileSync(join(root, fix.file), 'utf8')).toBe(text);
  return result;
}

const aliases = frontMatterFix('a.mdx', { aliases: '["N. O.", "Nel"]' });
const around = (lines) =>
  `\n---\n# Who\nname:    'Nell'   # as printed\n\n${lines}\n\n\nrole: >\n  Keeps\n  bees\n---\n\nBody\n---\n`;

test.each([
  ['aliases: [N. O.] # initials', 'aliases: [N. O., "Nel"] # initials'],
  ['aliases:\n  # old\n  - N. O. # initials', 'aliases:\n  # old\n  - N. O. # initials\n  - "Nel"'],
  ['aliases:\n- N. O.', 'aliases:\n- N. O.\n- "Nel"'],
  ['aliases:\n    - N. O.', 'aliases:\n    - N. O.\n    - "Nel"'],
  ['aliases: N. O. # one', 'aliases: ["N. O.", "Nel"] # one'],
  ['aliases:', 'aliases: ["N. O.", "Nel"]'],
  ['aliases: # none yet', 'aliases: ["N. O.", "Nel"] # none yet'],
  ['aliases: [N. O.]\n# Her job', 'aliases: [N. O., "Nel"]\n# Her job'],
  ['aliases:\n  - N. O.\n  # - Ellen\n# Her job', 'aliases:\n  - N. O.\n  - "Nel"\n  # - Ellen\n# Her job'],
])('a key that is there is changed in place: %j', (before, after) => {
  expect(fixed(around(before), aliases)).toBe(around(after));
});

test('a new key goes last, with its comment, and line endings stay', () => {
  const fix = frontMatterFix('a.mdx', { merge: '["b"] # or not', people: '\n  "N. O.": "nell"' });
  expect(fixed('---\r\npaper: a\r\n---\r\nText', fix)).toBe(
    '---\r\npaper: a\r\nmerge: ["b"] # or not\r\npeople:\r\n  "N. O.": "nell"\r\n---\r\nText',
  );
});

test('a table keeps its rows', () => {
  const fix = frontMatterFix('a.mdx', { people: '\n  "I. V.": "imre"\n  "N. O.": "nell" # choose' });
  expect(fixed('---\npeople:\n  I. V.: imre # asked him\n---\n', fix)).toBe(
    '---\npeople:\n  I. V.: imre # asked him\n  "N. O.": "nell" # choose\n---\n',
  );
});

test.each([
  ['', '- name: B\n  dblp: b\n'],
  ['# Ours', '# Ours\n- name: B\n  dblp: b\n'],
  ['  - name:  A # one\n', '  - name:  A # one\n  - name: B\n    dblp: b\n'],
  ['# Ours\n[]\n', '# Ours\n- name: B\n  dblp: b\n'],
  ['[{name: A}]\n', '- {name: A}\n- name: B\n  dblp: b\n'],
])('items are added to the list %j', (before, after) => {
  expect(fixed(before, { file: 'venues.yaml', lines: '- name: B\n  dblp: b' })).toBe(after);
});

test('a new file never replaces one', () => {
  expect(() => fixed('---\nname: Ute\n---\n', newFileFix('a.mdx', { name: 'Nell' }))).toThrow('Cannot write a.mdx');
});

test('a file whose accents the disk spells apart is found', () => {
  const root = folderWith({ ['zoë.mdx'.normalize('NFD')]: '---\nname: Zoë\n---\n' });
  writeFix(root, { ...aliases, file: 'zoë.mdx' });
  expect(readdirSync(root).map((name) => readFileSync(join(root, name), 'utf8'))).toEqual([
    expect.stringMatching(/Zoë\naliases/),
  ]);
});
