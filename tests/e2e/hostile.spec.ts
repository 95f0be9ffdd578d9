import { expect, test } from '@playwright/test';
import { jsonLd, pagesOf, results, xmlTexts } from './reading.ts';
import { at } from './sites.ts';

const TITLE = 'Wombat </script><img src=x onerror="window.hacked=1"> ]]> <i>';

async function expectInert(page) {
  const findings = await page.evaluate(() => ({
    hacked: 'hacked' in window,
    elements: Array.from(
      document.querySelectorAll('body :is(img, iframe, style, script:not([src])), [onerror], [onload], [onmouseover]'),
      (each) => each.outerHTML,
    ),
    links: Array.from(document.querySelectorAll('[href]:not([download])'), (each) => each.getAttribute('href')!).filter(
      (href) => !/^(?:[/#]|https:)/.test(href),
    ),
  }));
  expect(findings, page.url()).toEqual({ hacked: false, elements: [], links: [] });
}

test('no page runs or renders markup from a source', async ({ page }) => {
  for (const path of pagesOf('hostile')) {
    await page.goto(at('hostile', path), { waitUntil: 'networkidle' });
    await expectInert(page);
  }
});

test('markup shows as text, and the JSON-LD and the feed still parse', async ({ page }) => {
  await page.goto(at('hostile'));
  await page.getByRole('link', { name: TITLE }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(TITLE);
  await expect(page.locator('.abstract')).toContainText('<script>window.hacked=1</script>');
  await expect(page.locator('#cite-text')).toContainText(']]> <i>');
  expect((await jsonLd(page)).name).toBe(TITLE);
  expect(await xmlTexts(page, at('hostile', 'feed.xml'), 'entry > title')).toContain(TITLE);
});

test('search shows results, excerpts, facets and the query as text', async ({ page }) => {
  await page.goto(
    at('hostile', `search/?q=numbat&topic=${encodeURIComponent('Wombats "><script>window.hacked=1</script>')}`),
  );
  await expect(results(page)).toHaveText([TITLE]);
  await expect(page.locator('.excerpt')).toContainText('<script>');
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(1);
  await expectInert(page);
  await page.goto(at('hostile', `search/?q=${encodeURIComponent('<img src=x onerror=window.hacked=1>')}`));
  await expect(page.locator('[data-status]')).toContainText('<img');
  await expectInert(page);
});
