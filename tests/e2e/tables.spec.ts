import { expect, test } from '@playwright/test';
import { mustRun, OFFPRINT, removeFolder, scratchFolder, serve } from '../helpers/command.ts';

test('a wide table scrolls on a phone, and keeps its words whole and its pictures in sight', async ({ page }) => {
  const row = `| Knotter | ![Logo](/logo.svg) | ${'It ties knots. '.repeat(20)} | Documentation | Acknowledgements |`;
  const root = scratchFolder({
    'content/pages/index.mdx': `| Name | Logo | Use | More | Thanks |\n|-|-|-|-|-|\n${row}`,
    'public/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"/>',
  });
  await mustRun([...OFFPRINT, 'build', root]);
  const server = await serve([...OFFPRINT, 'preview', root]);
  try {
    await page.setViewportSize({ width: 340, height: 700 });
    await page.goto(server.url);
    const lines = await page.getByRole('cell', { name: 'Knotter' }).evaluate((cell) => {
      const words = document.createRange();
      words.selectNodeContents(cell);
      return words.getClientRects().length;
    });
    expect(lines).toBe(1);
    expect((await page.getByRole('img', { name: 'Logo' }).boundingBox()).width).toBeGreaterThan(40);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
  } finally {
    await server.stop();
    removeFolder(root);
  }
});
