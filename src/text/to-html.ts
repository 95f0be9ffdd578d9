import type { Inline, RichText, Style } from './rich-text.ts';

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const TAGS: Record<Style, [open: string, close: string]> = {
  italic: ['<i>', '</i>'],
  bold: ['<b>', '</b>'],
  code: ['<code>', '</code>'],
  smallcaps: ['<span class="smallcaps">', '</span>'],
  sub: ['<sub>', '</sub>'],
  sup: ['<sup>', '</sup>'],
};

/** Safe as text, or as a double-quoted attribute, in HTML and XML. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ESCAPES[character] ?? character);
}

/** Inline HTML. Turn `links` off where the result goes inside a link. */
export function toHtml(text: RichText, { links = true } = {}): string {
  const htmlOf = (node: Inline): string => {
    if (typeof node === 'string') return escapeMarkup(node);
    if (node.kind === 'break') return ' ';
    if (node.kind === 'math') return node.mathml;
    const inner = node.children.map(htmlOf).join('');
    if (node.kind === 'link') return links ? `<a href="${escapeMarkup(node.url)}">${inner}</a>` : inner;
    const [open, close] = TAGS[node.kind];
    return open + inner + close;
  };
  return text.map(htmlOf).join('');
}
