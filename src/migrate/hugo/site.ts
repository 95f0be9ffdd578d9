import { posix } from 'node:path';
import { partition } from 'es-toolkit/array';
import { mapKeys, merge } from 'es-toolkit/object';
import { lowerFirst } from 'es-toolkit/string';
import { listAt, textAt, textsAt, valueAt } from '../../formats/syntax/data.ts';
import { now } from '../../support/clock.ts';
import { groupBy, sortBy } from '../../support/collections.ts';
import { unaccent } from '../../text/fold.ts';
import type { Checkout } from '../checkout.ts';
import {
  asData,
  type Data,
  type Entry,
  inLowerCase,
  isProfile,
  isSectionPage,
  readData,
  readDocument,
  stemOf,
} from '../reading/entries.ts';
import { recordsIn } from '../reading/records.ts';
import { isMarkup, pageFilesOf } from './page-files.ts';

/** A Hugo site's files, in its default language. */
export interface HugoSite {
  checkout: Checkout;
  config: Data;
  /** The folder of its content, with a final slash. */
  content: string;
  documents: Entry[];
  /** Those of its data files. */
  records: Entry[];
  /** The file that is served at each address. */
  files: Map<string, string>;
  /** Its PDFs, by their paths in lower case. */
  pdfs: Map<string, string[]>;
  /** The text of each of its own layouts, without comments. */
  layouts: Map<string, string>;
}

export const HUGO_CONFIG = /^(?:config\/_default\/[^/]+|hugo|config)\.(?:ya?ml|toml)$/;

const COMMENT = /<!--[^]*?-->|\{\{-? *\/\*[^]*?\*\/ *-?\}\}/g;

/** Newer versions of Hugo put an underscore before these. */
const NEWER_FOLDER = /(?<=^layouts\/)_(?=shortcodes|partials)/;

const urlize = (text: string): string =>
  unaccent(text)
    .toLowerCase()
    .replace(/\s+/g, '-')
    .replace(/[^\p{L}\p{N}/._+~-]/gu, '');

function readConfig(checkout: Checkout): Data {
  // The folder of settings overrules a single file.
  const files = sortBy(checkout.matching(HUGO_CONFIG), (file) => Number(file.includes('/')));
  return files.reduce<Data>((config, file) => {
    const [name = '', language] = stemOf(file).split('.');
    const value = asData(readData(checkout, file));
    const part = ['hugo', 'config', ...(language ? ['languages'] : [])].includes(name) ? value : { [name]: value };
    return merge(config, language ? { languages: { [language]: part } } : part);
  }, {});
}

