import { scanPart } from '../bibtex/library.ts';
import { draftOfEntry } from '../bibtex/to-draft.ts';
import type { DataFormat } from '../format.ts';
import { asText, has, isObject, listAt, textAt, textsAt, valueAt } from '../syntax/data.ts';
import { readEntry } from './bibtex.ts';

/** BibBase keeps the entry that it was given, and its own parse of it. The entry is the better witness. */
export const bibbase: DataFormat = {
  id: 'bibbase',
  label: 'BibBase JSON',
  trust: 55,
  syntax: 'data',
  items: (value) => (has(value, 'bibbaseid', 'bibdata') ? [value] : undefined),
  read(item, note, { file, bibtex }) {
    const data = valueAt(item, 'bibdata') ?? item;
    const [entry] = scanPart(file, { text: textAt(data, 'bibtex') ?? '', line: 1 });
    if (entry && !entry.fault) return readEntry(entry, bibtex, note);

    const fields = new Map<string, string>();
    for (const [name, value] of Object.entries(isObject(data) ? data : {})) {
      const text =
        name === 'author' || name === 'editor' ? listAt(data, name).map(printedName).join(' and ') : asText(value);
      if (text && name !== 'key' && name !== 'type') fields.set(name, text);
    }
    if (!fields.has('author')) fields.set('author', textsAt(data, 'author_short').join(' and '));
    // These fields were not typed by anyone, so the citation is written from the facts.
    const draft = draftOfEntry(
      textAt(data, 'bibtype') ?? 'misc',
      textAt(data, 'key', 'id') ?? '',
      fields,
      bibtex.macrosOf(file),
      note,
    );
    return { ...draft, typed: undefined };
  },
};

function printedName(name: unknown): string {
  const words = (...parts: string[]): string => parts.flatMap((part) => textsAt(name, part)).join(' ');
  return (
    asText(name) ??
    [words('propositions', 'lastnames'), words('suffixes'), words('firstnames')].filter(Boolean).join(', ')
  );
}
