import { expect, test } from 'vitest';
import { readReference } from '../../src/migrate/things/reference.ts';
import { jekyll, moved, page } from './moving.ts';

const TITLE = 'Why wet rope slips on steel';
const withPaper = (front, body) =>
  moved(
    jekyll('publications', '{% for post in site.publications %}{{ post }}{% endfor %}', {
      '_config.yml': 'title: Rope Lab\ncollections: { publications: { output: true } }',
      '_publications/wet.md': page(`title: ${TITLE}\n${front}`, body),
    }),
  );
const familiesOf = ([work]) => work.facts.authors.names.map(({ family }) => family);

test.each([
  ['_**Nell Oduya**_, Ivo Wu', 'Nell Oduya and Ivo Wu'],
  [String.raw`Nell G\"ok\c{c}en, Ivo Wu`, 'Nell Gökçen and Ivo Wu'],
  ['Oduya, N. & Wu, I.-J.', 'Oduya, N. and Wu, I.-J.'],
  ['N Oduya, ... I Wu, ... and 79 other co-authors', 'N Oduya and I Wu and others'],
  ['Oduya, N.; Wu, I.; ... Birch, A.', 'Oduya, N. and Wu, I. and ... and Birch, A.'],
  ['Oduya, N.; Wu, I.; …; Birch, A.', 'Oduya, N. and Wu, I. and ... and Birch, A.'],
  ['Nell Oduya, Ivo Wu … Ada Birch', 'Nell Oduya and Ivo Wu and ... and Ada Birch'],
  ['Oduya, N., Wu, I. ... Birch, A.', 'Oduya, N. and Wu, I. and ... and Birch, A.'],
  ['N Oduya, [...], A Carothers', 'N Oduya and ... and A Carothers'],
  ['..., Nell Oduya, Ivo Wu', 'Nell Oduya and Ivo Wu and others'],
  ['Oduya, Nell and Wu, Ivo and ... and Birch, Ada', 'Oduya, Nell and Wu, Ivo and ... and Birch, Ada'],
  ['Oduya, Nell, Ian Wu, ..., Ada Birch', 'Oduya, Nell and Ian Wu and ... and Ada Birch'],
])('the authors %s', (authors, expected) => {
  expect(readReference({ authors }, TITLE).authors).toBe(expected);
});

test.each([
  ['Rope Letters, Vol. 43, n. 6, pp. 21-24', { venue: 'Rope Letters', volume: '43', number: '6', pages: '21-24' }],
  ['Rope Letters, vol. 43, nº 6', { venue: 'Rope Letters', volume: '43', number: '6' }],
  ['ROPE 20 (2025) P06002', { venue: 'ROPE', volume: '20', pages: 'P06002' }],
])('the numbers of %s', (venue, expected) => {
  expect(readReference({ venue }, TITLE)).toMatchObject(expected);
});

test('a description that only names a venue is that', async () => {
  const { works, written } = await withPaper('authors: Nell Oduya\ndescription: Conference on Knots 2021');
  expect(works).toMatchObject([{ facts: { venue: 'Conference on Knots', date: [2021] } }]);
  expect(Object.keys(written).filter((path) => path.startsWith('content/papers/'))).toEqual([]);
});

test.each([
  'We won at the Conference on Knots 2021.',
  'Rope failures in Norway, 1990 to 2010.',
  'Covered by the Rope Journal.',
])('a sentence is no venue: %s', async (description) => {
  const { works, everything } = await withPaper(`authors: Nell Oduya\ndescription: ${description}`);
  expect(works[0].facts.venue).toBeUndefined();
  expect(everything).toContain(description);
});

test("a paper's BibTeX completes its names, even as a script printed it", async () => {
  const bibtex = String.raw`@article{wet,\n author = {Oduya, Nell and Sch\\"on, Ivo},\n doi = {10.5555/wet},\n title = {${TITLE}}\n}\n`;
  const { works } = await withPaper(`authors: Nell Oduya, et al.\nbibtex: '${bibtex}'`);
  expect([familiesOf(works), works[0].facts.doi]).toEqual([['Oduya', 'Schön'], '10.5555/wet']);
});

test('a video that the layout played from a field of its own is linked', async () => {
  const { everything } = await moved({
    '_config.yml': 'title: Rope Lab\nscholar: { source: /_bibliography/, bibliography: papers.bib }',
    '_layouts/bib.liquid': '{{ entry.title }} <iframe\n src="{{ entry.video_preview }}"></iframe>',
    '_pages/about.md': page('permalink: /', '{% bibliography %}'),
    '_layouts/about.liquid': '{{ content }}',
    '_bibliography/papers.bib': `@article{wet, title={${TITLE}}, video_preview={https://rope.test/film}}`,
  });
  expect(everything).toContain('[Video preview](https://rope.test/film)');
});

