import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSite } from '../../../src/project/site.ts';
import { caseName } from '../../../src/project/to-do/cases.ts';
import { examine } from '../../../src/project/to-do/findings.ts';
import { fixNamed } from '../../../src/project/to-do/fixing.ts';
import { entry } from '../../formats/reading.ts';
import { offprint, writeFiles } from '../../helpers/command.ts';
import { mdx, siteWith } from '../folders.ts';

const paper = (key, title, first, fields = {}) =>
  entry(key, { title, author: `${first} and Imre Varga and Ute Brandl`, ...fields });
const LAB = [
  paper('a', 'Folding Sparse Lattices', 'Christopher Oduya'),
  paper('b', 'Tides in Shallow Basins', 'Christopher Oduya'),
  paper('c', 'Moss on Northern Walls', 'Chris Oduya', { year: undefined }),
  paper('d', 'Kites over Water', 'Christoph Oduya', { year: undefined }),
].join('');
const lab = (files = {}) => siteWith({ 'publications/lab.bib': LAB, ...files });
const casesIn = async (root, code) => (await examine(root)).diagnostics.filter((each) => each.code === code);

test('names stay when lines move, and when another file brings a better record or turns a pair round', async () => {
  const root = lab();
  const before = (await examine(root)).diagnostics.map(caseName);
  expect(new Set(before).size).toBe(before.length);
  writeFiles(root, {
    'content/publications/lab.bib': `\n\n\n${LAB}`,
    'content/publications/a.bib': [
      paper('z', 'Folding sparse lattices', 'Christopher Oduya', { doi: '10.5555/1', pages: '1--9' }),
      ...['Bees', 'Ropes', 'Clouds'].map((title) => paper(title, `A Study of ${title}`, 'Chris Oduya')),
    ].join(''),
  });
  expect((await examine(root)).diagnostics.map(caseName)).toEqual(expect.arrayContaining(before));
});

test('--dismiss silences a case or a kind, for check and for build, and is counted', async () => {
  const root = lab({ 'dismissed.yaml': '# Not ours to mend\n' });
  const [moss] = (await casesIn(root, 'no-year')).map(caseName);
  const { stdout } = await offprint('check', root, '--dismiss', moss, 'no-abstract');
  expect(stdout).toContain('0 errors, 1 warning, 5 dismissed.');
  expect(readFileSync(join(root, 'content/dismissed.yaml'), 'utf8')).toBe(
    `# Not ours to mend\n- ${moss} # "Moss on Northern Walls" has no year.\n- no-abstract # Papers with no abstract\n`,
  );
  expect((await loadSite(root)).diagnostics.map(({ message }) => message)).toEqual(['"Kites over Water" has no year.']);
});

test.each([
  ['- unreadable-entry', 'cannot be dismissed'],
  ['- unsafe-hiding', 'cannot be dismissed'],
  ['- fragile-reference', 'cannot be dismissed'],
  ['- no-abstracts', 'The nearest is "no-abstract"'],
  ['no-abstract: true', 'must be a list'],
])('%j in the file is a mistake', async (text, cause) => {
  expect((await examine(lab({ 'dismissed.yaml': text }))).diagnostics).toMatchObject([
    { code: 'invalid-setting', file: 'content/dismissed.yaml', line: 1, message: expect.stringContaining(cause) },
  ]);
});

test('a warning about hiding cannot be dismissed by its name either, but can be fixed', async () => {
  const root = lab({ 'papers/x.mdx': mdx('paper: content/publications/lab.bib:1 # for now', 'hidden: true') });
  const [name] = (await casesIn(root, 'fragile-reference')).map(caseName);
  expect(await offprint('check', root, '--dismiss', name)).toMatchObject({ status: 1 });
  writeFiles(root, { 'content/dismissed.yaml': `- ${name}` });
  expect(await casesIn(root, 'fragile-reference')).toHaveLength(1);
  await fixNamed(root, await examine(root), [name!]);
  expect(readFileSync(join(root, 'content/papers/x.mdx'), 'utf8')).toBe(mdx('paper: "a" # for now', 'hidden: true'));
});

