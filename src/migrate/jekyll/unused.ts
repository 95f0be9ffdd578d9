import { difference } from 'es-toolkit/array';
import { memoize } from 'es-toolkit/function';
import { textAt } from '../../formats/syntax/data.ts';
import { asData, type Entry } from '../reading/entries.ts';
import { dataNamed } from '../reading/unlisted.ts';
import { sectionNamed } from '../reading/vocabulary.ts';
import type { JekyllSite } from './site.ts';
import { templateFile } from './template.ts';

// A document's fields count as unused until some page reads them of that very document.

/** The settings have fields of the same names. */
const FIELD = /(?<=(?<!\bsite)\.|\[['"])[\w-]+/g;
const BY_VARIABLE = /\b(?:page|member|person)\[[a-z]/;
const ADDRESS_FIELDS = ['url', 'permalink', 'slug', 'id', 'path'];
const TEXT_FIELDS = ['content', 'excerpt', 'output'];
const TAG = /\{[{%][^]*?[%}]\}/g;
const LOOKUP = /(?<=\bsite\.data\.)[\w-]+(?=\[)/g;
const LOOP = /(?<=\bin site\.data\.)[\w-]+/g;
/** The tables of the usual themes, which hold their words and colours or are read elsewhere. */
const THEME_DATA =
  `authors coauthors comments cv i18n links menu menus nav navbar navigation pictures_Leiden repositories roles settings social socials strings
  types ui-text venues`.split(/\s+/);

const tagsOf = ({ documents, templates }: JekyllSite): string =>
  [...templates.values(), ...documents.map(({ body }) => body)].flatMap((text) => text.match(TAG) ?? []).join('');

export const fieldsNamedIn = memoize((site: JekyllSite) => new Set(tagsOf(site).toLowerCase().match(FIELD)));

const hasGem = ({ config, templates }: JekyllSite): boolean =>
  !!textAt(config, 'theme', 'remote_theme') ||
  ![...templates.keys()].some((file) => file.startsWith('_layouts/default.'));

/** The data in which a template looks something up by a key, and the lists of other things than Offprint's own in its layouts. */
export function ownDataOf(site: JekyllSite): string[] {
  const lists =
    [...site.templates.values()]
      .join('')
      .match(LOOP)
      ?.filter((name) => !sectionNamed(name)) ?? [];
  return dataNamed(difference([...(tagsOf(site).match(LOOKUP) ?? []), ...lists], THEME_DATA), '_data', site.checkout);
}

const linkPathsOf = ({ data }: Entry): string[] => Object.keys(asData(data.links)).map((key) => `links.${key}`);

/** Nothing can be told of a layout that lies in a gem, or where fields are looked up by a variable. */
export function assumeFieldsUnused(site: JekyllSite): void {
  if (BY_VARIABLE.test(tagsOf(site))) return;
  for (const entry of site.documents) {
    const name = textAt(entry.data, 'layout');
    if (name ? !templateFile(site.checkout, `_layouts/${name}`) : hasGem(site)) continue;
    entry.unused = new Set([...Object.keys(entry.data).map((field) => field.toLowerCase()), ...linkPathsOf(entry)]);
    if (!hasGem(site)) entry.reach = 'none';
  }
}

/** A theme's include is handed all of a record, and shows only what some template names. */
export function markFieldsUsed(site: JekyllSite, page: Entry, fieldsRead: Map<object, Set<string>>): void {
  const mayBeShown = (field: string): boolean => hasGem(site) || fieldsNamedIn(site).has(field);
  for (const [record, fields] of fieldsRead) {
    const entry = site.entries.get(record);
    if (!entry?.unused) continue;
    for (const field of Array.from(fields, (name) => name.toLowerCase()).filter(mayBeShown)) entry.unused.delete(field);
    // Another page that picks some of its links shows no others.
    const picked = entry === page ? undefined : fieldsRead.get(asData(entry.data.links));
    for (const path of fields.has('links') ? linkPathsOf(entry) : [])
      if (picked?.has(path.slice('links.'.length)) ?? true) entry.unused.delete(path);
    const reads = (names: string[]): boolean => entry !== page && names.some((name) => fields.has(name));
    if (reads(TEXT_FIELDS) && entry.reach === 'none') entry.reach = 'printed';
    if (reads(ADDRESS_FIELDS)) entry.reach = 'linked';
  }
}
