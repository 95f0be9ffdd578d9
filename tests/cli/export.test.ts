import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { entry } from '../formats/reading.ts';
import { OFFPRINT, run } from '../helpers/command.ts';
import { folderWith } from '../helpers/scratch.ts';

const SITE = {
  'content/site.yaml': 'title: Rope Lab\nlanguage: de\ncitationStyle: ieee',
  'content/people/nell.mdx': '---\nname: Nell Oduya\n---',
  'content/papers/secret.mdx': '---\npaper: secret\nhidden: true\n---',
  'content/publications/a.bib': [
    entry('new', { title: 'Bends', year: 2024 }, 'inproceedings'),
    entry('mid', { title: 'Hitches', year: 2023, doi: '10.5555/hitches' }),
    entry('old', { title: 'Splices', year: 2020, author: 'Nell Oduya and Ada Birch and others' }),
    entry('secret', { title: 'Under Review', year: 2024, author: 'Nell Oduya and Sam Stone' }),
  ].join(''),
};

const exportFrom = (cwd: string, flags: string) => run([...OFFPRINT, 'export', ...flags.split(' ')], { cwd });

test("a report is in the site's language and style, and has no hidden paper", async () => {
  const root = folderWith(SITE);
  await exportFrom(root, '--format markdown --year 2023-2025 --group-by type --numbering up --out report.md');
  expect(readFileSync(join(root, 'report.md'), 'utf8').trim().split('\n\n')).toEqual([
    '# Rope Lab, 2023–2025',
    '## Zeitschriftenartikel',
    '1. **N. Oduya** and I. Varga, “Hitches,” *Journal of Knots*, 2023, doi: [10.5555/hitches](https://doi.org/10.5555/hitches).',
    '## Konferenzbeiträge',
    '2. **N. Oduya** and I. Varga, “Bends,” in *Symposium on Ropes*, 2024.',
  ]);
});

test('without a site, the author who is asked for is in bold', async () => {
  const root = folderWith({ 'a.bib': entry('a') });
  const { stdout } = await exportFrom(root, 'a.bib --format html --author imre-varga --style ACM');
  expect(stdout).toMatch(/<h1>Imre Varga<.*Nell Oduya and <b>Imre Varga<\/b>\. 2020\./s);
});

test('a list of collaborators says where it cannot be whole', async () => {
  const { stdout, stderr } = await exportFrom(folderWith(SITE), '--format collaborators --author nell');
  expect(stdout.match(/^"[^"]+"/gm)).toEqual(['"Birch, Ada"', '"Varga, Imre"']);
  expect(stderr).toMatch(/Some co-authors are missing.*"Splices"/s);
});

test.each([
  ['--format collaborators', 2, 'with --author'],
  ['--format bibtex --numbering up', 2, 'not for bibtex'],
  ['--format html --style mla', 2, 'ieee, acm, nature, chicago, or the path'],
  ['--format html --style content/site.yaml', 1, 'has no <bibliography>'],
  ['--format html --group-by topic', 1, 'There are no topics'],
  ['--format docx --year 1999 --out out', 1, 'matches none of 3 papers. Nothing was written.'],
  ['--format bibtex --out content/publications/a.bib', 1, 'is read as a source'],
  ['--format csv --out nowhere/out', 1, 'there is no folder nowhere'],
])('export %s is refused', async (flags, status, message) => {
  const root = folderWith(SITE);
  expect(await exportFrom(root, flags)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(existsSync(join(root, 'out'))).toBe(false);
});
