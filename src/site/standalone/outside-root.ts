import { existsSync } from 'node:fs';
import type { Plugin } from 'vite';

/**
 * Astro takes a component that shares no top-level folder with its root for a path inside that root, and then cannot
 * find the component's scripts and styles. This asks for them again with the prefix that marks an absolute path.
 */
export function componentsOutsideRoot(): Plugin {
  let loadByAstro: Plugin['load'];
  return {
    name: 'offprint:components-outside-root',
    enforce: 'pre',
    configResolved({ plugins }) {
      loadByAstro = plugins.find(({ name }) => name === 'astro:build')?.load;
    },
    load: {
      order: 'pre',
      filter: { id: /^\/.*\.astro\?astro&/ },
      handler(id, options) {
        const isOnDisk = existsSync(id.slice(0, id.indexOf('?')));
        return isOnDisk && typeof loadByAstro === 'object'
          ? loadByAstro.handler.call(this, `/@fs${id}`, options)
          : undefined;
      },
    },
  };
}
