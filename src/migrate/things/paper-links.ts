import { findArxiv, findDoi } from '../../formats/fields/identifiers.ts';
import { LINK_NAMES } from '../../formats/fields/links.ts';
import { listAt, textAt } from '../../formats/syntax/data.ts';
import { table } from '../../support/collections.ts';
import { safeUrl, typedUrl } from '../../text/url.ts';
import type { MenuItem } from '../model.ts';
import { isDemoAccount, isDemoFile } from '../reading/demo.ts';
import { asData, type Data } from '../reading/entries.ts';
import { fieldsIn, labelOfKey, type Printing, surePrinting, wordsOfLink } from '../reading/fields.ts';
import { bareLink, linksIn, nodesOf, rowOf } from '../reading/html.ts';
import { imageIn } from './by-hand/blocks.ts';
import { htmlAt, type Shown } from './item.ts';

/** A field with a link's name may hold words, such as a venue or "none". A link to a page of the site goes in the text. */
const ADDRESS = /^(?:https?:|www\.|10\.)|\.[a-zA-Z]\w{1,4}$|^[\w.-]+\.\w+\/\S*$/;
/** Templates that lie in a gem print these. */
const USUAL_PATH = /^(?:links?\.)?(?!url_|page|ppt|slide$)[^.]+$/;
const OWN_PAGE = /^\.*\/(?:[^:#]*\/)?[^./]+\/?$|^[^:]+\.html?$/;
export const PLAIN_LABEL =
  /^$|\b(?:url|link|web ?site|html|home ?page|page|doi|paper|article|journal|publisher|pdf|arxiv)\b/i;
const SYNONYMS = table({
  slide: 'slides',
  ppt: 'slides',
  appendix: 'supplement',
  page: 'website',
  webpage: 'website',
  'project page': 'website',
});

const nameOf = (label: string): string => SYNONYMS.get(label.toLowerCase()) ?? label.toLowerCase();

/** A field with a name of the lab's own, such as "file", goes by the words of its link. */
function labelOf(path: string, printing: Printing | undefined): string {
  if (printing?.isPicture && /teaser|thumb/.test(path)) return 'image';
  const [key, words = ''] = [labelOfKey(path), wordsOfLink(printing)];
  return !/^(?:link|paper|doi)$/i.test(key) && !LINK_NAMES.has(nameOf(key)) && LINK_NAMES.has(nameOf(words))
    ? words
    : key;
}

/** A paper's links, by what their fields or their labels call them, in lower case. One with no name is its "link". */
export function linksByName({ data, printed }: Shown): Map<string, string> {
  const typed = linksIn(htmlAt(data, 'link.display')).map(({ label, link }) => [label.split(' ').at(-1), link]);
  const listed = ['links', 'buttons']
    .flatMap((field) => listAt(data, field))
    .map((item) => ({ item, link: textAt(item, 'url', 'link', 'href') }))
    // A flag may hide one.
    .filter(
      ({ item, link }) =>
        !!surePrinting(printed, link) || !Object.values(asData(item)).some((value) => typeof value === 'boolean'),
    )
    .map(({ item, link }) => [textAt(item, 'label', 'name', 'text', 'type', 'display'), link]);
  const named = fieldsIn({ ...data, links: Array.isArray(data.links) ? [] : data.links, buttons: [] })
    .filter(({ path, text }) => USUAL_PATH.test(path) || surePrinting(printed, text))
    .map(({ path, text }) => [labelOf(path, surePrinting(printed, text)), imageIn(nodesOf(text)) ?? text]);
  const links = new Map<string, string>();
  for (const [label = '', link = ''] of [...named, ...listed, ...typed]) {
    const name = nameOf(label);
    if (ADDRESS.test(link) && !links.has(name) && !isDemoFile(link)) links.set(name, link);
  }
  return links;
}

/** A source can link to a file of the site, but to none of its pages. So those links go in the paper's text. */
export function linksToPages(links: MenuItem[]): string[] {
  return links
    .filter(({ link }) => OWN_PAGE.test(link) && !typedUrl(link))
    .map(({ label, link }) => bareLink(link, label));
}

/** A link whose label is no kind that Offprint knows goes in the paper's text. */
export function unnamedLinksOf(data: Data): string {
  const others = listAt(data, 'links')
    .map((each) => ({ label: textAt(each, 'label') ?? '', link: textAt(each, 'link') ?? '' }))
    .filter(
      ({ label, link }) =>
        label && !/^(?:#|javascript:|$)/.test(link) && !LINK_NAMES.has(nameOf(label)) && !findDoi(link),
    );
  return rowOf(others.map(({ label, link }) => bareLink(link, label)));
}

const kindOf = (link: unknown): string | undefined =>
  [textAt(link, 'type'), textAt(link, 'name', 'text')]
    .map((name = '') => LINK_NAMES.get(name.toLowerCase()))
    .find((kind) => kind && kind !== 'website');

/** A source would show "Press release" as "Website", and a second repository as "Code 2". They go in the text instead. */
export function withoutNamedLinks(list: unknown): [rest: unknown, named: string[]] {
  if (!Array.isArray(list)) return [list, []];
  const markupOf = (item: unknown): string | undefined => {
    const label = textAt(item, 'name', 'text', 'label') ?? labelOfKey(textAt(item, 'type') ?? '');
    const link = textAt(item, 'url', 'link') ?? '';
    const isOneOfSeveral = list.some((other) => other !== item && !!kindOf(item) && kindOf(other) === kindOf(item));
    const mayBeOwn = !!(findDoi(link) ?? findArxiv(link)) && !/ et al\b/.test(label);
    const isNamed =
      (!kindOf(item) || isOneOfSeveral) && !kindOf({ name: label }) && !PLAIN_LABEL.test(label) && !mayBeOwn;
    return isNamed && safeUrl(link) && !isDemoAccount(link) ? bareLink(link, label) : undefined;
  };
  const markups = list.map(markupOf);
  return [list.filter((_, at) => !markups[at]), markups.flatMap((markup) => markup ?? [])];
}
