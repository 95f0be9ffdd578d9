import { join } from 'node:path';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { forgetContent } from '../../src/site/integration/forget-content.ts';
import { BODIES_MODULE } from '../../src/site/integration/vite-plugin.ts';
import { removeFolder, scratchFolder, writeFiles } from '../helpers/command.ts';

test('a route sees changed content even if its modules are compiled again before it runs', async () => {
  const root = scratchFolder({
    'route.js': `export * from './component.js';`,
    'component.js': `export { bodies } from 'bodies'; export { words } from './content/words.js';`,
    'content/words.js': `export const words = 'old';`,
  });
  let bodies = 'old';
  const server = await createServer({
    root,
    configFile: false,
    logLevel: 'error',
    server: { middlewareMode: true, watch: null, ws: false },
    plugins: [
      {
        name: 'bodies',
        resolveId: (id) => (id === 'bodies' ? BODIES_MODULE : undefined),
        load: (id) => (id === BODIES_MODULE ? `export const bodies = '${bodies}';` : undefined),
      },
    ],
  });
  onTestFinished(async () => {
    await server.close();
    removeFolder(root);
  });
  const { ssr } = server.environments;
  const runRoute = async () => ({ ...(await ssr.runner.import('/route.js')) });
  expect(await runRoute()).toEqual({ bodies: 'old', words: 'old' });

  bodies = 'new';
  writeFiles(root, { 'content/words.js': `export const words = 'new';` });
  forgetContent(ssr, join(root, 'content'));
  // Astro does this while it looks for a route's CSS.
  for (const { url } of ssr.moduleGraph.idToModuleMap.values()) await ssr.transformRequest(url);

  expect(await runRoute()).toEqual({ bodies: 'new', words: 'new' });
});
