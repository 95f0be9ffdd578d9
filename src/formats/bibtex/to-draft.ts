import { plugins } from '@citation-js/core';
import { table } from '../../support/collections.ts';
import { quote } from '../../support/phrases.ts';
import { type RichText, toPlain } from '../../text/rich-text.ts';
import type { Macros } from '../../text/tex/macros.ts';
import { urlsIn } from '../../text/url.ts';
import { dateOf, findStatus, parseDate, parseMonth } from '../fields/dates.ts';
import { parseArxiv } from '../fields/identifiers.ts';
import { splitKeywords } from '../fields/keywords.ts';
import { LINK_NAMES } from '../fields/links.ts';
import { withSubtitle } from '../fields/titles.ts';
import type { Note } from '../format.ts';
import type { DateParts, Draft, Link } from '../record.ts';
import { EntryText } from './entry-text.ts';
import type { Fields } from './fields.ts';

const TYPES = table(plugins.config.get('@bibtex').types.biblatex.source);
const GENRES = table({
  phdthesis: 'PhD thesis',
  mastersthesis: "Master's thesis",
  mathesis: "Master's thesis",
  masterthesis: "Master's thesis",
  bachelorsthesis: "Bachelor's thesis",
  bachelorthesis: "Bachelor's thesis",
});

/** A note that speaks of another paper holds that paper's identifiers. */
const ABOUT_ANOTHER =
  /version|errat|see also|published (?:in|as)|reprint|translat|correct|supersede|comment on|reply|data|code/i;
/** Fields in which a paper's own DOI or arXiv identifier may stand. */
const IDENTIFYING = [
  'url',
  'ee',
  'howpublished',
  'eprint',
  'html',
  'preprint',
  'pdf',
  'journal',
  'volume',
  'number',
  'pages',
];

export function draftOfEntry(entryType: string, key: string, fields: Fields, macros: Macros, note: Note): Draft {
  const text = new EntryText(fields, macros, note);
  const type = GENRES.has(entryType) ? 'thesis' : (TYPES.get(entryType) ?? 'document');
  const isNumbered = type === 'report' || type === 'patent' || type === 'standard';
  const remark = text.verbatim('note');
  const ownRemark = ABOUT_ANOTHER.test(remark?.replace(/https?:\S+/g, '') ?? '') ? undefined : remark;
  const { title, venue } = titleAndVenue(entryType, text);
  const authors = text.names('author');
  const number = text.plain('number', 'issue');
  const issuer = type === 'thesis' || isNumbered ? text.plain('school', 'institution') : undefined;
  return {
    key: key || undefined,
    csl: { type },
    title,
    venue,
    authors,
    editors: text.names('editor'),
    legend: authors?.names.some(({ marks }) => marks) ? legendIn(text.plain('annotation')) : undefined,
    date: readDate(text, note),
    status:
      text.plain('pubstate') ??
      [text.plain('year'), text.plain('pages'), text.plain('volume'), remark].map(findStatus).find(Boolean),
    badge: text.plain('abbr', 'abbrv'),
    event: text.plain('eventtitle'),
    eventPlace: text.plain('venue') ?? (fields.has('address') ? text.plain('location') : undefined),
    series: text.plain('series'),
    volume: unlessStatus(text.plain('volume')),
    issue: isNumbered ? undefined : number,
    number: isNumbered ? number : undefined,
    pages: unlessStatus(text.plain('pages', 'eid', 'articleno')),
    edition: text.plain('edition'),
    genre: GENRES.get(text.plain('type') ?? '') ?? text.plain('type') ?? GENRES.get(entryType),
    publisher: issuer ?? text.plain('publisher', 'organization', 'institution', 'school'),
    place: text.plain('address', 'location'),
    language: text.plain('language', 'langid'),
    isbn: text.plain('isbn'),
    issn: text.plain('issn'),
    pmid: text.plain('pmid'),
    dblp: /^DBLP:(.+)/.exec(key)?.[1],
    doi: text.verbatim('doi'),
    arxiv: arxivIdentifier(text),
    url:
      address(text.verbatim('url')) ??
      [text.verbatim('howpublished'), text.verbatim('ee'), ownRemark].flatMap((field) => urlsIn(field ?? ''))[0],
    identifiers: [...IDENTIFYING.map((name) => text.verbatim(name)), ownRemark],
    abstract: text.rich('abstract'),
    keywords: splitKeywords(text.plain('keywords')),
    note: publicNote(text),
    award: text.plain('award_name', 'award'),
    selected: /^(?:true|yes|1)$/i.test(fields.get('selected') ?? ''),
    links: siteLinks(fields, text),
    typed: { type: entryType, key, fields: text.citedFields(), parent: fields.get('crossref') },
  };
}

