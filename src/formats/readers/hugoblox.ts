import { posix } from 'node:path';
import { table } from '../../support/collections.ts';
import { InputError } from '../../support/limits.ts';
import { quote } from '../../support/phrases.ts';
import { plainFromHtml } from '../../text/from-html.ts';
import { parseDate, withoutPadding } from '../fields/dates.ts';
import { parseArxiv } from '../fields/identifiers.ts';
import { LINK_NAMES, linkTo } from '../fields/links.ts';
import { parseName } from '../fields/names.ts';
import { PREPRINT } from '../fields/preprints.ts';
import type { DataFormat, Note, Reading } from '../format.ts';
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

/** A section's own page, or an author's profile, which describes no paper. */
export function isHugoSupportFile(path: string): boolean {
  return /(?:^|\/)(?:_index\.md|authors\/[^/]+\.ya?ml)$/.test(path);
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
    const venue = (path: string): string | undefined =>
      textAt(page, path, `${path}.name`)
        ?.replace(/^In (?=[*_])/, '')
        .replace(/\*+|(?<!\w)_|_(?!\w)/g, '');
    return {
      csl: {
        type: NUMBERED_TYPES.get(type) ?? type,
        title: textAt(page, 'title'),
        abstract: textAt(page, 'abstract'),
        'container-title': venue('publication'),
        DOI: textAt(page, 'hugoblox.ids.doi', 'doi'),
        URL: textAt(page, 'url_source'),
      },
      ...authorsOf(page, note, reading),
      // "publishDate" is when the page went up.
      date: withoutPadding(parseDate(textAt(page, 'date'))),
      badge: plainFromHtml(venue('publication_short') ?? ''),
      arxiv: parseArxiv(textAt(page, 'hugoblox.ids.arxiv')),
      identifiers: [textAt(page, 'url_preprint'), textAt(page, 'url_pdf')],
      keywords: textsAt(page, 'tags').map(plainFromHtml),
      selected: valueAt(page, 'featured') === true,
      links: [...pageLinks(page), ...folderLinks(reading)],
    };
  },
};

/** An author is a name, or the folder name of a profile, such as "admin". */
function authorsOf(page: unknown, note: Note, reading: Reading): Pick<Draft, 'authors' | 'legend'> {
  const remarks = listAt(page, 'author_notes').map(asText);
  const meanings = [...new Set(remarks.filter((remark) => remark !== undefined))].slice(0, MARKS.length);
  const printed = textsAt(page, 'authors').map((author) =>
    /^[a-z][a-z\d_.-]*$/.test(author) ? profileName(author, note, reading) : author,
  );
  const names = printed.flatMap(
    (text, at) => (text && parseName(plainFromHtml(text) + (MARKS[meanings.indexOf(remarks[at] ?? '')] ?? ''))) || [],
  );
  const legend =
    meanings.length > 0
      ? Object.fromEntries(meanings.map((meaning, at) => [MARKS.charAt(at), plainFromHtml(meaning)]))
      : undefined;
  return { authors: { names, truncated: printed.includes(undefined) }, legend };
}

function profileName(id: string, note: Note, { files }: Reading): string | undefined {
  const path = [...files.keys()].find((candidate) =>
    [`/authors/${id}/_index.md`, `/authors/${id}.yaml`].some((ending) => `/${candidate}`.endsWith(ending)),
  );
  const text = files.get(path ?? '') ?? '';
  const name = textAt(parseYaml(splitFrontMatter(text)?.yaml ?? text).value, 'name.display', 'name', 'title');
  if (!name)
    note(
      'dropped-value',
      `The author ${quote(id)} names a profile. Put authors/${id}/_index.md among the publications.`,
    );
  return name;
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

function folderLinks({ file, files }: Reading): Link[] {
  const folder = posix.dirname(file);
  const first = (...names: string[]): string | undefined => names.find((name) => files.has(posix.join(folder, name)));
  return [
    ...linkTo('pdf', first(`${posix.basename(folder)}.pdf`)),
    ...linkTo('image', first('featured.jpg', 'featured.jpeg', 'featured.png', 'featured.webp')),
  ];
}
