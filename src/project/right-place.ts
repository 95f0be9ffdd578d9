import { posix } from 'node:path';
import { readSources } from '../formats/read-sources.ts';
import { nearest } from '../support/nearest.ts';
import { type ContentFile, folderOf } from './content-files.ts';
import { ATTACHMENT } from './files.ts';
import { KINDS } from './kinds/index.ts';
import { SETTINGS_FILE, settingsSchema } from './settings.ts';

/** A sentence that says where a file belongs, if its name or its text shows what it is. */
export function rightPlaceOf(file: ContentFile): string | undefined {
  return PLACES.map((place) => place(file)).find(Boolean);
}

/** The first answer is the surest. */
const PLACES: ((file: ContentFile) => string | undefined)[] = [
  ({ path }) => (/^public$/i.test(folderOf(path)) ? 'public/ belongs beside content/, not inside it.' : undefined),
  ({ path }) =>
    /\.csl$/i.test(path) ? `A style is used once "citationStyle" in ${SETTINGS_FILE} names it.` : undefined,
  placeInTheme,
  placeOfSettings,
  placeOfDocument,
  ({ path, text }) =>
    text && readSources([{ path, text }]).records.length > 0
      ? 'It is a bibliography. Move it to content/publications/.'
      : undefined,
  placeOfProse,
];

function placeInTheme({ path }: ContentFile): string | undefined {
  const { name, ext } = posix.parse(path);
  const ending = /^\.(?:s?css|sass|less)$/i.test(ext) ? '.css' : /^\.astro$/i.exec(ext)?.[0].toLowerCase();
  return ending && `To change the site's look, save it as content/theme/${name}${ending}.`;
}

function placeOfSettings({ path, text }: ContentFile): string | undefined {
  if (ATTACHMENT.test(path) || /\.mdx?$/i.test(path)) return undefined;
  const [stem = ''] = posix.basename(path).split('.');
  const holdsSettings = folderOf(path) === '' && fits(keysOf(text), settingsSchema.shape);
  const name =
    ['site', 'venues', 'redirects', 'dismissed'].find((each) =>
      [each, `${each}s`, each.replace(/s$/, '')].includes(stem.toLowerCase()),
    ) ??
    (holdsSettings && 'site');
  return name ? `It is read only as content/${name}.yaml.` : undefined;
}

/** By its keys. Where those fit several kinds, the name of its folder decides. */
function placeOfDocument({ path, text }: ContentFile): string | undefined {
  const keys = keysOf(text);
  const fitting = Object.entries(KINDS).filter(
    ([, { schema }]) => fits(keys, schema.shape) && mayBe(keys, schema.shape),
  );
  const folders = fitting.map(([folder]) => folder);
  const folder = nearest(folderOf(path), folders) ?? folders.at(-1);
  return folder && saveAs(folder, path, text);
}

function placeOfProse({ path, text }: ContentFile): string | undefined {
  if (folderOf(path) === 'publications') return undefined;
  const folder = nearest(folderOf(path), Object.keys(KINDS));
  const isProse = /\.(?:mdx?|markdown)(?:\.txt)?$/i.test(path);
  return isProse || (folder && keysOf(text).length > 0) ? saveAs(folder ?? 'pages', path, text) : undefined;
}

function saveAs(folder: string, path: string, text: string): string {
  const name = posix.basename(path).replace(/(?:\.[a-z]+)+$/i, '');
  const form = keysOf(text).length > 0 && !/^\s*---/.test(text) ? ', with its keys between two lines of "---"' : '';
  return `It is read only as content/${folder}/${name}.mdx${form}.`;
}

/** The keys of YAML or of front matter, however damaged. */
function keysOf(text: string): string[] {
  const [head = ''] = text.replace(/^\s*---/, '').split(/^---/m, 1);
  return Array.from(head.matchAll(/^([a-z]\w*):(?: |$)/gim), ([, key = '']) => key);
}

type Shape = Record<string, { safeParse(value: unknown): { success: boolean } }>;

function fits(keys: string[], shape: Shape): boolean {
  return keys.length > 0 && keys.every((key) => Object.hasOwn(shape, key));
}

/** It has every key that the kind requires. */
function mayBe(keys: string[], shape: Shape): boolean {
  return Object.entries(shape).every(([key, value]) => keys.includes(key) || value.safeParse(undefined).success);
}
