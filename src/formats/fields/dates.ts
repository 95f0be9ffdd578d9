import { memoize } from 'es-toolkit/function';
import { wordsOf } from '../../text/fold.ts';
import type { DateParts } from '../record.ts';
import { asText, listAt, textAt } from '../syntax/data.ts';

const MONTH_LANGUAGES = ['en', 'de', 'de-AT', 'fr', 'es', 'it', 'nl', 'pt', 'sv', 'pl', 'ru'];

const monthNames = memoize((language: string): string[] => {
  const format = new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' });
  return Array.from({ length: 12 }, (_, month) => wordsOf(format.format(Date.UTC(2000, month))).join(''));
});

const namedMonth = memoize((word: string): number | undefined => {
  if (word.length < 3 || /\d/.test(word)) return undefined;
  for (const language of MONTH_LANGUAGES) {
    const months = monthNames(language).flatMap((name, index) => (name.startsWith(word) ? [index + 1] : []));
    if (months.length === 1) return months[0];
  }
  return undefined;
});

/** A date from as many of its parts as are valid. */
export function dateOf(...parts: unknown[]): DateParts | undefined {
  const [year = 0, month = 0, day = 0] = parts
    .map((part) => Number(asText(part)))
    .map((part) => (Number.isInteger(part) ? part : 0));
  if (year < 1000 || year > 2200) return undefined;
  if (month < 1 || month > 12) return [year];
  return day < 1 || new Date(Date.UTC(year, month - 1, day)).getUTCMonth() !== month - 1
    ? [year, month]
    : [year, month, day];
}

/** The month, and any day, of "Sept.", "2", "nov 14" or "3-5 Juli". Of a range, its start. */
export function parseMonth(text: string): [month: number, day?: number] | undefined {
  const words = wordsOf(text.replace(/(?<=\p{L})(?=\d)/gu, ' '));
  const numbers = words.filter((word) => /^\d{1,2}(?:st|nd|rd|th)?$/.test(word)).map((word) => parseInt(word));
  const named = words.map(namedMonth).find(Boolean);
  if (named) return [named, numbers[0]];
  if (/^\d{4}[-/]\d/.test(text)) return numbers[0] ? [numbers[0], numbers[1]] : undefined;
  return numbers[0] && numbers[0] <= 12 ? [numbers[0]] : undefined;
}

/** Reads "2019-04-02", "2019/10//", "2018 Apr 15" and "March 2020". Of "01/02/2024", only the year is certain. */
export function parseDate(text: string | undefined): DateParts | undefined {
  if (!text) return undefined;
  if (/^\d{4}$/.test(text)) return dateOf(text);
  const numeric = /^\s*(\d{4})(?:[-/.](\d{1,2})(?!\d)(?:[-/.](\d{1,2})(?!\d))?|(\d\d)(\d\d)\s*$)/.exec(text);
  if (numeric) return dateOf(numeric[1], numeric[2] ?? numeric[4], numeric[3] ?? numeric[5]);
  const year = /(?<!\d)[12]\d{3}(?!\d)/.exec(text)?.[0];
  const monthFirst = /^\s*(\d{1,2})[-/.]\d{4}\s*$/.exec(text)?.[1];
  if (monthFirst) return dateOf(year, monthFirst);
  const [, first, mark, second] = /^\s*(\d{1,2})([-/.]) ?(\d{1,2})\2 ?\d{4}(?!\d)/.exec(text) ?? [];
  if (first) return dateOf(year, ...monthAndDay(Number(first), Number(second), mark));
  return dateOf(year, ...((wordsOf(text).some(namedMonth) && parseMonth(text)) || []));
}

/** Nobody writes the month first with full stops. Otherwise the order is known only where one number is no month. */
function monthAndDay(first: number, second: number, mark?: string): number[] {
  if (second > 12) return [first, second];
  return first > 12 || first === second || mark === '.' ? [second, first] : [];
}

export function dateFromCsl(value: unknown): DateParts | undefined {
  if (listAt(value, '0.year').length > 0)
    return dateOf(...['year', 'month', 'day'].map((part) => textAt(value, `0.${part}`)));
  const parts = listAt(value, 'date-parts');
  const first: unknown[] = Array.isArray(parts[0]) ? parts[0] : parts;
  return dateOf(...first.slice(0, 3)) ?? parseDate(asText(value) ?? textAt(value, 'raw', 'literal'));
}

/** For sources that must give a whole date, and so write the first of the month or year for "unknown". */
export function withoutPadding(date: DateParts | undefined): DateParts | undefined {
  if (date?.[2] !== 1) return date;
  return date[1] === 1 ? [date[0]] : [date[0], date[1]];
}

const STATUS =
  /\b(?:to appear|in press|forthcoming|accepted|submitted|under review|in preparation|in review|unpublished manuscript)\b/i;
/** "Accepted" alone would claim too much. */
const ON_CONDITION =
  /\b(?:(?:conditional|provisional|tentative)ly accepted|accepted (?:pending|subject to|in principle|with m\w+or revision))/i;

export function findStatus(text = ''): string | undefined {
  return ON_CONDITION.test(text) ? 'conditionally accepted' : STATUS.exec(text)?.[0].toLowerCase();
}

/** Whether a paper with no date is on its way. One that is only "unpublished" may be of any age. */
export const isForthcoming = (status: string | undefined): boolean => !!status && !/^unpublished/i.test(status);

/** Whether a field holds a status and nothing else. */
export const isOnlyStatus = (text: string): boolean =>
  findStatus(text) === text.toLowerCase().replace(/[().]/g, '') ||
  (text.search(ON_CONDITION) === 0 && !/ (?:at|in|by) \p{Lu}/u.test(text));

/** Whether a status says that a paper may yet be turned down. */
export const isUndecided = (status = ''): boolean => /^(?:submitted|conditionally)|review|preparation/i.test(status);

export function isoDate(date: DateParts, separator = '-'): string {
  return date.map((part) => String(part).padStart(2, '0')).join(separator);
}
