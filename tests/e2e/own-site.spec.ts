import { expect, test } from '@playwright/test';
import { clipboard, results, searchField } from './reading.ts';
import { at } from './sites.ts';

for (const site of ['own', 'ownUnderBase'] as const) {
  test.describe(site === 'own' ? 'the five sources' : 'the five sources, under a base path', () => {
    test('"stencil" finds three papers, and a result leads to its page', async ({ page }) => {
      await page.goto(at(site, 'search/'));
      await searchField(page).pressSequentially('stencil');
      await expect(results(page)).toHaveText([/stencil/i, /stencil/i, /stencil/i]);
      const title = await results(page).first().innerText();
      await results(page).first().getByRole('link').click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    });

    test('"pekkila" finds Pekkilä and his paper', async ({ page }) => {
      await page.goto(at(site, 'search/?q=pekkila'));
      await expect(results(page)).toHaveText([/CUDA-aware MPI/]);
      await page.getByRole('link', { name: 'Author Johannes Pekkilä' }).click();
      await expect(page).toHaveURL(at(site, 'authors/johannes-pekkila/'));
    });

    test('the copy button puts the entry on the clipboard, and confirms', async ({ page, request }) => {
      await page.goto(at(site, 'papers/'));
      await page.getByRole('link', { name: /Using the SkelCL Library/ }).click();
      await page.waitForURL(/papers\/.+/);
      const bibtex = await (await request.get(`${page.url()}cite.bib`)).text();
      await page.getByRole('button', { name: 'Copy BibTeX', exact: true }).first().click();
      await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
      expect(await clipboard(page)).toBe(bibtex);
      expect(bibtex).toMatch(/^@article\{/);
      expect(bibtex).not.toContain('timestamp');
    });

    test('lists 18 authors and three topics', async ({ page }) => {
      await page.goto(at(site, 'authors/'));
      await expect(page.getByRole('main').getByRole('link')).toHaveCount(18);
      await page.getByRole('link', { name: 'Topics' }).click();
      await expect(page.locator('.topic')).toContainText([
        /Stencils.*3 papers/s,
        /Skeletons.*2 papers/s,
        /Autotuning.*1 paper/s,
      ]);
    });
  });
}

test('a Crossref answer keeps its references, event and citation count', async ({ page }) => {
  await page.goto(at('own'));
  await page.getByRole('link', { name: /Fermi and Kepler/ }).click();
  await expect(page.locator('.references li')).toHaveCount(17);
  await expect(page.locator('.paper-details')).toContainText(/Waltham.*13, counted by Crossref/s);
});
