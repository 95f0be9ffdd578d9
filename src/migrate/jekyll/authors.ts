import { isObject, listAt, textAt } from '../../formats/syntax/data.ts';
import type { JekyllSite } from './site.ts';

/** A paper may give an author as `{ id: nell }`, for its template to look up. Each such gets the name of its record. */
export function nameAuthors({ entries }: JekyllSite): void {
  const records = Array.from(entries.values(), ({ data }) => data);
  const named = records.filter((record) => textAt(record, 'name'));
  for (const author of records.flatMap((record) => listAt(record, 'authors')).filter(isObject)) {
    if (textAt(author, 'name')) continue;
    const keys = Object.keys(author).filter((key) => typeof author[key] === 'string');
    const record = named.find((each) => keys.length > 0 && keys.every((key) => each[key] === author[key]));
    author.name = textAt(record, 'name');
  }
}
