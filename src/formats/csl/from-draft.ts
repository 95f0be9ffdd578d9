import { plugins, util } from '@citation-js/core';
import { fromHtml, plainFromHtml } from '../../text/from-html.ts';
import { dateFromCsl } from '../fields/dates.ts';
import { FIELD_LIST, type NamedField } from '../fields/table.ts';
import type { Draft, Facts } from '../record.ts';
import { asText } from '../syntax/data.ts';

/**
 * Makes a CSL item of any reader's draft, has citation-js normalise it, and reads the facts from the result. That
 * settles types ("journal-article", a "book" with a version) and drops what CSL does not allow. Names, dates and rich
 * text go round it, since it would lose particles, dates in words and maths.
 */
export function factsOf(draft: Draft): Facts {
  const loose = draft.csl ?? {};
  const stated = FIELD_LIST.filter(({ name, csl }) => draft[name] || (csl && draft.csl?.[csl] !== undefined));
  const given: Record<string, string> = asText(loose.version) ? { version: String(loose.version) } : {};
  for (const field of stated) {
    if (!field.csl || field.kind !== 'text') continue;
    const text = (draft[field.name] as string | undefined) || decoded(field, asText(loose[field.csl]));
    if (text) given[field.csl] = text;
  }
  const [item = {}] = plugins.input.util.clean(util.upgradeCsl([given]));

  const facts: Record<string, unknown> = {};
  for (const { name, kind, csl } of stated) {
    const value = csl && kind === 'text' ? asText(item[csl]) : ownValue(draft[name], kind, csl && loose[csl]);
    if (value) facts[name] = value;
  }
  return facts;
}

/** An address may hold what reads as an entity. */
function decoded({ name }: NamedField, text: string | undefined): string | undefined {
  return text && name !== 'url' && name !== 'doi' ? plainFromHtml(text) : text;
}

function ownValue(stated: unknown, kind: NamedField['kind'], loose: unknown): unknown {
  if (saysSomething(stated)) return stated;
  if (!loose) return undefined;
  if (kind === 'date') return dateFromCsl(loose);
  return kind === 'rich' ? fromHtml(asText(loose) ?? '') : undefined;
}

export function saysSomething(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}
