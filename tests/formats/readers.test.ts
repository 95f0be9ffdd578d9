import { describe, expect, test } from 'vitest';
import { FORMATS } from '../../src/formats/table.ts';
import { messagesOf, plain, read, titlesOf } from './reading.ts';
import { PAPER, SAMPLES } from './samples.ts';

test('every format has a sample', () => {
  expect(Object.keys(SAMPLES).sort()).toEqual(FORMATS.map(({ id }) => id).sort());
});

describe.each(Object.entries(SAMPLES))('%s', (format, { text, facts }) => {
  test('is recognised by its content and read', () => {
    const { records, diagnostics } = read(text);
    expect(diagnostics).toEqual([]);
    expect(records.map(({ source }) => source.format)).toEqual([format]);
    const found = plain(records[0]!.facts);
    for (const [name, value] of Object.entries({ ...PAPER, ...facts })) expect(found[name], name).toEqual(value);
  });

  test('is not lost in silence when it is cut off', () => {
    const { records, diagnostics } = read(text.slice(0, text.length / 2));
    expect(records.length + diagnostics.length).toBeGreaterThan(0);
  });
});

test('one file can hold several formats, each record with its own line', () => {
  const formats = ['ris', 'bibtex', 'crossref', 'dblp-xml'];
  const texts = formats.map((format) => `${SAMPLES[format]!.text}\n`);
  const { records } = read(texts.join(''));
  expect(records.map(({ source }) => source.format)).toEqual(formats);
  expect(records[1]!.source.line).toBe(texts[0]!.split('\n').length);
});

test.each([
  ['CSL-YAML', 'references:\n- id: a\n  type: book\n  title: Knots\n  issued:\n  - year: 2020\n', ['Knots']],
  ['a Crossref list', '{"message-type":"work-list","message":{"items":[{"title":["A"]},{"title":["B"]}]}}', ['A', 'B']],
  ['an OpenAlex list', '{"meta":{},"results":[{"title":"A"},{"title":"B"}]}', ['A', 'B']],
  [
    'the preferred summary of an ORCID group',
    '{"group":[{"work-summary":[{"display-index":"0","title":{"title":{"value":"A"}}},{"display-index":"1","title":{"title":{"value":"B"}}}]}]}',
    ['B'],
  ],
  [
    'N-Triples',
    '<https://dblp.org/rec/conf/x/A20> <https://dblp.org/rdf/schema#title> "Knots." .\n<https://dblp.org/rec/conf/x/A20> <https://dblp.org/rdf/schema#yearOfPublication> "2020" .\n',
    ['Knots'],
  ],
  ['RIS with no end tags', 'TY  - JOUR\nTI  - A\nTY  - JOUR\nTI  - B\n', ['A', 'B']],
  ['RIS from a word processor', 'TY  – JOUR\nTI  – A\nER  –', ['A']],
  ['YAML in a code fence', '```yaml\n- title: A\n  authors: [Nell Oduya]\n```\n', ['A']],
  ['CSV with semicolons', 'Title;Authors;Year\nKnots;"Oduya, N; Varga, I";2020\n', ['Knots']],
  [
    'BibTeX shown on a web page',
    '<html><body><pre>@misc{a, title = {Knots &amp; Ropes}}</pre></body></html>',
    ['Knots & Ropes'],
  ],
])('reads %s', (_, text, titles) => {
  expect(titlesOf(read(text))).toEqual(titles);
});

test.each([
  ['prose', 'Dear all,\nplease send your papers.', 'unknown-format', 'Supported formats: BibTeX'],
  ['other JSON', '{"name": "knots"}', 'unknown-format', 'not a bibliography'],
  ['an empty file', '\n', 'no-records', 'It is empty'],
  ['an empty list', '[]', 'no-records', 'describes no paper'],
  [
    'a robot check',
    '<html><head><title>One moment</title></head></html>',
    'unreadable-file',
    '"One moment" has no citation_* tags',
  ],
  ['another Crossref answer', '{"message-type": "member", "message": {}}', 'unreadable-file', '"member"'],
  ['broken YAML', '- title: A\n  authors: [B\n- title: C\n', 'unreadable-file', 'YAML is not valid'],
  [
    'an error from arXiv',
    '<feed><entry><id>http://arxiv.org/api/errors#x</id><summary>bad id</summary></entry></feed>',
    'unreadable-entry',
    '"bad id"',
  ],
  [
    'pages that a spreadsheet took for a date',
    'Authors,Title,Pages,Year\nOduya,Knots,1-Dec,2020\n',
    'dropped-value',
    '"1-Dec"',
  ],
  ['a row with too many cells', 'Authors,Title,Year\nOduya,Knots, Ropes,2020\n', 'unreadable-entry', 'more cells'],
] as const)('names the cause for %s', (_, text, code, message) => {
  expect(messagesOf(read(text), code)).toEqual([expect.stringContaining(message)]);
});

