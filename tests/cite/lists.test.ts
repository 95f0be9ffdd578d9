import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { toCollaborators } from '../../src/cite/lists/collaborators.ts';
import { arrange, type Arrangement } from '../../src/cite/lists/groups.ts';
import { withReferences } from '../../src/cite/lists/reference-list.ts';
import { toCsv } from '../../src/cite/lists/writers/csv.ts';
import { toDocx } from '../../src/cite/lists/writers/docx.ts';
import { toHtmlPage } from '../../src/cite/lists/writers/html.ts';
import { toLatex } from '../../src/cite/lists/writers/latex.ts';
import { toMarkdown } from '../../src/cite/lists/writers/markdown.ts';
import { loadDictionary } from '../../src/i18n/dictionary.ts';
import { languageOf } from '../../src/i18n/language.ts';
import { catalogOf } from '../catalog/building.ts';
import { entry, type Fields } from '../formats/reading.ts';
import { unzipped } from '../helpers/zip.ts';

const { t } = languageOf(loadDictionary('en', {}));

const THREE = [
  entry('new', { title: 'Bends', year: 2022 }, 'inproceedings'),
  entry('mid', { title: 'Hitches', year: 2021, doi: '10.5555/a_b' }),
  entry('old', { title: 'Splices', year: 2020 }),
].join('');

function listOf(bibtex: string, arrangement: Arrangement = {}, { style = 'apa', members = ['Nell Oduya'] } = {}) {
  const arranged = arrange(catalogOf(bibtex).works, arrangement, { t, topics: [] });
  const groups = withReferences(arranged, style, ({ title }) => members.includes(title));
  return { title: 'Rope & Co', language: 'en', isRightToLeft: false, groups };
}
const one = (fields: Fields, options?) => listOf(entry('a', fields), {}, options);
const rowsOf = (csv: string) => parse<Record<string, string>>(csv, { bom: true, columns: true });

describe('arranging', () => {
  const { works } = catalogOf(THREE);
  const topics = [
    { title: 'Joins', works: [works[2]!, works[0]!] },
    { title: 'Empty', works: [] },
    { title: 'Ends', works: [works[2]!] },
  ];

  test.each<[Arrangement, string]>([
    [{}, 'new mid old'],
    [{ groupBy: 'year', numbering: 'down' }, '2022 3new | 2021 2mid | 2020 1old'],
    [{ groupBy: 'type', numbering: 'up' }, 'Journal articles 1mid 2old | Conference papers 3new'],
    [{ groupBy: 'topic', numbering: 'down' }, 'Joins 3new 2old | Ends 2old | Other publications 1mid'],
  ])('%j gives %s', (arrangement, expected) => {
    const groups = arrange(works, arrangement, { t, topics }).map(({ heading, entries }) =>
      [heading ?? [], entries.map(({ number = '', work }) => `${number}${work.key}`)].flat().join(' '),
    );
    expect(groups.join(' | ')).toBe(expected);
  });
});

