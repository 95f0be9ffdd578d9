import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { clipboard, results, searchField } from './reading.ts';
import { at, TIDES } from './sites.ts';

const status = (page) => page.locator('[data-status]');

for (const [what, query, titles] of [
  ['a name without its letters ø and å', 'ostergard', ['Currents', 'Predicting']],
  ['a name as it is spelt', 'Østergård', ['Currents', 'Predicting']],
  ['C++, which is not C', 'C++', ['Predicting']],
  ['a word of an abstract', 'barnacle', ['Predicting']],
  ['a half-typed word', 'predicti', ['Predicting']],
  ['a plural of a singular', 'libraries', ['Safe Pointers']],
  ['a citation', 'Oduya et al. (2024)', ['Predicting']],
  ['a keyword', 'forecasting', ['Predicting']],
  ['a venue', 'coastal computing', ['Predicting']],
  ['a DOI', '10.5555/pointers.2021', ['Safe Pointers']],
  ['the address of a DOI', 'https://doi.org/10.5555/pointers.2021', ['Safe Pointers']],
  ['a first name that the paper abbreviates', 'nell pointers', ['Safe Pointers']],
  ['a phrase', '"safe pointers"', ['Safe Pointers']],
] as const) {
  test(`finds ${what}`, async ({ page }) => {
    await page.goto(at('lab', `search/?sort=newest&q=${encodeURIComponent(query)}`));
    await expect(results(page)).toHaveText(titles.map((title) => new RegExp(`^${title}`)));
  });
}

for (const query of ['C#', 'nzzzqx', 'silty', 'tides xylophone', '10.5555/pointers.1999']) {
  test(`"${query}" finds nothing, and the page offers a way on`, async ({ page }) => {
    await page.goto(at('lab', `search/?q=${encodeURIComponent(query)}`));
    await expect(status(page)).toHaveText(`No papers for “${query}”`);
    await expect(page.locator('[data-empty]').getByRole('link', { name: 'Tides' })).toBeVisible();
  });
}

test('a match in a title comes before one in an abstract, and topics are found too', async ({ page }) => {
  await page.goto(at('lab', 'search/?q=tides'));
  await expect(results(page)).toHaveText([/Tides/, /Tides/, /Safe Pointers/]);
  await expect(page.locator('.excerpt mark')).toHaveText('tides');
  await expect(page.getByRole('link', { name: 'Topic Tides' })).toBeVisible();
});

test('facets count, narrow and widen, and Back undoes each step', async ({ page }) => {
  await page.goto(at('lab', 'search/'));
  await expect(status(page)).toHaveText('53 papers');
  await expect(page.locator('legend:visible')).toHaveText(['Year', 'Type', 'Topic', 'Member', 'Venue']);
  await searchField(page).pressSequentially('tides');
  await expect(status(page)).toHaveText('3 papers for “tides”');
  await page.getByRole('checkbox', { name: 'Nell Oduya 2' }).check();
  await expect(results(page)).toHaveCount(2);
  await page.getByRole('checkbox', { name: '2024 1' }).check();
  await expect(results(page)).toHaveCount(1);
  await page.getByRole('checkbox', { name: '2021 1' }).check();
  await expect(results(page)).toHaveCount(2);
  await page.getByRole('combobox').selectOption('Oldest first');
  await expect(results(page)).toHaveText([/Safe Pointers/, /Predicting/]);
  await expect(page).toHaveURL(at('lab', 'search/?q=tides&year=2024&year=2021&member=Nell+Oduya&sort=oldest'));

  await page.reload();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(3);
  await page.goBack();
  await page.goBack();
  await expect(results(page)).toHaveText([/Predicting/]);
  await page.getByRole('button', { name: 'Clear filters' }).click();
  await expect(results(page)).toHaveCount(3);
  await expect(searchField(page)).toHaveValue('tides');
});

test('Back from a result returns to the same search', async ({ page }) => {
  await page.goto(at('lab', 'search/'));
  await searchField(page).fill('silt');
  await expect(results(page)).toHaveText(['Silt']);
  await results(page).getByRole('link').click();
  await page.waitForURL(/papers/);
  await page.goBack();
  await expect(results(page)).toHaveText(['Silt']);
  await page.goBack();
  await expect(searchField(page)).toHaveValue('');
});

test('all the results, not only those shown, can be copied and downloaded', async ({ page }) => {
  await page.goto(at('lab', 'search/?q=buoy'));
  await expect(results(page)).toHaveCount(10);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download .bib' }).click(),
  ]);
  expect(new Set(readFileSync(await download.path(), 'utf8').match(/^@article\{buoy\d+,/gm)).size).toBe(45);
  await page.getByRole('button', { name: 'Show more' }).click();
  await expect(results(page)).toHaveCount(40);

  await page.goto(at('lab', 'search/?member=Nell+Oduya'));
  await expect(results(page)).toHaveCount(3);
  await page.getByRole('button', { name: 'Copy BibTeX', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect((await clipboard(page)).match(/(?<=^@\w+\{)\w+/gm)).toEqual(['oduya2024tides', 'crowd', 'oduya2021c']);
});

for (const key of ['/', 'Control+k']) {
  test(`${key} opens search on any page, and the keyboard alone reaches a paper`, async ({ page }) => {
    await page.goto(at('lab', 'venues/'));
    await page.keyboard.press(key);
    await page.keyboard.type('barnacles');
    await expect(page.getByRole('dialog').locator('h3')).toHaveText([/Predicting/]);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(at('lab', TIDES));
  });
}

test('Escape closes the dialog, and Enter leads to the search page', async ({ page }) => {
  await page.goto(at('lab', 'venues/'));
  await page.getByRole('link', { name: 'Search' }).click();
  await page.keyboard.type('a/b');
  await expect(page.getByRole('searchbox')).toHaveValue('a/b');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goto(at('lab'));
  await searchField(page).fill('silt');
  await expect(page.locator('.hero h3')).toHaveText(['Silt']);
  await page.keyboard.press('Enter');
  await expect(results(page)).toHaveText(['Silt']);
});

test('a search that cannot load says so', async ({ page }) => {
  await page.route('**/pagefind.js', (route) => route.abort());
  await page.goto(at('lab', 'search/?q=tides'));
  await expect(status(page)).toContainText('Search could not load');
});
