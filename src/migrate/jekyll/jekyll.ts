import { noop } from 'es-toolkit/function';
import { has, textAt } from '../../formats/syntax/data.ts';
import { unique } from '../../support/collections.ts';
import { pictureFile } from '../addresses.ts';
import type { Checkout } from '../checkout.ts';
import type { Hosting, Section } from '../model.ts';
import { listMarkup } from '../reading/cards.ts';
import type { Entry } from '../reading/entries.ts';
import { elementsIn, linksIn, listMark, nodesOf, plainAt, toHtml, wordsIn } from '../reading/html.ts';
import type { Listed, Site, View } from '../reading/survey.ts';
import { isPersonalName, isPublished, sectionNamed, sectionOfEntry, sectionOfPage } from '../reading/vocabulary.ts';
import { withoutBibtexInput } from './bibtex-js.ts';
import { ListFinder, type Lists, scopeOf, templateOf } from './lists.ts';
import { dataMenu } from './menus.ts';
import { translate } from './prose.ts';
import { type JekyllSite, readJekyll } from './site.ts';
import { descendantsOf, type Node, parseTemplate } from './template.ts';
import type { Theme } from './theme.ts';

const HEADER = /^_includes\/(?:header|nav|navbar|navigation|masthead|menu)\.\w+$/;
/** These stay pages, wherever they are listed. */
const OTHER_LISTS =
  /(?:^|[ _-])(?:talks|teaching|courses|patents|awards|activities|theses|jobs|funders|sponsors|partners)$/i;
