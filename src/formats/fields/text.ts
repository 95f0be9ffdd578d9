import { plural } from '../../support/phrases.ts';
import { toPlain } from '../../text/rich-text.ts';
import type { Facts, Values } from '../record.ts';
import { isoDate } from './dates.ts';
import type { Kind } from './field.ts';
import { displayName } from './name-forms.ts';
import { FIELD_LIST, type FieldName, FIELDS, type NamedField } from './table.ts';

/** How each kind of fact is written in some format. */
export type Writers<Result> = { [Each in Kind]?: (value: Values[Each]) => Result };

/** Undefined where the paper lacks the fact, or the format cannot hold its kind. */
export function write<Result>(writers: Writers<Result>, facts: Facts, name: FieldName): Result | undefined {
  const writer = writers[FIELDS[name].kind] as ((value: unknown) => Result) | undefined;
  return facts[name] === undefined ? undefined : writer?.(facts[name]);
}

const PLAIN: Required<Writers<string>> = {
  text: String,
  rich: toPlain,
  names: ({ names }) => names.map(displayName).join(', '),
  date: isoDate,
  list: (items) => items.join(', '),
  flag: String,
  legend: (meanings) => Object.values(meanings).join(', '),
  links: (links) => links.map(({ kind, target }) => `${kind} ${target}`).join(', '),
  references: (references) => plural(references.length, 'reference'),
  citations: ({ count, countedBy }) => `${count}, ${countedBy}`,
  imprint: ({ venue, volume, pages, date }) => [venue, volume, pages, date?.[0]].filter(Boolean).join(', '),
};

/** Any fact as one line of plain text. */
export function textOf(facts: Facts, name: FieldName): string | undefined {
  return write(PLAIN, facts, name);
}

/** The names of the facts that a paper has. Most have few of the table's, so this is the quicker walk. */
export function statedIn(facts: Facts): FieldName[] {
  return (Object.keys(facts) as FieldName[]).filter((name) => facts[name]);
}

const TEXT_FIELDS = FIELD_LIST.filter(({ kind }) => kind === 'text');

/** The facts that are one line of text, each as `read` finds it from its row. */
export function textFacts(read: (field: NamedField) => string | undefined): Facts {
  const facts: Record<string, string> = {};
  for (const field of TEXT_FIELDS) {
    const text = read(field);
    if (text) facts[field.name] = text;
  }
  return facts;
}
