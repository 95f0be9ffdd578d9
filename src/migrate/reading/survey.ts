import { partition } from 'es-toolkit/array';
import { textAt } from '../../formats/syntax/data.ts';
import { groupBy } from '../../support/collections.ts';
import { pageFinder, pageKey } from '../addresses.ts';
import type { Bibliography, OldSite, Section } from '../model.ts';
import type { Leave } from '../omissions.ts';
import { isDemo, isDemoPage, isDemoRoster } from './demo.ts';
import { type Data, type Entry, isProfile, isSectionPage, isUnlisted } from './entries.ts';
import { fieldsIn, inFolder, type Printed, surePrinting, withPrinted } from './fields.ts';
import { reportHidden } from './hidden.ts';
import { blocksOf, isListMark, linksIn } from './html.ts';
import { toHtml } from './markdown.ts';
import { takeScriptedPapers } from './scripted-papers.ts';
import { reportUnlisted, type Stock } from './unlisted.ts';
import { LINK_FIELDS, PICTURE_FIELDS, SUMMARY_FIELDS } from './usual-fields.ts';
import { sectionOfEntry, sectionOfPage } from './sections.ts';
import {
  headsPeople,
  namesAlumni,
  namesCollaborators,
  namesFinished,
  namesOneKind,
  sectionNamed,
} from './vocabulary.ts';

/** An entry as a page lists it. */
export interface Listed {
  entry: Entry;
  section?: Section;
  /** The headings above it, outermost first. */
  headings: string[];
  /** The fields that the page uses, where that is known. */
  fields?: Set<string>;
  /** The words of the link that led to it, where no list did. A template's link has none. */
  linkText?: string;
  /** The texts of those that it, or the entry's own page, prints. */
  printed?: Printed;
}

export const asListed = (entry: Entry): Listed => ({ entry, section: sectionOfEntry(entry), headings: [] });

/** What one document shows. */
export interface View {
  html: string;
  listed: Listed[];
  bibliographies: Bibliography[];
  printed: Map<Entry, Printed>;
  /** Those beside a list in its frame, such as "all news". */
  links?: string[];
}

/** A site as its generator sees it. */
export interface Site
  extends
    Stock,
    Pick<
      OldSite,
      | 'title'
      | 'description'
      | 'language'
      | 'images'
      | 'logoReplacesTitle'
      | 'bibtexFolder'
      | 'hosting'
      | 'menu'
      | 'forwards'
      | 'footer'
    > {
  /** Its own template for an entry of BibTeX, which tells the fields that were on show. */
  bibtexLayout?: string;
  /** Whether that template surely printed nothing of an entry with these fields. */
  hidesEntry?: (fieldOf: (name: string) => string) => boolean;
  /** Where an entry of BibTeX had a page of its own. */
  addressOfEntry?: (key: string) => string | undefined;
  /** The group's own accounts elsewhere, as a person's record would name them. */
  profiles?: Data;
  /** Every field that its templates name, in lower case. */
  fieldsNamed: ReadonlySet<string>;
  /** All that have an address, but for drafts. */
  documents: Entry[];
  view(document: Entry): View;
}

export interface Survey {
  views: Map<Entry, View>;
  /** Each entry once, where it was first met. */
  shown: Map<Entry, Listed>;
}