export function readHugo(checkout: Checkout): HugoSite {
  const general = readConfig(checkout);
  const language = textAt(general, 'defaultContentLanguage') ?? 'en';
  const config: Data = merge({ ...general, language }, asData(valueAt(general, `languages.${language}`)));
  const [content = 'content/'] = [textAt(config, 'contentDir') ?? `content/${language}`]
    .map((folder) => posix.join(folder, '/'))
    .filter((folder) => checkout.paths.some((path) => path.startsWith(folder)));
  const { pages, isInBundle } = pageFilesOf(checkout, content, language);
  const partsOf = (file: string): [path: string, suffix?: string] => {
    const [, path = '', suffix] = /^(.*?)(?:\.([a-z]{2}(?:-\w+)?))?\.\w+$/.exec(file.slice(content.length)) ?? [];
    return [path, suffix];
  };
  const pageOf = (path: string): string => path.replace(/\/_?index$/, '');
  const versions = groupBy(pages, (file) => pageOf(partsOf(file)[0]));
  const settings = inLowerCase(general);
  const declared = [...Object.keys(inLowerCase(asData(settings.languages))), ...textsAt(settings, 'disablelanguages')];
  // A language that the site does not have is only a part of the name of a page's one file.
  const isOfLanguage = (path: string, suffix: string): boolean =>
    declared.includes(suffix.toLowerCase()) || versions.get(pageOf(path))?.length !== 1;
  const all = pages.flatMap((file) => {
    const [path, suffix = language] = partsOf(file);
    const code = isOfLanguage(path, suffix) ? suffix : language;
    const document = code === language ? (readDocument(checkout, file) ?? bare(checkout, file)) : undefined;
    if (code !== language) checkout.leave({ file }, 'translation');
    // Any other file in a page's folder, however deep, is a part of that page.
    const isPart = path.endsWith('index') ? isInBundle(posix.dirname(file)) : isInBundle(file);
    return document ? [placed(withUsualKeys(document), mounted(path, config), config, isPart)] : [];
  });
  const profiles = checkout.matching(/^data\/authors\/[^/]+\.ya?ml$/).map((file) => {
    const document = { file, data: asData(readData(checkout, file)), body: '', addresses: [] };
    return placed(document, `authors/${stemOf(file)}/_index`, config, false);
  });
  const withheld = all.filter((page) => isSectionPage(page) && valueAt(page.data, 'cascade.draft') === true);
  const isHidden = (entry: Entry): boolean =>
    isDraft(entry) || withheld.some(({ file }) => entry.file.startsWith(`${posix.dirname(file)}/`));
  const [drafts, published] = partition(all, isHidden);
  for (const draft of drafts) checkout.leave(draft, 'draft');

  const served = (folder: string, at: string): [string, string][] =>
    checkout.paths.filter((path) => path.startsWith(folder)).map((file) => [at + file.slice(folder.length), file]);
  const resources = served(content, '/').filter(([, file]) => !isMarkup(file, checkout));
  // A page's files move with it, where the settings give it another address.
  const byFolder = groupBy(resources, ([, file]) => posix.dirname(file));
  const servedBeside = ({ file, addresses: [address] }: Entry): [string, string][] =>
    address && /\/_?index\./.test(file)
      ? (byFolder.get(posix.dirname(file)) ?? []).map(([, path]) => [address + posix.basename(path), path])
      : [];
  const files = new Map([
    ...resources,
    ...resources.map(
      ([address, file]) => [`${urlize(posix.dirname(address))}/${posix.basename(address)}`, file] as const,
    ),
    ...published.flatMap(servedBeside),
    ...served('assets/media/', '/media/'),
    ...served('assets/images/', '/images/'),
    ...served('static/', '/'),
  ]);
  const records = checkout
    .matching(/^data\/[^/]+\.(?:ya?ml|toml|json)$/)
    .flatMap((file) => recordsIn(readData(checkout, file), { file, list: stemOf(file) }));
  const documents = [...published, ...profiles];
  const layouts = new Map(
    checkout
      .matching(/^layouts\/.*\.html$/)
      .map((file) => [file.replace(NEWER_FOLDER, ''), checkout.text(file).replace(COMMENT, '')]),
  );
  const pdfs = groupBy(checkout.matching(/\.pdf$/i), (path) => path.toLowerCase());
  return { checkout, config, content, documents, records, files, pdfs, layouts };
}

/** The settings may give a folder of content another name. */
function mounted(path: string, config: Data): string {
  const folders = listAt(config, 'module.mounts').map((mount) =>
    ['source', 'target'].map((end) => /^content\/(.+?)\/?$/.exec(textAt(mount, end) ?? '')?.[1]),
  );
  const [source, target] = folders.find(([from, to]) => from && to && path.startsWith(`${from}/`)) ?? [];
  return source ? target + path.slice(source.length) : path;
}

/** Hugo reads a key in any case. */
function withUsualKeys(document: Entry): Entry {
  const usual = (key: string): string => (/^[A-Z]{2}/.test(key) ? key.toLowerCase() : lowerFirst(key));
  return { ...document, data: mapKeys(document.data, (_, key) => (usual(key) in document.data ? key : usual(key))) };
}

/** Hugo needs no front matter. Its first heading then names the page. */
function bare(checkout: Checkout, file: string): Entry | undefined {
  const text = checkout.text(file);
  const [heading = '', title] = /^\s*# +(.+)/.exec(text) ?? [];
  return text.trim() ? { file, data: { title }, body: text.replace(heading, ''), addresses: [] } : undefined;
}

