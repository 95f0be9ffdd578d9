import type { AnyNode } from 'domhandler';
import { difference } from 'es-toolkit/array';
import { negate } from 'es-toolkit/function';
import { meanBy } from 'es-toolkit/math';
import { omit, omitBy, pickBy } from 'es-toolkit/object';
import { isEqual } from 'es-toolkit/predicate';
import { asText, listAt, textAt } from '../../formats/syntax/data.ts';
import { compact, groupBy, unique } from '../../support/collections.ts';
import { slugify } from '../../text/fold.ts';
import { pageFinder } from '../addresses.ts';
import { type Data, isProfile } from '../reading/entries.ts';
import { inFolder, surePrinting, withPrinted } from '../reading/fields.ts';
import { blocksOf, headingLevel, htmlOf, linksIn, nodesOf, wordsIn } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import type { Site, Survey } from '../reading/survey.ts';
import { LINK_FIELDS } from '../reading/usual-fields.ts';
import { startsWithName } from '../reading/personal-names.ts';
import { sectionOfPage } from '../reading/sections.ts';
import { isOnlyLinks } from './by-hand/blocks.ts';
import { type Shown, usedData } from './item.ts';

/** A page that only looks an item up has no more letters of its own. */
const MOST_LABELS = 40;

/**
 * A paper, a person or a project with no page in its list may link to one that is named after it. If the menu and the other items
 * do not, that page gives it its text and its addresses. Gives the pages that were so taken.
 */
export function takeOwnPages(
  items: Shown[],
  pages: Shown[],
  { hosting, menu }: Site,
  views: Survey['views'],
): Set<Shown> {
  const showsOnly = (page: Shown, item: Shown): boolean =>
    wordsIn(nodesOf(page.html)).length < MOST_LABELS &&
    isEqual(unique(views.get(page.entry)?.listed.map(({ entry }) => entry) ?? []), [item.entry]);
  // A profile is only a page where no group lists it.
  const candidates = [
    ...pages.filter(({ entry }) => isProfile(entry) || (!entry.list && !sectionOfPage(entry))),
    ...items,
  ];
  const pageAt = pageFinder(candidates, ({ entry }) => entry.addresses, hosting);
  const inMenu = new Set(['/', ...menu.map(({ link }) => link)].map((link) => pageAt(link)));
  const linking = groupBy(
    items.filter(({ entry }) => entry.addresses.length === 0),
    (item) => {
      const { data, entry, printed } = item;
      // A template may make the link from a field of any name.
      const made =
        item.section === 'papers'
          ? []
          : [...(printed ?? [])].flatMap(([text, printing]) =>
              printing.isLink ? [inFolder(text, printing), text] : [],
            );
      return (
        pageAt(textAt(data, ...LINK_FIELDS) ?? linksIn(textAt(data, 'name') ?? '')[0]?.link, entry.base) ??
        made
          .map((link) => pageAt(link, entry.base))
          .find((page) => page && (shareIn(nameOf(page), item) > 1 / 2 || showsOnly(page, item)))
      );
    },
  );
  const taken = new Set<Shown>();
  for (const [page, linked] of linking) {
    // One person may be in two lists.
    if (inMenu.has(page) || new Set(linked.map(nameOf)).size > 1) continue;
    for (const item of linked.filter((each) => isAbout(page, each) || showsOnly(page, each))) {
      const { base } = item.entry;
      const own = omitBy(
        compact(item.data),
        (value, field) => LINK_FIELDS.includes(field) && pageAt(asText(value), base) === page,
      );
      const isOfItsKind = !!page.section || isProfile(page.entry);
      const more = isOfItsKind ? page.data : item.section === 'people' ? printedData(page) : {};
      // Beside a name, a title would be taken for a role.
      item.data = { ...omit(more, own.name && isProfile(page.entry) ? ['title'] : []), ...own };
      if (isOfItsKind && own.links) item.data.links = [own, usedData(page)].flatMap((data) => listAt(data, 'links'));
      if (isOfItsKind) {
        item.printed = withPrinted(item.printed, page.printed ?? []);
        item.entry.unused = new Set(difference([...(page.entry.unused ?? [])], Object.keys(own)));
      }
      if (item.section === 'papers') item.entry.data = { ...page.entry.data, ...item.entry.data };
      Object.assign(item.entry, { addresses: page.entry.addresses, base: undefined });
      const leadsHere = (block: AnyNode): boolean =>
        isOnlyLinks(block) && linksIn(htmlOf(block)).every(({ link }) => pageAt(link, base) === page);
      item.html = joined({ ...item, html: htmlOf(blocksOf(item.html).filter(negate(leadsHere))) }, page.html);
      taken.add(page);
    }
  }
  return taken;
}

const printedData = ({ data, printed }: Shown): Data => pickBy(data, (value) => !!surePrinting(printed, asText(value)));

const nameOf = ({ data }: Shown): string => plainAt(data, 'name', 'title') ?? '';

const longWords = (text: string): string[] =>
  slugify(text)
    .split('-')
    .filter((word) => word.length > 2);
/** How much of the item's name is in a text, from 0 to 1. */
function shareIn(text: string, item: Shown): number {
  const words = new Set(longWords(text));
  return meanBy(longWords(nameOf(item)), (word) => Number(words.has(word)));
}
const mentions = (text: string, item: Shown): boolean => shareIn(text, item) > 0;

function isAbout(page: Shown, item: Shown): boolean {
  // A reference may have been copied from another, with its link.
  if (item.section === 'papers') return page.section === 'papers' && shareIn(nameOf(page), item) > 2 / 3;
  if (page.section) return page.section === item.section;
  if (isProfile(page.entry) && item.section !== 'people') return false;
  return (
    (item.section !== 'people' || startsWithName(nameOf(item))) &&
    mentions(`${nameOf(page)} ${page.entry.addresses[0]}`, item)
  );
}

/** The page's heading may repeat the item's name, and its text the list's. */
function joined(item: Shown, page: string): string {
  const text = blocksOf(page).filter((block, at) => at > 0 || !headingLevel(block) || !mentions(wordsIn(block), item));
  return (wordsIn(text).includes(wordsIn(nodesOf(item.html))) ? '' : item.html) + htmlOf(text);
}
