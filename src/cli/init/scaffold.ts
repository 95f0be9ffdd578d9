import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export type Outcome = 'wrote' | 'unchanged' | 'kept';

/** Writes a file only where there is none. A different file that is already there is kept. */
export function writeNew(root: string, path: string, contents: Uint8Array): Outcome {
  const location = join(root, path);
  if (existsSync(location)) return readFileSync(location).equals(contents) ? 'unchanged' : 'kept';
  mkdirSync(dirname(location), { recursive: true });
  writeFileSync(location, contents, { flag: 'wx' });
  return 'wrote';
}

function template(name: string): Uint8Array {
  return readFileSync(new URL(`../../../templates/${name}`, import.meta.url));
}

/** What a site gets only on request: for each flag, the templates by the paths that they are written to. */
const EXTRAS = {
  syncWorkflow: { '.github/workflows/sync.yml': 'sync.yml' },
  issueForm: {
    '.github/ISSUE_TEMPLATE/add-paper.yml': 'add-paper-form.yml',
    '.github/workflows/add-paper.yml': 'add-paper.yml',
  },
};

export type Extras = Partial<Record<keyof typeof EXTRAS, boolean>>;

/** The folders that a site starts with, which git keeps only if they hold a file. */
const FOLDERS = ['content/publications', 'content/people', 'content/topics'];
const PLACEHOLDER = '.gitkeep';

export function holdsAnything(root: string, folder: string): boolean {
  const location = join(root, folder);
  return existsSync(location) && readdirSync(location).some((name) => name !== PLACEHOLDER);
}

/** The files that the site in `root` starts with, by path. */
export function scaffold(root: string, extras: Extras): Map<string, Uint8Array> {
  const asked = Object.entries(EXTRAS).filter(([flag]) => extras[flag as keyof Extras]);
  const empty = FOLDERS.filter((folder) => !holdsAnything(root, folder));
  return new Map([
    ['content/site.yaml', template('site.yaml')],
    ...empty.map((folder) => [`${folder}/${PLACEHOLDER}`, new Uint8Array()] as const),
    // npm leaves files named .gitignore out of a package.
    ['.gitignore', template('gitignore')],
    ['.github/workflows/pages.yml', template('pages.yml')],
    ...asked.flatMap(([, files]) => Object.entries(files).map(([path, name]) => [path, template(name)] as const)),
  ]);
}
