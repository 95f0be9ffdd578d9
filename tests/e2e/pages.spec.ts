import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { at, TIDES } from './sites.ts';

// Everything here must work without JavaScript.
test.use({ javaScriptEnabled: false });

const section = (page, name) => page.locator('section', { has: page.getByRole('heading', { name, level: 2 }) });

test('the home page has selected and recent papers, topics, its one member and a chart', async ({ page }) => {
  await page.goto(at('lab'));
  await expect(section(page, 'Selected papers').locator('h3')).toContainText(['Predicting Tides']);
  await expect(section(page, 'Recent papers').locator('h3').first()).toHaveText('Currents and Tides Together');
  await expect(section(page, 'Topics').locator('li')).toHaveText(['Buoys 45', 'Tides 3']);
  await expect(page.locator('.side .portraits li')).toContainText(['Nell Oduya']);
  await page.locator('.chart rect').last().click();
  await expect(page).toHaveURL(at('lab', 'years/2025/'));
});

test('a paper page shows all that is known', async ({ page, request }) => {
  await page.goto(at('lab', TIDES));
  await expect(page.locator('h1 math')).toBeVisible();
  await expect(page.locator('.paper-header .byline')).toHaveText('Nell Oduya*, Jonas Østergård*, Otis Pellham†');
  await expect(page.locator('.paper-header .member')).toHaveText(['Nell Oduya']);
  await expect(page.locator('.legend span')).toHaveText(['* Equal contribution', '† Corresponding author']);
  await expect(page.locator('.paper-header')).toContainText(
    /Coastal Computing, pp.\s11–22, May 2024.*Best Paper Award/s,
  );
  await expect(page.locator('.abstract p')).toHaveCount(2);
  await expect(page.locator('.paper-actions a')).toHaveText([
    'Read the PDF',
    'DOI',
    'arXiv',
    'Code',
    'Slides',
    'Video',
  ]);
  await expect(page.getByRole('img', { name: 'A plain blue field' })).toHaveAttribute('width', '1400');
  await expect(section(page, 'Notes')).toContainText('two harbours');
  await expect(section(page, 'Cited on this site by').locator('h3')).toHaveText(['Currents and Tides Together']);
  await expect(section(page, 'Related papers')).toContainText('Safe Pointers');
  expect(await (await request.get(at('lab', `${TIDES}paper.pdf`))).text()).toBe('%PDF-1.4 tides');
  await expect(page.getByRole('button')).toHaveCount(0);
});

test('empty fields leave no trace', async ({ page }) => {
  await page.goto(at('lab', 'papers/a-note-with-nothing-else/'));
  await expect(page.getByRole('main').locator('h2, dt, .byline, .imprint')).toHaveText(['Cite']);
});

test('a reference to a paper of this site leads to its page', async ({ page }) => {
  await page.goto(at('lab', 'papers/currents-and-tides-together/'));
  await expect(page.locator('.references li')).toContainText(['On this site', 'An almanac']);
  await page.locator('.references a').click();
  await expect(page).toHaveURL(at('lab', TIDES));
});

test('each citation format can be shown and downloaded', async ({ page }) => {
  await page.goto(at('lab', 'papers/safe-pointers-for-the-c-language/'));
  const formats = {
    BibTeX: '@article{oduya2021c,',
    RIS: 'TY  - JOUR',
    'CSL-JSON': '"DOI": "10.5555/pointers.2021"',
    APA: 'Oduya, N., & van der Plas, F. (2021). Safe Pointers for the C Language. Journal of Careful Programming, 4(2), 101–130.',
  };
  await expect(page.getByRole('radio', { name: 'BibTeX' })).toBeChecked();
  for (const [name, text] of Object.entries(formats)) {
    await page.getByRole('radio', { name }).check();
    await expect(page.locator('.panel:visible')).toContainText(text);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: /^Download/ }).click(),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toContain(text);
  }
});

test('a long byline is folded, with its members still shown', async ({ page }) => {
  await page.goto(at('lab', 'papers/a-census-of-seals/'));
  const names = page.locator('.paper-header .byline a:visible');
  await expect(names).toHaveCount(21);
  await expect(names.filter({ hasText: 'Nell Oduya' })).toBeVisible();
  await page.getByText('All 80 authors').click();
  await expect(page.locator('.all-authors a:visible')).toHaveCount(80);
});