test.each([
  [
    TITLE,
    {
      type: 'paper-conference',
      venue: 'Proceedings of the Conference on Knots (KNO)',
      pages: '5-17',
      doi: '10.1234/kno.1',
    },
  ],
  ['Another paper about dry rope', { venue: 'KNO', doi: undefined }],
])("a paper's citation completes a venue's acronym, if it is its own: %s", async (cited, facts) => {
  const citation = `Nell Oduya, and Ivo Wu. (2025). ${cited}. Proceedings of the Conference on Knots, 8(3), 5-17. https://doi.org/10.1234/kno.1`;
  const { works } = await withPaper(`venue: KNO\ncitation: '${citation}'`, '');
  expect({ doi: undefined, ...works[0].facts }).toMatchObject(facts);
});

test.each(['Before 2021', 'pre2021', '2021 and earlier'])('a paper of "%s" has the year of its venue', async (year) => {
  expect((await withPaper(`year: ${year}\nvenue: KNOTS 2015`, '')).works[0].facts.date).toEqual([2015]);
});

test.each([
  [
    'Nell Oduya (Corresponding), Ivo Wu, Ropes 22.17 (2022): 6541.',
    { authors: 'Nell Oduya and Ivo Wu', venue: 'Ropes', volume: '22', year: '2022' },
  ],
  ['N Oduya, I Wu, A Birch Ropes 193, 106650', { authors: '', venue: '' }],
])('a citation with no title is read if a mark ends its names: %s', (citation, parts) => {
  expect(readReference({ citation }, TITLE)).toMatchObject(parts);
});

test("names that came in halves are taken from the paper's BibTeX, and the sample's venue is none", async () => {
  const bibtex = `@article{a, title={${TITLE}}, author={Oduya, Nell Anna and Wu, Ivo and Birch, Ada}}`;
  const { works } = await withPaper(
    `venue: This paper is about the number 1.\nauthors: Oduya, Nell Anna, Wu, Ivo, and Ada Birch\nbibtex: "${bibtex}"`,
    '',
  );
  expect([works[0].authors.length, works[0].facts.venue]).toEqual([3, undefined]);
});

test.each(['article id. 10, 7 pp.', 'id.10, 7 pp'])('ADS ends a venue with %s', (end) => {
  const reference = readReference({ venue: `The Rope Journal, Volume 843, Issue 1, ${end}` }, TITLE);
  expect(reference).toMatchObject({ venue: 'The Rope Journal', volume: '843', number: '1', pages: '10' });
});

test("the headings in a list's data file are no papers", async () => {
  const { works } = await moved(
    jekyll(
      'publications',
      '<h1>{{ site.data.publications.header.title }}</h1>{% for each in site.data.publications.items %}{{ each }}{% endfor %}',
      {
        '_data/publications.yml': `header: { title: All our papers }\nitems: [{ title: ${TITLE}, authors: Nell Oduya }]`,
      },
    ),
  );
  expect(works.map(({ title }) => title)).toEqual([TITLE]);
});

test('a record that cannot be read is reported with its old file', async () => {
  const list = '- { title: On Knots, authors: N. Oduya }\n- { title: On Hitches, authors: Z. M\uFFFDller }';
  const { works, omissions } = await moved(
    jekyll('publications', '{% for each in site.data.publist %}{{ each }}{% endfor %}', { '_data/publist.yml': list }),
  );
  expect(works).toMatchObject([{ title: 'On Knots' }]);
  expect(omissions).toMatchObject([{ file: '_data/publist.yml', what: expect.stringContaining('M\uFFFDller') }]);
});

test.each([
  { authors: 'Oduya, Nell; Wu, Ivo; (2024). "Why a wet rope slips on a pole" <i>Rope Letters</i>.' },
  { citation: 'Oduya, Nell; Wu, Ivo; (2024). "Why a wet rope slips on a pole" <i>Rope Letters</i>.' },
])('the names end before the title in %o', (data) => {
  expect(readReference(data, 'Why a wet rope slips on a pole').authors).toBe('Oduya, Nell and Wu, Ivo');
});

test.each([
  ['N. Oduya, I. Wu, <i>Chem. Rope J</i>, <b>2012</b>, <i>18</i>, 91-96', 'N. Oduya and I. Wu'],
  ['N. Oduya and I. Wu <i>Nat. Rope,</i> <b>2022</b>, <i>58</i>, 13', 'N. Oduya and I. Wu'],
])('the names of a citation with no title end at its journal: %s', (citation, authors) => {
  expect(readReference({ citation }, 'Wet rope').authors).toBe(authors);
});

test('full-width commas part names', () => {
  expect(readReference({ authors: '何青禾，林小舟、吴一' }, 'Wet rope').authors).toBe('何青禾 and 林小舟 and 吴一');
});

