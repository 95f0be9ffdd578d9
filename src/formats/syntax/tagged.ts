import { addTo } from '../../support/collections.ts';
import type { Part } from '../format.ts';

/** A record of RIS or MEDLINE: lines of "TAG - value". */
export class TaggedRecord {
  readonly line: number;
  /** In the order typed. */
  readonly fields: { tag: string; value: string }[] = [];

  constructor(line: number) {
    this.line = line;
  }

  /** The values of the first of these tags that has any. */
  all(...tags: string[]): string[] {
    const values = new Map<string, string[]>();
    for (const { tag, value } of this.fields) if (value && tags.includes(tag)) addTo(values, tag, value);
    return tags.map((tag) => values.get(tag)).find(Boolean) ?? [];
  }

  first(...tags: string[]): string | undefined {
    return this.all(...tags)[0];
  }
}

interface Dialect {
  /** Captures a line's tag and its value. */
  field: RegExp;
  opens: string;
  closes?: string;
}

/** A line with no tag continues the value above it, after a line break. */
export function taggedRecords({ text, line }: Part, { field, opens, closes }: Dialect): TaggedRecord[] {
  const records: TaggedRecord[] = [];
  let record: TaggedRecord | undefined;
  text.split('\n').forEach((content, offset) => {
    const [, tag, value = ''] = field.exec(content) ?? [];
    const last = record?.fields.at(-1);
    if (tag === undefined) {
      if (last && content.trim()) last.value = `${last.value}\n${content.trim()}`.trimStart();
    } else if (tag === closes) {
      record = undefined;
    } else {
      if (!record || (tag === opens && record.fields.some((earlier) => earlier.tag !== opens))) {
        records.push((record = new TaggedRecord(line + offset)));
      }
      record.fields.push({ tag, value: value.trim() });
    }
  });
  return records;
}
