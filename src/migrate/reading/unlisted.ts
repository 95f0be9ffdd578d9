import { groupBy, unique } from '../../support/collections.ts';
import type { Checkout } from '../checkout.ts';
import type { Leave } from '../omissions.ts';
import { isDemo } from './demo.ts';
import { type Entry, inLowerCase } from './entries.ts';
import { plainAt } from './markdown.ts';
import { sectionOfEntry } from './sections.ts';

/** What a site keeps that has no page of its own. */
export interface Stock {
  /** The items of its data files and collections that have no address. */
  records: Entry[];
  /** The data files and folders that its templates read in ways that may not be followed. */
  ownData: string[];
}

const nameOf = ({ data, body }: Entry): string | undefined =>
  plainAt({ ...inLowerCase(data), body }, 'name', 'title', 'headline', 'body');

/** The file or the folder that each name stands for, in a site's folder of data. */
export function dataNamed(names: string[], folder: string, checkout: Checkout): string[] {
  return unique(names).flatMap((name) => {
    const path = new RegExp(`^${folder}/${name}(?:/|\\.\\w+$)`);
    return checkout.matching(path)[0]?.match(path)?.[0] ?? [];
  });
}

/**
 * Reports the papers, people, news, projects and documents that no page was seen to list. Most were hidden on purpose,
 * but a template may also pick its items in a way that cannot be followed.
 */
export function reportUnlisted({ records, ownData }: Stock, shown: Entry[], leave: Leave): void {
  const unfollowed = ownData.filter((path) => !shown.some(({ file }) => file.startsWith(path)));
  for (const file of unfollowed) leave({ file }, 'own-data');
  const items = records
    .filter(({ file }) => !unfollowed.some((path) => file.startsWith(path)))
    .filter((entry) => (sectionOfEntry(entry) ?? !entry.file.includes('data/')) && nameOf(entry) && !isDemo(entry));
  // Another list may have a copy, as one of highlights does.
  const names = new Set(shown.map(nameOf));
  for (const [file, same] of groupBy(items, (entry) => entry.file)) {
    const unlisted = same.filter((entry) => !names.has(nameOf(entry)));
    if (unlisted.length === same.length) leave({ file }, 'unlisted-item');
    else for (const entry of unlisted) leave(entry, 'unlisted-item', nameOf(entry));
  }
}
