import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { entry, OFFPRINT, removeFolder, scratchFolder, serve, writeFiles } from '../helpers/command.ts';
import { results } from './reading.ts';

test('dev follows every change to content/ with no restart', async ({ page, request }) => {
  const root = scratchFolder({ 'content/publications/a.bib': entry('a', 'Anchors') });
  const dev = await serve([...OFFPRINT, 'dev', root, '--url', 'https://example.org/lab/']);
  test.slow();
  const titles = page.locator('.rows h3');
  /** A browser that is reloading from one change can miss the next, so each step asks until it sees its own. */
  const expectAt = (path, locator, text) =>
    expect(async () => {
      await page.goto(dev.url + path, { timeout: 15_000 });
      await expect(locator).toHaveText(text, { timeout: 5000 });
    }).toPass({ timeout: 90_000 });
  try {
    await expectAt('papers/', titles, ['Anchors']);

    await test.step('an added paper appears in the open page, and gets its own and a place in search', async () => {
      await expect(async () => {
        writeFiles(root, { 'content/publications/new/b.bib': entry('b', 'Buoys') });
        await expect(titles).toHaveText(['Anchors', 'Buoys'], { timeout: 5000 });
      }).toPass({ timeout: 90_000 });
      await expectAt('papers/buoys/', page.locator('#cite-text'), /^Oduya, N. \(2020\). Buoys./);
      expect(await (await request.get(`${dev.url}papers/buoys/cite.bib`)).text()).toContain('@article{b,');
      await expectAt('search/?q=buoys', results(page), ['Buoys']);
    });

    await test.step('a changed paper changes in search', async () => {
      writeFiles(root, { 'content/publications/new/b.bib': entry('b', 'Buoys at Night') });
      await expectAt('search/?q=buoys', results(page), ['Buoys at Night']);
    });

    await test.step('a new topic gets a page, which follows its MDX', async () => {
      for (const body of ['First words.', 'Second words.']) {
        writeFiles(root, { 'content/topics/night.mdx': `---\ntitle: Night\nterms: night\n---\n${body}` });
        await expectAt('topics/night/', page.locator('.prose'), body);
      }
    });

    await test.step('a mistake is shown, and mending it is enough', async () => {
      writeFiles(root, { 'content/site.yaml': 'titel: Harbour Lab' });
      await expect.poll(dev.output).toContain('content/site.yaml:1: Unknown key "titel". Did you mean "title"?');
      writeFiles(root, { 'content/site.yaml': 'title: Harbour Lab', 'content/publications/junk.txt': 'shopping list' });
      await expectAt('', page.locator('.site-title'), 'Harbour Lab');
      expect(dev.output()).toContain('content/publications/junk.txt');
    });

    await test.step('a new component and its styles are taken up', async () => {
      writeFiles(root, {
        'content/theme/Footer.astro': '<footer>Ours</footer><style>footer { color: rgb(1, 2, 3) }</style>',
      });
      await expectAt('', page.locator('footer'), 'Ours');
      await expect(page.locator('footer')).toHaveCSS('color', 'rgb(1, 2, 3)');
    });

    await test.step('a deleted paper goes', async () => {
      rmSync(join(root, 'content/publications/new'), { recursive: true });
      await expectAt('papers/', titles, ['Anchors']);
      expect((await request.get(`${dev.url}papers/buoys-at-night/`)).status()).toBe(404);
    });
  } finally {
    await dev.stop();
    removeFolder(root);
  }
});
