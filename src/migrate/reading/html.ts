import { render } from 'dom-serializer';
import { type AnyNode, type Element, isTag } from 'domhandler';
import { findAll, removeElement, textContent } from 'domutils';
import { escape } from 'es-toolkit/string';
import { parseDocument } from 'htmlparser2';
import { wordSet } from '../../support/collections.ts';
import { type MenuItem, type Section, SECTIONS } from '../model.ts';
import { isUnseen } from './hidden.ts';

export const nodesOf = (html: string): AnyNode[] => parseDocument(html).children;
export const htmlOf = (nodes: AnyNode | AnyNode[]): string => render(nodes, { encodeEntities: 'utf8' });
export const wordsIn = (nodes: AnyNode | AnyNode[]): string => textContent(nodes).replace(/\s+/g, ' ').trim();
export const headingLevel = (node: AnyNode): number => Number(isTag(node) && /^h(\d)$/.exec(node.name)?.[1]) || 0;

const INLINE = wordSet('a abbr b br code em font i ins mark small span strong sub sup u');
export const holdsMedia = (node: AnyNode): boolean => elementsIn([node], 'img', 'iframe', 'video').length > 0;
/** Links to elsewhere that show only icons. */
export function isIconRow(node: AnyNode): boolean {
  const links = elementsIn([node], 'a');
  const leadsOut = ({ attribs }: Element): boolean => /^(?:https?|mailto):/.test(attribs.href ?? '');
  const isOfIcons = !wordsIn(node) && !holdsMedia(node) && elementsIn(links, 'i', 'svg').length > 0;
  return isOfIcons && links.every(leadsOut) && findAll(isUnseen, [node]).length === 0;
}
const isInline = (node: AnyNode): boolean => !isTag(node) || (INLINE.has(node.name) && node.children.every(isInline));

/** A `<font>` or a `<span>` that is never closed holds the rest of its page. */
function withoutOpenTags(node: AnyNode): AnyNode[] {
  if (!isTag(node) || isInline(node) || isUnseen(node)) return [node];
  const isOpen =
    node.name === 'font' ||
    (node.name === 'span' && elementsIn(node.children, 'h1', 'h2', 'h3', 'ul', 'ol').length > 0);
  return isOpen ? node.children.flatMap(withoutOpenTags) : [node];
}

/** The top-level nodes that show anything. Text that lies loose between them is in paragraphs, which an empty line ends. */
export function blocksOf(html: string): AnyNode[] {
  const blocks: AnyNode[] = [];
  const loose: AnyNode[] = [];
  const endText = (): void => {
    for (const text of htmlOf(loose.splice(0)).split(/(?:<br>\s*){2,}/))
      blocks.push(...nodesOf(`<p>${text.replace(/^(?:\s|<br>)+|(?:\s|<br>)+$/g, '')}</p>`));
  };
  for (const node of nodesOf(html).flatMap(withoutOpenTags)) {
    if (!isInline(node)) endText();
    (isInline(node) ? loose : blocks).push(node);
  }
  endText();
  return blocks.filter((node) => wordsIn(node) || holdsMedia(node) || isIconRow(node));
}

export function elementsIn(nodes: AnyNode[], ...names: string[]): Element[] {
  return findAll(({ name }) => names.includes(name), nodes);
}

/** A font draws its word as a picture. */
const isLigature = (node: AnyNode): boolean =>
  isTag(node) && /\bmaterial-(?:icons|symbols)/.test(node.attribs.class ?? '');
export const linkOf = (anchor: Element): MenuItem => ({
  label: wordsIn(anchor.children.filter((child) => !isLigature(child))),
  link: anchor.attribs.href ?? '',
});
export const linksIn = (html: string): MenuItem[] => elementsIn(nodesOf(html), 'a').map(linkOf);

/** For markup that is taken on trust, where doubt is a reason to leave a part out. */
export function withoutUnseen(markup: string): string {
  const document = parseDocument(markup);
  findAll(isUnseen, document.children).forEach(removeElement);
  return htmlOf(document.children);
}

