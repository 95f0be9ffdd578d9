import { expect, test } from 'vitest';
import { hugo, moved, page, PICTURE } from './moving.ts';

const TITLE = 'Why wet rope slips on steel';
const SIGNED = 'authors: [Nell Oduya]\ndate: 2024-03-05\n';
const withPapers = (files): ReturnType<typeof moved> =>
  moved(hugo({ 'content/_index.md': page('sections: [{ block: featured }]'), ...files }));
const paper = (front = '', title = TITLE): string => page(`title: ${title}\npublication: Rope Letters\n${front}`);
const bibtex = (fields: string): string => `@misc{slips, title = {${TITLE}}, author = {Oduya, Nell}, ${fields}}`;
const textOf = ({ written, read }): string =>
  Object.keys(written)
    .flatMap((path) => (path.startsWith('content/papers/') ? read(path).body : []))
    .join('');

test('an author is found by their folder in any case, and keeps a mark', async () => {
  const { works } = await withPapers({
    'content/authors/NOduya/_index.md': page('title: Nell Oduya'),
    'content/authors/Ivo-Varga/_index.md': page('title: Ivo Varga'),
    'content/authors/ada-birch/_index.md': page('title: Ada Birch'),
    'content/publication/a/index.md': paper('authors: [NOduya, ivo-varga, "Ada Birch*"]'),
  });
  expect(works[0].facts.authors?.names).toMatchObject([{ family: 'Oduya' }, { family: 'Varga' }, { marks: '*' }]);
});

test("the page's venue stands where its BibTeX is still the preprint's", async () => {
  const { works } = await withPapers({
    'content/publication/a/index.md': paper(`${SIGNED}publication_types: [article]`),
    'content/publication/a/cite.bib': bibtex('year = 2023, journal = {arXiv preprint arXiv:2301.00001}'),
  });
  expect(works).toMatchObject([{ facts: { venue: 'Rope Letters', type: 'article-journal', date: [2024, 3, 5] } }]);
});

test('a year on which a page and its BibTeX differ is reported', async () => {
  const { omissions } = await withPapers({
    'content/publication/a/index.md': paper(SIGNED),
    'content/publication/a/cite.bib': bibtex('year = 2023, journal = {Rope Letters}'),
  });
  expect(omissions).toContainEqual(expect.objectContaining({ file: 'content/publication/a/index.md', what: '2024' }));
});

test('a paper that a copied DOI merges into another is reported', async () => {
  const { omissions } = await withPapers({
    'content/publication/a/index.md': paper(`${SIGNED}doi: 10.1000/a`),
    'content/publication/b/index.md': paper(`${SIGNED}doi: 10.1000/a`, 'Why wet nets tear on steel'),
  });
  expect(omissions).toMatchObject([{ why: 'merged-paper' }]);
});

test('a link with a name of its own keeps it', async () => {
  const links = '[{ name: Press release, url: "https://news.test/1" }, { name: Code, url: "https://code.test/" }]';
  const site = await withPapers({ 'content/publication/a/index.md': paper(`${SIGNED}links: ${links}`) });
  expect(textOf(site)).toBe('[Press release](https://news.test/1)');
  expect(site.works[0].facts.links).toMatchObject([{ kind: 'code' }]);
});

test.each([
  ['Rope Letters, May 2024', false],
  ['It slips. '.repeat(20).trim(), true],
])('a summary in place of an abstract is the text: %s', async (summary, isKept) => {
  const site = await withPapers({ 'content/publication/a/index.md': paper(`${SIGNED}summary: ${summary}`) });
  expect(textOf(site)).toBe(isKept ? summary : '');
});

test('an abstract loses its Markdown and keeps its addresses, and a picture may be a GIF', async () => {
  const { works } = await withPapers({
    'content/publication/a/index.md': paper(`${SIGNED}abstract: We **show** it in [code](https://code.test/).`),
    'content/publication/a/featured.gif': PICTURE,
  });
  expect(works[0].facts).toMatchObject({
    abstract: ['We show it in code (https://code.test/).'],
    links: [{ kind: 'image' }],
  });
});

test('one author needs no list', async () => {
  const { works } = await withPapers({
    'content/authors/admin/_index.md': page('title: Nell Oduya'),
    'content/publication/a/index.md': paper('authors: admin'),
  });
  expect(works[0].facts.authors?.names).toMatchObject([{ family: 'Oduya' }]);
});

