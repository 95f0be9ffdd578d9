import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import { readText } from '../../project/files.ts';
import { Refusal } from '../../support/diagnostic.ts';
import { isInside } from '../../support/paths.ts';
import { messageOf } from '../../support/phrases.ts';

const SCRIPTS = {
  start: 'offprint dev',
  dev: 'offprint dev',
  build: 'offprint build',
  preview: 'offprint preview',
  check: 'offprint check',
  offprint: 'offprint',
};

type Table = Record<string, string | undefined>;

export interface PackageJson {
  scripts?: Table;
  dependencies?: Table;
  devDependencies?: Table;
}

export function readPackageJson(root: string): PackageJson {
  const location = join(root, 'package.json');
  try {
    return existsSync(location) ? (JSON.parse(readText(location)) as PackageJson) : {};
  } catch (error) {
    throw new Refusal(`Cannot read ${location}: ${messageOf(error)}.`);
  }
}

/** Adds the scripts that are missing, leaves the rest of the file as it was typed, and returns their names. */
export function addScripts(root: string, { scripts = {} }: PackageJson): string[] {
  const location = join(root, 'package.json');
  const missing = Object.entries(SCRIPTS).filter(([name]) => scripts[name] === undefined);
  let text = existsSync(location) ? readText(location) : '{\n  "private": true\n}\n';
  for (const [name, command] of missing)
    text = applyEdits(
      text,
      modify(text, ['scripts', name], command, { formattingOptions: { insertSpaces: true, tabSize: 2 } }),
    );
  if (missing.length > 0) writeFileSync(location, text);
  return missing.map(([name]) => name);
}

/** What would keep the workflow's `npm ci` from finding Offprint. */
export function installationAdvice(root: string, { dependencies, devDependencies }: PackageJson): string | undefined {
  const source = dependencies?.offprint ?? devDependencies?.offprint;
  const remedy = 'copy its tarball into this folder, run "npm install" on that, and commit it with the site.';
  if (!source) return `The scripts and the workflow need Offprint installed here: ${remedy}`;
  const isElsewhere =
    source.startsWith('git+file:') ||
    (source.startsWith('file:') && !isInside(root, resolve(root, source.slice('file:'.length))));
  return isElsewhere
    ? `Offprint is installed from a path that GitHub will not have. Before you publish there, ${remedy}`
    : undefined;
}
