import { dateOf, parseDate } from '../../formats/fields/dates.ts';
import { MONTH } from '../../formats/fields/imprints.ts';
import type { DateParts } from '../../formats/record.ts';
import { thisYear } from '../../support/clock.ts';

// A date such as "04/03/2024" or "01/25" says little alone, but the list that it is in may settle how to read it.

const THREE_NUMBERS = /^(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)$/;
const TWO_NUMBERS = /^(\d\d?)[/.](\d\d)$/;
/** As in "08/19-22/2024". */
const LAST_DAY = /(?<=^(?:\d\d?\/)?\d\d?)[-–]\d\d?(?=\/)/;
const APOSTROPHE = /['’](?=\d\d\b)/;

const inFull = (year: string): string => (year.length === 2 ? `20${year}` : year);

/** Years repeat from one item to the next, where days seldom do. */
function repeats(numbers: string[]): boolean {
  return numbers.length >= 4 && numbers.filter((each, at) => each === numbers[at - 1]).length >= numbers.length / 2;
}

/** The dates of one list, as it typed them. One with no year, between two of one year, is of that year. */
export function datesOfList(typed: string[]): (DateParts | undefined)[] {
  const triples = typed.map((text) => THREE_NUMBERS.exec(text.replace(LAST_DAY, '')));
  const pairs = typed.map((text) => TWO_NUMBERS.exec(text));
  const mayBeMonths = (at: number): boolean => triples.every((parts) => !parts || Number(parts[at]) <= 12);
  const endInYears = (all: (string[] | null)[]): boolean => repeats(all.flatMap((parts) => parts?.slice(-1) ?? []));
  const [isMonthFirst, isDayFirst] = [mayBeMonths(1), mayBeMonths(3)];

  const dates = typed.map((text, at) => {
    const [, first, mark, second, year = ''] = triples[at] ?? [];
    const [, month, shortYear] = pairs[at] ?? [];
    if (shortYear) return endInYears(pairs) ? dateOf(inFull(shortYear), month) : undefined;
    if (!first || (year.length === 2 && !endInYears(triples))) return parseDate(text.replace(APOSTROPHE, ' 20'));
    if (isMonthFirst === isDayFirst) return parseDate([first, second, inFull(year)].join(mark));
    return isMonthFirst ? dateOf(inFull(year), first, second) : dateOf(inFull(year), second, first);
  });
  return dates.map((date, at) => {
    const [before, after] = [dates.slice(0, at).findLast(Boolean)?.[0], dates.slice(at).find(Boolean)?.[0]];
    return date ?? (before && before === after ? [before] : undefined);
  });
}

const CLOSING_DATE = new RegExp(
  String.raw`(?:, |(?: \(| in | on )(?=${MONTH}))((?:${MONTH}\.? (?:\d\d?, )?)?(20\d\d))\W*$`,
);

/** As in "We won a grant, 2024" and "We moved (May 2021)". One that is still to come is no date of the item. */
export function dateClosing(text = ''): string | undefined {
  const [, date, year] = CLOSING_DATE.exec(text) ?? [];
  return Number(year) <= thisYear() ? date : undefined;
}

const PART_OF_DATE = new RegExp(String.raw`\d+|\b(?:${MONTH})\b`, 'g');
const TIMESTAMP = /^\d{4}[-/.]\d\d?[-/.]\d\d?(?:[T ]\d\d?:|$)/;

/** Whether a typed date has a last day, an hour or any other part that the ISO date read from it lacks. */
export const saysMoreThan = (typed: string, date: string): boolean =>
  !TIMESTAMP.test(typed) && (typed.match(PART_OF_DATE)?.length ?? 0) > date.split('-').length;

/** Whether nothing told its day from its month. */
export const isAmbiguous = (typed: string, date: string): boolean => THREE_NUMBERS.test(typed) && !date.includes('-');
