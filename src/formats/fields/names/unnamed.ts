import { anyOf } from '../../../support/patterns.ts';
import type { Name, NameList } from '../../record.ts';

const OTHERS = anyOf(/(?:and |many )?others/, /et\.? al(?:\.|ii)?/, /u\. ?a\./, /и др\./, /等|他|ほか/, /\.{3}|…/);
const ANONYMOUS = anyOf(
  /an[oó]n(?:\.|ym(?:e|ous|us)?|imo)?(?: authors?(?:\(s\))?)?/,
  /unknown(?: authors?)?|author unknown/,
  /no authors?(?: names?)?(?: available| given| listed)?/,
  /n\. ?n\.|n\/a|佚名/,
);
const UNNAMED = new RegExp(`^[[(]?(?:${OTHERS.source}|${ANONYMOUS.source})[\\])]?\\.?$`, 'i');

/** "others" and "Anonymous" stand for authors whom a list does not name. Neither is a person. */
export function isUnnamed(text: string): boolean {
  // Na is a name, unless it is in capitals and alone.
  return text === 'NA' || UNNAMED.test(text.replace(/\s/g, ' '));
}

/** A list from what was read at each of its places. */
export function listOfNames(read: { name?: Name; isUnnamed?: boolean }[]): NameList {
  const namesOf = (some: typeof read): Name[] => some.flatMap(({ name }) => name ?? []);
  const [names, gap] = [namesOf(read), read.findIndex((each) => each.isUnnamed)];
  if (gap < 0) return { names };
  const before = namesOf(read.slice(0, gap)).length;
  const isEndNamed = before > 0 && before < names.length && !read.at(-1)?.isUnnamed;
  return { names, truncated: true, ...(isEndNamed && { resumesAt: before }) };
}