describe('what a style leaves out is added', () => {
  const crowd = 'Ann Lin and Bo Li and C Cole and D Dunn and E Ede and F Fry and Cy Li';

  test.each([
    [['Ann Lin', 'Bo Li'], 'Bo Li'],
    [['Bo Li', 'Cy Li'], 'Bo Li, Cy Li'],
    [['Ann Lin'], undefined],
  ])('of the members %j, those behind "et al."', (members, added) => {
    const markdown = toMarkdown(one({ author: crowd }, { style: 'nature', members }));
    expect(/Authors include \*\*(.*)\*\*/.exec(markdown)?.[1]).toBe(added);
  });

  test.each(['王, 小明', 'van der Berg, Jan', '{The Rope Consortium}'])('but not %s, who is there', (author) => {
    const members = catalogOf(entry('a', { author })).people.map(({ title }) => title);
    expect(toMarkdown(one({ author }, { members }))).toMatch(/^- \*\*(?!.*Authors include)/m);
  });

  test.each(['nature', 'apa', 'ieee'])('the DOI is one link in %s', (style) => {
    const html = toHtmlPage(one({ doi: '10.5555/knots' }, { style }));
    expect(html.match(/href="[^"]*"/g)).toEqual(['href="https://doi.org/10.5555/knots"']);
  });
});

test('Word numbers a list that counts up, and is given the numbers of one that counts down', async () => {
  const documentOf = async (numbering) =>
    unzipped(await toDocx(listOf(THREE, { groupBy: 'type', numbering })), 'word/document.xml');
  expect((await documentOf('up')).match(/<w:numPr>/g)).toHaveLength(3);
  expect((await documentOf('down')).match(/\d\.(?=<\/w:t><w:tab)/g)).toEqual(['3.', '2.', '1.']);
});

test('a Word file has headings, members in bold, scripts and links', async () => {
  const file = await toDocx(listOf(entry('a', { title: 'A <tag> & $T_c$', doi: '10.5555/x' }), { groupBy: 'year' }));
  const xml = unzipped(file, 'word/document.xml');
  expect(xml).toMatch(/"Heading1".*>2020<.*<w:b\/>.{0,60}>Oduya, N\.<.*A &lt;tag&gt; &amp; .*"subscript".{0,60}>c</);
  expect(unzipped(file, 'word/_rels/document.xml.rels')).toContain('Target="https://doi.org/10.5555/x"');
});

test('HTML and Markdown keep numbers that count down', () => {
  const list = listOf(THREE, { numbering: 'down' });
  expect(toHtmlPage(list).match(/(?<=<li value=")\d/g)).toEqual(['3', '2', '1']);
  expect(toMarkdown(list).match(/^\d\\\./gm)).toEqual(['3\\.', '2\\.', '1\\.']);
});

test.each([
  [toHtmlPage, 'A &lt;tag&gt; *b* [c](d) 5% #1 &amp; e_f'],
  [toMarkdown, String.raw`A \<tag\> \*b\* \[c\](d) 5% \#1 & e\_f`],
  [toLatex, String.raw`A {\textless}tag{\textgreater} *b* [c](d) 5\% \#1 \& e\_f`],
])('a title stays text (%#)', (write, expected) => {
  expect(write(one({ title: String.raw`A <tag> *b* [c](d) 5\% \#1 \& e\_f` }))).toContain(expected);
});

test.each([
  [String.raw`$\sqrt{s}=\mathbb{R}^n$`, String.raw`\(\sqrt{s}=\mathbb{R}^n\)`],
  [String.raw`$\bm{x}\otimes y$`, String.raw`x\(\otimes\)\emph{y}`],
  [String.raw`$\mathbb{1}_n$`, String.raw`1\textsubscript{\emph{n}}`],
  [String.raw`$\def\x{y}\x$`, String.raw`\emph{y}`],
  ['Żółć †', String.raw`{\.Z}{\'o}{\l}{\'c} †`],
  ['чисел', String.raw`\native{чисел}{chisel}`],
])('LaTeX has %s in a form that compiles', (title, expected) => {
  const tex = toLatex(one({ title: `On ${title} now` }));
  expect(tex).toContain(`On ${expected} now`);
  expect(tex.includes(String.raw`\NewDocumentCommand\native`)).toBe(expected.includes('native'));
});

test.each(['=SUM(A1)', '+1 Knots', '-1 Knots', '@home'])('a spreadsheet takes the title %s for text', (title) => {
  expect(rowsOf(toCsv(one({ title, pages: '3-9' })))).toMatchObject([{ Title: `'${title}`, Pages: '3–9' }]);
});

test('collaborators have the year of the last joint paper, and the editor of a volume is none', () => {
  const { works, people } = catalogOf(
    THREE +
      entry(
        'part',
        { title: 'Lashings', author: 'Nell Oduya and Ada Birch', editor: 'Ed Itor', year: 2019 },
        'incollection',
      ) +
      entry('other', { title: 'Whippings', author: 'Ada Birch and Sam Stone', year: 2024 }),
  );
  const nell = people.filter(({ title }) => title === 'Nell Oduya');
  expect(rowsOf(toCollaborators(nell, works)).map((row) => Object.values(row).join('|'))).toEqual([
    'Birch, Ada||2019|1|Oduya, Nell',
    'Varga, Imre||2022|3|Oduya, Nell',
  ]);
});
