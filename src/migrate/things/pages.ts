import { posix } from 'node:path';
import type { AnyNode } from 'domhandler';
import { difference } from 'es-toolkit/array';
import { omitBy } from 'es-toolkit/object';
import { has } from '../../formats/syntax/data.ts';
import { sortBy } from '../../support/collections.ts';
import { slugify } from '../../text/fold.ts';
import { pageKey } from '../addresses.ts';
import { type Item, type OldSite, type Section, SECTIONS } from '../model.ts';
import type { Leave } from '../omissions.ts';
import { isDemoPage } from '../reading/demo.ts';
import {
  blocksOf,
  elementsIn,
  headingLevel,
  htmlOf,
  isCaption,
  type ListName,
  sectionsIn,
  wordsIn,
} from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import { SUMMARY_FIELDS } from '../reading/usual-fields.ts';
import { isInvitation, sectionOfPage } from '../reading/sections.ts';
import { asLabel, namesSomePeople } from '../reading/vocabulary.ts';
import { htmlAt, type Shown } from './item.ts';
import { alumniLeadIn, aroundOwnList, isPager, withListsReplaced, withoutLists } from './list-marks.ts';
import { withOtherFields } from './other-fields.ts';
import { isCode, titleOfPage, withoutHeading, withoutTitle } from './page-titles.ts';

const RESERVED = /^(?:papers|authors|topics|venues|years|search|pagefind|404|index|people|news|projects)(?:\/|$)/;

interface Page extends Shown {
  listOf: (section: Section) => string;
}

interface Pages extends Pick<OldSite, 'pages' | 'lists' | 'highlights' | 'emptied'> {
  slides: string[];
}

/**
 * The free pages, and the pages that give way to Offprint's own lists. What such a page says stays above and
 * below the new list.
 */
