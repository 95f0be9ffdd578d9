import { plainFromHtml } from '../../text/from-html.ts';
import { typedUrl } from '../../text/url.ts';
import { dateOf, parseDate, parseMonth } from '../fields/dates.ts';
import { splitKeywords } from '../fields/keywords.ts';
import { joinNameLists, nameList, namesFromCsl, parseMedlineName } from '../fields/names.ts';
import { findStandardNumbers } from '../fields/standard-numbers.ts';
import type { DateParts, NameList } from '../record.ts';

/** The first ISSN and ISBN in some fields, as CSL variables. */
export function standardNumbers(...values: (string | undefined)[]): { ISSN?: string; ISBN?: string } {
  const { issn, isbn } = findStandardNumbers(values.join(';'));
  return { ISSN: issn, ISBN: isbn };
}

/** The first link that anyone can follow. Reference managers list local files and their own schemes beside those. */
export function firstWebAddress(links: string[]): string | undefined {
  return links.find((link) => /^(?:https?:|ftp:|www\.)/i.test(link) && typedUrl(link));
}

/** A year, with the month and day of a field beside it, such as "MAR 15". A date in another year is some other day. */
export function dateWithin(year: DateParts | undefined, detail: string | undefined): DateParts | undefined {
  if (!detail) return year;
  const whole = parseDate(detail);
  if (!year || year.length > 1) return year ?? whole;
  if (whole) return whole[0] === year[0] ? whole : year;
  return dateOf(year[0], ...(parseMonth(detail) ?? []));
}

/** Keywords that come one by one may hold commas. A lone one is the whole list. */
export function keywordList(values: string[]): string[] {
  return (values.length === 1 ? splitKeywords(values[0]) : values).map(plainFromHtml);
}

/** The names of a format that marks its organisations. `organisationIn` gives the name of one, and nothing for a person. */
export function markedNames(printed: string[], organisationIn: (printed: string) => string | undefined): NameList {
  const lists = printed.map((text): NameList => {
    const literal = organisationIn(text);
    return literal ? namesFromCsl([{ literal }]) : nameList([text], parseMedlineName);
  });
  return joinNameLists(lists);
}
