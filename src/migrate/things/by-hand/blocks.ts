import { type AnyNode, type Element, isTag } from 'domhandler';
import { takeWhile } from 'es-toolkit/array';
import type { Data } from '../../reading/entries.ts';
import { elementsIn, htmlOf, isListMark, linksIn, nodesOf, wordsIn } from '../../reading/html.ts';
import { startsWithName } from '../../reading/personal-names.ts';

export interface Found {
  data: Data;
  html?: string;
  headings?: string[];
  isAboveLists?: boolean;
}

export interface Finding {
  found: Found[];
  /** The blocks that are left of the page. */
  rest: AnyNode[];
}

/** The items of a list, the rows of a table, or the lines of a paragraph. */
export function linesOf(block: AnyNode): string[] {
  const items = itemsIn(block)
    .flatMap((item) => [item.children, strayAfter(item)])
    .map((nodes) => htmlOf(nodes).replace(/<\/t[dh]>\s*(?=<t[dh])/g, ', '));
  // A list with no items only indents its text.
  const text = isTag(block) && block.name === 'ul' ? block.children : block;
  return (items.length > 0 ? items : htmlOf(text).split(/<br ?\/?>/)).filter((line) => textOf(line));
}

/** What is typed between the items of a list shows as a line too. */
function strayAfter(item: Element): AnyNode[] {
  const siblings = item.name === 'li' ? (item.parent?.children ?? []) : [];
  return takeWhile(siblings.slice(siblings.indexOf(item) + 1), (node) => elementsIn([node], 'li').length === 0);
}

/** A list inside an item says more of that item, unless the item is only a label for it. */
function itemsIn(node: AnyNode): Element[] {
  if (!isTag(node)) return [];
  const inner = node.children.flatMap(itemsIn);
  if (!['li', 'tr'].includes(node.name)) return inner;
  const own = textOf(splitAtList(htmlOf(node.children))[0]);
  return inner.length > 0 && own.replace(/ \(.*\)$/, '').split(' ').length < 5 && !startsWithName(own) ? inner : [node];
}

export function splitAtList(line: string): [own: string, list: string] {
  const at = line.search(/<(?:[uo]l|table)\b|(?<=[^\s>](?:<\/\w+>)*<\/p>\n?)<p>|$/);
  return [line.slice(0, at), line.slice(at)];
}

export const textOf = (html: string): string => wordsIn(nodesOf(html)).replace(/^[•●○■▪▶►] ?/, '');
export const isOnlyLinks = (block: AnyNode): boolean => {
  const labels = linksIn(htmlOf(block)).map(({ label }) => label);
  return labels.length > 0 && !/\p{L}/u.test(labels.reduce((rest, label) => rest.replace(label, ''), wordsIn(block)));
};
export const YEAR = /^(?:19|20)\d\d$/;
/** A year alone heads the papers below it, however it is set. */
export const isYear = (block: AnyNode): boolean => YEAR.test(wordsIn(block));
export const imageIn = (blocks: AnyNode[]): string | undefined => elementsIn(blocks, 'img')[0]?.attribs.src;

/** The blocks under a heading, up to one that ends it. */
export function sectionAt(blocks: AnyNode[], at: number, isEnd: (block: AnyNode) => unknown): AnyNode[] {
  const end = blocks.findIndex((block, index) => index > at && (isEnd(block) || isListMark(block)));
  return blocks.slice(at + 1, end < 0 ? undefined : end);
}

/** It has no link, and is neither a sentence nor the label of a fact. */
export const isBoldLine = (block: AnyNode): boolean =>
  isTag(block) &&
  block.name === 'p' &&
  /^.{3,150}(?<![.:!?])$/.test(wordsIn(block)) &&
  wordsIn(elementsIn([block], 'strong', 'b')) === wordsIn(block) &&
  elementsIn([block], 'a', 'img').length === 0;
