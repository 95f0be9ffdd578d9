import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { mustRun, OFFPRINT, removeFolder, scratchFolder, serve, writeFiles } from '../helpers/command.ts';

const PAGES = [
  '',
  'people/',
  'authors/nell/',
  'authors/runa/',
  'news/',
  'news/field-trip/',
  'projects/',
  'projects/slow-water/',
  'join/',
  'papers/tides-in-small-harbours/',
];

const NAVIGATION = `navigation:
  - people
  - papers
  - { label: Projects, link: /projects/, under: About }
  - news
  - { label: Join us, link: /join/, under: About }`;

const INTRODUCED = ['people', 'news', 'projects', 'papers', 'years'];

function siteIn(language) {
  const site = { url: '' };
  let root, server;
  test.describe.configure({ mode: 'default' });
  test.beforeAll(async () => {
    root = scratchFolder({}, 'tests/fixtures/group');
    const settings = readFileSync(join(root, 'content/site.yaml'), 'utf8');
    writeFiles(root, { 'content/site.yaml': `${settings}language: ${language}\n${NAVIGATION}` });
    for (const section of INTRODUCED)
      writeFiles(root, { [`content/pages/${section}.mdx`]: 'Above.\n\n<List />\n\nBelow.' });
    await mustRun([...OFFPRINT, 'build', root, '--strict']);
    server = await serve([...OFFPRINT, 'preview', root]);
    site.url = server.url;
  });
  test.afterAll(async () => {
    await server.stop();
    removeFolder(root);
  });
  return site;
}

async function expectSoundOnAPhone(page, address) {
  await page.setViewportSize({ width: 340, height: 700 });
  await page.goto(address);
  expect(
    (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id),
    address,
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(340);
}

test.describe("a group's site", () => {
  const site = siteIn('en');

  test('has no accessibility faults, and fits a phone', async ({ page }) => {
    for (const path of PAGES) await expectSoundOnAPhone(page, site.url + path);
  });

  test('lists its members on the home page', async ({ page }) => {
    await page.goto(site.url);
    await expect(page.locator('.members li')).toContainText(['Nell Oduya']);
    await expect(page.locator('.side .portraits')).toHaveCount(0);
  });

  test('leads from news to a paper, on to its project, and on to a member', async ({ page }) => {
    await page.goto(site.url);
    await page.getByRole('link', { name: 'Oduya and Lind (2024)' }).click();
    await expect(page.locator('.news')).toContainText('Well done, Otto Lind!');
    await page.getByRole('link', { name: 'Slow Water', exact: true }).click();
    await expect(page.locator('.facts')).toContainText('SW-204711');
    await page
      .locator('.members')
      .getByRole('link', { name: /Otto Lind/ })
      .click();
    await expect(page.locator('.news')).toContainText('is out');
  });

  test('finds news and projects by the words of their bodies', async ({ page }) => {
    for (const [word, title] of [
      ['eleven', /A week on the mudflats/],
      ['forty', /Slow Water/],
    ] as const) {
      await page.goto(`${site.url}search/?q=${word}`);
      await expect(page.getByRole('main').getByRole('link', { name: title })).toBeVisible();
    }
  });

  test("puts a section's list where its introduction says", async ({ page }) => {
    for (const section of INTRODUCED) {
      await page.goto(`${site.url}${section}/`);
      await expect(page.getByRole('main'), section).toHaveText(/Above\..{20,}Below\./s);
    }
  });

  test.describe('without JavaScript', () => {
    test.use({ javaScriptEnabled: false, viewport: { width: 340, height: 700 } });

    test('opens a dropdown by keyboard, within the window, and marks it as current', async ({ page }) => {
      await page.goto(site.url);
      const bar = page.getByRole('banner').getByRole('navigation');
      await expect(bar.locator(':scope > :visible')).toHaveText(['People', 'Papers', 'About', 'News']);
      await bar.getByRole('button', { name: 'About' }).press('Enter');
      await expect(bar.getByRole('link', { name: 'Join us' })).toBeInViewport({ ratio: 1 });
      await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
      await expect(page).toHaveURL(`${site.url}projects/`);
      await expect(bar.getByRole('button', { name: 'About' })).toHaveAttribute('aria-current', 'true');
    });
  });

  test("styles the links of a header that nests them, as a site's own may", async ({ page }) => {
    await page.goto(site.url);
    const bar = page.getByRole('banner').getByRole('navigation');
    await bar.evaluate((nav) => (nav.innerHTML = '<ul><li><a href="/">Home</a></li></ul>'));
    await expect(bar.getByRole('link')).toHaveCSS('font-weight', '500');
  });

  test('leads on from an old address', async ({ page }) => {
    await page.goto(`${site.url}members/nell.html`);
    await expect(page).toHaveURL(`${site.url}authors/nell/`);
  });

  test('offers the nearest paper and person at a missing address', async ({ page }) => {
    await page.goto(`${site.url}papers/tides-in-tiny-harbors/`);
    await expect(page.locator('.nearest a')).toHaveText(['Tides in Small Harbours']);
    await page.goto(`${site.url}staff/femke.html`);
    await expect(page.locator('.nearest a')).toHaveText(['Femke Brandt']);
  });
});

test.describe('a site in Arabic', () => {
  const site = siteIn('ar');

  test('mirrors its layout, and is as sound', async ({ page }) => {
    await page.goto(`${site.url}papers/`);
    const leftOf = async (selector) => (await page.locator(selector).first().boundingBox())!.x;
    expect(await leftOf('.side')).toBeLessThan(await leftOf('.rows'));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^[\p{Script=Arabic} ]+$/u);
    for (const path of PAGES.slice(0, 3)) await expectSoundOnAPhone(page, site.url + path);
  });
});
