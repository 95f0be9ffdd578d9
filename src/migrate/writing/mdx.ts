import { escape } from 'es-toolkit/string';
import TurndownService from 'turndown';
import { parseDate } from '../../formats/fields/dates.ts';
import type { Language } from '../../i18n/language.ts';
import { table } from '../../support/collections.ts';
import type { Item } from '../model.ts';
import type { Leave } from '../omissions.ts';
import { isDemoAccount } from '../reading/demo.ts';
import { labelOfAddress } from '../things/profiles.ts';
import type { Links } from './links.ts';
import { sizeOf, withLayouts, withoutPictures } from './pictures.ts';
import { type FindReference, withReferences } from './references.ts';
import { withSpansFilled } from './tables.ts';
import { withTargets } from './targets.ts';

export interface Surroundings {
  links: Links;
  /** The key of the paper that a citation names. */
  keyOf(name: string): string | undefined;
  referenceTo: FindReference;
  leave: Leave;
  formatDate: Language['formatDate'];
}

export type Text = Pick<Item, 'html' | 'place' | 'picture' | 'addresses' | 'base'> & {
  /** Where it is now, if it is a list's page, which several old ones may have become. */
  path?: string;
};

const COMPONENTS = table({
  papers: '<Publications />',
  people: '<People />',
  alumni: '<People status="alumni" />',
  collaborators: '<People status="collaborator" />',
  news: '<News />',
  projects: '<Projects />',
  own: '<List />',
});
/** A page's banner may open its text too, and what is embedded may have a copy for other browsers. */
const REPEATED_MEDIA = /^((?:!\[\]|\[PDF\])\(\S+\))\s*\1$/gm;
/** What to call something embedded that has no title. */
const MEDIA_NAMES: [address: RegExp, name: string][] = [
  [/\/maps|openstreetmap/, 'Map'],
  [/\/\/(?:www\.)?youtube\.com\//, 'Video on YouTube'],
  [/google\.com\/forms\/|\/\/forms\./, 'Form'],
  [/\.pdf(?:#|$)/i, 'PDF'],
  [/\.(?:mp4|mov|webm|m4v)$/i, 'Video'],
];
/** Jekyll and Hugo set these as dashes. One that opens a word is a command's option. */
const TYPED_DASH = /(?<=^|\s)-{2,3}(?= )|(?<=[\p{L}\d])-{2,3}(?=[\p{L}\d])(?<!(?:\/|www\.|\bxn)\S*)/gu;
const UNSEEN = '[hidden], .d-none, .hidden, [style*="display:none"], [style*="display: none"]';
/** A button to share the old page, or an account that was never filled in. */
const NO_DESTINATION = /\/(?:intent|shar(?:e|er|ing|eArticle)|submit)\b|=$/;
/** What was folded away is now on show. */
const UNFOLD = /^\P{L}*(?:click (?:here )?to (?:expand|see more|show)|(?:show|see|read) more|expand)\P{L}*$/iu;
/** al-folio's scripts draw a map or a chart in place of such code. */
const isDrawn = (node: HTMLElement): boolean =>
  node.localName === 'pre' &&
  /language-(?:geojson|chartjs|echarts|vega_lite|plotly)$/.test(node.firstElementChild?.className ?? '');
const UNSUPPORTED = ['script', 'style', 'form', 'svg', 'noscript', 'button', 'select', 'title'];

const attribute = (node: HTMLElement, name: string): string => node.getAttribute(name)?.trim() ?? '';
export const destination = (address: string): string =>
  address.replace(/[\s()<>\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, '0')}`);
const oneLine = (text: string): string => text.replace(/\s*\\?\n\s*/g, ' ').trim();
const isParagraph = (text: string): boolean => /^(?![#>|]|- {2}|\d+\. )(?![^]*\n\n)\S/.test(text.trim());
const block = (text: string): string => `\n\n${text}\n\n`;

/** What to call a link that showed only an icon. */
function labelOfIcon(anchor: HTMLElement): string | undefined {
  const link = attribute(anchor, 'href');
  const isShown = anchor.querySelector('i, svg') && !anchor.closest(UNSEEN);
  const leadsOut = /^https?:/.test(link) && !NO_DESTINATION.test(link) && !isDemoAccount(link);
  return isShown && leadsOut ? labelOfAddress(link) : undefined;
}

/** Old HTML as MDX. All of its text is escaped, so none of it can become code. */
export function toMdx(
  { html, place, picture, path, addresses, base: from = addresses[0] }: Text,
  around: Surroundings,
): string {
  const { links, leave } = around;
  const service = new TurndownService({
    headingStyle: 'atx',
    codeBlockStyle: 'fenced',
    bulletListMarker: '-',
    hr: '---',
  });
  const escapeMarkdown = service.escape.bind(service);
  service.escape = (text) =>
    escapeMarkdown(text.replace(TYPED_DASH, (dash) => (dash.length > 2 ? '—' : '–')))
      .replace(/[{}<|~]|&(?=#?\w+;)/g, '\\$&')
      .replace(/^(?=\s*(?:import|export)\b)\s*(.)/, (_, letter: string) => `&#${letter.charCodeAt(0)};`);
  const rule = (filter: TurndownService.Filter, replacement: (content: string, node: HTMLElement) => string): void =>
    void service.addRule(String(filter), { filter, replacement });
  const leaveLink = (link: string): void => leave(place, 'dead-link', link);
  const linked = (text: string, link: string): string => {
    const address = link && (links.part(link, from) ?? links.follow(link, from));
    if (link && !address) leaveLink(link);
    return address && address !== path && text ? `[${text}](${destination(address)})` : text;
  };
  const targetOfCard = (image: HTMLElement): string | undefined => {
    const title = image.closest('[data-layout=feature]')?.querySelector('h2 a, h3 a');
    const link = title ? attribute(title as HTMLElement, 'href') : '';
    return links.page(link, from) ?? /^https?:.*/.exec(link)?.[0];
  };
  const listed = new Set<string>();

  rule('a', (content, node) => {
    // Of a whole card, the heading becomes the link.
    const heading = /(?<=^#+ ).+/m;
    if (heading.test(content) && /\S\n\n+\S/.test(content))
      return block(content.replace(heading, (words) => linked(words, attribute(node, 'href'))));
    const text = oneLine(content.replace(/^#+ /gm, ''));
    const label = !text && labelOfIcon(node);
    if (label) return ` ${linked(service.escape(label), attribute(node, 'href'))} `;
    const link = linked(text, attribute(node, 'href'));
    return link === text && node.hasAttribute('data-bare') ? '' : (content.includes('\n\n') ? block : String)(link);
  });
  rule('img', (_, node) => {
    const source = links.image(attribute(node, 'src'), from) ?? '';
    const [alt, size] = [oneLine(attribute(node, 'alt')), sizeOf(node)];
    const markup = `![${service.escape(alt)}](${destination(source)})`;
    // In a layout it is small, so it leads to itself, unless it stands for another page.
    if (node.closest('[data-layout]'))
      return node.closest('a') ? markup : `[${markup}](${destination(targetOfCard(node) ?? source)})`;
    const image = size ? `<img src="${escape(source)}" alt="${escape(alt)}" style="${size}" />` : markup;
    return node.matches('.img-responsive, .d-block') && !node.closest('a, td, li, h1, h2, h3, h4, h5, b, strong, em')
      ? block(image)
      : image;
  });
  rule(
    (node) => node.hasAttribute('data-layout'),
    (content, node) => {
      const paragraphs = content.trim().replace(/\)\s*(?=\[!\[)/g, ')\n\n');
      return paragraphs && block(`<div class="${attribute(node, 'data-layout')}">${block(paragraphs)}</div>`);
    },
  );
  const isFigure = (node: HTMLElement | null): boolean =>
    !!node?.matches('figure') && !!node.querySelector('img') && !node.closest('a, td, li, [data-layout]');
  rule('figcaption', (content, { parentElement }) =>
    block(isFigure(parentElement) && isParagraph(content) ? `<figcaption>${oneLine(content)}</figcaption>` : content),
  );
  rule(isFigure, (content) =>
    block(content.includes('<figcaption>') ? `<figure>${block(content.trim())}</figure>` : content),
  );
  rule(['strong', 'b', 'em', 'i'], (content, { localName, parentElement, previousSibling, nextSibling }) => {
    const [tag, stars, kind] = ['strong', 'b'].includes(localName)
      ? ['strong', '**', 'strong, b']
      : ['em', '*', 'em, i'];
    // An opening tag is often typed for a closing one.
    if (parentElement?.closest(kind)) return content;
    // Stars beside a line break, or between a letter and a punctuation mark, would stay stars.
    const [before = '', after = ''] = [previousSibling?.textContent?.at(-1), nextSibling?.textContent?.[0]];
    const isGlued = [before + content[0], after + content.at(-1)].some((edge) => /^\p{L}\p{P}/u.test(edge));
    const marked = (text: string): string => (isGlued ? `<${tag}>${oneLine(text)}</${tag}>` : stars + text + stars);
    return content.replace(/\S(?:(?!\n\n)[^])*(?<=\S)/g, marked);
  });
  rule(['iframe', 'video', 'audio'], (_, node) => {
    const source = attribute(node, 'src') || attribute(node.querySelector('source') ?? node, 'src');
    const link = source
      .replace(/embed\/videoseries\?.*?(list=[\w-]+).*/, 'playlist?$1')
      .replace(/youtube(?:-nocookie)?\.com\/embed\/([\w-]+).*/, 'youtube.com/watch?v=$1');
    const title = attribute(node, 'title').replace('YouTube video player', '');
    const name =
      MEDIA_NAMES.find(([pattern]) => pattern.test(link))?.[1] ?? /\/\/(?:www\.)?([^/]+)/.exec(link)?.[1] ?? link;
    const label = service.escape(title || name);
    const markup = linked(label, link);
    return markup === label && !title ? '' : block(markup);
  });
  rule(
    (node) => node.hasAttribute('data-day'),
    (day) => {
      const date = parseDate(day);
      return date ? around.formatDate(date) : day;
    },
  );
  rule(
    (node) => node.hasAttribute('data-anchor'),
    (_, node) => `<span id="${escape(attribute(node, 'data-anchor'))}" />`,
  );
  rule(
    (node) => node.hasAttribute('data-tex'),
    (_, node) => {
      // A bar would end a table's cell.
      const tex = escape(attribute(node, 'data-tex')).replaceAll('|', '&#124;');
      return `<Formula tex="${tex}"${node.hasAttribute('data-block') ? ' block' : ''} />`;
    },
  );
  rule('h1', (content) => block(`## ${oneLine(content)}`));
  rule(['sub', 'sup'], (content, { localName }) => `<${localName}>${oneLine(content)}</${localName}>`);
  rule(['del', 's'], (content) => `~~${content}~~`);
  rule(
    ['th', 'td'],
    (content) =>
      ` ${content
        .replace(/^ *(?:#+|-) +/gm, '')
        .trim()
        .replace(/\s*\n\s*/g, '<br />')} |`,
  );
  rule('tr', (content) => `| ${content.trim()}\n`);
  rule(['thead', 'tbody', 'tfoot'], (content) => content);
  rule('table', (content, node) => {
    // Its rows were a loop's, and have become a list.
    if (!node.querySelector('tr')) return block(content);
    const rows = content.trim().split(/\n+/);
    const width = Math.max(...Array.from(node.querySelectorAll('tr'), (row) => row.children.length));
    const head =
      node.querySelector('tr')?.querySelectorAll('th').length === width ? rows.shift() : '| '.repeat(width) + '|';
    return block([head, '| --- '.repeat(width) + '|', ...rows].join('\n'));
  });
  rule(
    (node) => node.hasAttribute('data-paper'),
    (content, node) => {
      const key = around.keyOf(attribute(node, 'data-paper'));
      if (!key) leave(place, 'unknown-citation', attribute(node, 'data-paper'));
      const isAlone = node.parentElement?.matches('p') && node.parentElement.textContent.trim() === node.textContent;
      return key ? `<Cite paper="${escape(key)}"${isAlone ? ' full' : ''} />` : content;
    },
  );
  rule(
    (node) => node.hasAttribute('data-list'),
    (_, node) => {
      const group = attribute(node, 'data-group');
      const component = group
        ? `<People group="${escape(group)}" />`
        : (COMPONENTS.get(attribute(node, 'data-list')) ?? '');
      return listed.size === listed.add(component).size ? '' : block(component);
    },
  );
  rule(
    (node) =>
      (UNSUPPORTED.includes(node.localName) && !node.matches('a[href] button')) ||
      (node.localName === 'summary' && UNFOLD.test(node.textContent)) ||
      isDrawn(node) ||
      (node.matches('a[onclick]:not([href])') && /^[^\p{L}\d]+$/u.test(node.textContent)) ||
      node.matches('[hidden], [data-slide], [data-slide-to], [data-bs-slide], a[onclick][data-filter]'),
    (_, node) => {
      const source = attribute(node, 'src').replace(/\?.*/s, '');
      if (node.matches('script, form') || isDrawn(node)) leave(place, 'script', source || `<${node.localName}>`);
      return '';
    },
  );
  const shown = withoutPictures(html, (source, isAlone) => {
    const file = links.pictureAt(source, from);
    // The page is headed by the item's own picture already.
    if (file) return (isAlone && file === picture) || links.isDemo(file);
    const isLost = !links.image(source, from);
    if (isLost) leave(place, 'missing-picture', source.slice(0, 80));
    return isLost;
  });
  const cited = withReferences(withLayouts(withSpansFilled(shown)), (key) =>
    around.keyOf(key) ? undefined : around.referenceTo(key, place.file),
  );
  return service
    .turndown(withTargets(cited, links.partsWantedOf(addresses[0]), leaveLink))
    .replace(/\n\s*\n/g, '\n\n')
    .replace(REPEATED_MEDIA, '$1');
}