test("a button's script links a paper as an anchor does", async () => {
  const loop = `{% for each in site.data.publist %}{{ each.title }}
    <button onclick="window.location.href= '{{ each.sources }}'">Code</button>{% endfor %}`;
  const { everything } = await moved(
    jekyll('publications', loop, { '_data/publist.yml': '- { title: On Knots, sources: "https://code.test/k" }' }),
  );
  expect(everything).toMatch(/code = \{https:\/\/code.test\/k|\[Code\]\(https:\/\/code.test\/k/);
});

test('a letter and its accent are escaped as one, however they were saved', async () => {
  const loop = '{% for each in site.data.publist %}{{ each }}{% endfor %}';
  const list = '- { title: On Knots, authors: Zoë Müller }'.normalize('NFD');
  const { written } = await moved(jekyll('publications', loop, { '_data/publist.yml': list }));
  expect(written['content/publications/publist.bib']).toContain(String.raw`Zo{\"e} M{\"u}ller`);
});

test.each([
  ['Oduya, N., and Wu, I. J.:', 'Oduya, N. and Wu, I. J.'],
  ['Oduya, N., Wu, I*., & Birch, A.', 'Oduya, N. and Wu, I.* and Birch, A.'],
  ['N. Oduya, Wet Rope Research Initiative, I. Wu', 'N. Oduya and Wet Rope Research Initiative and I. Wu'],
])('the authors %s stay whole', (authors, names) => {
  expect(readReference({ authors }, 'Wet Rope Research Initiative: a review').authors).toBe(names);
});

test('an impact factor is no part of a venue', () => {
  expect(readReference({ venue: 'Rope 5(5):100658, 2024 (IF=33.1)' }, 'Knots')).toMatchObject({
    venue: 'Rope',
    volume: '5',
  });
});

test.each([
  ['venue: Rope Letters 36.6 (2021)', { venue: 'Rope Letters', volume: '36', issue: '6' }],
  ['venue: "KNOTS (Oral, Best Paper Award)"', { venue: 'KNOTS', award: 'Oral, Best Paper Award' }],
  ['links: [{ url: "https://code.test/k", display: Code }]', { links: [{ kind: 'code' }] }],
  ['authors: "Nell Oduya,* Ivo Wu"', { authors: { names: [{ family: 'Oduya' }, { given: 'Ivo' }] } }],
])('a paper with %s', async (field, facts) => {
  const loop = '{% for each in site.data.publist %}{{ each }}{% endfor %}';
  const { works } = await moved(
    jekyll('publications', loop, { '_data/publist.yml': `- { title: On Knots, ${field} }` }),
  );
  expect(works).toMatchObject([{ facts }]);
});

const exported = (records: unknown[], prints = '{{ each }}') =>
  moved(
    jekyll('publications', `{% for each in site.data.publications %}${prints}{% endfor %}`, {
      '_data/publications.json': JSON.stringify(
        records.map((each) => ({ title: 'Why wet rope slips', year: 2024, ...(each as object) })),
      ),
    }),
  );

test("a reference manager's export has names in parts, and its own word for a journal", async () => {
  const { works } = await exported([
    {
      author: [
        { first: 'Nell', last: 'Oduya' },
        { given: 'Ivo', family: 'Wu' },
      ],
      'Publication Title': 'Rope Letters',
      volume: 'N/A',
    },
  ]);
  expect(works[0].facts).toMatchObject({
    venue: 'Rope Letters',
    authors: { names: [{ family: 'Oduya' }, { family: 'Wu' }] },
  });
  expect(works[0].facts.volume).toBeUndefined();
});

test('the venue of a paper under review stays back, where the old list kept it back', async () => {
  const { everything } = await exported(
    [{ authors: 'Nell Oduya', venue: 'Conference on Knots', status: 'in review' }],
    '{{ each.title }} {{ each.authors }} {% unless each.status %}{{ each.venue }}{% endunless %}',
  );
  expect(everything).not.toContain('Conference on Knots');
});

test.each([
  ['Conference on Knots, Oral', { venue: 'Conference on Knots', award: 'Oral' }],
  ['Rope Letters, 2024. (BK IF: 4)', { venue: 'Rope Letters' }],
])('a remark after a venue is no part of its name: %s', async (venue, facts) => {
  expect((await exported([{ authors: 'Nell Oduya', venue }])).works).toMatchObject([{ facts }]);
});

test.each([
  ['', ['[Google Scholar](https://scholar.test/?q=rope)']],
  ['paperurl: https://rope.test/a', []],
])("a search for a paper stays only if it is the paper's one link: %s", async (link, texts) => {
  const { written, read } = await moved({
    ...jekyll('papers', '{% for each in site.publications %}{{ each }}{% endfor %}'),
    '_config.yml': 'title: Rope Lab\ncollections: { publications: { output: true } }',
    '_publications/a.md': page(
      `title: Why wet rope slips\nvenue: Rope Letters\n${link}`,
      'Use [Google Scholar](https://scholar.test/?q=rope) for full citation',
    ),
  });
  expect(Object.keys(written).flatMap((path) => (path.startsWith('content/papers/') ? read(path).body : []))).toEqual(
    texts,
  );
});
