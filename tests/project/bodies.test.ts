import { expect, test } from 'vitest';
import { inspectSite } from '../../src/project/site.ts';
import { entry } from '../helpers/command.ts';
import { folderWith } from '../helpers/scratch.ts';

async function problems(files) {
  const { diagnostics } = await inspectSite(
    folderWith({ 'content/publications/a.bib': entry('a', 'Anchors'), ...files }),
  );
  return diagnostics.map(({ file, line, message }) => `${file}:${line} ${message}`);
}

test.each([
  ['1 <2', 'Unexpected character after `<`'],
  ['<Publications author="Nel Oduya" />', '<Publications>: There is no author "Nel Oduya". Did you mean "Nell Oduya"?'],
  ['<Publications year={[2020, "soon"]} />', '<Publications>: Cannot read the year "soon".'],
  ['See <Cite paper="b" />.', '<Cite>: No paper is called "b".'],
  ['<Formula tex="\\frac{1" />', '<Formula>: Cannot read'],
  ['<Formula />', '<Formula>: It needs tex='],
  ['<Cite />', '<Cite>: It needs paper='],
  ['<Publication />', 'There is no component <Publication>. Did you mean "Publications"?'],
  ['Above <List /> below', 'Write <List /> once'],
  ['<div><List /></div>', 'Write <List /> once'],
  ['<List limit={3} />', 'Write <List /> once'],
  ['<List /><List />', 'Write <List /> once'],
  ['The set {a, b}', 'a is not defined. In MDX, braces hold code'],
  ['![Rig](rig.png)', 'There is no "rig.png" beside this file.'],
  ["import Map from './Map.astro';", 'There is no "./Map.astro" beside this file.'],
])('the body %j is reported with its line', async (body, message) => {
  const found = await problems({ 'content/pages/x.mdx': `---\ntitle: X\n---\n\nFine.\n\n${body}\n` });
  expect(found).toEqual([expect.stringContaining(`content/pages/x.mdx:7 ${message}`)]);
});

test('a body that builds is not reported', async () => {
  const body = `---\ntitle: X\n---
import Box from './Box.astro';
export const who = 'Nell Oduya';

{frontmatter.title} {Math.PI} {/* a note */} {[1].map((n) => <b>{n}</b>)} ![](<a b.png>) ![](/far.png) \`{code}\`

<Box><Publications author={who} limit={5} selected /></Box>`;
  const beside = { 'content/pages/Box.astro': '<slot />', 'content/pages/a b.png': '' };
  expect(await problems({ 'content/pages/x.mdx': body, ...beside })).toEqual([]);
});

test('a component in a Markdown file is reported, and its braces are not', async () => {
  expect(await problems({ 'content/pages/x.md': '{a, b}\n\n<Publications />' })).toEqual([
    'content/pages/x.md:3 <Publications> works only in MDX. Rename the file to end in ".mdx".',
  ]);
});

test("a hidden paper's body is not read", async () => {
  const hidden = { 'content/papers/a.mdx': '---\npaper: a\nhidden: true\n---\n1 <2' };
  expect(await problems(hidden)).toEqual([]);
});

test.each([
  ['hidden', { 'content/papers/a.mdx': '---\npaper: a\nhidden: true\n---\n' }, '"a" is hidden by a correction'],
  [
    'excluded',
    { 'content/site.yaml': 'papers: { exclude: { year: 2020 } }' },
    '"a" is left out by "papers" in content/site.yaml: it matches "exclude"',
  ],
])('citing a paper that is %s says so, and not its title', async (_name, files, message) => {
  const found = await problems({ ...files, 'content/pages/x.mdx': '<Cite paper="a" />' });
  expect(found).toEqual([expect.stringContaining(`<Cite>: ${message}`)]);
  expect(found[0]).not.toContain('Anchors');
});
