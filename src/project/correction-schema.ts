import { z } from 'zod';
import type { Field, Kind } from '../formats/fields/field.ts';
import { nameList } from '../formats/fields/names.ts';
import { FIELD_LIST, type FieldName } from '../formats/fields/table.ts';
import { TYPE_LABELS } from '../formats/fields/types.ts';
import { type Facts, LINK_KINDS, type LinkKind, type Values } from '../formats/record.ts';
import { fromHtml } from '../text/from-html.ts';
import { oneLine } from '../text/rich-text.ts';
import { hasScheme, safeUrl } from '../text/url.ts';
import { date, flag, line, list, parsed, required, text } from './values.ts';

const linkTarget = parsed(
  (target) => safeUrl(target) ?? (hasScheme(target) ? undefined : target),
  'a web address, or the path of a file in content/',
);

const SCHEMA_OF_KIND: { [Each in Kind]?: z.ZodType<Values[Each] | undefined> } = {
  text,
  rich: parsed((typed) => fromHtml(typed.replace(/\n\s*\n/g, '<p>')), 'text'),
  names: list.transform((printed) => (printed.length > 0 ? nameList(printed) : undefined)),
  date,
  list: list.transform((items) => (items.length > 0 ? items : undefined)),
  flag,
  legend: z.record(z.string(), line),
};

function schemaOf({ kind, correction }: Field): z.ZodType | undefined {
  if (correction === false) return undefined;
  return correction ? parsed(correction.parse, correction.expected) : SCHEMA_OF_KIND[kind];
}

const schemas = FIELD_LIST.map((field) => [field.name, schemaOf(field)]).filter(([, schema]) => schema);

/** The facts that a correction can set. An empty value removes any but the two that every paper has. */
export const correctableFacts = z
  .object({
    ...(Object.fromEntries(schemas) as { [Name in FieldName]: z.ZodType<Facts[Name]> }),
    title: required.transform((title) => oneLine(fromHtml(title))),
    type: z.enum(Object.keys(TYPE_LABELS)),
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
