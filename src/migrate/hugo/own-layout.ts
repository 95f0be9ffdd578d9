import { escape } from 'es-toolkit/string';
import { textAt } from '../../formats/syntax/data.ts';
import type { Entry } from '../reading/entries.ts';
import { anchor, linksIn } from '../reading/html.ts';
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