/** Goes through a site as a visitor would, from its home page and its menu. What it never meets was not on show. */
export function survey(site: Site, leave: Leave): Survey {
  completeAddresses(site);
  const pageAt = pageFinder(partition(site.documents, isDemoRoster).flat(), ({ addresses }) => addresses, site.hosting);
  const shown = new Map<Entry, Listed>();
  const views = new Map<Entry, View>();
  const demos = new Set<Entry>();
  const followed = new Set<Entry>();
  const ofMembers: Entry[] = [];
  /** Under a heading of their section's own page. */
  const grouped = new Set<Entry>();

  const meet = (listed: Listed, page?: Entry): void => {
    const { entry, section, fields } = listed;
    const known = shown.get(entry);
    if (isDemo(entry)) demos.add(entry);
    else if (!known?.section && (section ?? !known)) shown.set(entry, { printed: known?.printed, ...listed });
    else if (known) {
      known.fields &&= fields && new Set([...known.fields, ...fields]);
      if (page && isBetterPlace(page, listed, known, grouped.has(entry))) {
        shown.delete(entry);
        shown.set(entry, { ...known, headings: listed.headings });
      }
    }
    if (page && listed.headings.length > 0 && sectionOfPage(page) === section) grouped.add(entry);
  };
  const hasRoster = (): boolean =>
    [...shown.values()].some(({ section, headings }) => section === 'people' && headings.length > 0);
  const follow = (link: string, from?: Entry, linkText?: string): void => {
    const entry = pageAt(link, from?.addresses[0]);
    if (entry) followed.add(entry);
    if (!entry || shown.has(entry)) return;
    // A post that is hidden from its list stays out of the new one. A post may link to the profile of someone who is no member.
    const isOnlyAPage = isUnlisted(entry.data) || (isProfile(entry) && !!from?.list && hasRoster());
    meet(isOnlyAPage ? { entry, headings: [] } : { ...asListed(entry), linkText });
  };

  for (const link of ['/', ...site.menu.map((item) => item.link)]) follow(link);
  const inFooter = [...site.footer.links, ...linksIn(site.footer.notes.flat().join(''))];
  for (const { link } of inFooter) follow(link);
  const visit = (entry: Entry): void => {
    const scripted = takeScriptedPapers(entry, site.hosting);
    reportHidden(entry, leave);
    const view = site.view(entry);
    view.bibliographies.push(...scripted);
    // A sample page still shows the site's own lists.
    if (isDemoPage(entry)) demos.add(entry);
    if (demos.has(entry)) view.html = '';
    views.set(entry, view);
    // A member's page only picks from the group's papers, where those have been met.
    const picksOnly =
      shown.get(entry)?.section === 'people' && [...shown.values()].some(({ section }) => section === 'papers');
    for (const listed of view.listed)
      if (!picksOnly || listed.section !== 'papers' || shown.has(listed.entry)) meet(underTitle(listed, entry), entry);
      else ofMembers.push(listed.entry);
    for (const { entry: each } of view.listed) if (each.addresses.length === 0) each.base ??= entry.addresses[0];
    const links = [...(view.links ?? []), textAt(entry.data, 'link', 'url') ?? ''];
    for (const [each, printed] of view.printed) {
      const listed = shown.get(each);
      if (!listed) continue;
      listed.printed = withPrinted(listed.printed, printed);
      links.push(...linksPrinted(printed));
    }
    for (const { link, label } of linksIn(view.html)) follow(link, entry, label);
    for (const link of links) follow(link, entry, '');
  };
  // A list may lead to the pages of some members only. One that seems to lead to none may make its links in its own way.
  const isOutOfReach = (entry: Entry): boolean =>
    entry.reach === 'none' &&
    !followed.has(entry) &&
    shown.get(entry)?.section === 'people' &&
    (entry.addresses.length === 0 ||
      [...shown.keys()].some(({ list, reach }) => reach === 'linked' && list === entry.list));
  for (let count = -1; count < views.size;) {
    count = views.size;
    // A map's iterator also visits what is added on the way.
    for (const entry of shown.keys()) if (!views.has(entry) && !isOutOfReach(entry)) visit(entry);
  }
  for (const entry of [...shown.keys()].filter((each) => !views.has(each)))
    if (entry.body.trim()) leave(entry, 'unprinted-text');

  for (const listed of strayLinked([...shown.values()])) listed.section = undefined;
  for (const [entry, view] of views) if (isIndex(entry, view)) shown.set(entry, { entry, headings: [] });
  for (const entry of demos) leave(entry, 'demo', textAt(entry.data, 'title', 'name'));
  const forwarding = new Set(site.forwards?.map(({ addresses }) => pageAt(addresses[0])));
  for (const entry of site.documents)
    if (
      !shown.has(entry) &&
      !demos.has(entry) &&
      !forwarding.has(entry) &&
      !/404/.test(entry.file) &&
      !entry.isImplied &&
      !isPartOfFrame(entry)
    )
      leave(entry, 'unlinked-page');
  for (const entry of ofMembers.filter((each) => !shown.has(each)))
    leave(entry, 'other-member-paper', textAt(entry.data, 'title', 'id'));
  reportUnlisted(site, [...shown.keys(), ...ofMembers], leave);
  return { views, shown };
}

