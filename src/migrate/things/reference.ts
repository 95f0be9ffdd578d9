import { omit } from 'es-toolkit/object';
import { unescape } from 'es-toolkit/string';
import { type Imprint, MONTH, splitImprint } from '../../formats/fields/imprints.ts';
import { typeOfVenue } from '../../formats/fields/venue-types.ts';
import { asText, has, listAt, textAt } from '../../formats/syntax/data.ts';
import { slugify, wordsOf } from '../../text/fold.ts';
import { plainFromTex } from '../../text/tex/read.ts';
import { isDemoText } from '../reading/demo.ts';
import type { Data } from '../reading/entries.ts';
import type { Field } from '../reading/fields.ts';
import { nodesOf, wordsIn } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import { isPersonalName } from '../reading/personal-names.ts';
import { bylineAt, isByline, LEGEND, namesIn, splitAfterNames, YEAR } from './bylines.ts';
import { htmlAt } from './item.ts';
import { BARE_YEAR, LINK_LABEL, OF_VENUE, without } from './reference-words.ts';
import { splitReference } from './typed-reference.ts';

/** The details that hand-written lists keep as prose. */
interface Reference {
  /** As BibTeX joins them. */
  authors?: string;
  venue?: string;
  volume?: string;
  number?: string;
  pages?: string;
  year?: string;
  doi?: string;
}

