import { unescape } from 'es-toolkit/string';
import { formulaAt, mathFromTex } from '../../text/math.ts';

/** Code and tags are passed over. A lone dollar opens a formula only if no space follows it. */
const OPENING = /`[^`\n]*`|<(script|style|pre|code)\b[^]*?<\/\1>|<\/?[a-z][^<>]*>|\\\$|(\$\$|\$(?=\S)|\\\()/gi;
/** As MathJax's brackets must be typed for Markdown to pass them on. */
const DOUBLED = /\\(\\\(.{1,2000}?)\\(\\\))/g;
/** The end of a paragraph, a list's item, a link or a tag, a shell's "$HOME and $PATH", or brackets that were only escaped. */
const NO_FORMULA = /\n\s*\n|^\$(?!\$)[^]*\n *(?:[*-]|\d+\.) +\p{L}{3}|\]\(|<\/|^\$[^$]*\s\$$|^\\\([^\\^_=]{2,}\\\)$/u;

const inert = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/[^\p{L}\d ]/gu, (mark) => `&#${mark.codePointAt(0)};`);

/** Without what only MathJax takes: its own command, and a page's environments inside a formula. */
const portable = (tex: string): string =>
  tex
    .replace(/\\require\{\w+\}|\\(?:begin|end)\{equation\*?\}/g, '')
    .replace(/(?<=\\(?:begin|end)\{)(?:align|gather)\*?(?=\})/g, 'aligned');

/** Marks what MathJax would have set. The source stays as the mark's text, where Markdown cannot change it. */
export function withFormulas(typed: string): string {
  const text = typed.replace(DOUBLED, '$1$2');
  let [marked, end] = ['', 0];
  for (const { 2: delimiter, index } of text.matchAll(OPENING)) {
    const formula = delimiter && index >= end ? formulaAt(text, index) : undefined;
    if (!formula) continue;
    const source = text.slice(index, formula.end);
    const math = !NO_FORMULA.test(source) && mathFromTex(portable(unescape(formula.tex)));
    const before = text.slice(end, index);
    const isAlone = /(?:^|\n)[ \t]*$/.test(before) && /^[ \t]*(?:\n|$)/.test(text.slice(formula.end));
    const isBlock = isAlone && delimiter === '$$';
    if (!math && (!isBlock || NO_FORMULA.test(source))) continue;
    // Left as it is, Markdown could take a block that cannot be read to run to the end of the page.
    marked += math
      ? `${before}<span data-tex="${inert(math.tex)}"${isBlock ? ' data-block' : ''}>${inert(unescape(source))}</span>`
      : `${before}\n\n<pre><code>${unescape(formula.tex).trim().split('\n').map(inert).join('&#10;')}</code></pre>\n\n`;
    end = formula.end;
  }
  return marked + text.slice(end);
}
