import { table } from '../../support/collections.ts';
import { quote } from '../../support/phrases.ts';
import { type RichText, toPlain } from '../../text/rich-text.ts';
import type { Macros } from '../../text/tex/portable.ts';
import { dateOf, findStatus, isOnlyStatus, parseDate, parseMonth } from '../fields/dates.ts';
import { splitKeywords } from '../fields/keywords.ts';
import { collaborationsIn } from '../fields/names.ts';
import { textFacts } from '../fields/text.ts';
import { withSubtitle } from '../fields/titles.ts';
import type { Note } from '../format.ts';
import type { DateParts, Draft } from '../record.ts';
import { pmidIn } from './bookkeeping.ts';
import { EntryText } from './entry-text.ts';
import type { Fields } from './fields.ts';
import { identifiersOf } from './identifiers.ts';
import { GENRES, mappingOf, TYPE_ALIASES } from './mapping.ts';
import { isSet, legendIn, siteLinks } from './site-fields.ts';

const PUBSTATES = table({ inpress: 'in press', inpreparation: 'in preparation', prepublished: 'pre-published' });
const HIDDEN_IS_IGNORED =
  'The field "hidden" has no effect, so the paper is published. To hide it, write "hidden: true" in content/papers/.';

export function draftOfEntry(typedType: string, key: string, fields: Fields, macros: Macros, note: Note): Draft {
  const entryType = TYPE_ALIASES.get(typedType) ?? typedType;
  const text = new EntryText(fields, macros, note);
  const mapping = mappingOf(entryType, fields.keys());
  // A fact that CSL has no variable for is in the fields that its row names.
  const facts = textFacts(({ csl, bibtex = [] }) => text.plain(...(csl ? (mapping.fields.get(csl) ?? []) : bibtex)));
  const authors = text.names('author') ?? collaborationsIn(text.plain('collaboration'));
  const remarks = [text.plain('year'), facts.pages, facts.volume, text.verbatim('note')];
  const editors = text.names('editor');
  if (isSet(fields.get('hidden'))) note('dropped-value', HIDDEN_IS_IGNORED);
  const [identifiers, heading] = [identifiersOf(key, text), titleAndVenue(entryType, facts.venue, text)];
  const details: Draft = {
    key: key || undefined,
    type: mapping.type,
    authors,
    editors,
    legend: authors?.names.some(({ marks }) => marks) ? legendIn(text.plain('annotation')) : undefined,
    date: readDate(text, note),
    status: PUBSTATES.get(facts.status ?? '') ?? facts.status ?? remarks.map(findStatus).find(Boolean),
    volume: unlessStatus(facts.volume),
    pages: unlessStatus(facts.pages),
    genre: GENRES.get(facts.genre ?? entryType) ?? facts.genre,
    abstract: text.rich('abstract'),
    keywords: splitKeywords(text.plain('keywords')),
    grants: splitKeywords(text.plain('grants', 'grant')),
    note: publicNote(text),
    pmid: facts.pmid ?? pmidIn(fields.get('note')),
    selected: isSet(fields.get('selected')),
    links: siteLinks(fields.keys(), text),
    typed: { type: entryType, key, fields: text.citedFields(), parent: fields.get('crossref') },
  };
  Object.assign(facts, identifiers, heading, details, mapping.type === 'document' && patentIn(text.plain('note')));
  return facts;
}

function titleAndVenue(entryType: string, container: string | undefined, text: EntryText): Draft {
  const title = ['title', 'subtitle', 'titleaddon'].map((name) => text.rich(name)).reduce(withSubtitle);
  const chapter = text.rich('chapter');
  if (entryType === 'inbook' && !container && /\p{L}{4}/u.test(toPlain(chapter)))
    return { title: chapter, venue: toPlain(title) };
  const isVolume = /^(?:mv)?(?:proceedings|book|collection)$/.test(entryType);
  if (isVolume) return { title: title.length > 0 ? title : text.rich('booktitle'), venue: undefined };
  const howPublished = text.plain('howpublished');
  const venue = container ?? (howPublished && !/:\/\/|www\.|\bdoi\b/i.test(howPublished) ? howPublished : undefined);
  // A web page is often entered with no title, under a "key" that names it.
  return {
    title: title.length === 0 && /\s/.test(text.plain('key') ?? '') ? text.rich('key') : title,
    venue: unlessStatus(venue),
  };
}

function unlessStatus(text: string | undefined): string | undefined {
  return text && isOnlyStatus(text) ? undefined : text;
}

function readDate(text: EntryText, note: Note): DateParts | undefined {
  const [year, month] = [text.plain('year'), text.plain('month')];
  const [fromDate, fromYear] = [parseDate(text.plain('date')), parseDate(year)];
  const date = fromYear && fromYear[0] !== fromDate?.[0] ? fromYear : fromDate;
  if (year && !date && !findStatus(year)) note('dropped-value', `${quote(year)} is not a year of four digits.`, 'date');
  if (date?.length !== 1 || !month) return date;
  const parsed = parseMonth(month);
  if (!parsed && !/spring|summer|fall|autumn|winter/i.test(month))
    note('dropped-value', `${quote(month)} is not a month.`, 'date');
  return dateOf(date[0], parsed?.[0], text.plain('day') ?? parsed?.[1]);
}

/** A note that only repeats the paper's address or status says nothing more. */
function publicNote(text: EntryText): RichText | undefined {
  const note = text.rich('note');
  const plain = toPlain(note);
  return /^(?:https?:\S+|(?:doi|arxiv):? ?\S+)$/i.test(plain) || !unlessStatus(plain) ? undefined : note;
}

/** Google Scholar exports a patent as a miscellany whose note is "US Patent 9,000,001". */
function patentIn(note = ''): Draft | undefined {
  const [, office, application, number] = /^([A-Z]{2}) Patent (App\. )?([\w,./-]*\d)$/.exec(note) ?? [];
  if (!number) return undefined;
  return { type: 'patent', number: `${office} ${number}`, genre: application && 'Patent application', note: undefined };
}
