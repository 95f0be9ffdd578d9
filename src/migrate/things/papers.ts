import { posix } from 'node:path';
import { partition } from 'es-toolkit/array';
import { stringify } from 'yaml';
import { isoDate, parseDate, withoutPadding } from '../../formats/fields/dates.ts';
import { findArxiv, findDoi } from '../../formats/fields/identifiers.ts';
import { LINK_NAMES } from '../../formats/fields/links.ts';
import { typeOfVenue } from '../../formats/fields/venue-types.ts';
import { has, listAt, textAt, textsAt } from '../../formats/syntax/data.ts';
import { groupBy } from '../../support/collections.ts';
import { slugify } from '../../text/fold.ts';
import { escapeTex } from '../../text/tex/write.ts';
import type { Checkout } from '../checkout.ts';
import type { PaperPage, Papers } from '../model.ts';
import { asData, type Data, type Entry, inLowerCase, stemOf } from '../reading/entries.ts';
import { blocksOf, htmlOf, linksIn, plainAt, wordsIn } from '../reading/html.ts';
import { isPublished } from '../reading/vocabulary.ts';
import { htmlAt, type Shown } from './item.ts';
import { bylineAt, readReference } from './reference.ts';

const ENTRY_TYPES: Record<string, [type: string, venueField: string]> = {
  'article-journal': ['article', 'journal'],
  article: ['article', 'journal'],
  'paper-conference': ['inproceedings', 'booktitle'],
};

/** Some type a whole reference as the title, as in "The title, 2021, Rope Letters". */
const BEFORE_IMPRINT = /(?<=.{20}), (?=(?:19|20)\d\d, )(.*)/;

const RECOMMENDED = /^<p\b[^>]*>Recommended citation:(.*)<\/p>/s;

/** Papers that are kept as data. What Offprint can read stays as it is, and the rest becomes BibTeX. */
export function papersOf(listed: Shown[], documents: Entry[], checkout: Checkout): Papers {
  const [titled, untitled] = partition(listed.map(withTitle), ({ data }) => textAt(data, 'title'));
  const shown = withoutRepeats(withoutTeasers(titled, checkout));
  for (const { entry } of untitled) checkout.leave(entry, 'Papers with no title', textAt(entry.data, 'id'));
  // Bundles in different folders may have one name.
  const namesakes = groupBy(shown, ({ entry }) => entry.id);
  const folderOf = ({ entry: { id, file } }: Shown): string =>
    namesakes.get(id ?? '')?.length === 1 ? (id ?? '') : file.replace(/^content\/|(?:\/index)?\.[^/]*$/g, '');
  const parts = Array.from(groupBy(shown, ({ entry }) => entry.list ?? entry.file).values(), (same) => {
    const file = same[0]?.entry.file ?? '';
    if (file.startsWith('content/') && same[0]?.entry.list)
      return same.map((each) => bundle(each, folderOf(each), checkout));
    return [file === '_data/citations.yaml' ? citations(same) : asBibtex(same)];
  }).flat();
  const named = new Set(shown.flatMap(({ data }) => textsAt(data, 'authors')));
  // HugoBlox may name an author by the folder of their profile.
  const profiles = documents
    .filter(({ list, id = '' }) => list === 'authors' && named.has(id) && (id === id.toLowerCase() || id.includes('_')))
    .map(({ file, id, data }) => ({
      origin: file,
      path: `authors/${id}/_index.md`,
      text: `---\n${stringify({ title: textAt(data, 'name.display', 'name', 'title') })}---\n`,
    }));
  return {
    sources: [...parts.flatMap(({ sources }) => sources), ...profiles],
    papers: parts.flatMap(({ papers }) => papers),
  };
}

/** A template may pass on only a paper's id, for another to look up. A list may have its own word for a title. */
function withTitle(paper: Shown): Shown {
  const other = ['paper', 'paper_title', 'name']
    .map((field) => textAt(paper.data, field))
    .find((text) => text?.includes(' '));
  return { ...paper, data: { ...paper.data, title: paper.data.title ?? paper.entry.data.title ?? other } };
}

