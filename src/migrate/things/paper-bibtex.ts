import { isoDate, parseDate, withoutPadding } from '../../formats/fields/dates.ts';
import { findArxiv, findDoi } from '../../formats/fields/identifiers.ts';
import { LINK_NAMES } from '../../formats/fields/links.ts';
import { typeOfVenue } from '../../formats/fields/venue-types.ts';
import { has, listAt, textAt } from '../../formats/syntax/data.ts';
import { escapeTex } from '../../text/tex/write.ts';
import { asData, type Data, inLowerCase } from '../reading/entries.ts';
import { blocksOf, htmlOf, linksIn, plainAt, wordsIn } from '../reading/html.ts';
import { htmlAt, type Shown } from './item.ts';
import { readReference } from './reference.ts';

const ENTRY_TYPES: Record<string, [type: string, venueField: string]> = {
  'article-journal': ['article', 'journal'],
  article: ['article', 'journal'],
  'paper-conference': ['inproceedings', 'booktitle'],
};

/** Some type a whole reference as the title, as in "The title, 2021, Rope Letters". */
const BEFORE_IMPRINT = /(?<=.{20}), (?=(?:19|20)\d\d, )(.*)/;

const RECOMMENDED = /^<p\b[^>]*>Recommended citation:(.*)<\/p>/s;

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

/** A paper that is kept in a form of the lab's own, as an entry of BibTeX. */
export function bibtexOf({ data: own, entry, headings, html }: Shown, key: string): string {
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
