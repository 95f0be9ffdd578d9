import { expect, test } from '@playwright/test';
import { SOUNDINGS } from './archive.ts';
import { clipboard } from './reading.ts';
import { at } from './sites.ts';

const MINA = 'authors/mina-marlow/';
const PHONE = { width: 320, height: 640 };

const open = (page, path) => page.goto(at('archive', path));
const section = (page, name) => page.locator('section', { has: page.getByRole('heading', { name, level: 2 }) });
const shown = (page, selector) => page.locator(selector).filter({ visible: true });
const filter = (page) => page.getByRole('searchbox', { name: 'Filter by name' });

async function print(page) {
  await page.pdf();
  await page.emulateMedia({ media: 'print' });
}

async function tabsTo(page, target) {
  let presses = 0;
  for (; presses < 100 && !(await target.evaluate((each) => each === document.activeElement)); presses++)
    await page.keyboard.press('Tab');
  return presses;
}

test('printing any page of a list gives the whole list, with each year once', async ({ page }) => {
  await open(page, 'papers/page/2/');
  await print(page);
  await expect(shown(page, '.rows h3')).toHaveCount(88);
  await expect(shown(page, '.year h2')).toHaveText(Array.from({ length: 65 }, (_, n) => String(2020 - n)));
  await page.emulateMedia({ media: 'screen' });
  await expect(shown(page, '.rows h3')).toHaveCount(20);
});

test('printing an index gives all its pages', async ({ page }) => {
  await open(page, 'authors/');
  await print(page);
  await expect(shown(page, '.names li')).toHaveCount(653);
});

test('a print that cannot get the other pages says which page it is', async ({ page, context }) => {
  await open(page, 'papers/page/2/');
  await context.setOffline(true);
  await print(page);
  await expect(shown(page, '.rows h3')).toHaveCount(20);
  await expect(page.getByText('Page 2 of 5')).toBeVisible();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the co-authors beside a short list say how many more there are, and unfold', async ({ page }) => {
    await open(page, 'authors/zoe-odegard/');
    await expect(shown(section(page, 'Co-authors'), 'li')).toHaveCount(10);
    await page.getByText('5 more').click();
    await expect(shown(section(page, 'Co-authors'), 'li')).toHaveCount(15);
  });

  test('the co-authors beside a long list lead to all of them', async ({ page }) => {
    await open(page, `${MINA}page/2/`);
    await page.getByRole('link', { name: 'All 650' }).click();
    await expect(section(page, 'Co-authors').locator('li')).toHaveCount(650);
    await expect(section(page, 'Co-authors')).toBeInViewport();
  });

  test('the papers that cite a paper unfold past the first twenty', async ({ page }) => {
    await open(page, SOUNDINGS);
    await section(page, 'Cited on this site by').getByText('2 more').click();
    await expect(shown(section(page, 'Cited on this site by'), 'h3')).toHaveCount(22);
  });

  test('on a phone, the downloads and co-authors are one tap from the top', async ({ page }) => {
    await page.setViewportSize(PHONE);
    for (const name of ['Export', 'Co-authors']) {
      await open(page, MINA);
      const shortcut = page.getByRole('navigation', { name: 'On this page' }).getByRole('link', { name });
      await expect(shortcut).toBeInViewport();
      await shortcut.click();
      await expect(page.getByRole('heading', { name })).toBeInViewport();
    }
  });

  test('venues can be read from A to Z', async ({ page }) => {
    await open(page, 'venues/');
    await page.getByRole('link', { name: 'From A to Z' }).click();
    await page.waitForURL(at('archive', 'venues/by/name/'));
    const names = await page.locator('.venues a').allTextContents();
    expect(names).toHaveLength(66);
    expect(names).toEqual(names.toSorted((a, b) => a.replace('The ', '').localeCompare(b.replace('The ', ''))));
  });

  test('no letter of the authors breaks across pages, and members are under theirs', async ({ page }) => {
    await open(page, 'authors/');
    await expect(page.locator('#M').getByRole('link', { name: 'Mina Marlow' })).toBeVisible();
    const first = await page.locator('.letter h3').allTextContents();
    await page.getByRole('link', { name: 'Z', exact: true }).click();
    await page.waitForURL(at('archive', 'authors/page/2/#Z'));
    const second = await page.locator('.letter h3').allTextContents();
    expect([...first, ...second].join('')).toBe('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
  });

  test('every year is listed at /years/, which a year leads back to', async ({ page }) => {
    await open(page, 'years/1999/');
    await page.locator('.eyebrow a').click();
    await expect(page).toHaveURL(at('archive', 'years/'));
    await expect(page.locator('.year-bars a')).toHaveCount(65);
    await expect(page.locator('.year-bars a').first()).toHaveText('2020 24 papers');
  });

  test("a chart's bar of early years leads to all of them", async ({ page }) => {
    await open(page, '');
    await page.locator('.chart rect').first().click();
    const earlier = section(page, 'Papers up to 1981');
    await expect(earlier).toBeInViewport();
    await expect(earlier.locator('li')).toHaveCount(26);
    await earlier.getByRole('link', { name: 'All 26' }).click();
    await expect(page.getByRole('link', { name: 'Logbook of 1981' })).toBeInViewport();
  });

  test('references have the numbers that the paper gives them', async ({ page }) => {
    await open(page, 'papers/reply-1/');
    const items = page.locator('.references li');
    await expect(items).toHaveText(['An almanac', 'A tide table', /^Soundings/]);
    expect(await items.evaluateAll((all) => all.map(({ value }) => value))).toEqual([1, 3, 4]);
  });

  test('a member or a topic with no papers offers no download or feed', async ({ page }) => {
    for (const path of ['authors/nova-newcomer/', 'topics/kelp/']) {
      await open(page, path);
      await expect(page.locator(`[href$="${path}feed.xml"], main [download]`)).toHaveCount(0);
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(/Nova|Kelp/);
    }
  });
});

