import type { AnyNode, Element } from 'domhandler';
import { findAll, removeElement } from 'domutils';
import { parseDocument } from 'htmlparser2';
import type { Data } from '../reading/entries.ts';
import { blocksOf, htmlOf, withoutUnseen } from '../reading/html.ts';
import { toHtml } from '../reading/markdown.ts';
import { inlineAt } from '../things/item.ts';

/** The texts and the actions of a layout that stand under no condition and in no loop. */
function certainPartsOf(layout = ''): string[] {
  const open: string[] = [];
  return layout.split(/(\{\{.*?\}\})/s).filter((part) => {
    const isCertain = open.every((name) => name.includes('"'));
    const [, name] = /^\{\{-?\s*(define "(?:main|content)"|(?:if|with|range|define|block|end)\b)/.exec(part) ?? [];
    if (name === 'end') open.pop();
    else if (name) open.push(name);
    return isCertain;
  });
}

export const certainActionsOf = (layout?: string): string[] =>
  certainPartsOf(layout).flatMap((part) => /(?<=^\{\{-?\s*)[\w$][^}]*/.exec(part) ?? []);

/** An action that only prints one of the settings. */
const SETTING = /^\{\{-? *\.?[Ss]ite\.(Title|Params\.[\w.]+)(?: *\| *(?:markdownify|emojify|safeHTML))* *-?\}\}$/;
/** Stands for what any other action would print. The character is for private use. */
const GAP = '\uE000';

/** What is typed into a layout and surely shown. A paragraph with a gap is left out. */
export function blocksTypedIn(layout: string | undefined, config: Data): AnyNode[] {
  const printed = (part: string): string => {
    const path = SETTING.exec(part)?.[1]?.replace(/^\w/, (letter) => letter.toLowerCase());
    return part.startsWith('{{') ? (path && inlineAt(config, path)) || GAP : part;
  };
  const document = parseDocument(certainPartsOf(layout).map(printed).join(''));
  // A gap may hide an element, or be the address of its picture.
  const isInDoubt = ({ name, attribs: { style, ...attribs } }: Element): boolean =>
    !['html', 'body'].includes(name) &&
    [...Object.keys(attribs), attribs.class, attribs.src, style?.replace(/url\(.*?\)/g, '')].join().includes(GAP);
  findAll(isInDoubt, document.children).forEach(removeElement);
  const blocks = blocksOf(toHtml(withoutUnseen(htmlOf(document.children)), '.html'));
  return blocks.filter((block) => !htmlOf(block).includes(GAP));
}