/** A dropdown's file and those of the home page's widgets are no pages of their own. */
const isPartOfFrame = ({ file, data }: Entry): boolean =>
  file.endsWith('/home/index.md') ||
  (!!data.widget && file.startsWith('content/home/')) ||
  (!!data.dropdown && !!data.nav);

/** The page of a list, or of a part of one, may be kept among its items. */
function isIndex({ list, data, file }: Entry, { listed, html }: View): boolean {
  const saysMore = !!textAt(data, ...SUMMARY_FIELDS, ...PICTURE_FIELDS) || !blocksOf(html).every(isListMark);
  // Hugo's page for a folder with nothing in it yet. A profile has that name too.
  const facts = Object.keys(data).filter((key) => /^(?:date|links|url_\w+)$/.test(key) || LINK_FIELDS.includes(key));
  const isEmpty =
    isSectionPage({ file }) &&
    sectionNamed(list) !== 'people' &&
    facts.every((key) => fieldsIn(data[key]).length === 0);
  return !!list && !saysMore && (listed.length > 0 || isEmpty) && listed.every(({ entry }) => entry.list === list);
}

/** A lab may keep its people in the list that is meant for projects. One of them whom only a link leads to is no project. */
function strayLinked(shown: Listed[]): Listed[] {
  const [linked, listed] = partition(shown, ({ linkText }) => linkText !== undefined);
  const sections = groupBy(listed, ({ entry }) => entry.list);
  const isRepurposed = ({ entry, section }: Listed): boolean =>
    sections.get(entry.list ?? '')?.every((other) => other.section && other.section !== section) ?? false;
  return linked.filter(isRepurposed);
}

/** What was first met by a link, or in a block of another page, still takes its place on its section's own. */
function isBetterPlace(page: Entry, { headings }: Listed, known: Listed, isGrouped: boolean): boolean {
  if (!['people', 'projects'].includes(known.section ?? '') || headings.length === 0 || page.list) return false;
  if (known.headings.length === 0) return true;
  const isAboutAlumni = [...known.headings, textAt(page.data, 'title'), page.addresses[0]].some(namesAlumni);
  return sectionOfPage(page) === known.section && !isGrouped && !isAboutAlumni && !known.headings.some(namesFinished);
}

/** The title of a page such as "Directors" heads whoever has no other heading there. */
function underTitle(listed: Listed, { data, list, addresses: [address = ''] }: Entry): Listed {
  if (address === '/') return listed;
  const own = textAt(data, 'title') ?? '';
  // A playful title, such as "Escapees", leaves it to the address.
  const title = /\/alumni(?:\/|\.html)?$/i.test(address) && !headsPeople(own) ? 'Alumni' : own;
  const hasOwnGroup = !!(listed.entry.label ?? textAt(listed.entry.data, 'category', 'group')) && !namesAlumni(title);
  const isUnder =
    listed.section === 'people' && listed.headings.length === 0 && !list && namesOneKind(title) && !hasOwnGroup;
  const isOfOthers = listed.section === 'people' && !list && namesCollaborators(title) && listed.headings.length === 1;
  return isUnder || isOfOthers ? { ...listed, headings: [title, ...listed.headings] } : listed;
}

function completeAddresses({ documents, menu, hosting }: Site): void {
  const pageAt = pageFinder(documents, ({ addresses }) => addresses, hosting);
  // A menu may still name a page by its file, after the page was given another address.
  for (const { link } of menu.filter((item) => !pageAt(item.link)))
    documents.find(({ list, id }) => !list && pageKey(link) === `/${id}`)?.addresses.push(pageKey(link));
  // The page that the root redirects to is the home page.
  const home = pageAt('/');
  if (home && home.addresses[0] !== '/') home.addresses.unshift('/');
}

/** The links that were surely on show. A template may have put one together from a field. */
function linksPrinted(printed: Printed): string[] {
  return [...printed.keys()].flatMap((text) => {
    const printing = surePrinting(printed, text);
    if (printing?.isLink) return inFolder(text, printing);
    return printing && /\]\(|<a\s/.test(text) ? linksIn(toHtml(text)).map(({ link }) => link) : [];
  });
}