/** Beside a real list of papers, one with no names, venues or dates only advertises them. */
function withoutTeasers(papers: Shown[], { leave }: Checkout): Shown[] {
  const isDescribed = ({ entry: { data } }: Shown): boolean =>
    isPublished(data) || has(inLowerCase(data), 'authors', 'author', 'year', 'date', 'id', 'doi');
  const real = new Set(papers.filter(isDescribed).map(({ entry }) => entry.list));
  const [kept, teasers] = partition(
    papers,
    ({ entry }) => real.size === 0 || real.has(entry.list) || !/highlight|featured|selected/i.test(entry.list ?? ''),
  );
  for (const { entry, data } of teasers)
    leave(entry, 'Highlights with no authors, venue or date', plainAt(data, 'title'));
  return kept;
}

/** A list of highlights may repeat papers without their authors, and then nothing could merge them. */
function withoutRepeats(papers: Shown[]): Shown[] {
  const titleOf = ({ data }: Shown): string => slugify(plainAt(data, 'title') ?? '');
  const isFull = ({ entry }: Shown): boolean => has(entry.data, 'authors', 'author', 'citation');
  const full = groupBy(papers.filter(isFull), titleOf);
  return papers.filter(
    (paper) => isFull(paper) || !full.get(titleOf(paper))?.some(({ entry }) => entry.list !== paper.entry.list),
  );
}

const pageOf = ({ entry: { file, line, addresses } }: Shown, record: string, html: string): PaperPage => ({
  place: { file, line },
  record,
  html,
  addresses,
});

function bundle(shown: Shown, folder: string, checkout: Checkout): Papers {
  const { file, data } = shown.entry;
  const bibtex = /\/index\./.test(file) ? checkout.first(posix.join(posix.dirname(file), 'cite.bib')) : undefined;
  const path = `${folder}/index.md`;
  // Hugo shows the day on which a page went up, where it has no other date.
  const text = `---\n${stringify({ publication: '', ...data, date: data.date ?? data.publishDate, picture: undefined })}---\n`;
  const isSample = /Click the _?Cite_? button above|Supplementary notes can be added here|Add the \*\*full text/.test(
    shown.entry.body,
  );
  return {
    sources: [
      { origin: file, path, text },
      ...(bibtex ? [{ origin: bibtex, path: `${folder}/cite.bib`, text: checkout.text(bibtex) }] : []),
    ],
    papers: [pageOf(shown, path, isSample ? '' : shown.html)],
  };
}

function citations(papers: Shown[]): Papers {
  const text = stringify(papers.map(({ entry }) => entry.data));
  return {
    sources: [{ origin: '_data/citations.yaml', path: 'citations.yaml', text }],
    papers: papers.map((each) => pageOf(each, textAt(each.data, 'id') ?? '', htmlAt(each.data, 'description'))),
  };
}

function asBibtex(shown: Shown[]): Papers {
  const keys = shown.map(({ data }) =>
    slugify(plainAt(data, 'title') ?? '')
      .split('-', 4)
      .join('-'),
  );
  const keyAt = (at: number): string => `${keys[at]}${keys.indexOf(keys[at] ?? '') < at ? `-${at}` : ''}`;
  const { file = '', list } = shown[0]?.entry ?? {};
  return {
    sources: [
      {
        origin: file,
        path: `${slugify(list ?? stemOf(file))}.bib`,
        text: shown.map((each, at) => bibtexOf(each, keyAt(at))).join('\n'),
      },
    ],
    papers: shown.map((each, at) =>
      pageOf(
        each,
        keyAt(at),
        each.html.trim() || htmlAt(each.data, 'description', ...(bylineAt(each.data, 'excerpt') ? [] : ['excerpt'])),
      ),
    ),
  };
}

const spellingsOf = (name: string): string[] => [
  name,
  ...['url', '_url', '-url', '_link', '-link'].map((ending) => name + ending),
  `link.${name}`,
  `links.${name}`,
];