test('by keyboard, the pager and the side column come before the papers', async ({ page }) => {
  await open(page, MINA);
  expect(await tabsTo(page, page.getByRole('link', { name: 'Next' }).first())).toBeLessThan(25);
  await open(page, MINA);
  expect(await tabsTo(page, page.getByRole('link', { name: 'Co-authors' }))).toBeLessThan(20);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(section(page, 'Co-authors').getByRole('link').first()).toBeFocused();
});

test('the authors are filtered over all pages, with or without accents', async ({ page }) => {
  await open(page, 'authors/page/2/');
  for (const typed of ['odegard', 'Ødeg zoe']) {
    await filter(page).fill(typed);
    await expect(shown(page, '.names a')).toHaveText(['Zoë Ødegård']);
    await expect(page.getByText('1 match')).toBeVisible();
    await filter(page).fill('qqq');
    await expect(page.getByText('Nothing matches.')).toBeVisible();
  }
  await filter(page).clear();
  await expect(shown(page, '.letter h3').last()).toHaveText('Z');
});

test('the venues are filtered in either order, and stay so after Back', async ({ page }) => {
  for (const path of ['venues/', 'venues/by/name/']) {
    await open(page, path);
    await filter(page).pressSequentially('abbey');
    await expect(shown(page, '.venues a')).toHaveText([/Abbey Review/]);
    await shown(page, '.venues a').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/Abbey Review/);
    await page.goBack();
    await expect(shown(page, '.venues a')).toHaveText([/Abbey Review/]);
  }
});

test('a filter that cannot load says so, and tries again', async ({ page, context }) => {
  await open(page, 'authors/');
  await context.setOffline(true);
  await filter(page).fill('marl');
  await expect(page.getByText(/could not load/)).toBeVisible();
  await context.setOffline(false);
  await filter(page).fill('marlow');
  await expect(shown(page, '.names a')).toHaveText(['Mina Marlow']);
});

test('subscripts in maths are not clipped', async ({ page }) => {
  await open(page, SOUNDINGS);
  await page.evaluate(() => document.fonts.ready);
  const inked = () => page.locator('.paper-header').screenshot();
  const asShown = await inked();
  await page.addStyleTag({ content: 'math { overflow: visible }' });
  expect(asShown.equals(await inked())).toBe(true);
});

test('a byline never wraps after an initial', async ({ page }) => {
  await open(page, SOUNDINGS);
  const names = page.locator('.paper-header .byline a', { hasText: /^J\./ });
  for (const width of [320, 345, 370]) {
    await page.setViewportSize({ ...PHONE, width });
    expect(await names.evaluateAll((all) => all.map((name) => name.getClientRects().length))).toEqual(
      Array(15).fill(1),
    );
  }
});

for (const host of ['127.0.0.1', 'plain-http.test']) {
  test(`of two quick copies the later wins, though the earlier arrives last, on ${host}`, async ({ page, context }) => {
    await page.goto(at('archive', MINA).replace('127.0.0.1', host));
    const { promise: held, resolve: hold } = Promise.withResolvers();
    await page.route('**/logbook-of-2020/cite.bib', hold);
    const earlier = page.getByRole('button', { name: /Logbook of 2020/ });
    await earlier.click();
    await page.getByRole('button', { name: /Logbook of 2019/ }).click();
    await expect(page.getByRole('status')).toHaveText('Copied');
    await (await held).continue();
    await expect(page.getByRole('status')).toBeEmpty();
    await expect(earlier).toHaveText('Copy BibTeX');
    const reader = await context.newPage();
    await open(reader, '');
    expect(await clipboard(reader)).toContain('Logbook of 2019');
  });
}
