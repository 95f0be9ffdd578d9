import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { partition } from 'es-toolkit/array';
import { escape } from 'es-toolkit/string';
import { has, textAt } from '../../formats/syntax/data.ts';
import { groupBy } from '../../support/collections.ts';
import type { Section } from '../model.ts';
import { listMarkup, makesCard } from '../reading/cards.ts';
import { isDemo } from '../reading/demo.ts';
import { type Entry, inLowerCase, stemOf } from '../reading/entries.ts';
import { linksIn, listMark, sectionsIn } from '../reading/html.ts';
import { plainAt, toHtml } from '../reading/markdown.ts';
import type { Listed, View } from '../reading/survey.ts';
import { isPersonalName, startsWithName } from '../reading/personal-names.ts';
import { isPublished, sectionOfEntry, sectionOfPage, showsNoWork } from '../reading/sections.ts';
import { headsNoPeople, headsPeople, namesOtherThings, sectionNamed } from '../reading/vocabulary.ts';
import { submenuOf } from './frame.ts';
import { ListFinder, type Lists } from './lists.ts';
import { inOwnLayout, mottoOf } from './own-layout.ts';
import { withParts } from './parts.ts';
import { PrintFinder } from './printing.ts';
import { proseScopeOf, translate } from './prose.ts';
import type { JekyllSite } from './site.ts';
import { childrenOf, descendantsOf, type Node, parseTemplate, readInclude } from './template.ts';
import type { Theme } from './theme.ts';
import { markFieldsUsed } from './unused.ts';
import { layoutsOf } from './walker.ts';

