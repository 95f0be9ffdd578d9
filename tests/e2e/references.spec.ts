import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { mustRun, OFFPRINT, removeFolder, scratchFolder, serve } from '../helpers/command.ts';
import { clipboard } from './reading.ts';

const TITLES = ['Anchors', 'Buoys', 'Cleats', 'Davits', 'Eddies', 'Fenders', 'The "Gaff" Rig'];
const FILES = {
  'content/site.yaml': 'pageSize: 5\ncitationStyle: ieee\nlists: { groupBy: type, numbering: down, show: references }',
  'content/people/nell.mdx': '---\nname: Nell Oduya\n---',
  'content/pages/cv.mdx': '---\ntitle: CV\n---\n\n<Publications year="2019-" numbering="up" />',
  'content/publications/a.bib': TITLES.map(
    (title, at) =>
      `@${at === 0 ? 'book' : 'article'}{k${at}, title = {${title}}, author = {Oduya, Nell}, journal = {Ropes}, year = ${2020 - at}}`,
  ).join('\n'),
};

let root, server;
test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  test.setTimeout(180_000);
  root = scratchFolder(FILES);
  await mustRun([...OFFPRINT, 'build', root]);
  server = await serve([...OFFPRINT, 'preview', root]);
});
test.afterAll(async () => {
  await server.stop();
  removeFolder(root);
});

async function copyReferences(page, path) {
  await page.goto(server.url + path);
  await page.getByRole('button', { name: 'Copy references' }).click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  return (await clipboard(page)).split('\n\n');
}

test("a list shows references in the site's style, and each leads to its paper", async ({ page }) => {
  await page.goto(`${server.url}papers/page/2/`);
  await expect(page.locator('.reference > :first-child').first()).toHaveText('N. Oduya, “Fenders,” Ropes, 2015.');
  await expect(page.getByRole('link', { name: 'Fenders' })).toHaveAttribute('href', '/papers/fenders/');
  await expect(page.locator('li[value="1"] a[href="/papers/the-gaff-rig/"]')).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('any page of a list copies all of it, with headings, numbers and members in bold', async ({ page }) => {
  const lines = await copyReferences(page, 'papers/page/2/');
  expect(lines.map((line) => line.slice(0, 5))).toEqual([
    'Books',
    '7. N.',
    'Journ',
    ...[6, 5, 4, 3, 2, 1].map((n) => `${n}. N.`),
  ]);
  const html = await page.evaluate(async () =>
    (await (await navigator.clipboard.read())[0].getType('text/html')).text(),
  );
  expect(html).toMatch(/<p>6\. <(b|strong)>N\. Oduya<\/\1>, “Buoys,”/);
});

test('a list in a page copies itself', async ({ page }) => {
  expect(await copyReferences(page, 'cv/')).toEqual([
    expect.stringMatching(/^1\. .*Anchors/),
    '2. N. Oduya, “Buoys,” Ropes, 2019.',
  ]);
});

test('a search copies its results', async ({ page }) => {
  expect(await copyReferences(page, 'search/?q=cleats')).toEqual(['N. Oduya, “Cleats,” Ropes, 2018.']);
});
