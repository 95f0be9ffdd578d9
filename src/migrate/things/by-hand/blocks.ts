import type { AnyNode } from 'domhandler';
import type { Data } from '../../reading/entries.ts';
import { elementsIn, htmlOf, isListMark, nodesOf, wordsIn } from '../../reading/html.ts';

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
  const items = elementsIn([block], 'li', 'tr').map((item) =>
    htmlOf(item.children).replace(/<\/t[dh]>\s*(?=<t[dh])/g, ', '),
  );
  return (items.length > 0 ? items : htmlOf(block).split(/<br ?\/?>/)).filter((line) => textOf(line));
}

export const textOf = (html: string): string => wordsIn(nodesOf(html));
export const imageIn = (blocks: AnyNode[]): string | undefined => elementsIn(blocks, 'img')[0]?.attribs.src;

/** The blocks under a heading, up to one that ends it. */
export function sectionAt(blocks: AnyNode[], at: number, isEnd: (block: AnyNode) => unknown): AnyNode[] {
  const end = blocks.findIndex((block, index) => index > at && (isEnd(block) || isListMark(block)));
  return blocks.slice(at + 1, end < 0 ? undefined : end);
}