const SOFTWARE = /\b(?:software|tools)\b/i;
const SAMPLE_TITLE = /^(?:blank|The Allan Lab)$/;
const WHITE = /(?:fill|stroke)(?:="|: ?)(?:#fff(?:fff)?|white)\b/i;

export function jekyllSite(checkout: Checkout, theme: Theme): Site {
  const site = readJekyll(checkout);
  theme.complete?.(site);
  const { config, documents } = site;
  const home = documents.find(({ addresses }) => addresses[0] === '/');
  const hosting = hostingOf(site, theme);
  const [frame = ''] = checkout.matching(/^_layouts\/default\./);
  const header = (checkout.matching(HEADER).length > 0 ? checkout.matching(HEADER) : [frame])
    .map((file) => {
      const scope = scopeOf(site, { file, data: {}, body: '', addresses: [] });
      return translate(parseTemplate(checkout.text(file)), { site, theme, file, scope, lists: new Map(), leave: noop });
    })
    .join('');
  const menu = theme.menu(site, linksIn(header));
  const picture = (...names: (string | undefined)[]): string | undefined =>
    names.map((name) => pictureFile(name, hosting)).find(Boolean);
  const owner = home && theme.owner?.(site, home.data);
  const profile = textAt(home?.data, 'profile.image');
  const logo = picture(
    textAt(config, 'logo', 'logo.desktop'),
    elementsIn(nodesOf(header), 'img')[0]?.attribs.src,
    ...checkout.matching(/^(?:images|assets\/(?:img|images))\/logo\.\w+$/),
  );
  const favicon = picture(textAt(config, 'icon', 'favicon'), ...checkout.matching(/^(?:images\/)?(?:fav)?icon\.\w+$/));
  const isLostOnWhite = favicon && theme.hasDarkHeader && logo?.endsWith('.svg') && WHITE.test(checkout.text(logo));
  if (isLostOnWhite) checkout.leave({ file: logo ?? '' }, 'A logo in white, whose place the icon takes');
  return {
    title: titleOf(site, header),
    description: plainAt(config, 'description'),
    language: textAt(config, 'lang', 'locale'),
    images: {
      logo: isLostOnWhite ? favicon : logo,
      favicon,
      picture: owner ? undefined : picture(profile),
    },
    hosting,
    // A lab may have moved its template's menu into data.
    menu: menu.some(({ link }) => /^\/?\w[^:]*$/.test(link)) ? menu : [...dataMenu(site), ...menu],
    linkFields: unique(
      checkout
        .matching(/^_layouts\/bib/)
        .flatMap((file) => checkout.text(file).match(/(?<=href="\{\{ ?entry\.)\w+/g) ?? []),
    ),
    documents: documents.filter(({ addresses }) => addresses.length > 0),
    view(document) {
      const view = viewOf(site, theme, document, hosting);
      const entry = { file: '_config.yml', data: owner ?? {}, list: 'people', body: '', addresses: [] };
      if (owner && document === home) view.listed.push({ entry, section: 'people', headings: [] });
      return view;
    },
  };
}

/** A lab may leave its template's title in the settings, and type its own into the header. */
function titleOf(site: JekyllSite, header: string): string | undefined {
  const title = plainAt(site.config, 'title', 'name');
  if (title && !SAMPLE_TITLE.test(title)) return title;
  const brand = elementsIn(nodesOf(header), 'a').find(({ attribs }) => attribs.class?.includes('navbar-brand'));
  return fullName(site) || wordsIn(brand ?? []) || undefined;
}

export const fullName = ({ config }: JekyllSite): string =>
  ['first_name', 'middle_name', 'last_name'].flatMap((part) => textAt(config, part) ?? []).join(' ');

function hostingOf({ checkout, config, served }: JekyllSite, { folders = [] }: Theme): Hosting {
  const domain = checkout.text('CNAME').trim();
  const url = textAt(config, 'url');
  return {
    urls: unique([
      domain ? `https://${domain}` : undefined,
      url && url.replace(/\/$/, '') + (textAt(config, 'baseurl') ?? ''),
    ]),
    files: served,
    folders,
  };
}

function viewOf(site: JekyllSite, theme: Theme, page: Entry, hosting: Hosting): View {
  const finder = new ListFinder(site, theme, page);
  const scripted = withoutBibtexInput(page, hosting);
  const body = parseTemplate(scripted.body);
  finder.search(body);
  const inBody = new Set(finder.found.keys());
  const layouts = layoutsOf(site, theme, textAt(page.data, 'layout'));
  for (const layout of layouts) finder.search(layout);

  const listed: Listed[] = [];
  const topic = sectionOfPage(page);
  const isOfWork = topic === 'projects' || SOFTWARE.test(textAt(page.data, 'title') ?? '');
  const descendants = new Set(layouts[0]?.flatMap(descendantsOf));
  const markupOf = (node: Node, lists: Lists): string => {
    // Of the layouts, only the page's own is about it. The frame also lists menus, and the latest news beside any page.
    const isOwn = inBody.has(node) || (!page.list && layouts.length > 1 && descendants.has(node));
    const all = Array.from(lists.listed.values(), (each) => ({
      ...each,
      // A lab may keep its projects or its software where posts are meant to go.
      section:
        isOwn && isOfWork && each.entry.list === 'posts' ? 'projects' : sectionOf(each, isOwn ? topic : undefined),
    }));
    const kept = all.filter(
      ({ section }) => inBody.has(node) || (!page.list && (section ?? (isOwn && node.name === 'for'))),
    );
    listed.push(...kept);
    const inText = kept.filter(({ section }) => inBody.has(node) || !section || section === topic);
    return (lists.bibliographies.length > 0 ? listMark('papers') : '') + listMarkup(inText);
  };
  const lists = new Map(Array.from(finder.found, ([node, found]) => [node, markupOf(node, found)]));
  const context = { site, theme, file: page.file, scope: scopeOf(site, page), lists, leave: site.checkout.leave };
  const ofLayouts = [...lists].flatMap(([node, markup]) => (inBody.has(node) ? [] : markup));
  const own = toHtml(translate(body, context), page.file);
  // A home page with nothing in it has its words in its layout.
  const isInLayout = page.addresses[0] === '/' && !own.trim();
  const words = (isInLayout ? (layouts[0] ?? []) : []).filter(
    ({ name, text }) => name === 'text' || (name === 'output' && text !== 'content'),
  );
  return {
    html: own + toHtml(translate(words, context), '.html') + toHtml(ofLayouts.join('')),
    listed,
    bibliographies: [scripted, ...finder.found.values()].flatMap(({ bibliographies }) => bibliographies),
  };
}

/** A layout, and those around it. */
function layoutsOf(site: JekyllSite, theme: Theme, name: string | undefined, seen: string[] = []): Node[][] {
  if (!name || seen.includes(name)) return [];
  const { data, body } = templateOf(site, theme, `_layouts/${name}`);
  return [parseTemplate(body), ...layoutsOf(site, theme, textAt(data, 'layout'), [...seen, name])];
}

/** Labs keep people in any list, even the one meant for projects, so the page that shows a list speaks first. */
function sectionOf({ entry }: Listed, ofPage: Section | undefined): Section | undefined {
  const { list, data } = entry;
  const isPerson = isPersonalName(plainAt(data, 'name', 'title')?.replace(/\s*[,(].*/, '') ?? '');
  if (ofPage === 'people' && isPerson) return 'people';
  if (OTHER_LISTS.test(list ?? '')) return undefined;
  if (ofPage === 'projects' && !sectionNamed(list) && isPublished(data) && has(data, 'authors')) return 'papers';
  if (ofPage === 'papers' && !sectionNamed(list) && textAt(data, 'title')) return 'papers';
  return sectionOfEntry(entry) ?? (ofPage !== 'people' && textAt(data, 'title', 'headline') ? ofPage : undefined);
}