test("papers come from the data file that a list's own layout goes through", async () => {
  const { works, everything } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Papers, url: papers }] }',
    'content/papers/_index.md': page('title: Papers'),
    'layouts/papers/list.html': '{{ range site.Data.papers }}{{ partial "row" . }}{{ end }}',
    'layouts/partials/row.html': '{{ .title }} {{ .authors_text }} {{ .year }}',
    'data/papers.yaml':
      '[{ title: Why rope slips, authors_text: "Nell Oduya, Ivo Varga", year: 2020, description: Unseen }]',
  });
  expect(works).toMatchObject([{ title: 'Why rope slips', authors: [{ name: { family: 'Oduya' } }, {}] }]);
  expect(everything).not.toContain('Unseen');
});

test('references that are typed into a widget of papers come, though it lists the sample too', async () => {
  const { works } = await moved({
    'hugo.yaml': 'title: Rope Lab',
    'content/home/papers.md': page(
      'widget: pages\ntitle: Publications\ncontent: { page_type: publication }',
      'Oduya N, Wu I. 2021. Why wet rope slips on steel. Rope Letters.',
    ),
    'content/publication/example/index.md': page('title: An example conference paper'),
  });
  expect(works).toMatchObject([{ title: 'Why wet rope slips on steel' }]);
});

test.each([
  ['Conference', 'paper-conference'],
  ['Proceedings', 'paper-conference'],
  ['Book chapter', 'chapter'],
  ['journal', 'article-journal'],
  ['article', 'article'],
  ['"7"', 'thesis'],
])('a paper of the kind %s has the type %s', async (kind, type) => {
  const { works } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Papers, url: publication }] }',
    'content/publication/a/index.md': page(
      `title: Why rope slips\nauthors: [Nell Oduya]\npublication_types: [${kind}]`,
    ),
  });
  expect(works.map(({ facts }) => facts.type)).toEqual([type]);
});

test("a paper's subtitle and its picture's caption become its text", async () => {
  const { read } = await moved(
    hugo({
      'content/_index.md': page('sections: [{ block: collection, content: { page_type: publication } }]'),
      'content/publication/a/index.md': page(
        'title: Knots\nauthors: [Nell Oduya]\nsubtitle: Finalist for a prize\nimage: { caption: A bowline under load }',
      ),
      'content/publication/a/featured.png': PICTURE,
    }),
  );
  expect(read('content/papers/knots.mdx').body).toMatch(/Finalist for a prize.*Picture: A bowline under load/s);
});

const bundles = (...fronts) =>
  moved(
    hugo({
      'content/_index.md': page('sections: [{ block: collection, content: { page_type: publication } }]'),
      ...Object.fromEntries(
        fronts.map((front, at) => [
          `content/publication/p${at}/index.md`,
          page(`authors: [Nell Oduya, Ivo Varga]\ndate: 2021-01-01\n${front}`),
        ]),
      ),
    }),
  );

test.each([
  [
    'publication: "*Rope Letters*, 4(2), 20-31, doi:10.1000/a"',
    { venue: 'Rope Letters', volume: '4', issue: '2', doi: '10.1000/a' },
  ],
  ['publication: Rope Letters\nvolume: 4', { venue: 'Rope Letters', volume: '4' }],
  ['publication: "Rope Letters 4(2), 20-31"\npages: ""', { venue: 'Rope Letters', pages: '20-31' }],
  ['publication: "In *Rope Letters*, 4, 20"\npages: 20-31', { venue: 'Rope Letters', pages: '20-31' }],
  ['publication: Rope Days 4', { venue: 'Rope Days 4' }],
])('the place of a paper is read in its parts: %j', async (front, facts) => {
  expect((await bundles(`title: Knots\n${front}`)).works[0].facts).toMatchObject(facts);
});

test('two pages with one copied place stay two papers', async () => {
  const place = 'publication: Rope Letters 12(3), 100-110\ndoi: 10.1000/a';
  expect((await bundles(`title: Knots that hold\n${place}`, `title: Nets in deep water\n${place}`)).works).toHaveLength(
    2,
  );
});

