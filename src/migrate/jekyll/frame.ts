import { noop } from 'es-toolkit/function';
import { has, textAt } from '../../formats/syntax/data.ts';
import { unique } from '../../support/collections.ts';
import { pageKey } from '../addresses.ts';
import type { MenuItem } from '../model.ts';
import type { Entry } from '../reading/entries.ts';
import { bareLink, elementsIn, htmlOf, linksIn, nodesOf, rowOf } from '../reading/html.ts';
import { toHtml } from '../reading/markdown.ts';
import { type Context, translate } from './prose.ts';
import type { JekyllSite } from './site.ts';
import { descendantsOf, type Node, parseTemplate, readInclude } from './template.ts';
import type { Theme } from './theme.ts';
import { layoutsOf, scopeOf, templateOf } from './walker.ts';

// The parts that every page of a site has.

const HEADER = /^_includes\/(?:header|nav|navbar|navigation|masthead|menu)\.\w+$/;

const LOOP_OF_SETTINGS = /^(?![^]*\bsite\.pages\b)[^]*\bin site\.(?!data\b)\w*(?:nav|menu)/;
const MENU = /^\S*(?:header|nav|menu)/;
const HERO_FIELDS = ['hero_image', 'header.overlay_image'];
const ANY_PAGE: Entry = { file: '', data: {}, body: '', addresses: [] };

function markupOf(
  nodes: Node[],
  site: JekyllSite,
  theme: Theme,
  { page = ANY_PAGE, unrolls }: { page?: Entry } & Pick<Context, 'unrolls'> = {},
): string {
  const scope = scopeOf(site, page);
  return translate(nodes, { site, theme, file: page.file, scope, lists: new Map(), leave: noop, unrolls });
}

export function headerOf(site: JekyllSite, theme: Theme): string {
  const { checkout } = site;
  const own = checkout.matching(HEADER);
  const files = own.length > 0 ? own : checkout.matching(/^_layouts\/default\./).slice(0, 1);
  // A menu in the site's data is read as such, as is one of its pages. So only one in its settings is spelt out.
  const unrolls = files.some((file) => LOOP_OF_SETTINGS.test(checkout.text(file))) ? 'records' : undefined;
  return files.map((file) => markupOf(parseTemplate(checkout.text(file)), site, theme, { unrolls })).join('');
}

/** The links of the menu that a page's layouts give it. */
function linksAround(site: JekyllSite, theme: Theme, page: Entry): MenuItem[] {
  const nodes = layoutsOf(site, theme, textAt(page.data, 'layout')).flat();
  const menus = nodes.filter((node) =>
    descendantsOf(node).some(({ name, text }) => name === 'include' && MENU.test(text)),
  );
  return linksIn(markupOf(menus, site, theme, { page }));
}

/** Some pages may have a menu with more in it than the home page's, as the parts of a section do. */
export function submenuOf(site: JekyllSite, theme: Theme, page: Entry): string {
  const home = site.documents.findLast(({ addresses }) => addresses[0] === '/');
  if (!home || page.list) return '';
  const known = linksAround(site, theme, home);
  const isKnown = ({ link }: MenuItem): boolean => known.some((each) => pageKey(each.link) === pageKey(link));
  const links = linksAround(site, theme, page).filter(({ label, link }) => label && link.startsWith('/'));
  // The main menu leads to the first part under the name of the whole.
  const isPart = (item: MenuItem, at: number): boolean =>
    !isKnown(item) || (known.every(({ label }) => label !== item.label) && !isKnown(links[at + 1] ?? item));
  return known.length > 0 ? rowOf(links.filter(isPart).map(({ label, link }) => bareLink(link, label))) : '';
}

/** The pictures that the home page's layouts put at its head: a carousel's first, a banner or a backdrop. */
export function bannersOf(site: JekyllSite, theme: Theme, page: Entry | undefined): string[] {
  const nodes = layoutsOf(site, theme, textAt(page?.data, 'layout')).flat();
  const headers = nodes.flatMap(({ name, text }) => {
    const file = name === 'include' ? `_includes/${readInclude(text).name}` : '';
    return HEADER.test(file) ? parseTemplate(site.checkout.text(file)) : [];
  });
  const markup = markupOf([...nodes, ...headers], site, theme, { page });
  const [slide] = elementsIn(nodesOf(/class="[^"]*carousel.*/s.exec(markup)?.[0] ?? ''), 'img');
  const pictures = elementsIn(nodesOf(markup), 'img');
  const banner = pictures.find(({ attribs }) => /banner/i.test(`${attribs.alt} ${attribs.class}`));
  const backdrop = /style="[^"]*background-image: *url\('?([^')]+)/.exec(markup)?.[1];
  const isOfGem = nodes.length === 0 && has(site.config, 'theme', 'remote_theme');
  const isPrinted = (field: string): boolean =>
    [...site.templates.values()].some((text) => text.includes(`page.${field}`));
  const heroes = HERO_FIELDS.filter((field) => textAt(page?.data, field) && (isOfGem || isPrinted(field)));
  const own = pictures.find(({ attribs }) => attribs.src === textAt(page?.data, 'image'));
  return unique([slide?.attribs.src, banner?.attribs.src, own?.attribs.src, backdrop, textAt(page?.data, ...heroes)]);
}

export function iconsOf(site: JekyllSite, theme: Theme): string[] {
  const heads = site.checkout.matching(/^_(?:includes\/head|layouts\/default)\.\w+$/);
  const markup = heads.map((file) => markupOf(parseTemplate(site.checkout.text(file)), site, theme)).join('');
  return elementsIn(nodesOf(markup), 'link').flatMap(({ attribs: { rel = '', href = '' } }) =>
    /(?:^| )icon/.test(rel) ? href : [],
  );
}

/** What the home page's layouts include as their footer, or have typed in. */
export function footerMarkupOf(site: JekyllSite, theme: Theme, home: Entry | undefined): string {
  const nodes = layoutsOf(site, theme, textAt(home?.data, 'layout')).flat();
  const included = nodes
    .flatMap(({ name, text }) => (name === 'include' ? readInclude(text).name : []))
    .filter((name) => name.includes('footer'))
    .map((name) =>
      markupOf(parseTemplate(templateOf(site, theme, `_includes/${name}`).body), site, theme, { unrolls: 'records' }),
    );
  const typed = (): string =>
    htmlOf(elementsIn(nodesOf(markupOf(nodes, site, theme, { unrolls: 'records' })), 'footer'));
  const contact = theme.contact?.(site, home?.data ?? {}) ?? '';
  return toHtml(`${included.join('').trim() || typed()}<p>${contact}</p>`, '.html');
}
