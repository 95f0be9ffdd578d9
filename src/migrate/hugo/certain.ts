import type { AnyNode, Element } from 'domhandler';
import { findAll, removeElement } from 'domutils';
import { parseDocument } from 'htmlparser2';
import type { Data } from '../reading/entries.ts';
import { blocksOf, htmlOf, withoutUnseen } from '../reading/html.ts';
import { toHtml } from '../reading/markdown.ts';
import { inlineAt } from '../things/item.ts';
import { type Step, stepsOf } from './steps.ts';

/** The texts and the actions of a layout that stand under no condition and in no loop. */
export const certainStepsOf = (layout?: string): Step[] =>
  stepsOf(layout).flatMap((step) =>
    /^define "(?:main|content)"/.test(step.action) ? [step, ...step.branches.flat()] : step,
  );

export const certainActionsOf = (layout?: string): string[] =>
  certainStepsOf(layout).flatMap(({ action }) => action || []);

/** An action that only prints one of the settings. */
const SETTING = /^\.?[Ss]ite\.(Title|Params\.[\w.]+)(?: *\| *(?:markdownify|emojify|safeHTML))*$/;
/** Stands for what any other action would print. The character is for private use. */
export const GAP = '\uE000';

/** What is typed into a layout and surely shown, with gaps. */
export function certainMarkupOf(layout: string | undefined, config: Data): string {
  const printed = ({ text, action }: Step): string => {
    const path = SETTING.exec(action)?.[1]?.replace(/^\w/, (letter) => letter.toLowerCase());
    return text.startsWith('{{') ? (path && inlineAt(config, path)) || GAP : text;
  };
  const document = parseDocument(certainStepsOf(layout).map(printed).join(''));
  // A gap may hide an element, or be the address of its picture.
  const isInDoubt = ({ name, attribs: { style, ...attribs } }: Element): boolean =>
    !['html', 'body'].includes(name) &&
    [...Object.keys(attribs), attribs.class, attribs.src, style?.replace(/url\(.*?\)/g, '')].join().includes(GAP);
  findAll(isInDoubt, document.children).forEach(removeElement);
  return withoutUnseen(htmlOf(document.children));
}

/** A paragraph with a gap is left out. */
export const blocksTypedIn = (layout: string | undefined, config: Data): AnyNode[] =>
  blocksOf(toHtml(certainMarkupOf(layout, config), '.html')).filter((block) => !htmlOf(block).includes(GAP));
