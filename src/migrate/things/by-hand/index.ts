import type { AnyNode } from 'domhandler';
import { takeWhile } from 'es-toolkit/array';
import { negate } from 'es-toolkit/function';
import { textAt } from '../../../formats/syntax/data.ts';
import { pageKey } from '../../addresses.ts';
import { type MenuItem, type Section, SECTIONS } from '../../model.ts';
import { type Entry, stemOf } from '../../reading/entries.ts';
import { blocksOf, headingLevel, htmlOf, listMark, wordsIn } from '../../reading/html.ts';
import { plainAt } from '../../reading/markdown.ts';
import { isInvitation, sectionOfPage } from '../../reading/sections.ts';
import { RESEARCH, sectionHeaded, sectionNamed } from '../../reading/vocabulary.ts';
import type { Shown } from '../item.ts';
import { type Finding, isBoldLine, isYear } from './blocks.ts';
import { news } from './news.ts';
import { papers } from './papers.ts';
import { people } from './people.ts';
import { projects } from './projects.ts';

// Papers, people, news and projects that are typed into a page, and come from no list.

type Written = Shown & { isAboveLists: boolean };

/** What is left of a page, and what was taken out of it. */
interface Sorted {
  page: Shown;
  items: Written[];
  /** What the whole page is about. */
  section?: Section;
}

interface Taken {
  items: Written[];
  rest: AnyNode[];
}

const FINDERS: Record<Section, (blocks: AnyNode[], title?: string) => Finding> = { papers, people, news, projects };

/** The site's free pages. The home page and "Research" pick from the others, so they count for what none of them has. */
export function withoutWrittenItems(
  all: Shown[],
  { hasBibliography, menu }: { hasBibliography: boolean; menu: MenuItem[] },
): Sorted[] {
  const pages = all.filter((each) => !each.section && hasPage(each)).map((page) => fromPage(page, menu));
  const known = [...all, ...pages.flatMap(({ items }) => items)];
  const present = new Set(known.map(({ section }) => section));
  // Short news that is typed into the home page is not the blog's.
  if (!known.some(isNewsBesideBlog)) present.delete('news');
  if (hasBibliography) present.add('papers');
  const hasOwnPeoplePage = pages.some(
    ({ page }) => page.entry.addresses[0] !== '/' && page.html.includes('data-list="people"'),
  );
  // Where the home page has the only list of people, those typed beside it are more of them.
  if (!hasOwnPeoplePage) present.delete('people');
  const missing = SECTIONS.filter((section) => !present.has(section));
  return pages.map((each) =>
    missing.filter((section) => mayHoldPart(each.page, section)).reduce(fromPartsOfPage, each),
  );
}

/** An inline item of al-folio is all in its list, which does not link to it. */
const hasPage = ({ entry: { addresses, list, data }, linkText }: Shown): boolean =>
  addresses.length > 0 && !(list && data.inline === true && !data.title && linkText === undefined);

const isNewsBesideBlog = ({ section, entry }: Shown): boolean =>
  section === 'news' && !/^(?:posts?|blog)$/.test(entry.list ?? '');

const OF_GROUP = /^(?:the )?(?!\S+ing |study )\S+ (?:lab|group)$/i;

function mayHoldPart({ entry, html }: Shown, section: Section): boolean {
  const [address = ''] = entry.addresses;
  if (address === '/') return true;
  if (section === 'people') return !entry.list && OF_GROUP.test(textAt(entry.data, 'title') ?? '');
  if (section === 'projects' && sectionOfPage(entry) === 'papers') return true;
  return RESEARCH.test(stemOf(address)) && (section === 'projects' || (section === 'papers' && !citesByTheme(html)));
}

/** Such papers belong to the text of their theme. */
function citesByTheme(html: string): boolean {
  const headings = blocksOf(html).filter(levelOf);
  const ofPapers = headings.filter((heading) => sectionHeaded(wordsIn(heading)) === 'papers');
  const themes = ofPapers.map((heading) =>
    headings.slice(0, headings.indexOf(heading)).findLast((each) => levelOf(each) < levelOf(heading)),
  );
  return new Set(themes).size > 1 || /\b(?:related|relevant|key|representative) /i.test(wordsIn(ofPapers));
}

const KINDS_OF_PAPERS = [/\bjournals?\b/i, /\bconferences?\b/i];

