import { unescape } from 'es-toolkit/string';
import { formulaAt, mathFromTex } from '../../text/math.ts';

/** Code and tags are passed over. A lone dollar opens a formula only if no space follows it. */
const OPENING = /`[^`\n]*`|<(script|style|pre|code)\b[^]*?<\/\1>|<\/?[a-z][^<>]*>|\\\$|(\$\$|\$(?=\S)|\\\()/gi;
/** As MathJax's brackets must be typed for Markdown to pass them on. */
const DOUBLED = /\\(\\\(.{1,2000}?)\\(\\\))/g;
/** The end of a paragraph, a link or a tag, a shell's "$HOME and $PATH", or brackets that were only escaped. */
const NO_FORMULA = /\n\s*\n|\]\(|<\/|^\$[^$]*\s\$$|^\\\([^\\^_=]{2,}\\\)$/;

const EQUATION =
  /(\$\$[^]*?\$\$|<(?:pre|code)\b[^]*?<\/(?:pre|code)>)|^\\begin\{((?:equation|align|gather)\*?)\}([^]*?)\\end\{\2\}/gm;
const LABEL = /\\label\{([^{}]*)\}/g;

const inert = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/[^\p{L}\d ]/gu, (mark) => `&#${mark.codePointAt(0)};`);

/** An environment needs no dollars. It gets a number only if it has a label, which is all that a reference needs. */
function withEquations(text: string): string {
  const labels = Array.from(text.matchAll(LABEL), ([, label]) => label);
  const numberOf = (label: string | undefined): string =>
    labels.includes(label) ? `(${labels.indexOf(label) + 1})` : '';
  const asFormula = (all: string, other: string | undefined, name: string, tex: string): string => {
    if (other) return all;
    const number = numberOf(Array.from(tex.matchAll(LABEL))[0]?.[1]);
    const lines = tex.replace(LABEL, '').replace(/\s+/g, ' ').trim();
    const body = name.startsWith('equation') ? lines : `\\begin{aligned}${lines}\\end{aligned}`;
    return `\n\n$$${body}${number && `\\qquad${number}`}$$\n\n`;
  };
  return text
    .replace(EQUATION, asFormula)
    .replace(/\$?\\eqref\{([^{}]*)\}\$?/g, (tag, label: string) => numberOf(label) || tag);
}

/** Marks what MathJax would have set. The source stays as the mark's text, where Markdown cannot change it. */
export function withFormulas(typed: string): string {
  const text = withEquations(typed.replace(DOUBLED, '$1$2'));
  let [marked, end] = ['', 0];
  for (const { 2: delimiter, index } of text.matchAll(OPENING)) {
    const formula = delimiter && index >= end ? formulaAt(text, index) : undefined;
    if (!formula) continue;
    const source = text.slice(index, formula.end);
    const math = !NO_FORMULA.test(source) && mathFromTex(unescape(formula.tex).replace(/\\require\{\w+\}/g, ''));
    const before = text.slice(end, index);
    const isAlone = /(?:^|\n)[ \t]*$/.test(before) && /^[ \t]*(?:\n|$)/.test(text.slice(formula.end));
    const isBlock = isAlone && delimiter === '$$';
    if (!math && (!isBlock || NO_FORMULA.test(source))) continue;
    // Left as it is, Markdown could take a block that cannot be read to run to the end of the page.
    marked += math
      ? `${before}<span data-tex="${inert(math.tex)}"${isBlock ? ' data-block' : ''}>${inert(unescape(source))}</span>`
      : `${before}\n\n<pre><code>${inert(unescape(formula.tex).trim())}</code></pre>\n\n`;
    end = formula.end;
  }
  return marked + text.slice(end);
}