test.each([{}, { 'people/c.mdx': mdx('name: Christopher Oduya') }])(
  'fixes that meet in one person or one paper all hold',
  async (files) => {
    const root = lab({ ...files, 'topics/tides.mdx': mdx('title: Tides', 'terms: tide') });
    const { refused, findings } = await fixNamed(root, await examine(root), [
      'similar-people',
      'no-abstract',
      'no-topic',
    ]);
    expect(refused.size).toBe(0);
    expect(findings.diagnostics.map(({ code }) => code)).toEqual(['no-year', 'no-year']);
    expect(findings.catalog!.people.map(({ works }) => works.length)).toEqual([4, 4, 4]);
    expect(readdirSync(join(root, 'content/papers'))).toHaveLength(4);
    expect(readFileSync(join(root, 'content/publications/lab.bib'), 'utf8')).toBe(LAB);
  },
);

test('a fix that causes an error is taken back, and the others stay', async () => {
  const root = lab();
  const [first] = await casesIn(root, 'similar-people');
  const rival = first!.fix!.file.replace(/x$/, '');
  writeFiles(root, { [rival]: mdx('name: Somebody Else', 'status: external') });
  const before = await examine(root);
  const diagnostics = [first!, ...before.diagnostics.filter(({ code }) => code === 'no-abstract')];
  const { refused, written } = await fixNamed(root, { ...before, diagnostics }, [caseName(first!)!, 'no-abstract']);
  expect([...refused.values()]).toEqual([expect.stringContaining('same address')]);
  expect(existsSync(join(root, first!.fix!.file))).toBe(false);
  expect(written.filter(({ code }) => code === 'no-abstract')).toHaveLength(4);
});

test('--fix of a kind passes over what is dismissed, and leaves JSON alone on standard output', async () => {
  const root = lab();
  const [name] = (await casesIn(root, 'no-abstract')).map(caseName);
  const { stdout, stderr } = await offprint('check', root, '--json', '--dismiss', name, '--fix', 'no-abstract');
  expect(stderr).toContain('3 fixes written.');
  expect(JSON.parse(stdout).summary).toMatchObject({ dismissed: 1, errors: 0 });
  expect(JSON.parse(stdout).diagnostics[0]).toMatchObject({ code: 'no-year', name: expect.stringMatching(/^\w{8}$/) });
});

test.each([
  ['00000000', 1, 'No open case is called 00000000'],
  ['no-year', 1, 'There is no fix to write for no-year'],
  ['no-abstrct', 2, 'Did you mean "no-abstract"?'],
])('--fix with %s writes nothing', async (name, status, cause) => {
  const root = lab();
  expect(await offprint('check', root, '--fix', 'no-abstract', name)).toMatchObject({
    status,
    stderr: expect.stringContaining(cause),
  });
  expect(readdirSync(join(root, 'content'))).toEqual(['publications']);
});

test('--only lists one kind in full, and the exit code still counts them all', async () => {
  const { status, stdout } = await offprint('check', lab(), '--strict', '--only', 'no-abstract');
  expect(status).toBe(1);
  expect(stdout.match(/^\w+: .*/gm)).toEqual(['advice: Papers with no abstract (4) [no-abstract]']);
  expect(stdout.match(/In content\/papers/g)).toHaveLength(4);
});

test('--only with a case that is not open says so', async () => {
  expect(await offprint('check', lab(), '--only', '00000000')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No open case is called 00000000'),
  });
});

test('the file under another ending is told its name', async () => {
  const { diagnostics } = await examine(lab({ 'dismissed.yml': '- no-year' }));
  expect(diagnostics).toMatchObject([{ message: 'Rename it to content/dismissed.yaml.' }]);
});
