import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { compareText } from '../../support/collections.ts';
import { type Diagnostic, diagnose } from '../../support/diagnostic.ts';
import { didYouMean } from '../../support/nearest.ts';
import { sourcePath } from './package-files.ts';

const THEME = 'content/theme';
export const COMPONENTS = sourcePath('site/components');

/** What content/theme/ adds to the built-in look, and replaces in it. */
export interface Theme {
  stylesheets: string[];
  /** From a component's file name to the file that replaces it. */
  replacements: Record<string, string>;
  diagnostics: Diagnostic[];
}

export function readTheme(root: string): Theme {
  const folder = join(root, THEME);
  const names = existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => !name.startsWith('.'))
        .sort(compareText)
    : [];
  const components = names.filter((name) => name.endsWith('.astro'));
  const known = readdirSync(COMPONENTS);
  return {
    stylesheets: names.filter((name) => name.endsWith('.css')).map((name) => join(folder, name)),
    replacements: Object.fromEntries(
      components.filter((name) => known.includes(name)).map((name) => [name, join(folder, name)]),
    ),
    diagnostics: components
      .filter((name) => !known.includes(name))
      .map((name) =>
        diagnose(
          'unknown-component',
          { file: `${THEME}/${name}` },
          `No component has this name.${didYouMean(name, known)}`,
        ),
      ),
  };
}
