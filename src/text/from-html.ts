import { type AnyNode, type Element, hasChildren, isTag, isText } from 'domhandler';
import { findOne, textContent } from 'domutils';
import { decodeHTMLStrict } from 'entities';
import { table, wordSet } from '../support/collections.ts';
import { localName, parseMarkup } from './markup.ts';
import { mathAt, mathFromTex, mathmlToPlain } from './math.ts';
import { PARAGRAPH_BREAK, type RichText, type Style, tidy, tidyText, toPlain } from './rich-text.ts';
import { ACCENTS } from './tex/commands.ts';
import { safeUrl } from './url.ts';

export const STYLE_TAGS = table<Style>({
  i: 'italic',
  em: 'italic',
  italic: 'italic',
  b: 'bold',
  strong: 'bold',
  bold: 'bold',
  tt: 'code',
  code: 'code',
  monospace: 'code',
  sc: 'smallcaps',
  scp: 'smallcaps',
  sub: 'sub',
  inf: 'sub',
  sup: 'sup',
});

export const BLOCK_TAGS = wordSet('p par div sec section abstract list list-item ul ol li h1 h2 h3 h4 h5 h6 title');
const OTHER_TAGS = wordSet(`a br span font u small underline ovl ext-link uri named-content styled-content xref
  inline-formula disp-formula formula tex tex-math alternatives math mi mn mo ms mtext mrow mspace mstyle msub msup
  msubsup mfrac msqrt mroot mover munder munderover mfenced semantics annotation`);
const UNCLOSED_TAGS = wordSet('br p');
const TAG = /<(\/?)((?:[a-z][\w]*:)?[a-z][\w-]*)(\s[^<>]*|\/)?>/gi;

/**
 * Rewrites the tags of JATS and HTML text formatting, and passes everything else to `literal`. A tag must be known
 * and closed to count, so "List<T>", "List<B>" and "<script>" are text.
 */
export function mapTags(
  source: string,
  tag: (text: string, name: string, closes: boolean) => string,
  literal: (text: string) => string,
): string {
  const matches = [...source.matchAll(TAG)];
  const namesOf = (slash: string): Set<string | undefined> =>
    new Set(matches.filter((match) => match[1] === slash).map((match) => match[2]?.toLowerCase()));
  const [opened, closed] = [namesOf(''), namesOf('/')];
  let [result, end] = ['', 0];
  for (const { 0: text, 1: slash, 2: spelling = '', index } of matches) {
    const qualified = spelling.toLowerCase();
    const name = qualified.slice(qualified.indexOf(':') + 1);
    const known =
      /^(?:jats|mml):/.test(qualified) || STYLE_TAGS.has(name) || BLOCK_TAGS.has(name) || OTHER_TAGS.has(name);
    const complete =
      (opened.has(qualified) && closed.has(qualified)) || text.endsWith('/>') || UNCLOSED_TAGS.has(spelling);
    if (!known || !complete) continue;
    result += literal(source.slice(end, index)) + tag(text, name, slash === '/');
    end = index + text.length;
  }
  return result + literal(source.slice(end));
}

/** Reads text that may hold JATS or HTML formatting, entities, and TeX maths between dollar signs. */
export function fromHtml(source: string): RichText {
  if (!/[<&$\\]/.test(source)) return tidy([source]);
  // Publishers often escape their markup once more than they meant to.
  const unescaped = withoutTexAccents(source)
    .replace(/&amp;(?=#?\w+;)/g, '&')
    .replace(/&lt;(\/?(?:i|b|em|sub|sup|p|italic|scp))&gt;/g, '<$1>')
    .replace(/<!\[CDATA\[|\]\]>/g, '');
  // A bare ampersand is escaped, or "R&D&notes" would hold the entity "&not".
  const escape = (text: string): string => decodeHTMLStrict(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const xml = mapTags(unescaped, (tag) => tag, escape);
  return fromNodes(parseMarkup(xml, { xml: true }).children);
}

const ACCENTED = String.raw`\\['\x60"^~](?:[aeiounc]|\{[aeiounc]\})`;
const TEX_ACCENT = new RegExp(String.raw`\{${ACCENTED}\}|${ACCENTED}`, 'g');

/** Services pass on the TeX accents that authors typed, and a program's backslash before an apostrophe. */
function withoutTexAccents(source: string): string {
  const accented = (typed: string): string => {
    const [accent = '', letter = ''] = typed.replace(/[\\{}]/g, '');
    return letter + (ACCENTS.get(accent) ?? '');
  };
  return source.replace(TEX_ACCENT, accented).replace(/(?<=\p{L})\\(?=')/gu, '');
}

/** Reads a short field, such as a venue or a name, that has no use for formatting. */
export function plainFromHtml(source: string): string {
  return /[<&\\]/.test(source) ? toPlain(fromHtml(source)) : tidyText(source);
}

function fromNodes(nodes: AnyNode[]): RichText {
  return tidy(nodes.flatMap(readNode));
}

function readNode(node: AnyNode): RichText {
  if (isText(node)) return withMaths(node.data);
  if (isTag(node)) return readElement(node);
  return hasChildren(node) ? node.children.flatMap(readNode) : [];
}

function readElement(element: Element): RichText {
  const name = localName(element);
  if (/^(?:(?:inline-|disp-)?formula|alternatives|math|tex(?:-math)?)$/.test(name)) return readFormula(element);
  const children = element.children.flatMap(readNode);
  const style = STYLE_TAGS.get(name);
  if (style) return [{ kind: style, children }];
  const url = safeUrl(element.attribs.href ?? element.attribs['xlink:href'] ?? '');
  if (url) return [{ kind: 'link', url, children }];
  if (name === 'title' || /^h\d$/.test(name)) {
    const saysNothing = /^(?:abstract|summary)\W*$/i.test(textContent(element).trim());
    return saysNothing ? [] : [PARAGRAPH_BREAK, { kind: 'bold', children }, PARAGRAPH_BREAK];
  }
  if (name === 'br') return [' ', ...children];
  return BLOCK_TAGS.has(name) ? [PARAGRAPH_BREAK, ...children, PARAGRAPH_BREAK] : children;
}

/** A source's own MathML is never passed through: its TeX is rendered, or else it is read as text. */
function readFormula(formula: Element): RichText {
  const isTex = (element: Element): boolean =>
    /^tex(?:-math)?$/.test(localName(element)) || element.attribs.encoding === 'application/x-tex';
  const tex = findOne(isTex, [formula]);
  const body = tex && textContent(tex).replace(/^.*\\begin\{document\}|\\end\{document\}.*$/gs, '');
  const math = body ? mathFromTex(body.trim().replace(/^\$+|\$+$/g, '')) : undefined;
  if (math) return [math];
  const mathml = findOne((element) => localName(element) === 'math', [formula]);
  return mathml ? [mathmlToPlain([mathml])] : formula.children.flatMap(readNode);
}

function withMaths(text: string): RichText {
  const result: RichText = [];
  let end = 0;
  for (const { index } of text.matchAll(/\$|\\\(/g)) {
    const found = index >= end ? mathAt(text, index) : undefined;
    if (!found) continue;
    result.push(text.slice(end, index), found.math);
    end = found.end;
  }
  return [...result, text.slice(end)];
}
