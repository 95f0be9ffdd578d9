import { unescape } from 'node:querystring';
import { addTo, groupBy, unique } from '../../support/collections.ts';
import { fold, wordsOf } from '../../text/fold.ts';
import { plainFromHtml } from '../../text/from-html.ts';
import { ungarble } from '../../text/garbled.ts';
import { parseDate } from '../fields/dates.ts';
import { dblpDraft } from '../fields/dblp.ts';
import { findDoi } from '../fields/identifiers.ts';
import { displayName } from '../fields/name-forms.ts';
import { parseName } from '../fields/names.ts';
import type { TextFormat } from '../format.ts';
import type { Draft, Name, NameList } from '../record.ts';
import type { Part } from '../syntax/lines.ts';

const PROPERTY = /^[ \t]*((?:dc|dcterms|foaf|owl|rdfs?|swrc):\w+)(?:[ \t]+|(?=<))(.+)/;
const OPENING_PROPERTIES = ['dcterms:bibliographicCitation', 'dc:creator'];
type Listing = Map<string, string[]>;

/** The table of properties that dblp's D2R server showed for one record. */
export const dblpD2r: TextFormat = {
  id: 'dblp-d2r',
  label: 'dblp D2R listings',
  trust: 52,
  syntax: 'text',
  opening: /^[ \t]*(?:dcterms:bibliographicCitation\s*<?http|dc:creator\s*<?\S*\/d2r\/|dc:identifier\s+DBLP )/gm,
  read(part, reading) {
    for (const { line, listing } of listings(part)) reading.add(line, () => readListing(listing));
  },
};

/** One listing follows another where a property that opens listings comes again, after the title. */
function listings({ text, line }: Part): { line: number; listing: Listing }[] {
  const found: { line: number; listing: Listing }[] = [];
  let listing: Listing | undefined;
  for (const [offset, content] of text.split('\n').entries()) {
    const [, property, value] = PROPERTY.exec(content) ?? [];
    if (!property || !value) continue;
    if (!listing || (OPENING_PROPERTIES.includes(property) && listing.has('dc:title')))
      found.push({ line: line + offset, listing: (listing = new Map<string, string[]>()) });
    const withoutDatatype = value.trim().replace(/ ?\(xsd:\w+\)$/, '');
    addTo(listing, property, withoutDatatype.replace(/^<(\S*)>$/, '$1'));
  }
  return found;
}

function readListing(listing: Listing): Draft {
  const all = (...properties: string[]): string[] => properties.flatMap((property) => listing.get(property) ?? []);
  const first = (...properties: string[]): string | undefined => all(...properties)[0];
  const key = all('dc:identifier', 'dcterms:bibliographicCitation')
    .map((value) => /(?:^DBLP |\/rec\/bibtex\/)(\S+)/.exec(value)?.[1])
    .find(Boolean);
  const type = all('rdf:type')
    .map((value) => /^swrc:(\w+)/.exec(value)?.[1])
    .find(Boolean);
  const pages = all('foaf:homepage', 'rdfs:seeAlso').filter((url) => !/dblp|%2F/i.test(url));
  const namesIn = (...properties: string[]): Name[] =>
    unique(all(...properties).map(nameInUrl)).flatMap((name) => parseName(name) ?? []);
  const authors = namesIn('dc:creator', 'foaf:maker');
  return {
    ...dblpDraft(type, key),
    csl: {
      title: repairMacRoman(first('dc:title', 'rdfs:label') ?? ''),
      volume: first('swrc:volume'),
      issue: first('swrc:number'),
      page: first('swrc:pages'),
      publisher: first('dc:publisher'),
      ISBN: first('swrc:isbn'),
      DOI: [...pages, ...all('dc:identifier', 'foaf:homepage')].map(findDoi).find(Boolean),
      URL: pages[0],
    },
    authors: orderByKey(authors, key),
    editors: orderByKey(namesIn('swrc:editor'), undefined),
    date: parseDate(first('dcterms:issued')),
    keywords: all('dc:subject')
      .flatMap((subject) => subject.split(/[;,]/))
      .map(plainFromHtml),
  };
}

function nameInUrl(url: string): string {
  return plainFromHtml(repairMacRoman(unescape(url.slice(url.lastIndexOf('/') + 1)).replaceAll('_', ' ')));
}

/** The server read UTF-8 as Mac Roman, making "√§" of "ä". */
function repairMacRoman(text: string): string {
  return ungarble(text, 'macintosh');
}

/**
 * D2R lists authors alphabetically. The key ends in the first author's family name, the initials of the other family
 * names in order, and the year: PekkilaVKRL22.
 */
function orderByKey(names: Name[], key: string | undefined): NameList {
  if (names.length < 2) return { names };
  const stem = key?.replace(/^.*\/|\d\d[a-z]?$/g, '') ?? '';
  const lastWord = (name: Name): string => fold((name.family ?? displayName(name)).split(' ').at(-1) ?? '');
  const opensStem = (spelling: string): boolean =>
    spelling !== '' && stem.toLowerCase().startsWith(spelling) && /^[A-Z\d]*$/.test(stem.slice(spelling.length));
  const leaders = names.filter((name) => [lastWord(name), fold(name.family ?? '')].some(opensStem));
  const [leader] = leaders;
  if (!leader) return { names, unordered: true };

  const initials = Array.from(/[A-Z\d]*$/.exec(stem.slice(lastWord(leader).length))?.[0].toLowerCase() ?? '');
  const waiting = groupBy(
    names.filter((name) => name !== leader),
    (name) => wordsOf(lastWord(name))[0]?.charAt(0) ?? '',
  );
  const hasTies = leaders.length > 1 || [...waiting.values()].some((group) => group.length > 1);
  // A digit stands for an author with a namesake number, and a long list is cut short.
  const slots = initials.map((initial) => waiting.get(initial)?.shift());
  const unplaced = [...waiting.values()].flat();
  const isSettled = !hasTies && unplaced.length <= 1;
  const placed = slots.flatMap((name) => name ?? unplaced.shift() ?? []);
  return { names: [leader, ...placed, ...unplaced], ...(!isSettled && { unordered: true }) };
}