function isDraft({ data }: Entry): boolean {
  const isPast = (date: string | undefined): boolean => !(Date.parse(date ?? '') > now().getTime());
  const dates = inLowerCase(data);
  const expiry = textAt(dates, 'expirydate');
  const unlisted = ['_build.list', 'build.list'].flatMap((path) => listAt(data, path));
  return (
    String(data.draft) === 'true' ||
    // It switches off a widget, and not the page that holds some.
    (data.active === false && data.type !== 'widget_page') ||
    // Such a widget shows only on the theme's own site.
    data.active === 'demo' ||
    unlisted.some((value) => value === false || value === 'never') ||
    !isPast(textAt(dates, 'publishdate', 'date')) ||
    (expiry !== undefined && isPast(expiry))
  );
}

function placed(document: Entry, path: string, config: Data, isPart: boolean): Entry {
  const { data } = document;
  const folders = path.replace(/(?:^|\/)_?index$/, '').split('/');
  const [section = '', id = ''] = [folders[0], folders.at(-1)];
  // Older sites name the folder of profiles in the singular.
  const isItem = folders.length > 1 && !isPart && !(section === 'publication' && data.type === 'page');
  const list = isItem ? section.replace(/^author$/, 'authors') : undefined;
  const title = textAt(data, 'title', 'name.display', 'name') ?? id;
  const [year, month, day] = textAt(data, 'date')?.split(/[-T ]/) ?? [];
  const parts = {
    year,
    month,
    day,
    section,
    title,
    slug: textAt(data, 'slug') ?? title,
    filename: id,
    contentbasename: id,
  };
  const usual = [...folders.slice(0, -1), textAt(data, 'slug') ?? id].join('/');
  const pattern =
    list && textAt(config, `permalinks.${list}`)?.replace(/:(\w+)/g, (_, name: string) => textAt(parts, name) ?? '');
  const isRenamed = !!list && list !== section;
  const addresses = [
    textAt(data, 'url') ?? [],
    pattern ? urlize(pattern) : [],
    urlize(usual),
    isRenamed ? urlize(`${list}/${id}`) : [],
  ]
    .flat()
    .map((address) => posix.join('/', address, '/'));
  return {
    ...document,
    list,
    id,
    addresses: isPart ? [] : [...addresses, ...textsAt(data, 'aliases').map((alias) => posix.join('/', alias))],
  };
}

/** The name of the PDF that gets a button for being named after its page's folder, in any case. */
export function pdfBeside({ file, id }: Entry, { pdfs }: HugoSite): string | undefined {
  const [found] = pdfs.get(`${posix.dirname(file)}/${id}.pdf`.toLowerCase()) ?? [];
  return found && posix.basename(found);
}

/** What a profile is called in English, which is most often the name on its papers. */
export function nameInEnglish({ file }: Entry, { checkout, content }: HugoSite): string | undefined {
  const versions = [`content/en/${file.slice(content.length)}`, file.replace(/(?:\.[a-z-]{2,5})?\.md$/, '.en.md')];
  const version = checkout.first(...versions.filter((each) => each !== file));
  const profile = version ? readDocument(checkout, version) : undefined;
  return profile && !isDraft(profile) ? textAt(profile.data, 'title', 'name') : undefined;
}

export function profileIn({ documents }: HugoSite, folder = ''): Entry | undefined {
  const term = urlize(folder);
  return documents.find((each) => isProfile(each) && urlize(each.id ?? '') === term);
}

export const nameOfProfile = (profile: Entry | undefined): string =>
  textAt(profile?.data, 'name.display', 'name', 'title') ?? '';

/** Someone is named in full, or by the folder of their profile. */
export const nameOfAuthor = (site: HugoSite, author: string | undefined): string | undefined =>
  nameOfProfile(profileIn(site, author)) || author;
