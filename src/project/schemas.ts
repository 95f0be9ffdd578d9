import { z } from 'zod';
import { parseDate } from '../formats/fields/dates.ts';
import { parseArxiv, parseDblpPid, parseDoi, parseOrcid } from '../formats/fields/identifiers.ts';
import { nameList } from '../formats/fields/names.ts';
import { normalisePages } from '../formats/fields/pages.ts';
import { LINK_KINDS, type LinkKind } from '../formats/record.ts';
import { TYPE_LABELS } from '../formats/fields/types.ts';
import { fromHtml } from '../text/from-html.ts';
import { oneLine, tidyText } from '../text/rich-text.ts';
import { safeUrl } from '../text/url.ts';

// Front matter is read with every scalar as text, so that "2301.10000" and "no" arrive as they were typed.

const line = z.string().transform(tidyText);
const required = line.refine(Boolean, 'must not be empty');
const flag = z.stringbool({ error: 'must be true or false' });
const whole = z
  .string()
  .regex(/^-?\d+$/, 'must be a whole number')
  .transform(Number);
const year = z
  .string()
  .regex(/^\d{4}$/, 'must be a year of four digits')
  .transform(Number);
/** One value stands for a list of one. */
const list = z.preprocess((value) => (typeof value === 'string' ? [value].filter(Boolean) : value), z.array(line));

/** Text that `parse` must understand. An empty value is absent. */
function parsed<Value>(parse: (text: string) => Value | undefined, expected: string): z.ZodType<Value | undefined> {
  return z.string().transform((text, context) => {
    const value = text.trim() ? parse(text.trim()) : undefined;
    if (text.trim() && value === undefined) context.addIssue(`must be ${expected}`);
    return value;
  });
}

const text = parsed(tidyText, 'text');
const url = parsed(safeUrl, 'an address that starts with https://');
const linkTarget = parsed(
  (target) => safeUrl(target) ?? (/^[a-z][\w+.-]*:/i.test(target) ? undefined : target),
  'a web address, or the path of a file in content/',
);
const names = list.transform((printed) => (printed.length > 0 ? nameList(printed) : undefined));

/** The facts that a correction can set. An empty value removes the fact. */
export const correctableFacts = z
  .object({
    title: required.transform((title) => oneLine(fromHtml(title))),
    type: z.enum(Object.keys(TYPE_LABELS)),
    authors: names,
    editors: names,
    date: parsed(
      (date) =>
        /^\d{4}(?:-\d\d?){0,2}$/.test(date) && parseDate(date)?.length === date.split('-').length
          ? parseDate(date)
          : undefined,
      'a date such as 2024, 2024-05 or 2024-05-17',
    ),
    abstract: parsed((abstract) => fromHtml(abstract.replace(/\n\s*\n/g, '<p>')), 'text'),
    note: parsed(fromHtml, 'text'),
    keywords: list.transform((keywords) => (keywords.length > 0 ? keywords : undefined)),
    legend: z.record(z.string(), line),
    selected: flag,
    pages: parsed(normalisePages, 'text'),
    doi: parsed(parseDoi, 'a DOI, such as 10.1000/xyz123'),
    arxiv: parsed(parseArxiv, 'an arXiv identifier, such as 2301.01234'),
    url,
    status: text,
    venue: text,
    badge: text,
    event: text,
    eventPlace: text,
    series: text,
    volume: text,
    issue: text,
    number: text,
    edition: text,
    genre: text,
    publisher: text,
    place: text,
    language: text,
    pmid: text,
    isbn: text,
    issn: text,
    award: text,
  })
  .partial();

export const correctionSchema = z.strictObject({
  paper: required.describe("the paper's DOI, arXiv identifier or key"),
  ...correctableFacts.shape,
  ...(Object.fromEntries([...LINK_KINDS, 'image'].map((kind) => [kind, linkTarget.optional()])) as Record<
    LinkKind | 'image',
    z.ZodOptional<typeof linkTarget>
  >),
  imageAlt: text.optional(),
  topics: list.default([]),
  notTopics: list.default([]),
  hidden: flag.default(false),
  merge: list.default([]),
  distinct: list.default([]),
  people: z.record(z.string(), required).default({}),
  aliases: list.default([]),
});

export const memberSchema = z.strictObject({
  name: required.describe("the person's full name"),
  aliases: list.default([]),
  role: text.optional(),
  status: z.enum(['member', 'alumni', 'external']).optional(),
  order: whole.optional(),
  from: year.optional(),
  to: year.optional(),
  orcid: parsed(parseOrcid, 'an ORCID iD, such as 0000-0002-1825-0097').optional(),
  dblp: parsed(parseDblpPid, "a dblp person's identifier, such as 35/10101").optional(),
  openalex: parsed(
    (id) => /(?:^|\/)(A\d+)$/i.exec(id)?.[1]?.toUpperCase(),
    "an OpenAlex author's identifier, such as A5023888391",
  ).optional(),
  photo: parsed(
    (path) => (/^[a-z][\w+.-]*:/i.test(path) ? undefined : path),
    'the path of an image in content/',
  ).optional(),
  email: z.email('must be an e-mail address').optional(),
  links: z.record(z.string(), required.pipe(url as z.ZodType<string, string>)).default({}),
});

export const topicSchema = z.strictObject({
  title: required.describe("the topic's name"),
  description: text.optional(),
  terms: list.default([]),
  phrases: list.default([]),
  exclude: list.default([]),
});

export const pageSchema = z.strictObject({
  title: text.optional(),
  description: text.optional(),
  order: whole.optional(),
  nav: flag.default(true),
});

export const venuesSchema = z.array(
  z.strictObject({
    name: required.describe("the venue's full name"),
    short: text.optional(),
    aliases: list.default([]),
    dblp: list.default([]),
    url: url.optional(),
  }),
  { error: 'must be a list, each item starting with "- name:"' },
);
