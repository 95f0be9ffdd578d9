import { z } from 'zod';
import { flagIn } from '../catalog/query-values.ts';
import type { QueryKey } from '../catalog/query.ts';
import { parseDate } from '../formats/fields/dates.ts';
import type { DateParts } from '../formats/record.ts';
import { tidyText } from '../text/rich-text.ts';
import { hasScheme, safeUrl } from '../text/url.ts';

// Front matter is read with every scalar as text, so that "2301.10000" and "no" arrive as they were typed.

export const line = z.string().transform(tidyText);
export const required = line.refine(Boolean, 'must not be empty');
export const flag = z.stringbool({ error: 'must be true or false' });
export const whole = z
  .string()
  .regex(/^-?\d+$/, 'must be a whole number')
  .transform(Number);
export const year = z
  .string()
  .regex(/^\d{4}$/, 'must be a year of four digits')
  .transform(Number);
/** One value stands for a list of one. */
export const list = z.preprocess(
  (value) => (typeof value === 'string' ? [value].filter(Boolean) : value),
  z.array(line),
);

/** Text that `parse` must understand. An empty value is absent. */
export function parsed<Value>(
  parse: (text: string) => Value | undefined,
  expected: string,
): z.ZodType<Value | undefined> {
  return z.string().transform((text, context) => {
    const value = text.trim() ? parse(text.trim()) : undefined;
    if (text.trim() && value === undefined) context.addIssue(`must be ${expected}`);
    return value;
  });
}

export const text = parsed(tidyText, 'text');
export const url = parsed(safeUrl, 'an address that starts with https://');
function readDate(typed: string): DateParts | undefined {
  const parts = /^\d{4}(?:-\d\d?){0,2}$/.test(typed) ? parseDate(typed) : undefined;
  return parts?.length === typed.split('-').length ? parts : undefined;
}

const A_DATE = 'a date such as 2024, 2024-05 or 2024-05-17';
export const date = parsed(readDate, A_DATE);
export const UNDATED = 'undated';
/** It has to be said that there is none, since a forgotten date would bury an item. */
export const dateOrNone = required
  .pipe(
    parsed(
      (typed) => (typed.toLowerCase() === UNDATED ? UNDATED : readDate(typed)),
      `${A_DATE}, or "${UNDATED}"`,
    ) as z.ZodType<DateParts | typeof UNDATED, string>,
  )
  .transform((value) => (value === UNDATED ? undefined : value));
export const imagePath = parsed((path) => (hasScheme(path) ? undefined : path), 'the path of an image in content/');
export const labelledLinks = z.record(z.string(), required.pipe(url as z.ZodType<string, string>)).default({});

const oneOrMore = z.union([z.string(), z.array(z.string())], 'must be text or a list').optional();
const years = z.union([z.string(), z.int()]);

/** The one query. Its values are checked when it is answered. An empty one would choose every paper. */
export const query = z
  .strictObject({
    author: oneOrMore,
    topic: oneOrMore,
    project: oneOrMore,
    venue: oneOrMore,
    year: z.union([years, z.array(years)], 'must be a year, a range such as 2020-2024, or a list').optional(),
    type: oneOrMore,
    selected: z.union([z.boolean(), z.string()]).optional(),
  } satisfies Record<QueryKey, z.ZodType>)
  .refine(
    ({ selected, ...keys }) => flagIn(String(selected || false)) !== false || Object.values(keys).flat().some(Boolean),
    'must have at least one key with a value',
  );
