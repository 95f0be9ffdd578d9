import { expect, test } from '@playwright/test';
import { clipboard } from './reading.ts';
import { at, TIDES } from './sites.ts';

const onPlainHttp = (url) => url.replace('127.0.0.1', 'plain-http.test');

test('a row copies its own BibTeX', async ({ page }) => {
  await page.goto(at('lab', 'papers/'));
  await page.getByRole('button', { name: /Copy BibTeX of Safe Pointers/ }).click();
  await expect(page.getByRole('status')).toHaveText('Copied');
  expect(await clipboard(page)).toMatch(/^@article\{oduya2021c,/);
});

test('a formatted reference is copied as text', async ({ page }) => {
  await page.goto(at('lab', 'papers/silt/'));
  await page.getByRole('radio', { name: 'APA' }).check();
  await page.getByRole('button', { name: 'Copy APA' }).click();
  await expect(page.getByRole('status')).toHaveText('Copied');
  expect(await clipboard(page)).toMatch(/^van der Plas, F\. \(2019\)\. Silt \[/);
});

test('copying works on a plain-HTTP host', async ({ page }) => {
  await page.goto(onPlainHttp(at('lab', 'papers/')));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.getByRole('button', { name: /Copy BibTeX of Silt/ }).click();
  await expect(page.getByRole('status')).toHaveText('Copied');
  await page.keyboard.press('/');
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByRole('searchbox')).toHaveValue(/^@phdthesis\{plas2019,/);
});

test('where no way of copying works, the text is left selected', async ({ page }) => {
  await page.addInitScript(() => (document.execCommand = () => false));
  await page.goto(onPlainHttp(at('lab', TIDES)));
  await page.getByRole('button', { name: 'Copy BibTeX', exact: true }).first().click();
  await expect(page.getByRole('button', { name: 'Press Ctrl-C' })).toBeVisible();
  expect(await page.evaluate(() => String(getSelection()))).toMatch(/^@inproceedings\{oduya2024tides,/);
});

test('the chosen theme is in place before any script file loads', async ({ page }) => {
  await page.goto(at('lab'));
  await page.getByRole('button', { name: 'Dark theme', pressed: false }).click();
  await page.route('**/*.js', (route) => route.abort());
  await page.goto(at('lab', 'papers/'));
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(23, 24, 27)');
});
