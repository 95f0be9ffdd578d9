import { isText } from 'domhandler';
import { findAll } from 'domutils';
import { noop } from 'es-toolkit/function';
import { escape } from 'es-toolkit/string';
import { textAt } from '../../formats/syntax/data.ts';
import { unique } from '../../support/collections.ts';
import type { Entry } from '../reading/entries.ts';
import { elementsIn, nodesOf, withoutUnseen, wordsIn } from '../reading/html.ts';
import { toHtml } from '../reading/markdown.ts';
import { type Context, translate } from './prose.ts';
import { childrenOf, descendantsOf, hasOwnText, type Node, wordsTypedIn } from './template.ts';
import { layoutsOf } from './walker.ts';

/** Stands for the page's own text. The character is for private use. */
const CONTENT = '\uE002';

const BANNER = /^(?!.*(?:cookie|consent|card|modal)).*(?:banner|hero|jumbotron|masthead|header)/;
const MOTTO = /^\p{Lu}(?:[\p{L},’'-]* ){4,20}\p{L}+[.!]?$/u;

const hasOwnVideo = (node: Node): boolean =>
  childrenOf(node).some(({ text }) => /<iframe[^>]*src="https:[^"{]+"/.test(text));

/** The new page has its own title and description, and what the front matter switches on is the theme's. */
function isOfTheme(node: Node, isWholePage: boolean): boolean {
  if (descendantsOf(node).some(({ name }) => name.startsWith('include'))) return true;
  if (node.name === 'output') return /^page\.(?:title|description)\b/.test(node.text);
  return node.name !== 'text' && /\bpage\./.test(node.text) && !isWholePage && !hasOwnVideo(node);
}

/** The sentence on the banner of a frame that only the home page has. */
export function mottoOf(page: Entry, { site, theme }: Context): string {
  const framesOf = ({ data }: Entry): Node[][] => layoutsOf(site, theme, textAt(data, 'layout'));
  const [, frame = []] = page.addresses[0] === '/' ? framesOf(page) : [];
  const isShared = (): boolean => site.documents.some((each) => each !== page && framesOf(each).includes(frame));
  // What stands in for a tag is in no motto.
  const markup = frame.map(({ name, text }) => (name === 'text' ? text : '…')).join('');
  const banners = findAll(
    ({ name, attribs }) => BANNER.test(`${name} ${attribs.class ?? ''}`),
    nodesOf(withoutUnseen(markup)),
  );
  const boxes = unique(elementsIn(banners, 'div', 'p', 'h1', 'h2'));
  const sentences = boxes
    .filter(({ children }) => children.every(isText))
    .map(wordsIn)
    .filter((words) => MOTTO.test(words));
  return sentences.length === 1 && !isShared() ? `<p>${escape(sentences.join())}</p>` : '';
}

/** A page's text among the words of its layout, if a lab typed some into one that only this page has. */
export function inOwnLayout(html: string, page: Entry, context: Context): string | undefined {
  if (page.list) return undefined;
  const { site, theme } = context;
  const name = textAt(page.data, 'layout');
  const [layout = [], frame] = layoutsOf(site, theme, name);
  const isHome = page.addresses[0] === '/';
  const isOwn = isHome || site.documents.every((each) => each === page || textAt(each.data, 'layout') !== name);
  const isBareHome = isHome && !html.trim();
  if (!isBareHome && !(isOwn && frame && (wordsTypedIn(layout).length > 0 || layout.some(hasOwnVideo)))) {
    if (!html.trim() && hasOwnText(layout)) context.leave(page, 'text-in-layout');
    return undefined;
  }
  const nodes = layout.flatMap((node): Node | Node[] => {
    if (node.name === 'output' && /^content\b/.test(node.text))
      return { ...node, name: 'text', text: `<p>${CONTENT}</p>` };
    return isOfTheme(node, isBareHome) ? descendantsOf(node).filter((each) => context.lists.has(each)) : node;
  });
  const text = toHtml(translate(nodes, { ...context, file: `_layouts/${name}.html`, leave: noop }), '.html');
  return text.includes(CONTENT) ? text.replace(`<p>${CONTENT}</p>`, () => html) : html + text;
}
