import { noop } from 'es-toolkit/function';
import { textAt } from '../../formats/syntax/data.ts';
import type { Entry } from '../reading/entries.ts';
import { elementsIn, htmlOf, nodesOf, toHtml } from '../reading/html.ts';
import { translate } from './prose.ts';
import type { JekyllSite } from './site.ts';
import { type Node, parseTemplate, readInclude } from './template.ts';
import type { Theme } from './theme.ts';
import { layoutsOf, scopeOf, templateOf } from './walker.ts';

// The parts that every page of a site has.

const HEADER = /^_includes\/(?:header|nav|navbar|navigation|masthead|menu)\.\w+$/;

function markupOf(nodes: Node[], site: JekyllSite, theme: Theme, unrollsRecords = false): string {
  const page = { file: '', data: {}, body: '', addresses: [] };
  const scope = scopeOf(site, page);
  return translate(nodes, { site, theme, file: page.file, scope, lists: new Map(), leave: noop, unrollsRecords });
}

export function headerOf(site: JekyllSite, theme: Theme): string {
  const { checkout } = site;
  const own = checkout.matching(HEADER);
  const files = own.length > 0 ? own : checkout.matching(/^_layouts\/default\./).slice(0, 1);
  return files.map((file) => markupOf(parseTemplate(checkout.text(file)), site, theme)).join('');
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
    .map((name) => markupOf(parseTemplate(templateOf(site, theme, `_includes/${name}`).body), site, theme, true));
  const typed = (): string => htmlOf(elementsIn(nodesOf(markupOf(nodes, site, theme, true)), 'footer'));
  const contact = theme.contact?.(site, home?.data ?? {}) ?? '';
  return toHtml(`${included.join('').trim() || typed()}<p>${contact}</p>`, '.html');
}
