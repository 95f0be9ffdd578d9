import { expect, test } from 'vitest';
import { formatToDo } from '../../../src/project/to-do/list.ts';
import { type Code, CODES, diagnose } from '../../../src/support/diagnostic.ts';

const at = (code: Code, message: string, line = 1) =>
  diagnose(code, { file: 'content/publications/a.bib', line }, message);
const toDo = (diagnostics, members: string[] = []) => formatToDo(diagnostics, { members, summary: ['The end.'] });

test.each(['Short.', 'A long message. '.repeat(60), 'x'.repeat(500)])(
  'every kind at once fits on a screen',
  (message) => {
    const rows = toDo(CODES.flatMap((code) => [1, 2, 3].map((line) => at(code, `${line} ${message}`, line)))).split(
      '\n',
    );
    expect(rows.length).toBeLessThanOrEqual(24);
    expect(Math.max(...rows.map(({ length }) => length))).toBeLessThanOrEqual(100);
    expect(rows[0]).toMatch(/^error: /);
    expect(rows.join('\n')).toContain('--only');
  },
);

test('errors come first, then a split person, and a missing abstract last', () => {
  const codes: Code[] = ['no-abstract', 'mended', 'similar-people', 'unreadable-entry'];
  expect(toDo(codes.map((code) => at(code, 'A case.'))).match(/(?<=^\w+: .*\[)[\w-]+/gm)).toEqual(codes.toReversed());
});

test('a member leads their kind', () => {
  const others = Array.from({ length: 30 }, (_, n) => at('similar-people', `"A${n}" may be "B${n}".`));
  const rows = toDo([...others, at('similar-people', '"Nel Oduya" may be "Nell Oduya".')], ['Nell Oduya']).split('\n');
  expect(rows[1]).toContain('Nel Oduya');
});

test('a kind that finds no room is counted', () => {
  const codes = CODES.slice(-9);
  const text = toDo(codes.map((code) => at(code, 'A case.')));
  expect(text).toMatch(/^Also: [^]*no-abstract \(1\)\./m);
  for (const code of codes) expect(text).toContain(code);
});

test('with nothing to do, there is only the summary', () => {
  expect(toDo([])).toBe('The end.');
});
