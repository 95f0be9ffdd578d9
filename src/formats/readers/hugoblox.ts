import { posix } from 'node:path';
import { table, unique } from '../../support/collections.ts';
import { InputError } from '../../support/limits.ts';
import { quote } from '../../support/phrases.ts';
import { plainFromHtml } from '../../text/from-html.ts';
import { parseDate, withoutPadding } from '../fields/dates.ts';
import { parseArxiv } from '../fields/identifiers.ts';
import { withImprint } from '../fields/imprints.ts';
import { LINK_NAMES, linkTo } from '../fields/links.ts';
import { parseName } from '../fields/names.ts';
import { separateLine } from '../fields/names/lists.ts';
import { isUnnamed } from '../fields/names/unnamed.ts';
import { PREPRINT } from '../fields/preprints.ts';
import { TYPE_LABELS } from '../fields/types.ts';
import { typeOfVenue } from '../fields/venue-types.ts';
import type { DataFormat, Note, Reading, SourceFile } from '../format.ts';
import { typeNamed } from '../mapping/type-names.ts';
import type { Draft, Link } from '../record.ts';
import { asText, has, listAt, textAt, textsAt, valueAt } from '../syntax/data.ts';
import { parseYaml, splitFrontMatter } from '../syntax/yaml.ts';

