import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { entry, OFFPRINT, removeFolder, scratchFolder, serve, writeFiles } from '../helpers/command.ts';
import { results } from './reading.ts';

const member = (body) => ({ 'content/people/nell.mdx': `---\nname: Nell Oduya\n---\n${body}` });

// Each change is saved once, and the open page has to follow by itself.
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  dev: async ({}, use) => {
    const root = scratchFolder({ 'content/publications/a.bib': entry('a', 'Anchors'), ...member('Save 0') });
    const server = await serve([...OFFPRINT, 'dev', root, '--url', 'https://example.org/lab/']);
    await use({ ...server, root, save: (files) => writeFiles(root, files) });
    await server.stop();
    removeFolder(root);
  },
});
test.slow();

test('dev follows papers as they are added, changed and deleted', async ({ page, request, dev }) => {
  const titles = page.locator('.rows h3');
  await page.goto(`${dev.url}papers/`);
  dev.save({ 'content/publications/new/b.bib': entry('b', 'Buoys') });
  await expect(titles).toHaveText(['Anchors', 'Buoys']);
  expect(await (await request.get(`${dev.url}papers/buoys/`)).text()).toContain('<b>Oduya, N.</b> (2020). Buoys.');
  expect(await (await request.get(`${dev.url}papers/buoys/cite.bib`)).text()).toContain('@article{b,');

  await page.goto(`${dev.url}search/?q=buoys`);
  await expect(results(page)).toHaveText(['Buoys']);
  dev.save({ 'content/publications/new/b.bib': entry('b', 'Buoys at Night') });
  await expect(results(page)).toHaveText(['Buoys at Night']);

  await page.goto(`${dev.url}papers/`);
  rmSync(join(dev.root, 'content/publications/new'), { recursive: true });
  await expect(titles).toHaveText(['Anchors']);
  expect((await request.get(`${dev.url}papers/buoys-at-night/`)).status()).toBe(404);
});

test('dev shows the last save of a body, however soon it follows the one before', async ({ page, dev }) => {
  await page.goto(`${dev.url}authors/nell/`);
  for (const [round, pause] of [0, 30, 80, 150, 300, 600].entries()) {
    dev.save(member('A draft'));
    await page.waitForTimeout(pause);
    dev.save(member(`Save ${round + 1}`));
    await expect(page.locator('.prose')).toHaveText(`Save ${round + 1}`);
  }
});

test('dev gives a new file its page and its body', async ({ page, dev }) => {
  await page.goto(dev.url);
  dev.save({ 'content/topics/boats.mdx': '---\ntitle: Boats\nterms: anchor\n---\nFirst words.' });
  await page.getByRole('main').getByRole('link', { name: 'Boats' }).click();
  await expect(page.locator('.prose')).toHaveText('First words.');
});

test('dev shows a mistake on every page until it is mended', async ({ page, dev }) => {
  const overlay = page.locator('vite-error-overlay');
  await page.goto(dev.url);
  dev.save({ 'content/site.yaml': 'titel: Harbour Lab' });
  await expect(overlay).toContainText('content/site.yaml:1: Unknown key "titel"');
  await page.goto(`${dev.url}papers/`);
  await expect(overlay).toContainText('Did you mean "title"?');

  dev.save({ 'content/site.yaml': 'title: Harbour Lab', 'content/publications/junk.txt': 'shopping list' });
  await expect(page.locator('.site-title')).toHaveText('Harbour Lab');
  await expect(overlay).toHaveCount(0);
  expect(dev.output()).toContain('content/publications/junk.txt');
});

test('dev takes up a new component, and then each edit of it', async ({ page, dev }) => {
  await page.goto(dev.url);
  for (const blue of [3, 4]) {
    dev.save({
      'content/theme/Footer.astro': `<footer>Ours ${blue}</footer><style>footer { color: rgb(1, 2, ${blue}) }</style>`,
    });
    await expect(page.locator('footer')).toHaveText(`Ours ${blue}`);
    await expect(page.locator('footer')).toHaveCSS('color', `rgb(1, 2, ${blue})`);
  }
});