/** A field with a link's name may hold words, such as a venue or "none". */
const linkAt = (data: Data, ...fields: string[]): string | undefined =>
  fields
    .map((field) => textAt(data, field))
    .find((text) => /^(?:https?:|www\.|\{\{|\/|10\.)|\.\w{2,5}$|^\S+\/\S*$/.test(text ?? ''));

/** The links in a list, as in `[{ label: Code, url: … }]`, or beside the venue, as fields named after them. */
function listedLinks(data: Data): Data {
  const pairs = ['links', 'buttons']
    .flatMap((field) => listAt(data, field))
    // A flag may hide one.
    .filter((link) => !Object.values(asData(link)).some((value) => typeof value === 'boolean'))
    .map((link) => [textAt(link, 'label', 'name', 'text', 'type')?.toLowerCase(), textAt(link, 'url', 'link', 'href')]);
  const typed = linksIn(htmlAt(data, 'link.display')).map(({ label, link }) => [
    label.toLowerCase().split(' ').at(-1),
    link,
  ]);
  return Object.fromEntries([...typed, ...pairs].filter(([name]) => name)) as Data;
}

function bibtexOf({ data: own, entry, headings, html }: Shown, key: string): string {
  const data = { ...listedLinks(own), ...own };
  const [title = '', imprint] = (plainAt(data, 'title') ?? '').split(BEFORE_IMPRINT);
  // Who wrote a paper, and where and when, is public whether or not a list prints it.
  const blocks = blocksOf(html);
  const opening = blocks[blocks.findIndex((block) => /^authors?:?$/i.test(wordsIn(block))) + 1];
  const [, citation] = blocks.map((block) => RECOMMENDED.exec(htmlOf(block))).find(Boolean) ?? [];
  const all = { citation, ...inLowerCase(entry.data), excerpt: textAt(entry.data, 'excerpt') ?? htmlOf(opening ?? []) };
  const reference = readReference({ ...(imprint && { venue: imprint }), ...all }, title);
  const date =
    withoutPadding(
      parseDate(textAt(all, 'year', 'link.year', 'date', 'pub_year', 'pub_date', 'publication_date', 'published')),
    ) ?? parseDate(reference.year ?? entry.label ?? headings.at(-1));
  const [type, venueField] = ENTRY_TYPES[
    typeOfVenue(reference.venue, textAt(all, 'pub_type', 'category', 'type')) ?? ''
  ] ?? ['misc', 'howpublished'];
  const url = linkAt(data, 'link.url', ...spellingsOf('paper'), 'url', 'link');
  const isFile = /\.pdf$/i.test(url ?? '');
  const words = {
    title,
    author: reference.authors,
    [venueField]: reference.venue,
    volume: reference.volume,
    pages: reference.pages,
    abstract: plainAt(data, 'abstract'),
  };
  const links = [...LINK_NAMES.keys()].map((name) => [
    name === 'image' ? 'preview' : name,
    linkAt(data, ...spellingsOf(name)),
  ]);
  const fields = [
    ...Object.entries(words).map(([name, text]) => [name, text && escapeTex(text)]),
    ...Object.entries({
      year: date && String(date[0]),
      date: date?.[1] ? isoDate(date) : undefined,
      doi: findDoi([textAt(data, 'doi'), textAt(data, 'link.display'), url].join(' ')),
      eprint: findArxiv(url ?? ''),
      selected:
        has(data, 'highlight', 'selected') && /^(?:1|true)$/.test(String(data.highlight ?? data.selected))
          ? 'true'
          : undefined,
      ...(Object.fromEntries(links) as Record<string, string | undefined>),
      [isFile && !data.pdf ? 'pdf' : 'url']: url,
    }).map(([name, text]) => [name, text?.replace(/\{\{.*?\}\}|[{}]/g, '')]),
  ];
  return `@${type}{${key},\n${fields.flatMap(([name, value]) => (value ? `  ${name} = {${value}},\n` : [])).join('')}}\n`;
}
