import { textAt } from '../../formats/syntax/data.ts';
import { groupBy } from '../../support/collections.ts';
import { addressesOf, pageKey } from '../addresses.ts';
import { LINK_FIELDS } from '../reading/cards.ts';
import { blocksOf, headingLevel, htmlOf, linksIn, nodesOf, wordsIn } from '../reading/html.ts';
import type { Site } from '../reading/survey.ts';
import { sectionOfPage } from '../reading/vocabulary.ts';
import type { Shown } from './item.ts';

/**
 * A person or a project with no page in its list may link to a free one. If nothing else in a list or the menu does,
 * that page is about it, and gives it its text and its addresses. Gives the pages that were so taken.
 */
export function takeOwnPages(items: Shown[], pages: Shown[], { hosting, menu }: Site): Set<Shown> {
  const byAddress = new Map(
    pages
      .filter(({ entry }) => !entry.list && !sectionOfPage(entry))
      .flatMap((page) => page.entry.addresses.map((address) => [pageKey(address), page] as const)),
  );
  const pageAt = (link = ''): Shown | undefined =>
    addressesOf(link, hosting)
      .map((address) => byAddress.get(pageKey(address)))
      .find(Boolean);
  const inMenu = new Set(['/', ...menu.map(({ link }) => link)].map(pageAt));
  const linking = groupBy(
    items.filter(({ entry }) => entry.addresses.length === 0),
    ({ data }) => pageAt(textAt(data, ...LINK_FIELDS) ?? linksIn(textAt(data, 'name') ?? '')[0]?.link),
  );
  const taken = new Set<Shown>();
  for (const [page, [item, ...others]] of linking) {
    if (!item || others.length > 0 || inMenu.has(page)) continue;
    item.entry.addresses.push(...page.entry.addresses);
    item.html = joined(item.html, page.html);
    taken.add(page);
  }
  return taken;
}

/** The page's heading repeats the item's name, and its text may repeat the list's. */
function joined(inList: string, page: string): string {
  const text = blocksOf(page).filter((block, at) => at > 0 || !headingLevel(block));
  return (wordsIn(text).includes(wordsIn(nodesOf(inList))) ? '' : inList) + htmlOf(text);
}
