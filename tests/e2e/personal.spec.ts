import { expect, test } from '@playwright/test';
import { mustRun, OFFPRINT, removeFolder, scratchFolder, serve } from '../helpers/command.ts';

test("one person's photo is above the title on a phone, and beside it on a wide screen", async ({ page }) => {
  const root = scratchFolder({
    'content/site.yaml': 'title: Nell Oduya',
    'content/people/nell.mdx': '---\nname: Nell Oduya\nphoto: nell.svg\n---\n',
    'content/people/nell.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"/>',
    'content/pages/index.mdx': 'I tie knots.',
  });
  await mustRun([...OFFPRINT, 'build', root]);
  const server = await serve([...OFFPRINT, 'preview', root]);
  const boxesAt = async (width) => {
    await page.setViewportSize({ width, height: 700 });
    await page.goto(server.url);
    return Promise.all(['.portraits img', 'h1'].map((selector) => page.locator(selector).boundingBox()));
  };
  try {
    const [photo, title] = await boxesAt(340);
    expect(photo.y + photo.height).toBeLessThanOrEqual(title.y);
    await expect(page.getByRole('main').getByRole('link', { name: 'Nell Oduya' })).toBeVisible();
    const [widePhoto, wideTitle] = await boxesAt(1280);
    expect(widePhoto.x).toBeGreaterThan(wideTitle.x + wideTitle.width);
  } finally {
    await server.stop();
    removeFolder(root);
  }
});
