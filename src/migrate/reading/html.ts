import { render } from 'dom-serializer';
import { type AnyNode, type Element, isTag } from 'domhandler';
import { findAll, removeElement, textContent } from 'domutils';
import { capitalize, escape } from 'es-toolkit/string';
import { nameToEmoji } from 'gemoji';
import { parseDocument } from 'htmlparser2';
import { markdownToHtml } from 'satteri';
import { textAt } from '../../formats/syntax/data.ts';
import { wordSet } from '../../support/collections.ts';
import { type MenuItem, type Section, SECTIONS } from '../model.ts';
import { outsideFences } from './code.ts';
import { withEquations } from './equations.ts';
import { withFormulas } from './formulas.ts';
import { isUnseen, withoutHidden } from './hidden.ts';

const LAYOUT_TAG = /<\/?(?:div|section|article|center|main|header|footer|html|body|!doctype)\b[^>]*>/gi;
const TABLE_ROW = /^ *\|.*\| *$/gm;
/** A box whose class says that it holds a name, which is worth knowing. */
const NAME_BOX = /<div( [^>]*class="[^"]*name\b[^>]*>[^<]*(?:<a\b[^>]*>[^<]*<\/a>\s*)?)<\/div>/g;
/** Only its box parts it from the word or the badge that follows. */
const BADGE = /<span [^<>]*\b(?:badge|tag|pill|chip|border-radius)\b[^<>]*>[^<]{3,40}<\/span>(?=<span|\p{Lu}\p{Ll})/gu;
/** Only their boxes part a label from its value. */
const LABELLED_BOX = /(<span class="([\w-]+)">[^<]*\p{L}{3}<\/span>)(?=<span class="(?!\2")[\w-]+">\p{L}{3})/gu;
const ABOVE_CAPTION = /<img\b[^<>]*?(?=\/?>\s*<(?:div|p) class="caption">)/g;
const ATTRIBUTE_LIST = /\{(?::|[#.][\w-]|style=)[^}\n]*\}/g;
/** A page that only sends its visitors on. */
const REFRESH = /<meta http-equiv=.?refresh[^>]*url=([^'" >]+)[^>]*>/gi;
const EMBEDDED = /(?<!`)<(?:embed|object)\b[^<>]*? (?:src|data)=("[^"]*"|'[^']*')[^<>]*>/gi;
/** kramdown takes these for bold where CommonMark does not: with a space inside the stars, or a letter just outside. */
const LOOSE_BOLD = /(?<!\*)\*\*(?![\s*])([^*\n`]+)\*\*(?!\*)/g;
const DISTILL_CITATION = /<d-cite key="([^"]+)">\s*<\/d-cite>/g;
const CONTENTS_MARK = /^[*-] .*\n\{:\s*toc\}/gm;
/** A link's definition that nothing refers to, which is how Markdown is commented out. */
const UNUSED_DEFINITION = /^[ \t]*\[(?:\/\/|comment)\]: .*/gim;
/** The line that opens a quotation and makes it a box, as in "[!NOTE]". */
const CALLOUT = /(?<=^> ?)\[!(\w+)\][+-]?(.*)/gm;
const KRAMDOWN_BREAK = /\\\\ *$/gm;
/** Indentation that is not a list's own, or else an item with the paragraphs that are indented under it. */
const INDENT =
  /^((?:[-*+]|\d+\.) .*(?:(?:\n *)*\n {2,4}(?:[\p{L}*_[(&]|<(?:br|span)\b).*)+)|^[ \t]+(?![ \t]|(?:[-*+]|\d+\.)[ \t])/gmu;

/** jekyll-spaceship embeds it. */
const VIDEO_AS_PICTURE =
  /!\[([^\]\n]*)\]\((https:\/\/(?:www\.)?(?:vimeo\.com\/\d|youtu\.be\/|youtube\.com\/watch)[^\s)]*)\)/g;

/** kramdown can read Markdown inside `<p align="center">`. */
const PICTURE_IN_HTML = /(?<=<p\b[^<>]*>)\s*(!\[.*\))\s*(?=<\/p>)/g;
/** It opens an item of a list, which its line breaks would end. */
const LINKED_LOGO = /(?<=^ *[-*] <a\b[^<>]*>)\s+(<img[^<>]*>)\s+(?=<\/a>)/gm;

/** kramdown needs no row of headings. */
const HEADLESS_TABLE = /(?<=^|\n\n|(?:^|\n)#.*\n)\|.*\|.*\n(?=\|)(?![|:\s]*-[-|:\s]*(?:\n|$))/g;
function withEmptyHead(row: string): string {
  const width = row
    .trim()
    .replace(/^\||\|$/g, '')
    .split('|').length;
  return `${'| '.repeat(width)}|\n${'|-'.repeat(width)}|\n${row}`;
}

/** A picture with kramdown's list of attributes. */
const SIZED_PICTURE = /!\[([^\]\n]*)\]\(([^()"\n]+)\)\{:?([^}\n]*(?:width|height|float)[^}\n]*)\}/g;
const sizedPicture = (_: string, alt: string, source: string, attributes: string): string =>
  `<img src="${escape(source.trim())}" alt="${escape(alt)}" ${attributes.match(/\b(?:style|width|height)="[^"]*"/g)?.join(' ') ?? ''}>`;

/**
 * Markdown or HTML as flat HTML. The boxes that laid it out go, with their indentation, which would otherwise be taken
 * for code.
 */
export function toHtml(source: string, file = '.md'): string {
  const markup = withEquations(source)
    .replace(NAME_BOX, '<p$1</p>')
    .replace(REFRESH, '<a href="$1">$1</a>')
    .replace(/<a\s*\/>/g, '</a>')
    .replaceAll('\u200B', '')
    // Browsers need no semicolon, where Markdown does.
    .replace(/&(?:nbsp|#\d+)(?![\w;])/g, '$&;')
    .replace(
      DISTILL_CITATION,
      (_, keys: string) =>
        `(${keys
          .trim()
          .split(/\s*,\s*/)
          .map(citation)
          .join('; ')})`,
    )
    .replace(/ ?<d-footnote>(.*?)<\/d-footnote>/g, ' ($1)')
    // A low quotation mark looks like a comma, and comes along with pasted names.
    .replace(/‚(?= )/g, ',');
  const flat = (text: string): string =>
    withFormulas(withoutHidden(text))
      .replace(BADGE, '$& · ')
      .replace(LABELLED_BOX, '$1 ')
      .replace(EMBEDDED, '<iframe src=$1></iframe>')
      .replace(ABOVE_CAPTION, '$& data-captioned')
      .replace(TABLE_ROW, (row) => row.replace(LAYOUT_TAG, ''))
      .replace(LAYOUT_TAG, '\n\n')
      .replace(CONTENTS_MARK, '')
      .replace(ATTRIBUTE_LIST, '');
  if (/\.html?$/.test(file)) return flat(markup.replace(/<\/div>/gi, '<p></p>'));
  const prose = (text: string): string =>
    flat(text.replace(SIZED_PICTURE, sizedPicture))
      .replace(/<[a-z][\w-]*\s+[\w-]+=[^<>]*>/g, (tag) => tag.replace(/\s+/g, ' '))
      .replace(UNUSED_DEFINITION, '')
      .replace(VIDEO_AS_PICTURE, (_, title: string, link: string) => mediaLink(link, title))
      .replace(CALLOUT, (_, kind: string, title: string) => `**${title.trim() || capitalize(kind)}**  `)
      .replace(PICTURE_IN_HTML, '\n\n$1\n\n')
      .replace(LINKED_LOGO, '$1')
      .replace(/(?<=<a href=)[^\s"'>]+/g, '"$&"')
      .replace(LOOSE_BOLD, (bold, inner: string) =>
        /[\p{P}\s]$|^\p{P}/u.test(inner) ? `<strong>${inner}</strong>` : bold,
      )
      .replace(/(?<![\w:]):([\w+-]+):(?![\w:])/g, (code, name: string) => textAt(nameToEmoji, name) ?? code)
      .replace(KRAMDOWN_BREAK, /\$\$|\\begin\{/.test(text) ? '$&' : '  ')
      .replace(INDENT, '$1')
      .replace(HEADLESS_TABLE, withEmptyHead)
      .replace(/^#{2,6}(?=\p{L})/gmu, '$& ')
      .replace(/(?<=<\/(?:h\d|p|ul|ol|table|figure|script|style)>|^<(?:br|hr|img)\b[^>]*>) *\n(?!<)/gim, '\n\n')
      .replace(/(?<=\]\()(?:[^()"'\n<]|\([^()"'\n<]*\))+(?=\))/g, (address) => address.trim().replaceAll(' ', '%20'));
  return markdownToHtml(outsideFences(markup, prose), {
    features: { frontmatter: false, math: { singleDollarTextMath: false } },
  }).html;
}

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

/** A `<font>` that is never closed holds the rest of its page. */
const withoutFont = (node: AnyNode): AnyNode[] =>
  isTag(node) && node.name === 'font' && !isInline(node) ? node.children.flatMap(withoutFont) : [node];

/** The top-level nodes that show anything. Text that lies loose between them is in paragraphs, which an empty line ends. */
export function blocksOf(html: string): AnyNode[] {
  const blocks: AnyNode[] = [];
  const loose: AnyNode[] = [];
  const endText = (): void => {
    for (const text of htmlOf(loose.splice(0)).split(/(?:<br>\s*){2,}/))
      blocks.push(...nodesOf(`<p>${text.replace(/^(?:\s|<br>)+|(?:\s|<br>)+$/g, '')}</p>`));
  };
  for (const node of nodesOf(html).flatMap(withoutFont)) {
    if (!isInline(node)) endText();
    (isInline(node) ? loose : blocks).push(node);
  }
  endText();
  return blocks.filter((node) => wordsIn(node) || holdsMedia(node) || isIconRow(node));
}

export function elementsIn(nodes: AnyNode[], ...names: string[]): Element[] {
  return findAll(({ name }) => names.includes(name), nodes);
}

export const linkOf = (anchor: Element): MenuItem => ({ label: wordsIn(anchor), link: anchor.attribs.href ?? '' });
export const linksIn = (html: string): MenuItem[] => elementsIn(nodesOf(html), 'a').map(linkOf);

/** For markup that is taken on trust, where doubt is a reason to leave a part out. */
export function withoutUnseen(markup: string): string {
  const document = parseDocument(markup);
  findAll(isUnseen, document.children).forEach(removeElement);
  return htmlOf(document.children);
}

/** With any mark that already parts its lines. */
const LINE_BREAK = /([,;:]|(?<=\d{4}|\p{Ll}{4})\.|(?<= )>)?\s*<\/?br\s*\/?>\s*(?=(?:<(?:i|em)>\s*)?[^\s<])/giu;

/** The first of some fields, without its Markdown and HTML. */
export function plainAt(data: unknown, ...paths: string[]): string | undefined {
  const text = textAt(data, ...paths)?.replace(LINE_BREAK, (_, mark = ',') => `${mark} `);
  return (
    (text && /[<&*_[]|:[a-z]+:/.test(text) ? wordsIn(nodesOf(toHtml(text.replace(/^\d+(?=\. )/, '$&\\')))) : text) ||
    undefined
  );
}

export const anchor = (link: string | undefined, text = link ?? ''): string =>
  link ? `<a href="${escape(link)}">${text}</a>` : text;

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
  html.replace(/(?:<h\d>[^<]*<\/h\d>\s*)?<p data-list.*?<\/p>/g, '');

/** A mark, or what is left of the markup around one. */
export function isListMark(node: AnyNode | undefined): boolean {
  if (!node || !isTag(node)) return false;
  const isLabel = (child: AnyNode): boolean => isTag(child) && child.name === 'summary';
  const shown = node.children.filter(
    (child) => !isLabel(child) && (wordsIn(child) || elementsIn([child], 'img').length > 0),
  );
  return 'data-list' in node.attribs || (shown.length > 0 && shown.every(isListMark));
}

export const citation = (paper: string): string => `<cite data-paper="${escape(paper)}">${escape(paper)}</cite>`;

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