function titleAndVenue(entryType: string, text: EntryText): { title: RichText; venue?: string } {
  const title = withSubtitle(text.rich('title'), text.rich('subtitle'));
  const container =
    entryType === 'article'
      ? text.plain('journal', 'journaltitle', 'booktitle')
      : text.plain('booktitle', 'journal', 'journaltitle');
  const chapter = text.rich('chapter');
  if (entryType === 'inbook' && !container && /\p{L}{4}/u.test(toPlain(chapter)))
    return { title: chapter, venue: toPlain(title) };
  const isVolume = /^(?:mv)?(?:proceedings|book|collection)$/.test(entryType);
  if (isVolume) return { title: title.length > 0 ? title : text.rich('booktitle') };
  const howPublished = text.plain('howpublished');
  const venue = container ?? (howPublished && !/:\/\/|www\.|\bdoi\b/i.test(howPublished) ? howPublished : undefined);
  // A web page is often entered with no title, under a "key" that names it.
  return {
    title: title.length === 0 && /\s/.test(text.plain('key') ?? '') ? text.rich('key') : title,
    venue: unlessStatus(venue),
  };
}

function unlessStatus(text: string | undefined): string | undefined {
  return text && findStatus(text) === text.toLowerCase().replace(/[().]/g, '') ? undefined : text;
}

function readDate(text: EntryText, note: Note): DateParts | undefined {
  const [year, month] = [text.plain('year'), text.plain('month')];
  const [fromDate, fromYear] = [parseDate(text.plain('date')), parseDate(year)];
  const date = fromYear && fromYear[0] !== fromDate?.[0] ? fromYear : fromDate;
  if (year && !date && !findStatus(year)) note('dropped-value', `${quote(year)} is not a year of four digits.`);
  if (date?.length !== 1 || !month) return date;
  const parsed = parseMonth(month);
  if (!parsed && !/spring|summer|fall|autumn|winter/i.test(month))
    note('dropped-value', `${quote(month)} is not a month.`);
  return dateOf(date[0], parsed?.[0], text.plain('day') ?? parsed?.[1]);
}

function arxivIdentifier(text: EntryText): string | undefined {
  const archive = text.plain('eprinttype', 'archiveprefix') ?? 'arxiv';
  const eprint = /arxiv/i.test(archive) ? text.verbatim('eprint') : undefined;
  return [eprint, text.verbatim('arxiv'), text.verbatim('arxivid')].map(parseArxiv).find(Boolean);
}

/** An address may be wrapped over lines, be one of several, or stand inside HTML. */
function address(field: string | undefined): string | undefined {
  if (!field) return undefined;
  const unwrapped = field.replace(/(?<!\s)[ \t]*\n\s*(?!\s|https?:)/g, '');
  return /^[^\s;<]+$/.test(unwrapped) ? unwrapped : (urlsIn(unwrapped)[0] ?? unwrapped);
}

/** A note that only repeats the paper's address or status says nothing more. */
function publicNote(text: EntryText): RichText | undefined {
  const note = text.rich('note');
  const plain = toPlain(note);
  return /^(?:https?:\S+|(?:doi|arxiv):? ?\S+)$/i.test(plain) || !unlessStatus(plain) ? undefined : note;
}

function legendIn(annotation = ''): Record<string, string> | undefined {
  const entries = Array.from(
    annotation.matchAll(/([*†‡§¶])\s*([^*†‡§¶]+)/g),
    ([, mark = '', meaning = '']) => [mark, meaning.trim()] as const,
  );
  return /^[*†‡§¶]/.test(annotation) ? Object.fromEntries(entries) : undefined;
}

function siteLinks(fields: Fields, text: EntryText): Link[] {
  const links: Link[] = [];
  for (const name of fields.keys()) {
    // In BibTeX, "source" is where the entry came from. BibBase writes url_code and the like.
    const kind = name === 'source' ? undefined : LINK_NAMES.get(name.replace(/^url_?(?=.)/, ''));
    const target = kind && text.verbatim(name);
    if (!target || /^(?:true|false|yes|no)$/i.test(target) || (kind === 'preprint' && parseArxiv(target))) continue;
    links.push({ kind: name === 'arxiv' ? 'website' : kind, target });
  }
  return links;
}
