import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { wordsForScripts } from '../../i18n/dictionary.ts';
import { readText } from '../../project/files.ts';
import { COMPONENTS } from '../../project/theme.ts';
import { table } from '../../support/collections.ts';
import { moduleUrl, sourcePath } from '../../support/package-files.ts';
import { isInside } from '../../support/paths.ts';
import type { Content } from './content.ts';

/** Vite marks a module that is not a file with a leading zero byte. */
export const VIRTUAL = '\0virtual:offprint/';
/** Vite takes a "#" in a file's name for the start of a fragment. */
const BODY_WITH_HASH = /#.*\.mdx?(?:\?|$)/;
/** The modules whose state the routes share with the build that runs them. */
const UNBUNDLED = table({
  'virtual:offprint/workers': 'site/workers/results',
  'virtual:offprint/bulk': 'site/standalone/bulk',
});
const ORIGINAL = 'offprint/components/';

/** What the integration tells routes and components. types/virtual.d.ts describes each. */
const MODULES: Record<string, (content: Content) => string> = {
  theme: ({ project }) =>
    project.theme.stylesheets.map((file) => `import ${JSON.stringify(file.replaceAll('\\', '/'))};`).join('\n'),
  collections: ({ storedAs }) => `export default ${JSON.stringify(storedAs)};`,
  words: ({ project }) => `export default ${JSON.stringify(wordsForScripts(project.dictionary))};`,
};

/** Brings the maintainer's MDX, CSS and components into the built-in templates. */
export function vitePlugin(content: Content): Plugin {
  const replacementFor = (id: string, importer: string): string | undefined => {
    const isBuiltIn =
      resolve(importer).startsWith(sourcePath('site')) && resolve(dirname(importer), dirname(id)) === COMPONENTS;
    return isBuiltIn ? content.project.theme.replacements[basename(id)] : undefined;
  };
  return {
    name: 'offprint',
    enforce: 'pre',
    resolveId: {
      filter: { id: [/^virtual:offprint\/|\.astro$/, BODY_WITH_HASH] },
      handler(id, importer = '') {
        const shared = UNBUNDLED.get(id);
        if (shared) return { id: moduleUrl(shared), external: true };
        if (id.startsWith('virtual:offprint/')) return `\0${id}`;
        if (BODY_WITH_HASH.test(id)) return isAbsolute(id) ? id : undefined;
        const location = id.startsWith(ORIGINAL) ? join(COMPONENTS, basename(id)) : replacementFor(id, importer);
        return location && this.resolve(location);
      },
    },
    load: {
      filter: { id: [/virtual:offprint\/|\.mdx$/, BODY_WITH_HASH] },
      handler(id) {
        if (id.startsWith(VIRTUAL)) return MODULES[id.slice(VIRTUAL.length)]?.(content);
        // Vite reads only UTF-8. Astro reads Markdown itself.
        const location = resolve(id.replace(/\?.*/, ''));
        return !id.endsWith('.md') && [...content.project.bodies.values()].includes(location)
          ? readText(location)
          : undefined;
      },
    },
    // watch.ts reloads the page, once the collections have the change too.
    hotUpdate: ({ file }) => (isInside(join(content.project.root, 'content'), file) ? [] : undefined),
  };
}
