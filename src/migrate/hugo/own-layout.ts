import { escape } from 'es-toolkit/string';
import { textAt, textsAt } from '../../formats/syntax/data.ts';
import { unique } from '../../support/collections.ts';
import { IMAGE } from '../addresses.ts';
import type { Entry } from '../reading/entries.ts';
import { anchor, figure, linksIn, toHtml } from '../reading/html.ts';
import type { HugoSite } from './site.ts';

/** The layout that a site wrote for one page, as far as it stands under no condition. */
function certainLayoutOf({ list, id, data }: Entry, { layouts }: HugoSite): string {
  const layout = list ? undefined : layouts.get(`layouts/${textAt(data, 'type') ?? id}/list.html`);
  return layout?.split(/\{\{-? *(?:if|with|range)\b/)[0] ?? '';
}

/** A layout may draw its page as one of the theme's widgets. */
export function widgetsOfLayout(page: Entry, site: HugoSite): string[] {
  return certainLayoutOf(page, site).match(/(?<=partial "widgets\/)\w+/g) ?? [];
}

export function linksOfLayout(page: Entry, site: HugoSite): string {
  return linksIn(certainLayoutOf(page, site))
    .filter(({ link, label }) => !`${link}${label}`.includes('{{'))
    .map(({ link, label }) => `<p>${anchor(link, escape(label))}</p>`)
    .join('');
}

/** The partials of plain HTML that a site's own layout of a block calls, under no condition. */
export function textOfBlockLayout(name: string, { layouts }: HugoSite): string {
  const actions = layouts.get(`layouts/partials/blocks/${name}.html`)?.match(/(?<=\{\{-? *)\w[^}]*/g) ?? [];
  let depth = 0;
  return actions
    .flatMap((action) => {
      depth += Number(/^(?:if|with|range|define|block)\b/.test(action)) - Number(/^end\b/.test(action));
      const partial = /^partial "(.+?)(?:\.html)?"/.exec(action)?.[1];
      const markup = depth === 0 ? layouts.get(`layouts/partials/${partial}.html`) : undefined;
      return markup && !markup.includes('{{') ? toHtml(markup.replace(/<head>.*<\/head>/s, ''), '.html') : [];
    })
    .join('');
}

/** A list of pictures in a page's front matter, which the layout of its section goes through. */
export function picturesOfLayout({ list, data }: Entry, { layouts }: HugoSite): string {
  const layout = layouts.get(`layouts/${list}/single.html`) ?? '';
  const fields = layout.match(/(?<=\{\{-? *(?:range|with) [^}]*\.Params\.)\w+(?= *-?\}\})/g) ?? [];
  const pictures = unique(fields)
    .flatMap((field) => textsAt(data, field))
    .filter((text) => IMAGE.test(text));
  return toHtml(pictures.map((picture) => figure(picture)).join(''));
}
