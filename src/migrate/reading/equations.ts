/** Code and comments. */
const NO_PROSE = /(<!--[^]*?-->|^ *```[^]*?^ *```|^ *~~~[^]*?^ *~~~|`[^`\n]+`|<(?:pre|code)\b[^]*?<\/(?:pre|code)>)/m;
/** One that has dollars around it is a formula already. */
const ENVIRONMENT = /(\$\$[^]*?\$\$)|^\\begin\{((?:equation|align|gather)\*?)\}([^]*?)\\end\{\2\}/gm;
const LABELLED_ROW = /\\label\{([^{}]*)\}(.*?)(?=\\\\|$)/g;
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
  const asFormula = (all: string, formula: string | undefined, name: string, tex: string): string => {
    if (formula) return all;
    const rows = tex.replace(COMMENT, '').replace(/\s+/g, ' ').trim().replace(LABELLED_ROW, numbered).trim();
    return `\n\n$$\\begin{${name}}${rows}\\end{${name}}$$\n\n`;
  };
  const inProse =
    (change: (text: string) => string) =>
    (part: string, at: number): string =>
      at % 2 ? part : change(part);
  return markup
    .split(NO_PROSE)
    .map(inProse((text) => text.replace(ENVIRONMENT, asFormula)))
    .map(inProse((text) => text.replace(REFERENCE, (typed, _, label: string) => numbers.get(label) ?? typed)))
    .join('');
}
