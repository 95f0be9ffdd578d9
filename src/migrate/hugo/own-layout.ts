import { dropRightWhile } from 'es-toolkit/array';
import { escape } from 'es-toolkit/string';
import { textAt, textsAt } from '../../formats/syntax/data.ts';
import { unique } from '../../support/collections.ts';
import { IMAGE } from '../addresses.ts';
import { type Entry, isSectionPage } from '../reading/entries.ts';
import { anchor, figure, headingLevel, htmlOf, linksIn, withoutUnseen } from '../reading/html.ts';
import { toHtml } from '../reading/markdown.ts';
import type { HugoSite } from './site.ts';
import { blocksTypedIn, certainActionsOf, certainMarkupOf, GAP } from './certain.ts';
import { mayFilter } from './filters.ts';
import { withPartials } from './steps.ts';

/** The parts of a whole document that are not its page's own. */
const FRAME = /<(head|style|nav|footer)\b.*?<\/\1>/gs;
const LOOP_OF_GROUPS = /^range [$\w]*\.Params\.((?:content\.)?user_groups\w*)$/;

const firstLayout = (names: string[], { layouts }: HugoSite): string | undefined =>
  names.map((name) => layouts.get(`layouts/${name}.html`)).find((layout) => layout !== undefined);

/** The layout that a site wrote for one page, in Hugo's order of lookup. */
export function listLayoutOf({ list, id, data, file }: Entry, site: HugoSite): string | undefined {
  const type = textAt(data, 'type') ?? id;
  const ofSection = isSectionPage({ file }) ? [`${type}/${type}`, `${type}/section`] : [];
  return list ? undefined : firstLayout([...ofSection, `${type}/list`], site);
}

/** A layout may draw its page as one of the theme's widgets. */
export function widgetsOfLayout(page: Entry, site: HugoSite): string[] {
  return certainActionsOf(listLayoutOf(page, site)).flatMap(
    (action) => /\bpartial "widgets\/(\w+)/.exec(action)?.[1] ?? [],
  );
}

/** The groups of people that a layout goes through, as a copy of the theme's widget does, if it passes over nobody. */
export function groupsOfLayout(page: Entry, site: HugoSite): string[] {
  const layout = withPartials(listLayoutOf(page, site) ?? '', site.layouts);
  if (!layout.includes('"authors"') || mayFilter(layout)) return [];
  return certainActionsOf(layout).flatMap((action) => {
    const path = LOOP_OF_GROUPS.exec(action)?.[1];
    return path ? textsAt(page.data, path) : [];
  });
}

export function linksOfLayout(page: Entry, site: HugoSite): string {
  return linksIn(certainMarkupOf(listLayoutOf(page, site), site.config))
    .filter(({ link, label }) => !`${link}${label}`.includes(GAP))
    .map(({ link, label }) => `<p>${anchor(link, escape(label))}</p>`)
    .join('');
}

/** Of a lab's copy of the theme's footer. Its headings only named its columns. */
export function textOfOwnFooter({ config, layouts }: HugoSite): string {
  const frame = layouts.get('layouts/partials/site_footer.html');
  const block = `components/footers/${textAt(config, 'params.footer.block') ?? 'minimal'}`;
  const hasBlock = !frame || frame.includes('components/footers/');
  const blocks = [frame, hasBlock ? layouts.get(`layouts/partials/${block}.html`) : undefined].flatMap((layout) =>
    blocksTypedIn(layout, config),
  );
  return htmlOf(blocks.filter((each) => !headingLevel(each)));
}

/** A home page of blocks has the theme's layout, and one of another type may have that type's. */
export function homeLayoutOf({ addresses, data }: Entry, site: HugoSite): string | undefined {
  const type = textAt(data, 'type');
  if (addresses[0] !== '/' || type === 'landing' || type === 'widget_page') return undefined;
  return firstLayout([`${type}/index`, `${type}/home`, `${type}/list`, 'index', 'home'], site);
}

/** A heading at its end stood over a loop. */
export const textOfHomeLayout = (page: Entry, site: HugoSite): string =>
  htmlOf(
    dropRightWhile(
      blocksTypedIn(homeLayoutOf(page, site)?.replace(FRAME, ''), site.config),
      (block) => headingLevel(block) > 0,
    ),
  );

/** The HTML of a layout, if it takes no data. It may be typed as a whole document. */
export function plainLayout(markup: string | undefined): string | undefined {
  if (markup === undefined || markup.includes('{{')) return undefined;
  return toHtml(withoutUnseen(markup.replace(FRAME, '')), '.html');
}

/** What is typed into the layout that a list's page names, if that takes no data but the page's own. */
export function textOfOwnLayout({ list, data }: Entry, { layouts }: HugoSite): string {
  const markup = list ? undefined : layouts.get(`layouts/section/${textAt(data, 'layout')}.html`);
  const typed = markup?.replace(/\{\{-? *(?:define .*?|partial .*?|end|\.Content|\.Title|\.Description) *-?\}\}/g, '');
  return plainLayout(typed) ?? '';
}

/** The partials of plain HTML that a site's own layout of a block calls. */
export function textOfBlockLayout(name: string, { layouts }: HugoSite): string {
  return certainActionsOf(layouts.get(`layouts/partials/blocks/${name}.html`))
    .flatMap((action) => layouts.get(`layouts/partials/${/^partial "(.+?)(?:\.html)?"/.exec(action)?.[1]}.html`) ?? [])
    .flatMap((markup) => plainLayout(markup) ?? [])
    .join('');
}

/** A list of pictures in a page's front matter, which the layout of its section goes through. */
export function picturesOfLayout({ list, data }: Entry, { layouts }: HugoSite): string {
  const fields = certainActionsOf(layouts.get(`layouts/${list}/single.html`)).map(
    (action) => /^(?:range|with) .*\.Params\.(\w+)$/.exec(action)?.[1],
  );
  const pictures = unique(fields).flatMap((field) => (Array.isArray(data[field]) ? textsAt(data, field) : []));
  return toHtml(pictures.map((picture) => (IMAGE.test(picture) ? figure(picture) : '')).join(''));
}
