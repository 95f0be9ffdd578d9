import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatDiagnostics } from '../../src/project/report.ts';
import { diagnose } from '../../src/support/diagnostic.ts';
import { entry } from '../formats/reading.ts';
import { mdx, siteWith } from './folders.ts';

const MAIN = join(import.meta.dirname, '../../src/cli/main.ts');
const offprint = (cwd: string, ...args: string[]) =>
  spawnSync(process.execPath, [MAIN, ...args], { cwd, encoding: 'utf8' });

test('a thousand diagnostics of one kind take a few lines', () => {
  const many = Array.from({ length: 1000 }, (_, at) =>
    diagnose('no-year', { file: 'a.bib', line: at + 1 }, `Paper ${at}.`),
  );
  expect(formatDiagnostics(many, { all: false }).trim().split('\n')).toEqual([
    'warning: Papers with no year (1,000)',
    '  a.bib:1: Paper 0.',
    '  a.bib:2: Paper 1.',
    '  a.bib:3: Paper 2.',
    '  … and 997 more, which --all lists.',
    '  They are listed as undated. Set "date" in content/papers/.',
  ]);
  expect(formatDiagnostics(many)).toContain('997 more, which "offprint check --all" lists.');
});

test('source text cannot steer the terminal', () => {
  expect(formatDiagnostics([diagnose('mended', { file: 'a\u001B[2J' }, 'b\u0007')])).not.toMatch(/(?!\n)\p{Cc}/u);
});

test('check passes with warnings, unless it is strict', () => {
  const root = siteWith({ 'publications/a.bib': entry('a', { year: undefined }) });
  expect(offprint(root, 'check')).toMatchObject({ status: 0, stdout: expect.stringContaining('0 errors, 1 warning.') });
  expect(offprint(root, 'check', '--strict').status).toBe(1);
});

test('check fails on an error, and its JSON adds up', () => {
  const { status, stdout } = offprint(
    siteWith({ 'publications/a.bib': `${entry('a')}@misc{b, title = {` }),
    'check',
    '--json',
  );
  expect(status).toBe(1);
  expect(JSON.parse(stdout).summary).toMatchObject({ records: 2, published: 1, reported: 1, errors: 1 });
});

test('explain shows the records, why they merged, and where each field came from', () => {
  const root = siteWith({
    'publications/a.bib': entry('a'),
    'publications/b.bib': entry('b'),
    'papers/a.mdx': mdx('paper: a', 'volume: 8'),
  });
  const { stdout } = offprint(root, 'explain', 'sparse', 'oduya');
  expect(stdout).toContain('content/publications/b.bib:1 (bibtex, b)');
  expect(stdout).toContain('the same title, authors, year');
  expect(stdout).toMatch(/volume +8\n +from content\/papers\/a\.mdx/);
  expect(offprint(root, 'explain', 'tides')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No paper matches'),
  });
});

test('explain finds a paper that the rules leave out, and says why', () => {
  const root = siteWith({ 'publications/a.bib': entry('a'), 'site.yaml': 'papers: { byMembers: true }' });
  const { stdout } = offprint(root, 'explain', 'a');
  expect(stdout).toContain('Left out by "papers" in content/site.yaml: none of its authors is a member');
  expect(stdout).not.toContain('/papers/');
});
