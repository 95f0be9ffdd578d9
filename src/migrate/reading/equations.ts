import { inProse } from './code.ts';

const ENVIRONMENT = /\\begin\{((?:equation|align|gather)\*?)\}([^]*?)\\end\{\1\}/g;
const FORMULA = new RegExp(String.raw`\$\$[^]*?\$\$|^${ENVIRONMENT.source}`, 'gm');
/** The rows of a matrix inside it do not end it. */
const LABELLED_ROW = /\\label\{([^{}]*)\}((?:\\begin\{(\w+)\}.*?\\end\{\3\}|(?!\\\\).)*)/g;
const REFERENCE = /(\$?)\\eqref\{([^{}]*)\}\1/g;
const COMMENT = /(?<!\\)%.*/g;

/** MathJax sets an environment that has no dollars. A row gets a number only if it has a label, which a reference needs. */
export function withEquations(markup: string): string {
  if (!markup.includes('\\begin{')) return markup;
  const numbers = new Map<string, string>();
  const numbered = (_: string, label: string, rest: string): string => {
    numbers.set(label, `(${numbers.size + 1})`);
    return `${rest}\\qquad${numbers.get(label)}`;
  };
  const withNumbers = (_: string, name: string, tex: string): string => {
    const rows = tex.replace(COMMENT, '').replace(/\s+/g, ' ').trim().replace(LABELLED_ROW, numbered).trim();
    return `\\begin{${name}}${rows}\\end{${name}}`;
  };
  const asFormula = (typed: string): string => {
    const formula = typed.replace(ENVIRONMENT, withNumbers);
    return typed.startsWith('$$') ? formula : `\n\n$$${formula}$$\n\n`;
  };
  const set = inProse(markup, (text) => text.replace(FORMULA, asFormula));
  return inProse(set, (text) => text.replace(REFERENCE, (typed, _, label: string) => numbers.get(label) ?? typed));
}
