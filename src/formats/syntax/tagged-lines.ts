import type { Part } from './lines.ts';

export interface Field {
  tag: string;
  value: string;
}

export interface Dialect {
  /** Captures a line's tag and its value. */
  field: RegExp;
  opens: string;
  closes?: string;
  /** A paragraph that has a title of its own is a record, even where its opening tag is missing. */
  title: string;
}

/** Lines up to an empty one, or up to where a record opens or closes. */
interface Paragraph {
  /** Its lines before the first tag. */
  lead: string[];
  fields: Field[];
  /** Of its first tag. */
  line: number;
  tags: Set<string>;
}

/** The records of a text. A line with no tag continues the value above it, after a line break. */
export function splitRecords(part: Part, dialect: Dialect): Pick<Paragraph, 'line' | 'fields'>[] {
  const { opens, closes = '', title } = dialect;
  const records: Paragraph[] = [];
  for (const paragraph of paragraphsOf(part, dialect)) {
    const { lead, fields, tags } = paragraph;
    const open = records.at(-1);
    if (!open || open.tags.has(closes) || tags.has(opens) || (open.tags.has(title) && tags.has(title))) {
      if (fields.length > 0) records.push(paragraph);
      continue;
    }
    for (const text of lead) continueValue(open.fields.at(-1), text);
    for (const field of fields) open.fields.push(field);
    for (const tag of tags) open.tags.add(tag);
  }
  // Ovid writes one more field after each record has closed.
  return records.filter(({ tags }) => !closes || tags.size > 1 || tags.has(opens) || tags.has(title));
}

function paragraphsOf({ text, line }: Part, dialect: Dialect): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let current: Paragraph | undefined;
  for (const [offset, content] of text.split('\n').entries()) {
    if (!content.trim()) {
      current = undefined;
      continue;
    }
    const [, tag, value = ''] = dialect.field.exec(content) ?? [];
    if (!current || endsBefore(current, tag, dialect))
      paragraphs.push((current = { lead: [], fields: [], line, tags: new Set() }));
    if (current.tags.size === 0) current.line = line + offset;
    if (tag) current.tags.add(tag);
    if (tag && tag !== dialect.closes) current.fields.push({ tag, value: value.trim() });
    else if (current.tags.size === 0) current.lead.push(content);
    else if (!tag) continueValue(current.fields.at(-1), content);
  }
  return paragraphs;
}

function endsBefore({ lead, tags }: Paragraph, tag: string | undefined, { opens, closes }: Dialect): boolean {
  if (closes && tags.has(closes)) return true;
  if (tag !== opens) return false;
  // Where an empty line ends a record, the opening tag need not come first.
  return tags.has(opens) ? tags.size > 1 : closes !== undefined || lead.length > 0;
}

function continueValue(field: Field | undefined, text: string): void {
  if (field) field.value += field.value ? `\n${text.trim()}` : text.trim();
}

/** Where the last tag of the record at `start` ends. Until then, text in another format is part of a value. */
export function lastFieldEnd(text: string, start: number, { field, opens, closes }: Dialect): number {
  const lines = /[ \t]*\S.*\n?/gy;
  lines.lastIndex = start;
  let end = start + 1;
  for (const { 0: line, index } of text.matchAll(lines)) {
    const tag = field.exec(line.trimEnd())?.[1];
    if (tag === opens && index > start) break;
    if (tag) end = index + line.length;
    if (tag && tag === closes) break;
  }
  return end;
}