test.each(['"B', '"B"', '"B","volume":1'])('JSON that is cut off after %s keeps only its whole items', (end) => {
  const sources = read(`[{"type":"book","id":"a","title":"A"},\n{"type":"book","id":"b","title":${end}`);
  expect(titlesOf(sources)).toEqual(['A']);
  expect(sources.diagnostics).toMatchObject([{ line: 2, message: expect.stringContaining('cut off') }]);
});

test('a HugoBlox folder gives its PDF, its image and the name in a profile', () => {
  const files = {
    'knots/index.md': '---\ntitle: Knots\nauthors: [admin, Imre Varga]\nauthor_notes: [Equal contribution]\n---\n',
    'authors/admin/_index.md': '---\ntitle: Nell Oduya\n---\n',
  };
  const { facts } = read(files, ['knots/knots.pdf', 'knots/featured.png']).records[0]!;
  expect(facts.authors?.names).toEqual([
    { given: 'Nell', family: 'Oduya', marks: '*' },
    { given: 'Imre', family: 'Varga' },
  ]);
  expect(facts.legend).toEqual({ '*': 'Equal contribution' });
  expect(facts.links?.map(({ target }) => target)).toEqual(['knots.pdf', 'featured.png']);
});

test("a HugoBlox author may be a profile's folder with capitals", () => {
  const files = {
    'knots/index.md': '---\ntitle: Knots\nauthors: [Nell_Oduya]\n---\n',
    'authors/Nell_Oduya/_index.md': '---\ntitle: Nell B. Oduya\n---\n',
  };
  expect(read(files).records[0]!.facts.authors?.names).toEqual([{ given: 'Nell B.', family: 'Oduya' }]);
});

test.each([
  ['VargaOB20', ['Varga', 'Oduya', 'Brandl'], undefined],
  ['VargaBO20a', ['Varga', 'Brandl', 'Oduya'], undefined],
  ['X20', ['Brandl', 'Oduya', 'Varga'], true],
])('the D2R key %s orders the authors, or says that it cannot', (key, families, unordered) => {
  const creators = ['Ute_Brandl', 'Nell_Oduya', 'Imre_Varga'].map(
    (name) => `dc:creator <http://x/d2r/authors/${name}>\n`,
  );
  const { authors } = read(`${creators.join('')}dc:identifier DBLP conf/x/${key}\ndc:title Knots\n`).records[0]!.facts;
  expect(authors?.names.map(({ family }) => family)).toEqual(families);
  expect(authors?.unordered).toBe(unordered);
});

test("in citations.yaml, a preprint's DOI tells its type, whoever owns the server", () => {
  const text = '- id: doi:10.31234/osf.io/abcde\n  title: Knots\n  authors: [Nell Oduya]\n  publisher: Centre for Rope';
  expect(read(text).records[0]!.facts.type).toBe('article');
});

test('a GitHub button of lab-website-template may name only the repository', () => {
  const [{ facts }] = read('- title: On Knots\n  buttons: [{ type: github, link: rope-lab/knots.js }]').records;
  expect(facts.links).toEqual([{ kind: 'code', target: 'https://github.com/rope-lab/knots.js' }]);
});

test.each([
  ['Rope Days (Best Paper Award)', 'Rope Days', 'Best Paper Award'],
  ['<b>Honorable Mention!</b> Rope Days (RD)', 'Rope Days (RD)', 'Honorable Mention'],
  ['Proceedings (Rope Days, Best Paper)', 'Proceedings (Rope Days, Best Paper)', undefined],
  ['<b>Rope Days Best Paper</b>', 'Rope Days Best Paper', undefined],
  ['Rope Days (Turing Award Celebration)', 'Rope Days (Turing Award Celebration)', undefined],
])('a publisher of lab-website-template may hold an award: %s', (publisher, venue, award) => {
  const [{ facts }] = read(`- title: On Knots\n  authors: [Nell Oduya]\n  publisher: ${publisher}`).records;
  expect([facts.venue, facts.award]).toEqual([venue, award]);
});

test.each([
  ['Rope Letters 32 (7), 1514-1524, 2017', ['Rope Letters', '32', '7', '1514–1524']],
  ['Rope Letters 14 (sup1), e0870, 2024', ['Rope Letters', '14', 'sup1', 'e0870']],
  ['KNOTS 2015, 227-228, 2015', ['KNOTS 2015', undefined, undefined, '227–228']],
  ['bioRxiv, 2026.01. 18.700222, 2026', ['bioRxiv', undefined, undefined, '2026.01.18.700222']],
  ['Ropes, Nets and Sails, 2018', ['Ropes, Nets and Sails', undefined, undefined, undefined]],
  ['Rope Letters', ['Rope Letters', undefined, undefined, undefined]],
])('what lab-website-template took from Google Scholar is read in its parts: %s', (publisher, parts) => {
  const [{ facts }] = read(`- title: On Knots\n  publisher: ${publisher}\n  plugin: google-scholar.py`).records;
  expect([facts.venue, facts.volume, facts.issue, facts.pages?.replace('-', '–')]).toEqual(parts);
});