const AUTHOR_FIELDS = ['authors', 'author', 'authors_text', 'author_list'];
/** As in "COLM'26". */
const SHORT_YEAR = /(?<=\p{Lu}\p{L}*) ?['’][0-4]\d\b/u;
/** As in "ASE2018". */
const GLUED_YEAR = /(?<=^\p{Lu}[\p{L}/]+)20[0-4]\d$/u;

/** What the script that made a citation from BibTeX left, such as {\&quot;u}. */
const TEX_LETTER = /\{\\[^{}]{1,8}(?:\{\\?\w\})?\}/g;
const TEX_ACCENT = /\\(?:["'`^~]|[a-zH]\{)/;
/** A lone asterisk marks an author, and two make bold. */
const NAME_MARKUP = /(?<!\\)\*\*|(?<![\p{L}\d])_+|_+(?![\p{L}\d])|\\(?=[*#])/gu;
const SHORT_CITATION = /^(?:\p{Lu}\. ?)*\p{Lu}[\p{L}-]+,?(?: (?:\p{Lu}\.?){1,3},?)? et al\b[.,]*/u;
/** What is no part of a venue's name. */
const NOT_VENUE = {
  shortCitation: SHORT_CITATION,
  doi: /\b(?:doi:? ?|https?:\S+?)?10\.\d{4,}\/\S+/gi,
  address: /https?:\S+/g,
  dateInFigures: /^(?:19|20)\d\d[./]\d\d?\s*[,，]/,
  dateWithSlashes: /[.,]?(?: Date:)? \d{2,4}\/\d\d\/\d\d\b.*/,
  dateInCharacters: /[,，] ?(?:19|20)\d\d ?年(?: ?\d\d? ?月)?[.．]?$/,
  wholeDate: / ?\((?:\d\d? )?\p{Lu}\p{Ll}{2,8} (?:19|20)\d\d\)/gu,
  finalMonth: new RegExp(String.raw`, ${MONTH}\.?,?(?: (?:19|20)\d\d)?[\s.,]*$`),
  // As in "Rope Lett 2001 Dec 3;29(4):412-7".
  medicalDate: new RegExp(
    String.raw`\.? ${BARE_YEAR}(?: (?:${MONTH})(?:[ -]\w{1,3})?\b|(?=; ?\d))| (?:${MONTH})(?: \d\d?)?(?=;\d)`,
  ),
  // One that stands before a town and its country, or a subtitle, is a part of a meeting's name.
  year: new RegExp(
    String.raw` ?\(${BARE_YEAR}\)|(?:(?<!\p{L}.*)${BARE_YEAR}|${BARE_YEAR}(?!, \p{Lu}[\p{L} ]+, \p{Lu}|: \p{L}))(?![년年])`,
    'gu',
  ),
  shortYear: new RegExp(`${SHORT_YEAR.source}(?:\\.$)?`, 'u'),
  gluedYear: GLUED_YEAR,
  gaps: /\s*\(\s*\)|\s+(?=[,.)])|['’](?=\))|[,;]\s*(?=\))|,(?=\s*(?:,|\. +\S|\(\p{Lu}+\)\W*$))/gu,
  // What parted the labels of links.
  bars: /(?:[\s;]*[|·])+\s*$/,
  preposition:
    /^\s*in:? (?!vi[tv]|silico|practice|submission|review|revision|press|prep)(?:the (?=proc))?(?:proceedings of (?=proc))?/i,
  article: /^\s*the (?=\d)/,
  onlyMonth: new RegExp(String.raw`^\W*${MONTH}\W*$`),
  remark: / ?\[see [^\]]*\]/i,
  linkLabel: / ?\[[^\]]*\b(?:code|pdf|link|paper|video|data)\b[^\]]*\]/gi,
};

const IMPACT_FACTOR = /[,.]? ?\((?:(?:\p{Lu}+ )?IF|Impact [Ff]actor)\b[ =:]*[\d.]+\)/u;

/** "Vol: 4, pp: 20 - 31", "4.2 (2024): 20" and "KNOTS'2024", as most would type them. */
const withUsualMarks = (place: string): string =>
  place
    .replace(IMPACT_FACTOR, '')
    .replace(/\b(vol|no|pp):/gi, '$1.')
    // As ADS writes it, with the number of pages last.
    .replace(/\b(?:article )?id\. ?(\w+)(?:, \d+ pp\b\.?)?/, 'article $1')
    .replace(/(?<= \d{1,3})\.(\d\d?)(?= \(\d{4}\)(?::|\.?$)|: ?\d)/, '($1)')
    .replace(/(?<=\d)(?: *[-–] +|−|-{2,3})(?=\d+\b)/g, '-')
    .replace(/['’](?=(?:19|20)\d\d\b)/, ' ');

const trimmed = (text: string): string =>
  text.replace(/^[\s,.;:"“”]+|[\s,;:"“”(]+$|(?<!\b\p{Lu}\p{L}{0,4})\.[\s,]*$/gu, '');

const VENUE_FIELDS = [
  ...['venue', 'journal', 'conference', 'booktitle', 'book', 'publication', 'publication title', 'container-title'],
  ...['link.journal', 'publisher', 'conf.display', 'link.display', 'link_display', 'display', 'pubinfo', 'source'],
];
const NOT_PLACE =
  /(?<!sub)title|author|abstract|desc|summary|excerpt|cit|bib|news|note|award|date|tldr|comment|highlight|press|media/;

/** In a sentence, words other than these are in lower case too. */
const OF_SENTENCE = /(?<![\p{L}\d'’-])(?!(?:o[fn]|and|the|in|for|pp|vol|journal|conference)\b)\p{Ll}{2}|\bAward\b/u;

/** A lab may use the field for a sentence on a paper to name its venue. */
export function placeInDescription(data: Data): string | undefined {
  const text = plainAt(data, 'description') ?? '';
  const isPlace = !textAt(data, ...VENUE_FIELDS) && OF_VENUE.test(text) && !OF_SENTENCE.test(text);
  return isPlace ? text : undefined;
}

/** Where a paper appeared. Under a name of the lab's own, a field tells by that name, its year or a word such as "Journal". */
function placeIn(data: Data, facts: Field[]): string {
  const isPlace = ({ path, text }: Field): boolean =>
    !NOT_PLACE.test(path) && text !== plainAt(data, 'title') && (path.endsWith('venue') || OF_VENUE.test(text));
  const firstOf = (fields: string[]): string | undefined =>
    fields.map((field) => plainAt(data, field)).find((text) => text && !LINK_LABEL.test(text) && !isDemoText(text));
  return (
    firstOf(VENUE_FIELDS) ??
    textAt(splitReference(htmlAt(data, 'citation')), 'venue') ??
    facts.find(isPlace)?.text ??
    firstOf(['links.0.display']) ??
    facts.find(({ path, text }) => path === 'media' && OF_VENUE.test(text))?.text ??
    placeInDescription(data) ??
    ''
  );
}

/** Where a template has no field for them, the names may be typed after the venue, or before it. */
function withoutByline(place: string): [place: string, names?: string] {
  const [, venue = '', names = ''] = /^(.*?\p{L}{3}\)?)\. (.*)/su.exec(place) ?? [];
  const [opening, rest] = splitAfterNames(place);
  if (isByline(names)) return [venue, names];
  return isByline(opening) && /\p{L}{3}/u.test(rest) && rest.search(YEAR) >= 0 ? [rest, opening] : [place];
}

/** A citation may have its names on a line of their own, and no title. */
function namesAboveVenue(citation = ''): string | undefined {
  const [first, ...rest] = citation.split(/<\/?br ?\/?>/);
  const names = plainAt([first], '0') ?? '';
  return rest.length > 0 && (isByline(names) || isPersonalName(names)) ? names : undefined;
}

/** As chemistry writes it: "N. Oduya, I. Varga, <i>Rope Lett.</i>, <b>2020</b>, 4, 20". */
const BEFORE_JOURNAL =
  /^(.+?)<(i|em)>(?!et al|(?:\p{Lu}\. ?)+\p{Lu}\p{Ll}+<)[^<]+<\/\2>[\s.,]*(?:<\w+>)?\d{4}\b[^\d]+\w/su;

function namesBeforeJournal(citation = ''): string | undefined {
  const names = plainAt([BEFORE_JOURNAL.exec(citation)?.[1]], '0') ?? '';
  return isByline(names) && splitAfterNames(names.replace(/[\s.,]+$/, ''))[1] === '' ? names : undefined;
}

/** A citation may go from its names straight to its venue. */
function withoutTitle(citation: string): { names?: string; place?: string } {
  const [names, place] = splitAfterNames(citation.replace(LEGEND, '').replace(/ (?=,)/g, ''));
  // With no mark before the venue, the last name cannot be told from it.
  const isParted = !names.endsWith(' and ') && !/^\p{Lu}{1,2}\.? \p{Lu}/u.test(place);
  return isByline(names) && isParted && /^\p{L}[^\s.\d]*(?: [^\s.\d]+){0,6}\W*\d/u.test(place) ? { names, place } : {};
}

const isOnlyNames = (citation: string, venue: string | undefined): boolean =>
  isByline(citation) &&
  namesIn(citation)
    .split(' and ')
    .every((name) => name !== venue && (name === 'others' || isPersonalName(name.replace(/[*†‡#]+$/, ''))));

/** Its numbers may stand before what is no part of the venue, such as the label of a link. */
function imprintOf(typed: string): Imprint {
  // A second edition may follow the address of the first, which is gone.
  const place = typed.replace(/(?<=\d), ; .*/, '');
  const tidied = (text = ''): string => trimmed(without(NOT_VENUE, text).replace(/\s+/g, ' '));
  const splits = typeOfVenue(place) === 'patent' ? [] : [place, tidied(place)].map(splitImprint);
  const { venue = place, ...numbers } = splits.find(({ volume, pages }) => volume ?? pages) ?? {};
  return { venue: trimmed(tidied(venue)), ...numbers };
}

/** What a paper's own citation says, if that is surely not another's. */
function detailsCited(data: Data, title: string): Imprint & Pick<Reference, 'doi'> {
  const cited = splitReference(htmlAt(data, 'citation'));
  if (slugify(textAt(cited, 'title') ?? '') !== slugify(title)) return {};
  return { ...imprintOf(withUsualMarks(textAt(cited, 'venue') ?? '')), doi: textAt(cited, 'doi') };
}

/** An acronym that is not known does not tell that it is a meeting's. */
function speltOut(venue = '', cited = ''): string {
  const isMeeting = (name: string): boolean => typeOfVenue(name) === 'paper-conference';
  if (!/^\p{Lu}\p{L}*\p{Lu}$/u.test(venue) || isMeeting(venue) || !isMeeting(cited)) return venue;
  const name = cited.replace(/(?:, vol\b|,? \(?pp?\.|(?<=\p{Ll}{5})\. ).*/u, '');
  return name.includes(venue) ? name : `${name} (${venue})`;
}

/** A field for authors may hold the whole citation. */
function withCitationApart(data: Data, title: string): Data {
  // A consortium's name may open a title, but a year in its name has no mark after it.
  const holdsTitle = (text = ''): boolean =>
    title.length > 20 &&
    wordsOf(text)
      .join(' ')
      .includes(
        wordsOf(title)
          .join(' ')
          .slice(0, /\(\d{4}\)|\d{4}[;.]/.test(text) ? 20 : undefined),
      );
  const field = AUTHOR_FIELDS.find((each) => holdsTitle(plainAt(data, each)));
  return field ? { ...omit(data, [field]), citation: data[field] } : data;
}

/** As a reference manager exports it. */
const nameInParts = (author: unknown): string =>
  [textAt(author, 'first', 'given', 'first_name'), textAt(author, 'last', 'family', 'last_name')].join(' ').trim();

export function readReference(record: Data, title: string, facts: Field[] = []): Reference {
  const data = withCitationApart(record, title);
  const typedCitation = textAt(data, 'citation')?.replace(TEX_LETTER, (tex) => plainFromTex(unescape(tex)));
  const citation =
    plainAt([typedCitation], '0') ?? (splitReference(htmlAt(data, 'excerpt')) && plainAt(data, 'excerpt')) ?? '';
  const titleAt = citation.toLowerCase().indexOf(title.toLowerCase().slice(0, 20));
  const namesEnd = titleAt < 0 ? citation.search(/["“]|\(\d{4}\)|(?<=\. )\d{4}\. /) : titleAt;
  const untitled = titleAt < 0 ? withoutTitle(citation) : {};
  const byline =
    namesAboveVenue(typedCitation) ??
    (titleAt < 0 ? namesBeforeJournal(typedCitation) : undefined) ??
    untitled.names ??
    (titleAt < 0 && isOnlyNames(citation, plainAt(data, 'venue')) ? citation : undefined) ??
    citation.slice(0, Math.max(0, namesEnd));
  const listed = listAt(data, AUTHOR_FIELDS.find((field) => has(data, field)) ?? 'authors')
    .flatMap((each) => asText(each) ?? textAt(each, 'name', 'literal') ?? nameInParts(each))
    .map((each) => wordsIn(nodesOf(each.replace(NAME_MARKUP, ''))))
    .map((each) => (TEX_ACCENT.test(each) ? plainFromTex(each) : each));
  const typed = placeIn(data, facts) || (untitled.place ?? '');
  const [place, afterPlace] = listed.length > 0 || byline ? [typed] : withoutByline(typed);
  const names =
    listed.join('; ') || byline || (afterPlace ?? bylineAt(data, 'excerpt') ?? SHORT_CITATION.exec(place)?.[0] ?? '');
  const imprint = imprintOf(withUsualMarks(place));
  const cited = detailsCited(data, title);
  const { volume, issue: number, pages } = (imprint.volume ?? imprint.pages) ? imprint : cited;
  const given = (...fields: string[]): string | undefined => plainAt(data, ...fields)?.match(/^(?!N\/?A$).*/is)?.[0];
  return {
    authors: namesIn(names),
    doi: cited.doi,
    venue: speltOut(imprint.venue, cited.venue).replace(/^p(?=roceedings)/, 'P'),
    volume: given('volume') ?? volume,
    number: given('volume') ? (given('issue', 'number') ?? number) : number,
    pages: (given('pages') ?? pages)?.replace('--', '-'),
    year:
      [...`${names} ${place}`.matchAll(YEAR)].at(-1)?.[1] ??
      SHORT_YEAR.exec(place)?.[0].replace(/\D+/, '20') ??
      GLUED_YEAR.exec(place)?.[0],
  };
}