/** Only under "Publications" or beside "Journals" are "Conferences" not those that the group held or went to. */
function isKindOfPapers({ addresses: [address = ''] }: Entry, menu: MenuItem[]): boolean {
  const { label = '', under } = menu.find(({ link }) => pageKey(link) === pageKey(address)) ?? {};
  const arePaired = KINDS_OF_PAPERS.every((kind) =>
    menu.some((each) => each.label.replace(kind, '') === '' && each.label),
  );
  return (
    KINDS_OF_PAPERS.some((kind) => kind.test(label)) &&
    (arePaired || sectionNamed(under) === 'papers') &&
    !/club/i.test(label)
  );
}

function fromPage(page: Shown, menu: MenuItem[]): Sorted {
  const title = plainAt(page.data, 'title');
  const section = sectionOfPage(page.entry) ?? (isKindOfPapers(page.entry, menu) ? 'papers' : undefined);
  if (!section || isInvitation(page.entry)) return { page, items: [] };
  const isTitle = (block: AnyNode): boolean =>
    headingLevel(block) > 0 && wordsIn(block) === title && !sectionNamed(title);
  const blocks = blocksOf(page.html).filter((block) => section !== 'projects' || !isTitle(block));
  const { items, rest } = find(section, page, blocks);
  // The mark goes where the first item was.
  const above = takeWhile(rest, (block, at) => htmlOf(block) === htmlOf(blocks[at] ?? []));
  const html = htmlOf(above) + listMark(section) + htmlOf(rest.slice(above.length));
  return { page: items.length > 0 ? { ...page, html } : page, items, section };
}

const LONG_LABEL = /^(?:(?:recent|latest|selected|lab|current|past|research) ){2}\w+$|^news (?:and|&) \w+$/i;
const isLabel = (block: AnyNode): boolean =>
  /^\p{Lu}\p{L}+(?: \p{L}+)?:?$|^News!$/u.test(wordsIn(block)) ||
  (isBoldLine(block) && LONG_LABEL.test(wordsIn(block)));

/** A few words alone, as in "**News:**", stand for the lowest of headings. */
const levelOf = (block: AnyNode): number =>
  headingLevel(block) || (isLabel(block) && sectionNamed(wordsIn(block)) ? 6 : 0);

function fromPartsOfPage(sorted: Sorted, section: Section): Sorted {
  const { page, items: earlier } = sorted;
  // The site has no papers yet, so a list of them held only the template's samples.
  const isOfSamples = (block: AnyNode): boolean => section === 'papers' && htmlOf(block) === listMark(section).trim();
  const { items, rest } = findInParts(section, page, blocksOf(page.html).filter(negate(isOfSamples)));
  return { ...sorted, page: items.length > 0 ? { ...page, html: htmlOf(rest) } : page, items: [...earlier, ...items] };
}

/** In each run of headings that name the section. */
function findInParts(section: Section, page: Shown, blocks: AnyNode[]): Taken {
  const namesSection = (block: AnyNode): boolean => levelOf(block) > 0 && sectionHeaded(wordsIn(block)) === section;
  const heading = blocks.find(namesSection);
  if (!heading) return { items: [], rest: blocks };
  const at = blocks.indexOf(heading);
  const isInside = (block: AnyNode): boolean => !levelOf(block) || levelOf(block) > levelOf(heading) || isYear(block);
  const part = takeWhile(blocks.slice(at), (block) => isInside(block) || namesSection(block));
  const { items, rest } = find(section, page, part);
  const later = findInParts(section, page, blocks.slice(at + part.length));
  const kept =
    items.length > 0
      ? [...rest.filter((block) => block !== heading || headingLevel(block) > 0), ...blocksOf(listMark(section))]
      : part;
  return { items: [...items, ...later.items], rest: [...blocks.slice(0, at), ...kept, ...later.rest] };
}

function find(section: Section, { entry }: Shown, blocks: AnyNode[]): Taken {
  const { found, rest } = FINDERS[section](blocks, textAt(entry.data, 'title'));
  // Whoever is on a page called "Alumni" is one.
  const list = section === 'people' ? textAt(entry.data, 'title') : undefined;
  const items = found.map(({ data, html = '', headings = [], isAboveLists = false }) => ({
    entry: { file: entry.file, data, list, body: '', addresses: [], base: entry.addresses[0] },
    ...{ section, headings, data, html, isAboveLists },
  }));
  return { items, rest };
}
