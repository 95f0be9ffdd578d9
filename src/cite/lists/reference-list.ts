import type { Person, Work } from '../../catalog/model.ts';
import type { RichText } from '../../text/rich-text.ts';
import { toCitable } from '../citable.ts';
import { richReferences } from '../formatted.ts';
import { completed } from './completed.ts';
import type { Group, Numbered } from './groups.ts';

export interface ListedReference extends Numbered<Work> {
  reference: RichText;
}

/** What every writer takes. */
export interface ReferenceList {
  title: string;
  language: string;
  isRightToLeft: boolean;
  groups: Group<ListedReference>[];
}

/** Gives each entry its reference, in a built-in style or in CSL XML. */
export function withReferences(
  groups: Group<Numbered<Work>>[],
  style: string,
  isBold: (person: Person) => boolean,
): Group<ListedReference>[] {
  return groups.map((group) => {
    const items = group.entries.map(({ work }) => toCitable(work, isBold));
    const references = richReferences(items, style);
    const entries = group.entries.map((entry, at) => ({
      ...entry,
      reference: completed(references[at] ?? [], entry.work, isBold),
    }));
    return { ...group, entries };
  });
}

/** Word and Markdown number a list themselves, but can only count up by one. */
export function countsUp({ groups }: ReferenceList): boolean {
  return groups.flatMap(({ entries }) => entries).every(({ number }, at) => number === at + 1);
}
