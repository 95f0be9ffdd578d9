import { posix } from 'node:path';
import { difference, partition } from 'es-toolkit/array';
import { set } from 'es-toolkit/compat';
import { omit } from 'es-toolkit/object';
import { capitalize, escapeRegExp } from 'es-toolkit/string';
import { isoDate, parseDate } from '../../formats/fields/dates.ts';
import { isObject, listAt, textAt, textsAt, valueAt } from '../../formats/syntax/data.ts';
import { now } from '../../support/clock.ts';
import { sortBy } from '../../support/collections.ts';
import { IMAGE } from '../addresses.ts';
import type { Checkout } from '../checkout.ts';
import { asData, type Data, type Entry, readData, readDocument, stemOf } from '../reading/entries.ts';
import { recordsIn } from '../reading/records.ts';
import { inOneLanguage } from './languages.ts';

/** A Jekyll site's files, as its templates see them. */
export interface JekyllSite {
  checkout: Checkout;
  config: Data;
  /** What templates call `site`. */
  variables: Data;
  documents: Entry[];
  /** Every document and record, by its data. */
  entries: Map<unknown, Entry>;
  /** The text of each of its layouts and includes, by file. */
  templates: Map<string, string>;
  /** The files that are served as they are, by address. */
  served: Map<string, string>;
  staticFiles: StaticFile[];
  pictures: StaticFile[];
}

/** An item of what templates call `site.static_files`. */
export type StaticFile = Record<'path' | 'name' | 'basename' | 'extname', string>;

const MARKUP = /\.(?:md|markdown|html?)$/;
/** A lab may keep a whole theme among its includes, pictures and fonts too. */
const TEMPLATE = /^_(?:layouts|includes)\/(?!.*\.(?:png|jpe?g|gif|webp|ico|woff2?|ttf|eot|pdf)$)/i;
const POST = /(?:^|\/)_posts\/(?:.*\/)?(\d{4}-\d\d?-\d\d?)-([^/]+)\.\w+$/;
const STYLES: Record<string, string> = {
  date: '/:categories/:year/:month/:day/:title.html',
  pretty: '/:categories/:year/:month/:day/:title/',
  none: '/:categories/:title.html',
};

