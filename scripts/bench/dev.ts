import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { median } from 'es-toolkit/math';
import { PUBLICATIONS } from '../../src/project/project.ts';
import { findChromium } from '../chromium.ts';

const SAVES = 9;

/** The median time from saving a source until a browser has reloaded the list of papers and shows the change. */
export async function secondsFromSaveToPage(command: string, root: string): Promise<number> {
  const dev = spawn(process.execPath, [command, 'dev', root, '--port', '0'], { stdio: ['ignore', 'pipe', 'ignore'] });
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    let url: string | undefined;
    while (!url) url = /http:\S+(?= )/.exec(String(await once(dev.stdout, 'data')))?.[0];
    const page = await browser.newPage();
    await page.goto(`${url}papers/`, { waitUntil: 'networkidle', timeout: 0 });
    const times = [];
    for (let save = 0; save < SAVES; save++) {
      const [title, start] = [`Saved for the ${save}th time`, performance.now()];
      writeFileSync(join(root, PUBLICATIONS, 'saved.bib'), `@misc{saved, title = {${title}}, year = 2099}`);
      await page.waitForFunction(`document.body?.textContent.includes('${title}')`, undefined, { timeout: 0 });
      times.push((performance.now() - start) / 1000);
      await page.waitForLoadState('networkidle');
    }
    return median(times);
  } finally {
    await browser.close();
    dev.kill();
    await once(dev, 'close');
  }
}
