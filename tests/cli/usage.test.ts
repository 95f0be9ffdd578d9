import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { settingsJsonSchema } from '../../src/project/settings.ts';
import { CHECKOUT, entry, OFFPRINT, offprint, run } from '../helpers/command.ts';
import { folderWith } from '../helpers/scratch.ts';

test.each([
  ['bulid'],
  ['build', '--url', 'example.org'],
  ['build', 'no-such-folder'],
  ['export'],
  ['export', '--format', 'doc'],
])('wrong usage exits 2: %s %s', async (...args) => expect((await offprint(...args)).status).toBe(2));

test.each(['build', 'dev', 'check'])(
  'invalid settings make %s exit 1 with the file, the key and the fix',
  async (command) => {
    const { status, stdout, stderr } = await offprint(
      command,
      folderWith({ 'content/site.yaml': 'title: Lab\nacent: "#123"' }),
    );
    expect(status).toBe(1);
    expect(stdout + stderr).toContain('content/site.yaml:2: Unknown key "acent". Did you mean "accent"?');
  },
);

test.each([
  ['build', 'Run "offprint init"'],
  ['preview', 'Run "offprint build" first'],
])('%s in an empty folder says what to run first', async (command, advice) => {
  expect(await offprint(command, folderWith())).toMatchObject({ status: 1, stderr: expect.stringContaining(advice) });
});

test('check exits 1 on warnings only if strict, and annotates lines in GitHub Actions', async () => {
  const root = folderWith({ 'content/publications/a.bib': `\n${entry('a', 'Anchors', 'pdf = {gone.pdf},')}` });
  const { status, stdout } = await run([...OFFPRINT, 'check'], { cwd: root, env: { GITHUB_ACTIONS: 'true' } });
  expect(status).toBe(0);
  expect(stdout).toContain('::warning file=content/publications/a.bib,line=2,title=Missing local files::');
  expect(stdout).toMatch(/Papers with no abstract.*paper: "a"/s);
  const strict = await offprint('check', root, '--strict', '--json');
  expect([strict.status, JSON.parse(strict.stdout).summary]).toMatchObject([
    1,
    { records: 1, published: 1, warnings: 1 },
  ]);
});

test('explain shows the records of a paper and why they merged', async () => {
  const { stdout } = await offprint('explain', 'SkelCL', 'stencil');
  expect(stdout).toMatch(/Records, best first.*\(bibtex.*\(bibbase.*Why they merged.*the same DOI/s);
});

test('the JSON Schema and the Pages workflow in the repository are the current ones', () => {
  const read = (path) => readFileSync(join(CHECKOUT, path), 'utf8');
  expect(read('site.schema.json')).toBe(settingsJsonSchema());
  expect(read('.github/workflows/pages.yml')).toBe(read('templates/pages.yml'));
});

test('check points out a member whom no paper names', async () => {
  const root = folderWith({
    'content/publications/a.bib': entry('a', 'Anchors'),
    'content/people/nell.mdx': '---\nname: Nell Odyua\n---',
  });
  expect((await offprint('check', root)).stdout).toContain('No paper names "Nell Odyua". Did you mean "Nell Oduya"?');
});

test.each([
  ['Han Jiang', 'Han Liang'],
  ['Xiaoxiao Chen', 'Xiaojing Chen'],
  ['Yule Jiao', 'Yue Tao'],
  ['Nell Oduya', 'Neil Okuda'],
])('check does not take %s for a typo of %s', async (member, author) => {
  const root = folderWith({
    'content/publications/a.bib': `@article{a, title={Anchors}, author={${author}}, journal={Rope}, year=2020}`,
    'content/people/one.mdx': `---\nname: ${member}\n---`,
  });
  expect((await offprint('check', root)).stdout).toContain(`No paper names "${member}". [`);
});

test('check offers the one author who shares the family name and the initial of a member with no papers', async () => {
  const root = folderWith({
    'content/publications/a.bib': '@article{a, title={Anchors}, author={Margaret B. Oduya}, journal={Rope}, year=2020}',
    'content/people/meg.mdx': '---\nname: Meg Oduya\n---',
  });
  expect((await offprint('check', root)).stdout).toContain('Could it be "Margaret B. Oduya"?');
});

test.each([
  ['to: 2015', 'N. B. Oduya', true],
  ['from: 2024', 'N. Oduya', true],
  ['to: 2018', 'N. Oduya', false],
  ['to: 2015', 'Nell Oduya', false],
  ['to: 2015\naliases: [N. Oduya]', 'N. Oduya', false],
])('check doubts initials outside the years of a member: %j and %s', async (years, author, isDoubted) => {
  const root = folderWith({
    'content/publications/a.bib': `@article{a, title={Anchors}, author={${author}}, journal={Rope}, year=2020}`,
    'content/people/nell.mdx': `---\nname: Nell Oduya\n${years}\n---`,
  });
  expect((await offprint('check', root)).stdout.includes('from outside their years')).toBe(isDoubted);
});

test("a file for a member's namesake takes the papers", async () => {
  const root = folderWith({
    'content/publications/a.bib': '@article{a, title={Anchors}, author={N. B. Oduya}, journal={Rope}, year=2020}',
    'content/people/nell.mdx': '---\nname: Nell Oduya\nto: 2015\n---',
    'content/people/other.mdx': '---\nname: N. B. Oduya\nstatus: external\n---',
  });
  expect((await offprint('check', root)).stdout).toContain('No paper names "Nell Oduya"');
});

test('export takes the query, and a flag given twice means either value', async () => {
  const flags = ['--author', 'Nell Oduya', '--year', '2018', '--year', '2022-'];
  const { stdout } = await offprint('export', 'tests/fixtures/lab/content/publications', '--format', 'csl', ...flags);
  expect(JSON.parse(stdout).map(({ id }) => id)).toEqual(['oduya2024tides']);
});
