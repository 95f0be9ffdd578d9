import { toScript } from './scripts.ts';

export type Style = 'italic' | 'bold' | 'code' | 'smallcaps' | 'sub' | 'sup';

export interface Maths {
  kind: 'math';
  tex: string;
  mathml: string;
  plain: string;
}

export type Inline =
  | string
  | { kind: Style; children: RichText }
  | { kind: 'link'; url: string; children: RichText }
  | Maths
  | { kind: 'break' };

/** A title, an abstract or a note. Its strings are literal text, never markup. */
export type RichText = Inline[];

export const PARAGRAPH_BREAK: Inline = { kind: 'break' };

/** Control characters, soft hyphens, zero-width spaces, direction overrides, and what XML forbids. */
const INVISIBLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\u00AD\u200B\u202A-\u202E\u2066-\u2069\uFEFF\uFFFE\uFFFF]/gu;
const NOT_PLAIN_ASCII = /[^ -~]| {2}/;

function tidyRun(text: string): string {
  if (!NOT_PLAIN_ASCII.test(text)) return text;
  return singleSpaced(text.replace(INVISIBLE, ''))
    .replace(/ı(?=[\u0300-\u0308])/g, 'i')
    .normalize('NFC');
}

export function singleSpaced(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ');
}

/** One line of NFC text with single spaces. */
export function tidyText(text: string): string {
  return tidyRun(text).trim();
}

/** The one canonical form of some rich text: neighbouring strings joined, spaces collapsed, nothing empty. */
export function tidy(text: RichText): RichText {
  if (text.every((node) => typeof node === 'string')) return [tidyText(text.join(''))].filter(Boolean);
  return paragraphs(tidyInlines(text))
    .map(trim)
    .filter((paragraph) => paragraph.length > 0)
    .flatMap((paragraph, index) => (index === 0 ? paragraph : [PARAGRAPH_BREAK, ...paragraph]));
}

function tidyInlines(text: RichText): RichText {
  const joined: RichText = [];
  for (const node of text.flatMap(tidyNode)) {
    if (typeof node === 'string' && typeof joined.at(-1) === 'string') joined.push(`${joined.pop() as string}${node}`);
    else joined.push(node);
  }
  return joined.map((node) => (typeof node === 'string' ? tidyRun(node) : node)).filter((node) => node !== '');
}

/** Moves spaces at the edges of a styled run outside it, where they can be collapsed. */
function tidyNode(node: Inline): RichText {
  if (typeof node === 'string' || !('children' in node)) return [node];
  const inner = tidyInlines(node.children.map((child) => (isBreak(child) ? ' ' : child)));
  const [first, last] = [inner[0], inner.at(-1)];
  const children = trim(inner);
  return [
    typeof first === 'string' && first.startsWith(' ') ? ' ' : '',
    children.length > 0 ? { ...node, children } : '',
    typeof last === 'string' && last.endsWith(' ') ? ' ' : '',
  ];
}

function trim(text: RichText): RichText {
  return text
    .map((node, index) => (index === 0 && typeof node === 'string' ? node.trimStart() : node))
    .map((node, index) => (index === text.length - 1 && typeof node === 'string' ? node.trimEnd() : node))
    .filter((node) => node !== '');
}

function isBreak(node: Inline): boolean {
  return typeof node !== 'string' && node.kind === 'break';
}

export function paragraphs(text: RichText): RichText[] {
  const result: RichText[] = [[]];
  for (const node of text) {
    if (isBreak(node)) result.push([]);
    else result.at(-1)?.push(node);
  }
  return result;
}

export function oneLine(text: RichText): RichText {
  return text.some(isBreak) ? tidy(text.map((node) => (isBreak(node) ? ' ' : node))) : text;
}

export function toPlain(text: RichText): string {
  return text.reduce<string>((plain, node) => plain + plainOf(node), '');
}

function plainOf(node: Inline): string {
  if (typeof node === 'string') return node;
  if (node.kind === 'break') return ' ';
  if (node.kind === 'math') return node.plain;
  const inner = toPlain(node.children);
  return node.kind === 'sub' || node.kind === 'sup' ? (toScript(node.kind, inner) ?? inner) : inner;
}
