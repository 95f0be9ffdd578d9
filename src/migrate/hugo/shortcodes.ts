import { posix } from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import { uniqBy } from 'es-toolkit/array';
import { escape, escapeRegExp } from 'es-toolkit/string';
import { attempt } from 'es-toolkit/util';
import { listAt, textAt } from '../../formats/syntax/data.ts';
import { table, unique } from '../../support/collections.ts';
import { shorten } from '../../support/phrases.ts';
import { ABSOLUTE, IMAGE } from '../addresses.ts';
import type { Entry } from '../reading/entries.ts';
import {
  anchor,
  bareLink,
  buttonLink,
  citation,
  figure,
  mediaLink,
  nodesOf,
  videoAddress,
  wordsIn,
} from '../reading/html.ts';
import { plainLayout } from './own-layout.ts';
import { type HugoSite, nameOfAuthor } from './site.ts';

/** By name, and by place for those that have none. */
type Parameters = Record<string, string | undefined>;

const SHORTCODE = /<!--[^]*?-->|\{\{[<%](?!\/\*)\s*(\/?)\s*([\w/-]+)([^]*?)\/?\s*[>%]\}\}/g;
const PARAMETER = /(?:([\w-]+)\s*=\s*)?(?:"((?:[^"\\]|\\.)*)"|`([^`]*)`|(\S+))/g;