test("a member's page has a profile, counts and all their BibTeX", async ({ page, request }) => {
  await page.goto(at('lab', 'authors/nell-oduya/'));
  await expect(page.locator('.page-header')).toContainText(
    /Professor · 3 papers, 2021–2024.*Also written N. Oduya.*ORCID/s,
  );
  await expect(page.locator('.portrait')).toHaveAttribute('src', '/lab/authors/nell-oduya/portrait.webp');
  await expect(page.getByRole('link', { name: 'tides', exact: true })).toHaveAttribute('href', '/lab/topics/tides/');
  await expect(page.locator('.year h2')).toHaveText(['2024', '2022', '2021']);
  await expect(section(page, 'Co-authors')).toContainText('Otis Pellham 1');
  await expect(section(page, 'Topics')).toContainText('Tides 2');
  await expect(section(page, 'Venues').locator('li')).toHaveCount(3);
  const bibtex = await request.get(at('lab', 'authors/nell-oduya/publications.bib'));
  expect((await bibtex.text()).match(/^@/gm)).toHaveLength(3);
});

test('the index of authors puts members and alumni first, then everyone from A to Z', async ({ page }) => {
  await page.goto(at('lab', 'authors/'));
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Members', 'Alumni', 'From A to Z']);
  await expect(section(page, 'Alumni')).toContainText('Femke van der Plas');
  await expect(page.locator('.letter h3')).toHaveText([...'BCDFGHJKLMOPS']);
});

test('a long list has pages, and its chart leads to the page that holds a year', async ({ page }) => {
  await page.goto(at('lab', 'topics/buoys/'));
  await expect(page.locator('.rows h3')).toHaveCount(10);
  await page.getByRole('link', { name: 'Next' }).last().click();
  await expect(page).toHaveURL(at('lab', 'topics/buoys/page/2/'));
  await page.getByText('List by year').click();
  await page.locator('.chart').getByRole('link', { name: '2001' }).click();
  await expect(page).toHaveURL(at('lab', 'topics/buoys/page/5/#y2001'));
});

test('an MDX page joins the navigation, and can cite and list papers, and set a formula', async ({ page }) => {
  await page.goto(at('lab'));
  await page.getByRole('navigation').getByRole('link', { name: 'Reading list' }).click();
  await expect(page.getByRole('link', { name: 'Oduya et al. (2024)' })).toHaveAttribute('href', `/lab/${TIDES}`);
  await expect(page.locator('.rows h3')).toContainText(['Predicting Tides', 'Predicting Tides']);
  await expect(page.locator('.rows h3')).toHaveCount(2);
  await expect(page.locator('math[display=block] msqrt')).toHaveText('a2+b2');
  const signs = await page.locator('mtd mo', { hasText: '=' }).all();
  const [upper, lower] = await Promise.all(signs.map(async (sign) => (await sign.boundingBox())!.x));
  expect(upper).toBeCloseTo(lower, 0);
});

test('one line of HTML shows a list on another site', async ({ page }) => {
  await page.goto(at('lab', 'topics/tides/'));
  const code = await page.locator('#embed-code').textContent();
  await page.goto(at('own', '404.html'));
  await page.setContent(code!.replace('https://example.org/lab/', at('lab')));
  await expect(page.frameLocator('iframe').locator('h3')).toHaveCount(3);
  await page
    .frameLocator('iframe')
    .getByRole('link', { name: /Predicting Tides/ })
    .click();
  await expect(page).toHaveURL(at('lab', TIDES));
});

test('print leaves out the controls, and is light even for a dark theme', async ({ page }) => {
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await page.goto(at('lab', TIDES));
  await expect(page.getByRole('navigation')).toBeHidden();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await expect(page.locator('#cite-bibtex')).toBeVisible();
});

test("the header's buttons stay beside the title, however wide the navigation", async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 600 });
  await page.goto(at('lab'));
  await page.locator('.site-header nav').evaluate((nav) => {
    nav.className = '';
    nav.innerHTML = '<a href="#">Capabilities and examples</a>'.repeat(4);
  });
  const [title, search] = await Promise.all(
    ['.site-title', '.search-link'].map((each) => page.locator(each).boundingBox()),
  );
  expect(search!.y).toBeLessThan(title!.y + title!.height);
});
