import { groupBy } from '../../support/collections.ts';
import type { Leave } from '../model.ts';
import { isDemo } from './demo.ts';
import { type Entry, inLowerCase } from './entries.ts';
import { plainAt } from './markdown.ts';
import { sectionOfEntry } from './sections.ts';

const nameOf = ({ data, body }: Entry): string | undefined =>
  plainAt({ ...inLowerCase(data), body }, 'name', 'title', 'headline', 'body');

/**
 * Reports the papers, people, news, projects and documents that no page was seen to list. Most were hidden on purpose,
 * but a template may also pick its items in a way that cannot be followed.
 */
export function reportUnlisted(records: Entry[], shown: Set<Entry>, leave: Leave): void {
  const items = records.filter(
    (entry) => (sectionOfEntry(entry) ?? !entry.file.includes('data/')) && nameOf(entry) && !isDemo(entry),
  );
  // Another list may have a copy, as one of highlights does.
  const names = new Set(Array.from(shown, nameOf));
  for (const [file, same] of groupBy(items, (entry) => entry.file)) {
    const unlisted = same.filter((entry) => !names.has(nameOf(entry)));
    if (unlisted.length === same.length) leave({ file }, 'Files of items that no page lists');
    else for (const entry of unlisted) leave(entry, 'Items that no page lists', nameOf(entry));
  }
}

/** What a template fetches by an item's key, such as its figures or its CV, is not joined to that item. */
export function reportLookups(paths: string[], shown: Entry[], leave: Leave): void {
  for (const path of paths)
    if (!shown.some(({ file }) => file.startsWith(path)))
      leave({ file: path }, 'Data that a template looks up by a key');
}
