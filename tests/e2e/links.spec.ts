import { expect, test } from '@playwright/test';
import { findAll } from 'domutils';
import { parseDocument } from 'htmlparser2';
import { pagesOf } from './reading.ts';
import { at, TIDES } from './sites.ts';

const elementsOf = (html) => findAll(() => true, parseDocument(html).children);

for (const site of ['own', 'ownUnderBase', 'lab', 'hostile'] as const) {
  test(`no internal link of the ${site} site is dead`, async ({ request }) => {
    const links = new Map();
    for (const path of pagesOf(site)) {
      for (const { attribs } of elementsOf(await (await request.get(at(site, path))).text())) {
        const target = attribs.href ?? attribs.src ?? attribs.action ?? attribs['data-copy-from'];
        if (target !== undefined) links.set(new URL(target, at(site, path)).href, path);
      }
    }
    const internal = [...links].filter(([url]) => url.startsWith(new URL(at(site)).origin));
    expect(internal.length).toBeGreaterThan(20);
    for (const [url, from] of internal) {
      const response = await request.get(url, { maxRedirects: 0 });
      expect(response.status(), `${url}, linked from /${from}`).toBe(200);
      const { hash } = new URL(url);
      if (hash) expect(await response.text(), url).toContain(`id="${hash.slice(1)}"`);
    }
  });
}

test('a former address redirects, and still serves the BibTeX', async ({ page, request }) => {
  await page.goto(at('lab', 'papers/old-tides/'));
  await expect(page).toHaveURL(at('lab', TIDES));
  expect(await (await request.get(at('lab', 'papers/old-tides/cite.bib'))).text()).toContain('oduya2024tides');
  await page.goto(at('lab', 'authors/n-oduya/'));
  await expect(page).toHaveURL(at('lab', 'authors/nell-oduya/'));
});

test('a title that two papers share lists both', async ({ page }) => {
  await page.goto(at('lab', 'papers/editorial/'));
  await expect(page.locator('.rows .imprint')).toContainText(['2019', '2018']);
});

test('an unknown address gets the 404 page', async ({ page }) => {
  expect((await page.goto(at('lab', 'papers/nothing/')))?.status()).toBe(404);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Page not found');
});

test('an address in capitals leads to its page', async ({ page }) => {
  await page.goto(at('lab', 'Authors/?from=old'));
  await expect(page).toHaveURL(at('lab', 'authors/?from=old'));
});