/** It names a page by its file or its folder, which a slug may have given another address. */
function pageAddress({ 0: first, path = first }: Parameters, _: Entry, { documents, content }: HugoSite): string {
  const asAddress = (file: string): string => file.replace(/(?:\/_?index)?\.md(?=#|$)/, '/').replace(/^(?![/.#])/, '/');
  const [address = '', part = ''] = asAddress(path ?? '').split(/(?=#)/);
  const folder = posix.join(address, '/');
  const page = documents.find(({ file }) => asAddress(file.slice(content.length)) === folder);
  return (page?.addresses[0] ?? address) + part;
}
const media = ({ 0: first, src = first, url = src, title }: Parameters): string => mediaLink(url, title);
const button = ({ 0: first, src = first, url = src, title }: Parameters): string => buttonLink(url, title);
/** The pictures of a folder, which older sites keep beside the page. */
function gallery(
  { dir, match = 'gallery/*', album = posix.dirname(match) }: Parameters,
  { file, data }: Entry,
  { files }: HugoSite,
): string | undefined {
  // A narrower pattern would leave some out.
  if (!match.endsWith('/*')) return undefined;
  const items = listAt(data, 'gallery_item').filter((item) => (textAt(item, 'album') ?? album) === album);
  const captionOf = (path: string): string | undefined =>
    textAt(
      items.find((item) => posix.basename(textAt(item, 'image') ?? '') === posix.basename(path)),
      'caption',
    );
  const beside = posix.dirname(file);
  const folders =
    dir && dir !== '.'
      ? [posix.join('static', dir, '.')]
      : ['assets/media/albums', beside, `${beside}/${posix.basename(beside)}`].map((each) => posix.join(each, album));
  const pictures = uniqBy([...files], ([, path]) => path).filter(([, path]) => IMAGE.test(path));
  const inFolders = folders.map((folder) =>
    pictures.flatMap(([address, path]) => (posix.dirname(path) === folder ? figure(address, captionOf(path)) : [])),
  );
  // With no folder, it shows the pictures that the page names.
  const named = items
    .filter((item) => textAt(item, 'album'))
    .map((item) => figure(textAt(item, 'image'), textAt(item, 'caption')));
  return [...inFolders, named].map((figures) => figures.join('')).find(Boolean);
}
/** Hugo finds a file of a page's folder in any case. */
function asSaved(name: string, { file }: Entry, { checkout }: HugoSite): string {
  const path = posix.join(posix.dirname(file), name);
  const saved = checkout.first(path) ?? checkout.matching(new RegExp(`^${escapeRegExp(path)}$`, 'i'))[0];
  return saved ? posix.relative(posix.dirname(file), saved) : name;
}
/** The rows of a CSV file beside the page. */
function csvTable(
  { src = '', path = src, header = 'true' }: Parameters,
  { file }: Entry,
  { checkout }: HugoSite,
): string | undefined {
  const text = checkout.text(posix.join(posix.dirname(file), path));
  const [, rows] = attempt(() => parseCsv(text, { relaxColumnCount: true, skipEmptyLines: true }));
  const markup = rows?.map((cells, at) => {
    const tag = at === 0 && header === 'true' ? 'th' : 'td';
    return `<tr>${cells.map((cell) => `<${tag}>${escape(cell).replace(/\s+/g, ' ')}</${tag}>`).join('')}</tr>`;
  });
  return markup?.length ? `\n\n<table>${markup.join('')}</table>\n\n` : undefined;
}
const wrapper = (): string => '';

/** What each opening tag stands for. What it encloses stays. */
const OPENINGS = table<(parameters: Parameters, page: Entry, site: HugoSite) => string | undefined>({
  gallery,
  table: csvTable,
  figure: ({ src, title, caption = title, alt }, page, site) => figure(src && asSaved(src, page, site), caption, alt),
  ref: pageAddress,
  relref: pageAddress,
  cite: ({ 0: first, page = first }) => citation(page?.split('/').findLast(Boolean) ?? ''),
  youtube: ({ 0: first, id = first }) => mediaLink(videoAddress(id)),
  vimeo: ({ 0: first, id = first }) => mediaLink(videoAddress(id, 'vimeo')),
  video: media,
  audio: media,
  embed: media,
  gdocs: media,
  card: button,
  cta: ({ cta_link: url, cta_text: title }) => (title ? `\n\n${bareLink(url ?? '', wordsIn(nodesOf(title)))}\n\n` : ''),
  button: ({ url = '', text }) => (text ? button({ url, title: text }) : `<a href="${url}">`),
  staticref: ({ 0: path = '' }) => `<a href="${ABSOLUTE.test(path) ? path : posix.join('/', path)}">`,
  icon: () => '<i></i>',
  spoiler: ({ text }) => `\n\n**${text}**\n\n`,
  mention: ({ 0: name = '' }, _, site) => anchor(`/authors/${name.replaceAll(' ', '-')}/`, nameOfAuthor(site, name)),
  ...Object.fromEntries(
    ['callout', 'alert', 'math', 'cards', 'hl', 'toc', 'lead', 'rawhtml', 'steps', 'blogdown/postref'].map((name) => [
      name,
      wrapper,
    ]),
  ),
});
const INLINE = /^(?:[^<\n]|<\/?(?:a|b|i|em|strong|span|su[bp])\b[^<>]*>)+$/;
const OWN_ADDRESS = /\{\{-? *\.Site\.BaseURL *-?\}\}\/*/g;
const HIDES = /display: *none/;
const GIVEN = /\{\{-? *\.Get "?(\w+)"?(?: *\| *(?:safeURL|relURL|absURL))* *-?\}\}/g;
const LINKS = ['button', 'staticref'];

/** One of the site's own that is only HTML and its parameters. Within a line, it must be a part of one. */
function plainShortcode(
  name: string,
  given: Parameters,
  standsAlone: boolean,
  { layouts }: HugoSite,
): string | undefined {
  const template = layouts.get(`layouts/shortcodes/${name}.html`) ?? '';
  const filled = template
    .replace(GIVEN, (tag, key: string) => (given[key] === undefined ? tag : escape(given[key])))
    .replace(OWN_ADDRESS, '/');
  // What hides a part of a parameter keeps it from robots.
  const html = template && !(filled !== template && HIDES.test(template)) ? plainLayout(filled) : undefined;
  if (html === undefined) return undefined;
  return standsAlone ? `\n\n${html}\n\n` : INLINE.exec(html.trim())?.[0];
}

const lineAt = (text: string, offset: number): string =>
  text.slice(text.lastIndexOf('\n', offset) + 1).split('\n', 1)[0] ?? '';

export const shortcodesIn = (text: string): string[] =>
  [...text.matchAll(SHORTCODE)].flatMap(([, , name]) => name ?? []);

/** From an opening tag, with any parameters, to its closing one. */
const pairOf = (name: string): RegExp =>
  new RegExp(
    String.raw`\{\{[<%]\s*${name}(?:\s(?:(?!\}\})[^])*)?(?<!/\s*)[>%]\}\}[^]*?\{\{[<%]\s*/\s*${name}\s*[>%]\}\}`,
    'g',
  );

/** A site's own shortcode that never prints what it encloses is a comment. Its lines stay, so that others keep their numbers. */
function withoutComments(text: string, { layouts }: HugoSite): string {
  const isComment = (name: string): boolean =>
    layouts
      .get(`layouts/shortcodes/${name}.html`)
      ?.replace(/\bif \.Inner\b/g, '')
      .includes('.Inner') === false;
  return unique(shortcodesIn(text))
    .filter(isComment)
    .map(pairOf)
    .reduce((left, comment) => left.replace(comment, (hidden) => hidden.replace(/.+/g, '')), text);
}

/** Markdown, with what its shortcodes plainly stand for. Any other is reported. */
export function withoutShortcodes(source: string, page: Entry, site: HugoSite): string {
  const { file, body } = page;
  const text = withoutComments(source, site);
  return text.replace(SHORTCODE, (tag, closing: string, name: string | undefined, rest: string, offset: number) => {
    if (!name) return '';
    if (closing) return LINKS.includes(name) ? '</a>' : '';
    const pairs = Array.from(rest.matchAll(PARAMETER), ([, key, ...values], at) => [
      key ?? at,
      values.find(Boolean)?.replaceAll('\\"', '"'),
    ]);
    const parameters = Object.fromEntries(pairs) as Parameters;
    const standsAlone = lineAt(text, offset).trim() === tag;
    const markup = OPENINGS.get(name)?.(parameters, page, site) ?? plainShortcode(name, parameters, standsAlone, site);
    const line = source === body ? text.slice(0, offset).split('\n').length : undefined;
    if (markup === undefined) site.checkout.leave({ file, line }, 'unknown-tag', shorten(tag.replace(/\s+/g, ' '), 60));
    // Citations on lines of their own are a list of papers.
    return markup && name === 'cite' && standsAlone ? `\n\n${markup}\n\n` : (markup ?? '');
  });
}
