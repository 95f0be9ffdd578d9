import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { pagesOf } from './reading.ts';
import { at } from './sites.ts';

const BUDGETS = { document: 10_000, stylesheet: 10_000, script: 5_000, font: 100_000 };

test('each paper page keeps to its byte budgets, and asks nothing of a third party', async ({ browser }) => {
  const papers = pagesOf('own').filter((path) => /^papers\/.+/.test(path));
  expect(papers).toHaveLength(5);
  for (const path of papers) {
    const page = await browser.newPage();
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await page.goto(at('own', path), { waitUntil: 'networkidle' });
    expect(responses.map((response) => response.url()).filter((url) => !url.startsWith(at('own')))).toEqual([]);
    for (const [type, budget] of Object.entries(BUDGETS)) {
      const bodies = await Promise.all(
        responses.filter((each) => each.request().resourceType() === type).map((each) => each.body()),
      );
      const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
      expect(bytes, `${type} of ${path}`).toBeGreaterThan(0);
      expect(bytes, `${type} of ${path}`).toBeLessThanOrEqual(budget);
    }
    await page.close();
  }
});