export function pagesOf(
  shown: Page[],
  { menu, title: siteTitle = '', description, images }: Pick<OldSite, 'menu' | 'title' | 'description' | 'images'>,
  filled: ListName[],
  leave: Leave,
): Pages {
  const slides: string[] = [];
  const highlights: string[] = [];
  const emptied: string[] = [];
  const pages: Item[] = [];
  const lists: OldSite['lists'] = [];
  const listPages = new Map(SECTIONS.map((each) => [each, listPage(shown, each, filled.includes(each))]));
  const isInMenu = (address: string): boolean =>
    menu.some(({ link }) => pageKey(posix.join('/', link)) === pageKey(address));
  for (const page of shown) {
    const { file, addresses } = page.entry;
    const [address = ''] = addresses;
    const path = address
      .replace(/\.html?\/?$/, '')
      .split('/')
      .filter(Boolean)
      .map(slugify)
      .join('/');
    const given = titleOfPage(page, menu);
    const title = asLabel(given ?? path.replace(/.*\//, '').replaceAll('-', ' '));
    const all = blocksOf(
      page.html.trim() || !page.entry.list ? page.html : htmlAt(page.data, 'abstract', ...SUMMARY_FIELDS),
    ).filter((block) => !(has(page.data, 'pagination') && isPager(block)));
    const blocks = address === '/' ? withoutHeading(all, siteTitle) : withoutTitle(all, title);
    const data = omitBy(page.data, (value) => address === '/' && [siteTitle, page.data.title].includes(value));
    const add = (slug: string, kept: AnyNode[], details: Item['details'], at: string[], alumniLead = ''): void => {
      // Offprint shows a page's description only to search engines. Alone, it makes no page.
      const taken = [kept.length > 0 ? details.title : details, images.logo];
      const html = withOtherFields({ ...page, data }, htmlOf(kept), taken, leave);
      if (html || alumniLead)
        pages.push({ place: { file }, slug, details, html, alumniLead, addresses: at, base: address });
      else emptied.push(...at);
    };
    const showsAll = (each: Section): boolean =>
      !['projects', 'news'].includes(each) || sectionsIn(page.listOf(each)).length > 0;
    const isBare = withoutLists(blocks).length === 0 && sectionsIn(page.html).every(showsAll);
    const section =
      sortBy(
        SECTIONS.filter((each) => listPages.get(each) === page),
        (each) => page.html.indexOf(`data-list="${each}"`),
      )[0] ?? (isBare ? sectionsIn(page.html)[0] : undefined);
    if (address === '/') {
      // The picture of a card is no slide, whatever its folder is called.
      const slidesAt = blocks.map((block, at) =>
        htmlOf(blocks[at - 1] ?? []).includes(' data-card') ? [] : slidesIn(block),
      );
      slides.push(...slidesAt.flat());
      const isDescription = (block: AnyNode): boolean =>
        wordsIn(block) === description && elementsIn([block], 'a', 'img').length === 0;
      const isOfSlide = (block: AnyNode, at: number): boolean =>
        !!slidesAt[isCaption(block, blocks[at - 1]) ? at - 1 : at]?.length;
      const text = blocks.filter((block, at) => !isOfSlide(block, at) && !isDescription(block));
      add('index', withoutLists(text), {}, addresses);
    } else if (section) {
      lists.push({ section, addresses });
      // Scripts and styles served the old list.
      const shownBlocks = blocks.filter((block) => !isCode(block));
      const cited = shownBlocks.filter((block) => section === 'papers' && citedBy(block));
      // Under several headings they are more than highlights: they tell of the group's themes.
      const themes = new Set(cited.map((block) => blocks.slice(0, blocks.indexOf(block)).findLast(headingLevel)));
      const text = themes.size > 2 ? shownBlocks : difference(shownBlocks, cited);
      highlights.push(...cited.flatMap((block) => citedBy(block) ?? []));
      const lead = section === 'people' && filled.includes('alumni') ? alumniLeadIn(text) : [];
      if (listPages.get(section) === page)
        add(
          section,
          aroundOwnList(difference(text, lead)),
          { title: given && asLabel(given) },
          [],
          lead.map(htmlOf).join(' '),
        );
    } else {
      const details = { title, description: plainAt(page.data, 'description'), nav: false };
      add(path.replace(RESERVED, 'more-$&'), withListsReplaced(blocks, page.listOf), details, addresses);
      if (emptied.includes(address) && isInMenu(address) && !page.entry.list && !isDemoPage(page.entry))
        leave({ file }, 'empty-page');
    }
  }
  return { pages, lists, highlights, slides, emptied };
}

/**
 * The page that is named for a list that it shows, or else the first to show it. One with hardly any text may show it by
 * a layout that cannot be read.
 */
function listPage(pages: Shown[], section: Section, hasItems: boolean): Shown | undefined {
  const listing = pages.filter(({ html, entry }) => entry.addresses[0] !== '/' && sectionsIn(html).includes(section));
  // Offprint's page shows everyone, so the words of "Faculty" would not fit it if others are listed elsewhere.
  const isSplit = section === 'people' && pages.filter(({ html }) => sectionsIn(html).includes(section)).length > 1;
  const fitting = listing.filter(({ data }) => !isSplit || !namesSomePeople(plainAt(data, 'title')));
  if (listing.length > 0 && fitting.length === 0) return undefined;
  return (
    fitting.find(({ entry }) => sectionOfPage(entry) === section) ??
    fitting.find(({ entry }) => !sectionOfPage(entry)) ??
    pages.find(
      ({ entry, html }) =>
        hasItems && sectionOfPage(entry) === section && !isInvitation(entry) && blocksOf(html).length <= 2,
    )
  );
}

/** The paper that a block shows, if it holds nothing else. */
function citedBy(block: AnyNode): string | undefined {
  const paper = elementsIn([block], 'cite')[0]?.attribs['data-paper'];
  return paper === wordsIn(block) ? paper : undefined;
}

/** The pictures of a carousel, which would be a long column without its script. */
function slidesIn(block: AnyNode): string[] {
  const images = wordsIn(block) ? [] : elementsIn([block], 'img');
  return images.flatMap(({ attribs: { src = '', alt } }) => (/slide|carousel/i.test(`${src} ${alt}`) ? src : []));
}
