import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { partition } from 'es-toolkit/array';
import { compareText } from '../support/collections.ts';
import { type Diagnostic, diagnose } from '../support/diagnostic.ts';
import { didYouMean } from '../support/nearest.ts';
import { sourcePath } from '../support/package-files.ts';

const THEME = 'content/theme';
export const COMPONENTS = sourcePath('site/components');

/** What content/theme/ adds to the built-in look, and replaces in it. */
export interface Theme {
  stylesheets: string[];
  /** From a component's file name to the file that replaces it. */
  replacements: Record<string, string>;
}

export function readTheme(root: string, diagnostics: Diagnostic[]): Theme {
  const folder = join(root, THEME);
  const names = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => !name.startsWith('.'))
    .sort(compareText);
  const known = readdirSync(COMPONENTS);
  const components = names.filter((name) => name.endsWith('.astro'));
  const [replacing, unknown] = partition(components, (name) => known.includes(name));
  for (const name of unknown) {
    const message = `No component has this name.${didYouMean(name, known)}`;
    diagnostics.push(diagnose('unknown-component', { file: `${THEME}/${name}` }, message));
  }
  return {
    stylesheets: names.filter((name) => name.endsWith('.css')).map((name) => join(folder, name)),
    replacements: Object.fromEntries(replacing.map((name) => [name, join(folder, name)])),
  };
}