test.each([
  ['id: eid:2-s2.0-1, plugin: orcid.py', undefined],
  ['plugin: orcid.py', undefined],
  ['id: pmid:1, authors: [Nell Oduya], plugin: orcid.py', [2022, 5, 25]],
  ['id: doi:10.1000/1, plugin: orcid.py', [2022, 5, 25]],
  ['plugin: sources.py', [2022, 5, 25]],
])("the day on which ORCID's record changed is no date of a paper: %s", (fields, date) => {
  const { records, diagnostics } = read(`- title: On Knots, date: '2022-05-25', ${fields}`.replaceAll(', ', '\n  '));
  expect(records[0]!.facts.date).toEqual(date);
  expect(diagnostics.some(({ message }) => message.includes('last changed'))).toBe(!date);
});

test.each([
  ['00000\ntex.ids: knots-b\npublisher: Rope Press', undefined],
  ['cited By 12', undefined],
  ['(best paper award)\nISSN: 1522-8681\nevent-place: Leith', ['(best paper award)']],
  ['Publisher: Rope Press\n\\_eprint: https://rope.test/a.pdf', undefined],
  ['Publisher: Rope Press. Best Paper Award', ['Publisher: Rope Press. Best Paper Award']],
  ['Place: 2nd in the challenge', ['Place: 2nd in the challenge']],
  ['Invited paper, special\nissue: Ropes in space', ['Invited paper, special issue: Ropes in space']],
  ['Publisher: Rope Press. Retracted', ['Publisher: Rope Press. Retracted']],
  ['Also in Rope Letters 12,\n  10234', ['Also in Rope Letters 12, 10234']],
  ['First\n  place: student posters', ['First place: student posters']],
  ['\n  Publisher: Rope Press\n  Place: Leith', undefined],
  ['Epub ahead of print\n  PMID: 323456\n  PMCID: PMC1', ['Epub ahead of print']],
  ['Cited by 12 patents', ['Cited by 12 patents']],
  ['Special issue: Knots', ['Special issue: Knots']],
])("a reference manager's own lines are no part of a BibTeX note: %j", (typed, note) => {
  expect(read(`@article{a, title = {On Knots}, note = {${typed}}}`).records[0]!.facts.note).toEqual(note);
});

test('a PMID in a BibTeX note is read', () => {
  const [{ facts }] = read('@article{a, title = {On Knots}, note = {Publisher: Rope Press\nPMID: 1775058}}').records;
  expect([facts.pmid, facts.note]).toEqual(['1775058', undefined]);
});

test('a PMID that a wrapped note cites is not its own', () => {
  const [{ facts }] = read('@article{a, title = {On Knots}, note = {Comment on\n  PMID: 1775058}}').records;
  expect([facts.pmid, facts.note]).toEqual([undefined, ['Comment on PMID: 1775058']]);
});

test.each([
  ['Rope Letters 4, 20-31, 2021', '', ['Rope Letters', '20-31', [2021]]],
  ['Rope Letters 12, 1987', '', ['Rope Letters 12, 1987', undefined, undefined]],
  ['Rope Letters 12, 1987', '1987', ['Rope Letters', undefined, [1987]]],
  ['Rope Letters 4, 20-31, 2021', '2020', ['Rope Letters', '20-31', [2020]]],
  ['Rope Letters 7, 4512', '2020', ['Rope Letters', '4512', [2020]]],
])(
  "the last number of Google Scholar's imprint is a year only where that is sure: %s, %j",
  (publisher, date, parts) => {
    const [{ facts }] = read(
      `- title: On Knots\n  publisher: ${publisher}\n  date: "${date}"\n  plugin: google-scholar.py`,
    ).records;
    expect([facts.venue, facts.pages, facts.date]).toEqual(parts);
  },
);

test("a paper keeps the address that ORCID's date gave it", () => {
  const [{ formerFacts }] = read("- title: Editorial\n  date: '2021-02-03'\n  plugin: orcid.py").records;
  expect(formerFacts).toMatchObject([{ date: [2021, 2, 3] }]);
});

test.each([String.raw`Nell Oduya\*`, '✱Nell Oduya'])('%s has a mark', (name) => {
  const [{ facts }] = read(`- title: Wet rope\n  authors: ['${name}', Ivo Wu]`).records;
  expect(facts.authors.names[0]).toEqual({ given: 'Nell', family: 'Oduya', marks: '*' });
});

test("a year that a lab added stands where ORCID's date is dropped", () => {
  const [{ facts }] = read("- title: Wet rope\n  plugin: orcid.py\n  date: '2024-03-05'\n  year: '2019'").records;
  expect(facts.date).toEqual([2019]);
});

test.each([
  ['https://arxiv.org/abs/2101.00001', 'preprint'],
  ['https://rope.test/wet.pdf', 'pdf'],
  ['https://rope.test/wet', 'website'],
])("lab-website-template's button for the paper is named by its address: %s", (link, kind) => {
  const [{ facts }] = read(`- title: Wet rope\n  buttons: [{ type: paper, link: '${link}' }]`).records;
  expect(facts.links).toMatchObject([{ kind }]);
});