/** Older sites number their types. */
const NUMBERED_TYPES = table({
  1: 'paper-conference',
  2: 'article-journal',
  3: PREPRINT,
  4: 'report',
  5: 'book',
  6: 'chapter',
  7: 'thesis',
  8: 'patent',
});
const MARKS = '*†‡§¶';
/** Typed as one more author, since the theme once had no field for it. */
const LEGEND = /^\W*([*†‡§¶#]) ?(?!\w+ \w+ - )([a-z -]*\b(?:contribut|corresponding)[a-z -]*)\W*$/i;
/** Markdown's, which may be nested once. A lone mark, as in "*SEM", is text. */
const EMPHASIS = /(?<![\p{L}\p{N}])(\*{1,3}|_{1,3})(?!\s)(.{1,500}?)\1(?![*_])/gu;
const LINK = /\[([^[\]]+)\]\((?:https?:|\/)[^\s()]*(?:\([^\s()]*\)[^\s()]*)?\)/g;
/** In an abstract, single marks are as likely to be maths. */
const BOLD = /(?<![\w*])\*\*(?!\s)([^*$]{1,500})\*\*/g;
const WEB_LINK = /\[([^[\]]+)\]\((https?:[^\s()]*)\)/g;
const spelledOut = (_: string, words: string, address: string): string =>
  /^(?:https?:|www\.)/.test(words) ? address : `${words} (${address})`;
/** A script that is common among R's users puts them after the venue. */
const ADDRESSES = /(?:, https?:[^\s,]+)+$/;
const PROFILE = /(?:^|\/)authors\/([^/]+)(?:\/_index\.md|\.ya?ml)$/;

/** A section's own page, or an author's profile, which describes no paper. */
export function isHugoSupportFile(path: string): boolean {
  return posix.basename(path) === '_index.md' || PROFILE.test(path);
}

/** The index.md of a publication's folder. The cite.bib beside it is a record of its own, and merges with it. */
export const hugoblox: DataFormat = {
  id: 'hugoblox',
  label: 'HugoBlox publication folders',
  trust: 40,
  syntax: 'data',
  items: (value, file) =>
    has(value, 'publication_types', 'publication', 'publishDate') || (file.endsWith('.md') && has(value, 'authors'))
      ? [value]
      : undefined,
  read(page, note, reading) {
    if (valueAt(page, 'draft') === true) throw new InputError('it is marked as a draft');
    const type = textAt(page, 'publication_types') ?? '';
    const addresses = ADDRESSES.exec(textAt(page, 'publication') ?? '')?.[0].match(/http[^\s,]+/g) ?? [];
    const venue = (path: string): string | undefined =>
      textAt(page, path, `${path}.name`)
        ?.replace(/^In (?=[*_[])|^In: /, '')
        .replace(ADDRESSES, '')
        .replace(LINK, '$1')
        .replace(EMPHASIS, '$2')
        .replace(EMPHASIS, '$2')
        // The importer puts its italics around an empty name too.
        .replace(/^\*+$/, '');
    const draft: Draft = {
      csl: {
        type: typeOf(type),
        title: textAt(page, 'title'),
        abstract: textAt(page, 'abstract')?.replace(WEB_LINK, spelledOut).replace(BOLD, '$1'),
        'container-title': venue('publication'),
        DOI: textAt(page, 'hugoblox.ids.doi', 'doi') ?? idOfLink(page, 'doi'),
        URL: textAt(page, 'url_source') ?? addresses.at(-1),
      },
      ...authorsOf(page, note, reading),
      // "publishDate" is when the page went up.
      date: withoutPadding(parseDate(textAt(page, 'date'))),
      badge: plainFromHtml(venue('publication_short') ?? ''),
      arxiv: parseArxiv(textAt(page, 'hugoblox.ids.arxiv') ?? idOfLink(page, 'arxiv')),
      identifiers: [textAt(page, 'url_preprint'), textAt(page, 'url_pdf'), ...addresses],
      keywords: textsAt(page, 'tags').map(plainFromHtml),
      selected: valueAt(page, 'featured') === true,
      links: [...pageLinks(page), ...folderLinks(reading)],
    };
    const [volume, issue, pages] = ['volume', 'issue', 'pages'].map((name) => textAt(page, `publication.${name}`));
    return withImprint(draft, { volume, issue, pages });
  },
};

/** A number, a CSL type, or a lab's own word, such as "Conference". */
function typeOf(name: string): string {
  if (Object.hasOwn(TYPE_LABELS, name)) return name;
  return NUMBERED_TYPES.get(name) ?? typeOfVenue(undefined, name) ?? typeNamed(name) ?? name;
}

/** An author is a name, or the folder name of a profile, such as "admin". */
function authorsOf(page: unknown, note: Note, reading: Reading): Pick<Draft, 'authors' | 'legend'> {
  const remarks = listAt(page, 'author_notes').map(asText);
  const meanings = unique(remarks).slice(0, MARKS.length);
  const isFolder = (author: string): boolean =>
    /^[a-z][a-z\d_.-]*$/.test(author) ? !isUnnamed(author) : /^\w+_\w+$/.test(author) && !!reading.profileOf(author);
  const printed = textsAt(page, 'authors').map((author) =>
    isFolder(author) ? profileName(author, note, reading) : author,
  );
  const markAt = (at: number): string => MARKS[meanings.indexOf(remarks[at] ?? '')] ?? '';
  const lines = printed.map((text = '') => plainFromHtml(text));
  const texts = lines.flatMap((line, at) => (legendIn(line).length > 0 ? [] : separateLine(line + markAt(at))));
  const names = texts.flatMap((text) => parseName(text) ?? []);
  const marked = [
    ...meanings.map((meaning, at) => [MARKS.charAt(at), plainFromHtml(meaning)] as const),
    ...lines.flatMap(legendIn),
  ];
  const legend = marked.length > 0 ? Object.fromEntries(marked) : undefined;
  return { authors: { names, truncated: printed.includes(undefined) || texts.some(isUnnamed) }, legend };
}

function legendIn(line: string): [mark: string, meaning: string][] {
  const [, mark, meaning = ''] = LEGEND.exec(line) ?? [];
  return mark ? [[mark, meaning]] : [];
}

function profileName(id: string, note: Note, { profileOf }: Reading): string | undefined {
  const text = profileOf(id) ?? '';
  const name = textAt(parseYaml(splitFrontMatter(text)?.yaml ?? text).value, 'name.display', 'name', 'title');
  const remedy = `Put authors/${id}/_index.md among the publications.`;
  if (!name) note('dropped-value', `The author ${quote(id)} names a profile. ${remedy}`, 'authors');
  return name;
}

/** The text of each author's profile, by the name that pages call it. */
export function profilesAmong(files: SourceFile[]): Map<string, string> {
  return new Map(files.map(({ path, text }) => [PROFILE.exec(path)?.[1] ?? '', text]));
}

/** A link may give an identifier, for the theme to make its address. */
function idOfLink(page: unknown, service: string): string | undefined {
  const link = listAt(page, 'links').find((each) => textAt(each, 'provider', 'type') === service);
  return textAt(link, 'id');
}

function pageLinks(page: unknown): Link[] {
  const fields = [...LINK_NAMES].flatMap(([name, kind]) =>
    name === 'source' ? [] : linkTo(kind, textAt(page, `url_${name}`)),
  );
  const listed = listAt(page, 'links').flatMap((link) => {
    const name = textAt(link, 'type', 'name')?.toLowerCase() ?? '';
    return linkTo((name !== 'source' && LINK_NAMES.get(name)) || 'website', textAt(link, 'url'));
  });
  return [...fields, ...listed].filter(({ target }) => target !== '#');
}

function folderLinks({ file, hasFile }: Reading): Link[] {
  const folder = posix.dirname(file);
  const first = (...names: string[]): string | undefined => names.find((name) => hasFile(posix.join(folder, name)));
  return [
    ...linkTo('pdf', first(`${posix.basename(folder)}.pdf`)),
    ...linkTo('image', first('featured.jpg', 'featured.jpeg', 'featured.png', 'featured.webp', 'featured.gif')),
  ];
}