const MENU_FILE = /^_data\/navigation\./;
const BACKERS = /funders|sponsors|partners/i;
const EVENTS = /workshops|seminars|meeting/i;
const OF_AN_EVENT = /\b(?:organi[sz]ers|speakers|panell?ists|program(?:me)? committee)\b/i;
const OWN_PEOPLE = /^(?:team_)?(?:members|people|team)$/;
/** With no picture, box or heading. */
const ONE_LINE = /^ *\n\s*(?!#|.*(?:<(?:img|div|h\d)|!\[))\S.*\n\s*$/;
/** Such as a rare family name in characters, or a name in lower case, and unlike that of a funder. */
const ODD_NAME =
  /^(?!.*(?:\p{Lu}{3}|[Ff]oundation|[Uu]niversit|[Ii]nstitut|[Cc]ouncil|[Ll]ab\b|[Gg]roup))(?:[\p{L}-]+ ){0,2}[\p{L}-]+$/u;
const COURSES = /^(?:courses|teaching)$/i;
const SOFTWARE = /\b(?:software|tools)\b/i;

/** What a page shows, with its layouts. */
export function viewOf(site: JekyllSite, theme: Theme, page: Entry): View {
  const finder = new ListFinder(site, theme, page);
  const body = withParts(parseTemplate(page.body), site, theme);
  finder.search(body);
  const inBody = new Set(finder.found.keys());
  const layouts = layoutsOf(site, theme, textAt(page.data, 'layout'));
  for (const layout of layouts) finder.search(layout);
  markFieldsUsed(site, page, finder.fields);
  const found = [...finder.found.values()].flatMap((lists) => [...lists.listed.values()]);
  const printer = new PrintFinder(site, theme, page);
  const printed = printer.search(
    [body, ...layouts],
    found.map(({ entry }) => entry),
  );
  for (const each of found) each.printed = printed.get(each.entry);
  for (const { entry } of found.filter((each) => !inBody.size && isKeptFor(page, each.entry)))
    site.checkout.leave({ file: entry.file }, 'own-data');
  for (const [node, { listed }] of finder.found)
    for (const entry of listed.keys()) if (printer.skips(node, entry)) listed.delete(entry);

  const listed: Listed[] = [];
  const worded = new Set<Node>();
  const topic = sectionOfPage(page);
  const descendants = new Set(layouts[0]?.flatMap(descendantsOf));
  const markupOf = (node: Node, lists: Lists): string => {
    // Of the layouts, only the page's own is about it. The frame also lists menus, and the latest news beside any page.
    const isOwn = inBody.has(node) || (!page.list && layouts.length > 1 && descendants.has(node));
    const kept = withSections(lists, isOwn ? page : undefined)
      .filter(
        ({ section, entry }) =>
          inBody.has(node) ||
          (!page.list && (section ?? (isOwn && (node.name === 'for' || BACKERS.test(entry.list ?? ''))))),
      )
      // A loop over the site's pages is most often a map or an index, which would find hidden ones too.
      .filter(({ entry, section }) => entry.list !== undefined || section === 'people');
    listed.push(...kept);
    // On the page of a section, its lines would be read as typed items.
    if (!topic && lists.bibliographies.length === 0 && defiesCards(node, kept)) worded.add(node);
    const inText = kept.filter(
      ({ section, entry }) => inBody.has(node) || !section || section === topic || entry.file === page.file,
    );
    return (lists.bibliographies.length > 0 ? listMark('papers') : '') + listMarkup(inText);
  };
  const markups = Array.from(finder.found, ([node, lists]) => [node, markupOf(node, lists)] as const);
  const [ofBody, ofLayouts] = partition(markups, ([node]) => inBody.has(node));
  // An output may stand inside a tag, where no list can. It prints its own value, and a mark follows the page.
  const [outputs, loops] = partition(ofBody, ([node]) => node.name === 'output');
  const marks = outputs.filter(([, markup]) => sectionsIn(markup).length > 0);
  // A loop of which nothing is kept is reported with the other tags.
  const lists = new Map([
    ...loops.filter(([, markup]) => markup.trim()),
    ...marks.map(([node]) => [node, ''] as const),
  ]);
  const context = {
    site,
    theme,
    file: page.file,
    scope: proseScopeOf(site, page),
    lists,
    worded,
    leave: site.checkout.leave,
  };
  const own = withFileLinksResolved(toHtml(translate(body, context), page.file), page, site);
  const inLayouts = new Map(ofLayouts.filter(([, markup]) => markup.trim()));
  const laidOut = inOwnLayout(own, page, { ...context, lists: inLayouts });
  const after = laidOut === undefined ? [...inLayouts] : [...inLayouts].filter(([node]) => !descendants.has(node));
  return {
    html:
      submenuOf(site, theme, page) +
      mottoOf(page, context) +
      (laidOut ?? own) +
      toHtml([...marks, ...after].map(([, markup]) => markup).join('')),
    listed,
    printed,
    links: ofLayouts.flatMap(([node]) => (page.list ? [] : linksToWholeLists(node, site))),
    bibliographies: [...finder.found.values()].flatMap(({ bibliographies }) => bibliographies),
  };
}

/** An item may name a file of data for its layout, such as a member's CV. */
const isKeptFor = ({ list, data }: Entry, { file }: Entry): boolean =>
  !!list && /^_data\/.+\//.test(file) && Object.values(data).includes(stemOf(file));

/** A card needs a title or a picture. A table is none, and nor is one line, or one record that fills a page. */
function defiesCards(loop: Node, listed: Listed[]): boolean {
  const nodes = descendantsOf(loop);
  const isOfDocuments = listed.some(({ entry }) => entry.file.endsWith('.md') && entry.id);
  // Only Jekyll would give a document these.
  if (isOfDocuments && nodes.some(({ name, text }) => name !== 'text' && /\.(?:url|content|excerpt|date)\b/.test(text)))
    return false;
  // Its words would put a disguised address together again.
  if (nodes.some(({ text }) => /split: *['"]@/.test(text))) return false;
  if (listed.length === 0 || listed.some(({ section, entry }) => section ?? isDemo(entry))) return false;
  const markup = nodes.map(({ name, text }) => (name === 'text' ? text : name === 'output' ? '…' : '')).join('');
  const isOneLine =
    ONE_LINE.test(markup) &&
    childrenOf(loop)
      .flatMap(descendantsOf)
      .every(({ name }) => !/^(?:for|include)/.test(name));
  return (
    listed.some(({ entry }) => !makesCard(inLowerCase(entry.data))) ||
    markup.includes('<tr') ||
    isOneLine ||
    (listed.length === 1 && nodes.filter(({ name }) => name === 'for').length > 2)
  );
}

/** GitHub Pages turns a link to a Markdown file into one to its page. */
function withFileLinksResolved(html: string, page: Entry, { documents }: JekyllSite): string {
  return html.replace(/(?<=<a href=")[^":#]+\.md(?=["#])/g, (link) => {
    const path = posix.resolve('/', posix.dirname(page.file), unescape(link)).slice(1);
    return escape(documents.find(({ file }) => file === path)?.addresses[0] ?? '') || link;
  });
}

/** An include that shows the latest few of a list may link to the page with all of it. */
function linksToWholeLists({ name, text }: Node, { checkout }: JekyllSite): string[] {
  const source = name === 'include' ? checkout.text(`_includes/${readInclude(text).name}`) : '';
  const markup = parseTemplate(source).flatMap((node) => (node.name === 'text' ? node.text : []));
  return linksIn(markup.join(''))
    .filter(({ label, link }) => /\b(?:all|more)\b/i.test(label) && sectionNamed(`${label} ${link}`))
    .map(({ link }) => link);
}

/** `page` is the one that the lists are about, if any is. */
function withSections({ listed, bibliographies }: Lists, page: Entry | undefined): Listed[] {
  const topic = page && sectionOfPage(page);
  // Its records only head the parts of a bibliography.
  if (topic === 'papers' && bibliographies.length > 0 && [...listed.keys()].every(({ list }) => !sectionNamed(list)))
    return [];
  // A lab may keep its projects or its software where posts or talks are meant to go.
  const isOfWork = topic === 'projects' || SOFTWARE.test(textAt(page?.data, 'title') ?? '');
  // The notices of a course, say, are no news of the group.
  const isLocal = (entry: Entry): boolean =>
    entry.file === page?.file && page.addresses[0] !== '/' && !topic && sectionOfEntry(entry) === 'news';
  const isRepurposed = ({ list }: Entry): boolean =>
    list === 'posts' ? isOfWork : list === 'talks' && sectionNamed(textAt(page?.data, 'title')) === 'projects';
  const isOther = (entry: Entry): boolean =>
    isLocal(entry) ||
    (!!page && showsNoWork(page) && entry.list === 'portfolio') ||
    (COURSES.test(textAt(page?.data, 'title') ?? '') && entry.list === 'posts');
  const all = Array.from(listed.values(), (each) => ({
    ...each,
    // A menu beside the page of alumni has headings of its own.
    ...(MENU_FILE.test(each.entry.file) && each.entry.label && { headings: [each.entry.label] }),
    section: isRepurposed(each.entry) ? 'projects' : isOther(each.entry) ? undefined : sectionOf(each, topic),
  }));
  // Such a name is known by its company.
  for (const group of groupBy(all, ({ entry }) => entry.list).values()) {
    const [people, others] = partition(group, ({ section }) => section === 'people');
    if (people.length > 2 * others.length)
      for (const each of others)
        if (!each.section && ODD_NAME.test(textAt(each.entry.data, 'name') ?? '')) each.section = 'people';
  }
  const values = new Set(all.flatMap(({ section, entry }) => (section ? Object.values(entry.data) : [])));
  // It holds only the name of a group, which the items have too.
  const isGroup = ({ section, entry, headings }: Listed): boolean =>
    !section &&
    (Object.values(entry.data).every((value) => values.has(value)) ||
      (values.size > 0 && entry.data.title === (headings.at(-1) ?? '')));
  // A list of papers only looks its authors up.
  const looksUp = topic !== 'people' && all.some(({ section }) => section === 'papers');
  // As al-folio's articles have.
  const isByline = ({ entry }: Listed): boolean =>
    entry.list === 'authors' && entry.file === page?.file && topic !== 'people';
  // Such as a member's degrees, which are a part of that item.
  const isDetail = ({ section, entry }: Listed): boolean =>
    !section &&
    entry.file.endsWith('.md') &&
    entry.file !== page?.file &&
    all.some((other) => other.section && other.entry.id && other.entry.file === entry.file);
  return all.filter(
    (each) =>
      !isDetail(each) &&
      !isGroup(each) &&
      !isByline(each) &&
      !(looksUp && (each.section === 'people' || /^(?:co)?authors /.test(each.entry.list ?? ''))),
  );
}

/** Labs keep people in any list, even the one meant for projects, so the page that shows a list speaks first. */
function sectionOf({ entry, headings }: Listed, ofPage: Section | undefined): Section | undefined {
  const { list, data } = entry;
  const name = plainAt(data, 'name', 'member_name', 'title') ?? '';
  const isPerson = [name.replace(/\s*[,(].*/, ''), name.replace(',', '')].some(isPersonalName);
  const isTopic = /theses$/.test(list ?? '') && !has(data, 'name', 'author', 'student');
  const isUnderRank = headsPeople(headings.at(-1) ?? '') && startsWithName(plainAt(Object.values(data), '0') ?? '');
  const isGuest = ofPage !== 'people' && OF_AN_EVENT.test(headings.at(-1) ?? '') && !OWN_PEOPLE.test(list ?? '');
  if ((isGuest || headsNoPeople(headings.at(-1))) && sectionOfEntry(entry) === 'people') return undefined;
  if (ofPage === 'people' && (isPerson || isUnderRank) && !has(data, 'authors') && !isTopic) return 'people';
  if (MENU_FILE.test(entry.file) || namesOtherThings(list) || (ofPage === 'news' && EVENTS.test(list ?? '')))
    return undefined;
  if (ofPage === 'projects' && !sectionNamed(list) && isPublished(data) && has(data, 'authors')) return 'papers';
  if (ofPage === 'papers' && !sectionNamed(list) && textAt(data, 'title')) return 'papers';
  const isItem = ofPage === 'news' ? has(data, 'title', 'headline', 'date') : textAt(data, 'title', 'headline');
  return sectionOfEntry(entry) ?? (ofPage !== 'people' && isItem ? ofPage : undefined);
}
