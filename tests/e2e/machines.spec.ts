import { expect, test } from '@playwright/test';
import { jsonLd, xmlTexts } from './reading.ts';
import { at, TIDES } from './sites.ts';

const PUBLISHED = 'https://example.org/lab/';
const contents = (page, selector) =>
  page.locator(`meta[${selector}]`).evaluateAll((tags) => tags.map((tag) => tag.content));

test('a paper page has what Google Scholar, Zotero and link previews read', async ({ page }) => {
  await page.goto(at('lab', TIDES));
  const tags = {
    'name=citation_title': ['Predicting Tides in O(n log n) Time with C++ Templates'],
    'name=citation_author': ['Oduya, Nell', 'Østergård, Jonas', 'Pellham, Otis'],
    'name=citation_publication_date': ['2024/5'],
    'name=citation_conference_title': ['Proceedings of the 12th Conference on Coastal Computing (CoCo 2024)'],
    'name=citation_lastpage': ['22'],
    'name=citation_pdf_url': [`${PUBLISHED}${TIDES}paper.pdf`],
    'property="og:url"': [PUBLISHED + TIDES],
    'property="og:image"': [`${PUBLISHED}${TIDES}figure.webp`],
  };
  for (const [selector, expected] of Object.entries(tags)) expect(await contents(page, selector)).toEqual(expected);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', PUBLISHED + TIDES);
  expect(await jsonLd(page)).toMatchObject({
    '@type': 'ScholarlyArticle',
    datePublished: '2024-05',
    author: [{ name: 'Nell Oduya' }, {}, {}],
  });
  await expect(page.locator('.Z3988')).toHaveCount(0);
});

test("an author's page has Person JSON-LD, and COinS for each row", async ({ page }) => {
  await page.goto(at('lab', 'authors/nell-oduya/'));
  expect(await jsonLd(page)).toMatchObject({
    '@type': 'Person',
    sameAs: expect.arrayContaining(['https://orcid.org/0000-0002-1825-0097']),
  });
  await expect(page.locator('.Z3988')).toHaveCount(3);
  const coins = new URLSearchParams((await page.locator('.Z3988').last().getAttribute('title'))!);
  expect([coins.get('rft_id'), coins.get('rft.jtitle')]).toEqual([
    'info:doi/10.5555/pointers.2021',
    'Journal of Careful Programming',
  ]);
});

test('the site, each member and each topic have a feed', async ({ page }) => {
  await page.goto(at('lab'));
  for (const [path, count] of [
    ['', 50],
    ['authors/nell-oduya/', 3],
    ['topics/tides/', 3],
  ] as const) {
    expect(await xmlTexts(page, at('lab', `${path}feed.xml`), 'entry > id')).toHaveLength(count);
  }
});

test('the sitemap lists pages but no redirects, and robots.txt names it', async ({ page, request }) => {
  await page.goto(at('lab'));
  const urls = await xmlTexts(page, at('lab', 'sitemap.xml'), 'loc');
  expect(urls).toEqual(expect.arrayContaining([PUBLISHED, PUBLISHED + TIDES, `${PUBLISHED}reading/`]));
  expect(urls.filter((url) => /old-tides|embed|404/.test(url))).toEqual([]);
  expect(await (await request.get(at('lab', 'robots.txt'))).text()).toContain(`Sitemap: ${PUBLISHED}sitemap.xml`);
});

test('the whole site can be had as BibTeX, RIS and CSL-JSON', async ({ request }) => {
  const text = async (extension) => (await request.get(at('lab', `publications.${extension}`))).text();
  expect((await text('bib')).match(/^@/gm)).toHaveLength(53);
  expect((await text('ris')).match(/^TY/gm)).toHaveLength(53);
  expect(JSON.parse(await text('json')).map(({ custom }) => custom.path)).toContain(`/${TIDES}`);
});
