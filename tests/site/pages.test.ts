import { expect, test } from 'vitest';
import { accentOf } from '../../src/site/parts/accent.ts';
import { entry } from '../helpers/command.ts';
import { openSite } from './open.ts';

const withBib = (bibtex, files = {}) => openSite({ 'content/publications/a.bib': bibtex, ...files });
const letters = (number) => Array.from(String(number), (digit) => 'bcdfghklmn'[digit]).join('a');

test('a chart has a bar for every year, and gathers those of a long history', async () => {
  const site = await withBib(
    [1687, 1900, 2018, 2020, 2020].map((year, at) => `@misc{k${at}, title = {Paper ${at}}, year = ${year}}`).join('\n'),
  );
  const { chart } = site.pages.get('/')!();
  expect([chart[0], ...chart.slice(-3)]).toEqual([
    { label: '≤1981', count: 2, href: '/lab/years/#earlier' },
    { label: '2018', count: 1, href: '/lab/years/2018/' },
    { label: '2019', count: 0 },
    { label: '2020', count: 2, href: '/lab/years/2020/' },
  ]);
});

test('forthcoming papers are listed first and undated ones last', async () => {
  const site = await withBib(`@misc{u, title = {U}}\n${entry('a', 'A')}@misc{f, title = {F}, year = {to appear}}`);
  expect(site.pages.get('/papers/')!().years.map(({ label }) => label)).toEqual(['Forthcoming', '2020', 'Undated']);
});

test('a link that only repeats the DOI is left out', async () => {
  const site = await withBib(
    entry(
      'a',
      'Anchors',
      'doi = {10.5555/A}, url = {https://example.org/doi/10.5555/A}, code = {https://example.org/c},',
    ),
  );
  expect(site.pages.get('/papers/anchors/')!().row.links.map(({ label }) => label)).toEqual(['DOI', 'Code']);
});

test("a large collaboration costs each of its authors' pages and downloads little", async () => {
  const authors = Array.from({ length: 2000 }, (_, at) => `Ada X${letters(at)}`);
  const site = await withBib(`@article{a, title = {Anchors}, author = {${authors.join(' and ')}}, year = 2020}`);
  expect(JSON.stringify(site.pages.get('/authors/ada-xcab/')!()).length).toBeLessThan(5000);
  expect(await site.files.get('/authors/ada-xcab/publications.bib')!()).toMatch(/^.{0,400} and others\}/s);
  expect((await site.files.get('/papers/anchors/cite.bib')!()).split(' and ')).toHaveLength(2000);
});

test('an image that cannot be read is reported and left out', async () => {
  const site = await withBib(entry('a', 'Anchors', 'preview = {a.png},'), { 'content/files/a.png': 'not an image' });
  expect(site.pages.get('/papers/anchors/')!().image).toBeUndefined();
  expect(site.diagnostics).toMatchObject([{ code: 'missing-file', file: 'content/publications/a.bib' }]);
});

test("a hidden paper's PDF is not published", async () => {
  const site = await withBib(entry('a', 'Anchors', 'pdf = {a.pdf},'), {
    'content/files/a.pdf': 'pdf',
    'content/papers/a.mdx': '---\npaper: a\nhidden: true\n---',
  });
  expect([...site.files.keys(), ...site.pages.keys()].filter((path) => /anchors|\.pdf/.test(path))).toEqual([]);
});