export const anchor = (link: string | undefined, text = link ?? ''): string =>
  link ? `<a href="${escape(link)}">${text}</a>` : text;

export const buttonLink = (link: string | undefined, text?: string): string =>
  `\n\n${anchor(link, text).replace(/^<a /, '<a class="button" ')}\n\n`;

/** A link whose words say nothing without it. */
export const bareLink = (link: string, label: string): string =>
  `<a href="${escape(link)}" data-bare>${escape(label)}</a>`;

export const rowOf = (links: string[]): string => (links.length > 0 ? `<p>${links.join(' · ')}</p>` : '');

/** A video or a sound, as a paragraph that links to it. */
export const mediaLink = (link: string | undefined, title?: string): string =>
  link ? `\n\n<iframe src="${escape(link)}" title="${escape(title ?? '')}"></iframe>\n\n` : '';

export const videoAddress = (id: string | undefined, host = 'youtube'): string | undefined =>
  id && { youtube: `https://www.youtube.com/watch?v=${id}`, vimeo: `https://vimeo.com/${id}` }[host];

export function figure(source: string | undefined, caption = '', alt = caption, width = ''): string {
  if (source?.includes('youtube.com/embed/')) return mediaLink(source, caption);
  const more = (width && ` width="${escape(width)}"`) + (caption && ' data-captioned');
  return source
    ? `\n\n<img src="${escape(source)}" alt="${escape(alt.replace(/<[^>]*>/g, ''))}"${more}>\n\n${caption}\n\n`
    : '';
}

export type ListName = Section | 'alumni' | 'collaborators' | 'own';

/** Stands where a page lists what Offprint lists itself. On one of Offprint's own pages, the list is its "own". */
export const listMark = (list: ListName, group?: string): string =>
  `\n\n<p data-list="${list}"${group ? ` data-group="${escape(group)}"` : ''}>…</p>\n\n`;

export const sectionsIn = (html: string): Section[] =>
  SECTIONS.filter((section) => html.includes(`data-list="${section}"`));

/** A heading right above a mark goes with it. */
export const withoutListMarks = (html: string): string =>
  html.replace(/(?:<h\d>(?:<span id=[^<]*<\/span>)?[^<]*<\/h\d>\s*)?<p data-list.*?<\/p>/g, '');

/** A mark, or what is left of the markup around one. */
export function isListMark(node: AnyNode | undefined): boolean {
  if (!node || !isTag(node)) return false;
  const isLabel = (child: AnyNode): boolean => isTag(child) && child.name === 'summary';
  const shown = node.children.filter(
    (child) => !isLabel(child) && (wordsIn(child) || elementsIn([child], 'img').length > 0),
  );
  return 'data-list' in node.attribs || (shown.length > 0 && shown.every(isListMark));
}

export const laidOut = (layout: 'gallery' | 'feature' | 'buttons', blocks: AnyNode[]): AnyNode[] =>
  nodesOf(`<section data-layout="${layout}">${htmlOf(blocks)}</section>`);

export const citation = (paper: string): string => `<cite data-paper="${escape(paper)}">${escape(paper)}</cite>`;

/** Whether a block is the heading of a card, or a card with nothing more. */
export const isCard = (block?: AnyNode): boolean => !!block && isTag(block) && 'data-card' in block.attribs;

export const isPictures = (block: AnyNode): boolean =>
  !wordsIn(block) && elementsIn([block], 'iframe', 'video', 'table', 'li').length === 0;

/** Whether a block is the caption of the picture above it, or repeats its description. */
export function isCaption(block: AnyNode | undefined, above: AnyNode | undefined): boolean {
  const words = block && !headingLevel(block) ? wordsIn(block) : '';
  const { attribs = {} } = (above && isPictures(above) && elementsIn([above], 'img').at(-1)) || {};
  return !!words && ('data-captioned' in attribs || words === attribs.alt);
}

/** Its text is worded for the new site's language when it is written. */
export const dateMarkup = (date: string): string =>
  date.replace(/^(\d{4}-\d\d-\d\d)(?:[T ]\d\d:.*)?$/, '<time data-day>$1</time>');
