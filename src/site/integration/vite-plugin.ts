import { basename, dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { readText } from '../../project/files.ts';
import { currentSession } from '../session.ts';
import { sourcePath } from './package-files.ts';
import { COMPONENTS, type Theme } from './theme.ts';

const BODIES = 'virtual:offprint/bodies';
const THEME = 'virtual:offprint/theme';
const ORIGINAL = 'offprint/components/';

/** Vite marks a module that is not a file with a leading zero byte. */
export const BODIES_MODULE = `\0${BODIES}`;

const specifier = (location: string): string => JSON.stringify(location.replaceAll('\\', '/'));
const bodies = (): Map<string, string> => currentSession().site.context.project.bodies;

function stylesheetsModule({ stylesheets }: Theme): string {
  const imports = stylesheets.map((location, at) => `import url${at} from ${specifier(`${location}?url`)};`);
  return `${imports.join('\n')}\nexport default [${imports.map((_, at) => `url${at}`).join(', ')}];`;
}

function bodiesModule(): string {
  const entries = Array.from(
    bodies(),
    ([file, location]) => `${JSON.stringify(file)}: () => import(${specifier(location)})`,
  );
  return `export default { ${entries.join(', ')} };`;
}

/** Brings the maintainer's MDX, CSS and components into the built-in templates. */
export function vitePlugin(theme: Theme): Plugin {
  const replacementFor = (id: string, importer: string): string | undefined => {
    const isBuiltIn =
      resolve(importer).startsWith(sourcePath('site')) && resolve(dirname(importer), dirname(id)) === COMPONENTS;
    return isBuiltIn ? theme.replacements[basename(id)] : undefined;
  };
  return {
    name: 'offprint',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^virtual:offprint\/|\.astro$/ },
      handler(id, importer = '') {
        if (id === BODIES || id === THEME) return `\0${id}`;
        const location = id.startsWith(ORIGINAL) ? join(COMPONENTS, basename(id)) : replacementFor(id, importer);
        return location && this.resolve(location);
      },
    },
    load: {
      filter: { id: /virtual:offprint\/|\.mdx$/ },
      handler(id) {
        if (id === `\0${THEME}`) return stylesheetsModule(theme);
        if (id === BODIES_MODULE) return bodiesModule();
        // Vite reads only UTF-8.
        return [...bodies().values()].includes(resolve(id)) ? readText(id) : undefined;
      },
    },
  };
}
