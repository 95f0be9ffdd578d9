import type { Element } from 'domhandler';
import { textContent } from 'domutils';
import { decodeHTMLStrict } from 'entities';
import { childrenNamed } from '../../text/markup.ts';
import { tidyText } from '../../text/rich-text.ts';

/** An element's text. XML knows five entities, and dblp uses HTML's too. */
export function textOf(element: Element): string {
  return tidyText(decodeHTMLStrict(textContent(element)));
}

export function childTexts(parent: Element, name: string): string[] {
  return childrenNamed(parent, name).map(textOf).filter(Boolean);
}

export function childText(parent: Element, name: string): string | undefined {
  return childTexts(parent, name)[0];
}