test('an accent is changed only in the theme that needs it', () => {
  expect(accentOf('#000').light).toBe('#000000');
  expect(accentOf('#000').dark).toMatch(/^#[a-c]/);
  expect(accentOf('#ffd400').dark).toBe('#ffd400');
  expect(accentOf('#ffd400').light).toMatch(/^#[67].[56].00$/);
});

const coinsOf = async (bibtex) => [...new URLSearchParams((await withBib(bibtex)).pages.get('/')!().recent[0].coins)];

test('COinS names a consortium as one, and does not call editors authors', async () => {
  expect(await coinsOf('@article{a, title = {A}, author = {{The Tide Consortium}}, journal = {J}}')).toContainEqual([
    'rft.aucorp',
    'The Tide Consortium',
  ]);
  expect((await coinsOf('@book{a, title = {A}, editor = {Varga, Ilse}}')).join()).not.toContain('rft.au');
});

test('COinS does not call software an article', async () => {
  const coins = Object.fromEntries(await coinsOf('@software{a, title = {Gull}, author = {Varga, Ilse}}'));
  expect(coins).toMatchObject({ 'rft.type': 'computerProgram', 'rft.title': 'Gull', 'rft.creator': 'Varga, Ilse' });
});

test('a moved paper keeps its downloads at its old address', async () => {
  const site = await withBib(entry('a', 'Anchors', 'pdf = {a.pdf},'), {
    'content/files/a.pdf': '%PDF anchors',
    'content/papers/a.mdx': '---\npaper: a\ntitle: Moorings\n---',
  });
  expect(site.redirects.get('/papers/anchors/')).toBe('/lab/papers/moorings/');
  expect(String(await site.files.get('/papers/anchors/paper.pdf')!())).toBe('%PDF anchors');
  expect(await site.files.get('/papers/anchors/cite.bib')!()).toContain('Moorings');
});

const papers = (count, fields = (at) => `author = {Oduya, Nell and X${letters(at)}, Ada}`) =>
  Array.from({ length: count }, (_, at) => `@misc{k${at}, title = {Paper ${at}}, year = 2020, ${fields(at)}}`).join(
    '\n',
  );

test('only a list of several pages gets a page for its tallies, and its own pages stay small', async () => {
  const site = await withBib(papers(60));
  expect([...site.pages.keys()].filter((path) => path.endsWith('/by/count/')).sort()).toEqual([
    '/authors/nell-oduya/by/count/',
    '/papers/by/count/',
    '/years/2020/by/count/',
  ]);
  const [coauthors] = site.pages.get('/authors/nell-oduya/page/2/')!().tallies;
  expect([coauthors.links.length, coauthors.rest, coauthors.all.label]).toEqual([10, undefined, 'All 60']);
  const names = site.pages.get('/authors/nell-oduya/by/count/')!().tallies[0].links.map(({ label }) => label);
  expect(names).toEqual(names.toSorted());
});

test('whole letters need fewer pages, and the pages that are left over lead to the index', async () => {
  const site = await withBib(papers(160, (at) => `journal = {Annals of X${letters(at)}}`));
  expect(site.pages.get('/venues/page/2/')!().groups[0].venues).toHaveLength(10);
  expect(site.pages.get('/venues/by/name/')!().groups[0].venues).toHaveLength(160);
  expect(site.redirects.get('/venues/by/name/page/2/')).toBe('/lab/venues/by/name/');
});

test('a list with nothing dated offers no feed, though the feed keeps its address', async () => {
  const site = await withBib('@misc{a, title = {Anchors}, author = {Oduya, Nell}}', {
    'content/people/nell-oduya.mdx': '---\nname: Nell Oduya\n---',
  });
  const { head, downloads } = site.pages.get('/authors/nell-oduya/')!();
  expect([head.feed, downloads.map(({ label }) => label)]).toEqual([undefined, ['BibTeX']]);
  expect(site.files.has('/authors/nell-oduya/feed.xml')).toBe(true);
});

test('a free page named years introduces /years/', async () => {
  const site = await withBib(entry('a', 'Anchors'), {
    'content/pages/years.mdx': '---\ntitle: Annals\n---\nSince 2020.',
  });
  expect(site.pages.get('/years/')!()).toMatchObject({
    head: { title: 'Annals' },
    body: expect.stringContaining('years.mdx'),
    years: [{ label: '2020', count: 1 }],
  });
});

test('the home page leads to the topics and selected papers that it has no room for', async () => {
  const topics = Array.from({ length: 13 }, (_, at) => [
    `content/topics/t${at}.mdx`,
    `---\ntitle: T${at}\nterms: paper\n---`,
  ]);
  const site = await withBib(
    papers(51, () => 'selected = {true}'),
    Object.fromEntries(topics),
  );
  expect(site.pages.get('/')!()).toMatchObject({
    allTopics: { label: 'All 13', href: '/lab/topics/' },
    allSelected: { label: 'All 51', href: '/lab/search/?selected=true' },
  });
});

test('an embedded list says when it is shortened', async () => {
  const site = await withBib(papers(151), { 'content/people/nell-oduya.mdx': '---\nname: Nell Oduya\n---' });
  expect(site.pages.get('/authors/nell-oduya/embed/')!().shortened).toBe('The newest 150');
});

test.each([
  ['journal = {Submitted to Rope Letters}', '2021, submitted'],
  ['journal = {Rope Letters (to appear)}', '2021, to appear'],
  ['journal = {Rope Letters (to appear)}, volume = 4, pages = {1--9}', '2021'],
  ['journal = {Rope in Review}', '2021'],
])("a remark that a venue's name sheds is still shown: %s", async (fields, when) => {
  const site = await withBib(`@article{a, title = {Anchors}, year = 2021, ${fields}}`);
  expect(site.pages.get('/papers/anchors/')!().row.when).toBe(when);
});

test('names that a source leaves out in the middle leave a gap there, and the last author stays last', async () => {
  const site = await withBib('@misc{a, title = {Anchors}, author = {Nell Oduya and Ivo Wu and ... and Ada Birch}}');
  const { authors, truncated } = site.pages.get('/papers/anchors/')!().row.byline;
  expect([authors.map(({ followsGap }) => followsGap), truncated]).toEqual([[false, false, true], false]);
});

test('an acceptance on a condition says so', async () => {
  const years = ['accepted pending data collection', 'Conditionally accepted', 'accepted at KNOTS'];
  const site = await withBib(
    years.map((year, at) => `@misc{k${at}, title = {Paper ${at}}, year = {${year}}}`).join('\n'),
  );
  expect(years.map((_, at) => site.pages.get(`/papers/paper-${at}/`)!().row.when)).toEqual([
    'conditionally accepted',
    'conditionally accepted',
    'accepted',
  ]);
});

test.each([
  ['website = {https://example.org/a.pdf},', ['PDF']],
  ['website = {https://example.org/a.pdf}, pdf = {https://example.org/b.pdf},', ['PDF', 'Website']],
])('a website that is a PDF is called one, unless the paper has its own: %s', async (fields, labels) => {
  const site = await withBib(entry('a', 'Anchors', fields));
  expect(site.pages.get('/papers/anchors/')!().row.links.map(({ label }) => label)).toEqual(labels);
});

test("a person's page lists no spelling that differs only in case or stops", async () => {
  const names = ['Nell B. Oduya', 'Nell B. Oduya', 'Nell B Oduya', 'N. B. ODUYA', 'N. B. Oduya', 'N.B. Oduya'];
  const site = await withBib(
    names.map((name, at) => `@misc{k${at}, title = {Paper ${at}}, author = {${name}}}`).join('\n'),
  );
  expect(site.pages.get('/authors/nell-b-oduya/')!().profile.spellings).toEqual(['N. B. Oduya']);
});

test('the list of all papers leads to those of each type, if it has several', async () => {
  const typesIn = async (bibtex) =>
    (await withBib(bibtex)).pages.get('/papers/')!().tallies.find(({ title }) => title === 'Type')?.links;
  const articles = entry('a', 'Anchors') + entry('b', 'Buoys');
  expect(await typesIn(`${articles}@phdthesis{c, title = {Cleats}, school = {Harbour College}, year = 2021}`)).toEqual([
    { label: 'Journal article', href: '/lab/search/?type=article-journal', count: 2 },
    { label: 'Thesis', href: '/lab/search/?type=thesis', count: 1 },
  ]);
  expect(await typesIn(articles)).toBeUndefined();
});

test('an undated paper under review does not lead the home page, where one in press does', async () => {
  const site = await withBib(
    `@misc{r, title = {Reefs}, pubstate = {Under Review}}\n${entry('a', 'Anchors')}@misc{p, title = {Piers}, year = {in press}}`,
  );
  expect(site.pages.get('/')!().recent.map(({ href }) => href)).toEqual(
    ['piers', 'anchors', 'reefs'].map((name) => `/lab/papers/${name}/`),
  );
});