test('a short name is the venue of a page that has no other', async () => {
  const { works } = await withPapers({
    'content/publication/a/index.md': page(`title: ${TITLE}\n${SIGNED}publication: ""\npublication_short: In *KNOTS*`),
    'content/publication/b/index.md': paper(`${SIGNED}publication_short: RL`, 'A tide table for harbours'),
  });
  expect(works.map(({ facts }) => facts.venue).sort()).toEqual(['KNOTS', 'Rope Letters']);
});

test('papers may be in a folder for each kind', async () => {
  const { works } = await moved({
    'hugo.yaml': 'title: Rope Lab',
    'content/_index.md': page('sections: [{ block: collection, content: { filters: { folders: [journal] } } }]'),
    'content/journal/a/index.md': page(
      'title: Why rope slips\nauthors: [Nell Oduya]\npublication_types: [article-journal]',
    ),
  });
  expect(works).toMatchObject([{ title: 'Why rope slips', authors: [{ name: { family: 'Oduya' } }] }]);
});

test('front matter may start on the line of its fence', async () => {
  const { works } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Papers, url: publication }] }',
    'content/publication/a/index.md': '---title: On Knots\nauthors: [Nell Oduya]\ndate: 2020-01-02\n---\n',
  });
  expect(works).toMatchObject([{ title: 'On Knots' }]);
});

test('a paper that only a page cites comes', async () => {
  const { works } = await moved({
    'hugo.yaml': 'title: Rope Lab',
    'content/_index.md': page('title: Home', '{{< cite page="/publication/slips" >}}'),
    'content/publication/slips/index.md': paper(SIGNED),
    'content/publication/other/index.md': paper(SIGNED, 'How tar keeps rope'),
  });
  expect(works.map(({ title }) => title)).toEqual([TITLE]);
});

test('a page keeps its title where the BibTeX has lost its spaces, and other authors are reported', async () => {
  const { works, omissions } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Papers, url: publication }] }',
    'content/publication/slips/index.md': paper('authors: [Nell Oduya, Ivo Wu]\ndate: 2024-03-05\ndoi: 10.1000/slips'),
    'content/publication/slips/cite.bib':
      '@article{slips, title = {Whywetropeslips on steel}, author = {Birch, Ada and Wu, Ivo and Oduya, Nell}, year = 2024, doi = {10.1000/slips}}',
  });
  expect(works.map(({ title }) => title)).toEqual([TITLE]);
  expect(omissions).toContainEqual(expect.objectContaining({ why: 'other-authors', what: 'Nell Oduya, Ivo Wu' }));
});

test('the addresses after a venue are no part of its name', async () => {
  const venue = 'In: Rope Letters, https://doi.org/10.1000/slips, https://rope.test/4';
  const { works } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Papers, url: publication }] }',
    'content/publication/slips/index.md': page(`title: ${TITLE}\n${SIGNED}publication: "${venue}"`),
  });
  expect(works[0].facts).toMatchObject({ venue: 'Rope Letters', doi: '10.1000/slips', url: 'https://rope.test/4' });
});

test("a page's journal is reported where its BibTeX names a meeting", async () => {
  const { omissions } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Papers, url: publication }] }',
    'content/publication/slips/index.md': page(
      `title: ${TITLE}\n${SIGNED}publication: Journal of Rope\ndoi: 10.1000/slips`,
    ),
    'content/publication/slips/cite.bib': `@inproceedings{slips, title = {${TITLE}}, author = {Oduya, Nell}, year = 2024, booktitle = {Conference on Knots}, doi = {10.1000/slips}}`,
  });
  expect(omissions.map(({ what }) => what)).toContain('Journal of Rope');
});

test("a stray index.md beside a section's page does not hide its papers", async () => {
  const { works, omissions } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Papers, url: publication }] }',
    'content/publication/_index.md': page('title: Papers'),
    'content/publication/index.md': paper(SIGNED, 'A stray copy'),
    'content/publication/slips/index.md': paper(`${SIGNED}abstract: Pasted\u2028text`),
  });
  expect(works.map(({ title }) => title)).toEqual([TITLE]);
  expect(omissions.map(({ file }) => file)).toContain('content/publication/index.md');
});

test('two pages of one title that became one paper are reported', async () => {
  const { omissions } = await withPapers({
    'content/publication/a/index.md': paper(SIGNED),
    'content/publication/b/index.md': paper(SIGNED),
  });
  expect(omissions).toMatchObject([{ why: 'merged-paper', what: TITLE }]);
});