export function readJekyll(checkout: Checkout): JekyllSite {
  const config = asData(readData(checkout, checkout.first('_config.yml', '_config.yaml')));
  // Each language has folders of its own.
  const translated = textsAt(config, 'languages').filter((code, _, [first]) => code !== (config.default_lang ?? first));
  const [translations, paths] = partition(
    pathsRead(checkout, config),
    (path) => MARKUP.test(path) && path.split('/').some((folder) => translated.includes(folder)),
  );
  for (const file of translations) checkout.leave({ file }, 'translation');
  const collections = listAt(config, 'collections').flatMap((each) =>
    isObject(each) ? Object.keys(each) : String(each),
  );

  const documents = paths.flatMap((file) => {
    const [folder = '', ...hidden] = file.split('/').filter((name) => name.startsWith('_'));
    const list = POST.test(file) ? 'posts' : collections.find((name) => folder === `_${name}` && name !== 'posts');
    const isIncluded =
      !folder ||
      folder === '_pages' ||
      (textsAt(config, 'include').includes(folder) && !/^_(?:layouts|includes)$/.test(folder));
    const isRead =
      (MARKUP.test(file) || (list && /^[^.]*(?:\.txt)?$/.test(file))) &&
      ((list === 'posts' && !file.includes('_posts/_')) || (hidden.length === 0 && (list ?? isIncluded)));
    const document = isRead ? (readDocument(checkout, file) ?? bare(checkout, file)) : undefined;
    return document ? [placed(document, list === 'pages' ? undefined : list, config)] : [];
  });
  const isDraft = ({ data, list }: Entry): boolean =>
    data.published === false ||
    data.draft === true ||
    (list === 'posts' &&
      config.future !== true &&
      isoDate(parseDate(textAt(data, 'date')) ?? [0]) > now().toISOString());
  for (const file of checkout.matching(/^_drafts\//)) checkout.leave({ file }, 'draft');
  for (const draft of documents.filter(isDraft)) checkout.leave(draft, 'draft');
  const published = inOneLanguage(
    documents.filter((each) => !isDraft(each)),
    config,
    checkout.leave,
  );

  const data: Data = {};
  const isOwnData = (keys: string[]): boolean => paths.some((path) => path.startsWith(`_data/${keys.join('/')}.`));
  const records = paths
    .filter((path) => /^_data\/.*\.(?:ya?ml|json|csv)$/.test(path))
    // A folder of the same name takes its place.
    .filter((file, _, all) => !all.some((other) => other.startsWith(file.replace(/\.\w+$/, '/'))))
    .flatMap((file) => {
      const [value, keys] = [readData(checkout, file), keysOfData(file)];
      set(data, keys, value);
      // jekyll-polyglot shows the data in the folder of a language as the site's own.
      if (keys.length > 1 && keys[0] === config.default_lang && !isOwnData(keys.slice(1)))
        set(data, keys.slice(1), value);
      // The words of a theme's own buttons and labels are no records.
      return /^(?:ui-text|i18n|strings)$/.test(keys[0] ?? '') ? [] : recordsIn(value, { file, list: keys.join(' ') });
    });
  const nested = published.flatMap(({ file, data: front, list: owner }) =>
    // An item's links are a part of it.
    Object.entries(owner ? omit(front, ['links', 'buttons']) : front).flatMap(([list, value]) =>
      recordsIn(value, { file, list }).filter((record) => record.data !== value),
    ),
  );
  const dataOf = (list?: string): Data[] => {
    const all = published.filter((each) => each.list === list).map((each) => each.data);
    return list === 'posts' ? sortBy(all, (post) => isoDate(parseDate(textAt(post, 'date')) ?? [0])).reverse() : all;
  };
  const lists = Object.fromEntries([...collections, 'posts'].map((list) => [list, dataOf(list)]));
  const categories = Object.fromEntries(
    dataOf('posts')
      .flatMap(categoriesOf)
      .map((name) => [name, dataOf('posts').filter((post) => categoriesOf(post).includes(name))]),
  );
  const read = new Set(documents.map(({ file }) => file));
  const served = new Map(
    paths.flatMap((file) => {
      const [folder = '', list = ''] = /^_([^/]*)/.exec(file) ?? [];
      if (read.has(file) || file.endsWith('.md')) return [];
      if (!folder || list === 'pages' || (textsAt(config, 'include').includes(folder) && file.endsWith('.pdf')))
        return [[`/${file}`, file]];
      return list !== 'posts' && valueAt(config, `collections.${list}.output`) === true
        ? [[`/${file.slice(1)}`, file]]
        : [];
    }),
  );
  const staticFiles = [...served.keys()].map(staticFile);
  return {
    checkout,
    config,
    // Addresses are wanted from the site's root.
    variables: { ...config, ...lists, pages: dataOf(undefined), categories, data, url: '', baseurl: '' },
    documents: published,
    entries: new Map([...published, ...records, ...nested].map((entry) => [entry.data, entry])),
    templates: new Map(checkout.matching(TEMPLATE).map((file) => [file, checkout.text(file)])),
    served,
    staticFiles,
    pictures: staticFiles.filter(({ path }) => IMAGE.test(path)),
  };
}

/** What `include` names is read though `exclude` names it too, or the folder of a file. */
function pathsRead(checkout: Checkout, config: Data): string[] {
  const [included = [], excluded = []] = ['include', 'exclude'].map((key) =>
    textsAt(config, key).map((path) => path.replace(/^\.?\/|\/$/g, '')),
  );
  const patterns = difference(excluded, included).map(escapeRegExp);
  const isExcluded = new RegExp(`^(?:${patterns.join('|').replaceAll('\\*', '.*')})(?:/|$)`);
  return checkout.paths.filter((path) => included.includes(path) || !isExcluded.test(path));
}

/** Jekyll drops the marks in the name of a data file, and joins its words. */
const keysOfData = (file: string): string[] =>
  [...posix.dirname(file).split('/').slice(1), stemOf(file)].map((name) =>
    name
      .replace(/[^\p{L}\w\s-]/gu, '')
      .trim()
      .replace(/\s+/g, '_'),
  );

function staticFile(path: string): StaticFile {
  const { base, name, ext } = posix.parse(path);
  return { path, name: base, basename: name, extname: ext };
}

/** GitHub Pages needs no front matter on a home page. Nor does Jekyll on a post, which it then names after its file. */
function bare(checkout: Checkout, file: string): Entry | undefined {
  const [body, name] = [checkout.text(file), POST.exec(file)?.[2]];
  if (/^index\./.test(file)) return { file, data: {}, body, addresses: [] };
  // Front matter that cannot be read may have hidden it.
  const isBare = name && body.trim() && !/^---|^(?:published|draft):/m.test(body);
  return isBare ? { file, data: { title: name.split('-').map(capitalize).join(' ') }, body, addresses: [] } : undefined;
}

const categoriesOf = (post: Data): string[] =>
  [...textsAt(post, 'categories'), ...textsAt(post, 'category')].flatMap((names) => names.split(' '));

/** Jekyll keeps the marks that an address may have, and makes one hyphen of any others. */
const asSlug = (name: string): string => name.replace(/[^\p{L}\p{M}\d._~!$&'()+,;=@]+/gu, '-').replace(/^-|-$/g, '');

/** A document with the defaults and the addresses that the settings give it. */
function placed(document: Entry, list: string | undefined, config: Data): Entry {
  const { file } = document;
  const [, date, id = stemOf(file)] = POST.exec(file) ?? /(\d{4}-\d\d-\d\d)-([^/]+)\.\w+$/.exec(file) ?? [];
  const defaults = listAt(config, 'defaults')
    .filter((rule) => file.startsWith(textAt(rule, 'scope.path') ?? ''))
    .filter((rule) => [undefined, list ?? 'pages'].includes(textAt(rule, 'scope.type')))
    .map((rule) => asData(valueAt(rule, 'values')));
  const data = Object.assign({ date }, list ? { slug: id } : { path: file }, ...defaults, document.data) as Data;

  const style = textAt(config, 'permalink') ?? 'date';
  const ofPosts = STYLES[style] ?? style;
  const ending = ofPosts.endsWith('/') ? '/' : '.html';
  const usual = list === 'posts' ? ofPosts : `/:collection/:path${ending}`;
  const [year, month, day] = isoDate(parseDate(textAt(data, 'date')) ?? [0]).split('-');
  const title = asSlug(textAt(document.data, 'slug') ?? (list ? id : stemOf(file)));
  const path = (list ? file.replace(/^.*?_[^/]+\//, '') : file).replace(MARKUP, '');
  const categories = [...(file.split('_posts/')[0]?.split('/') ?? []), ...categoriesOf(data)].join('/').toLowerCase();
  const parts = {
    year,
    month,
    day,
    title,
    slug: title,
    name: asSlug(stemOf(file)),
    basename: stemOf(file),
    i_month: Number(month),
    i_day: Number(day),
    short_year: year?.slice(2),
    path,
    categories,
    collection: list,
    output_ext: '.html',
  };
  const address = (textAt(data, 'permalink') ?? textAt(config, `collections.${list}.permalink`) ?? usual)
    .replace(/:(\w+)/g, (_, name: string) => textAt(parts, name) ?? '')
    .replace(/\/index(?:\.html|\/)$/, '/');
  const hasPage = !list || list === 'posts' || valueAt(config, `collections.${list}.output`) === true;
  const addresses = hasPage ? [address, ...textsAt(data, 'redirect_from')].map((each) => posix.join('/', each)) : [];
  return { ...document, data, list, id, addresses };
}
