import { type AnyNode, type Element, isTag, isText } from 'domhandler';
import { memoize } from 'es-toolkit/function';
import temml from 'temml';
import { Refusal } from '../support/diagnostic.ts';
import { LIMITS } from '../support/limits.ts';
import { quote } from '../support/phrases.ts';
import { childrenNamed, localName, parseMarkup } from './markup.ts';
import { type Maths, tidyText } from './rich-text.ts';
import { toScript } from './scripts.ts';

/** Some TeX maths as MathML and as plain text, or undefined if it is not valid. */
export const mathFromTex = memoize((source: string): Maths | undefined => {
  const tex = source
    .replace(/\s+/g, ' ')
    .replace(/(?<!\\)[%#]/g, '\\$&')
    .trim();
  if (!tex) return undefined;
  try {
    const mathml = temml.renderToString(tex.replace(/\\mbox\b/g, '\\text'), {
      throwOnError: true,
      maxExpand: LIMITS.expansions,
    });
    if (mathml.includes('<a ')) return undefined;
    return { kind: 'math', tex, mathml, plain: mathmlToPlain(parseMarkup(mathml).children) };
  } catch {
    return undefined;
  }
});

/** The maths of a `<Formula>`. */
export function mathOrRefusal(tex: unknown): Maths {
  if (typeof tex !== 'string') throw new Refusal('It needs tex="…", with no dollar signs.');
  const math = mathFromTex(tex);
  if (!math) throw new Refusal(`Cannot read ${quote(tex)} as TeX maths.`);
  return math;
}

const COMBINING_ACCENTS: Record<string, string> = {
  ˆ: '\u0302',
  '^': '\u0302',
  '~': '\u0303',
  '˜': '\u0303',
  '‾': '\u0304',
  '¯': '\u0304',
  ˇ: '\u030C',
  '˙': '\u0307',
  '¨': '\u0308',
  '˚': '\u030A',
  '˘': '\u0306',
  ˊ: '\u0301',
  '´': '\u0301',
  '`': '\u0300',
  '→': '\u20D7',
};

/** Reads MathML aloud on one line: x², log_k n, (a+b)/2. */
export function mathmlToPlain(nodes: AnyNode[]): string {
  return tidyText(nodes.map(linear).join(''))
    .replace(/[\u2061-\u2064]|\p{Variation_Selector}/gu, '')
    .replace(/[\u{1D400}-\u{1D7FF}ℬℰℱℋℐℒℳℛ]/gu, (styled) => styled.normalize('NFKC'))
    .replace(/(?<=[([]) | (?=[()\]])/g, '');
}

function linear(node: AnyNode): string {
  if (isText(node))
    return node.parent && isTag(node.parent) && localName(node.parent) === 'mtext' ? node.data : node.data.trim();
  return isTag(node) ? linearElement(node) : '';
}

function linearElement(element: Element): string {
  const name = localName(element);
  if (name.startsWith('annotation') || name === 'mphantom') return '';
  if (name === 'mspace') return /^(?:0[a-z]*$|-)/.test(element.attribs.width ?? '0') ? '' : ' ';
  const parts = childrenNamed(element).map(linear);
  const [first = '', second = '', third = ''] = parts;
  switch (name) {
    case 'msub':
    case 'munder':
      return first + script('sub', second);
    case 'msup':
      return first + script('sup', second);
    case 'mover':
      return first + (Object.hasOwn(COMBINING_ACCENTS, second) ? COMBINING_ACCENTS[second] : script('sup', second));
    case 'msubsup':
    case 'munderover':
      return first + script('sub', second) + script('sup', third);
    case 'mmultiscripts':
      return multiscripts(element, parts);
    case 'mfenced':
      return (element.attribs.open ?? '(') + parts.join(',') + (element.attribs.close ?? ')');
    case 'mfrac':
      return element.attribs.linethickness?.startsWith('0')
        ? `${first} choose ${second}`
        : `${bracket(first)}/${bracket(second)}`;
    case 'msqrt':
      return `√${parts.join('') && bracket(parts.join(''))}`;
    case 'mroot':
      return `${script('sup', second)}√${bracket(first)}`;
    default:
      return parts.length > 0 ? parts.join('') : element.children.map(linear).join('');
  }
}

/** Pairs of a subscript and a superscript follow the base, and those after <mprescripts> precede it, as in ¹³C. */
function multiscripts(element: Element, [base = '', ...scripts]: string[]): string {
  const divide = childrenNamed(element).findIndex((child) => localName(child) === 'mprescripts');
  const written = (pairs: string[]): string => pairs.map((text, at) => script(at % 2 ? 'sup' : 'sub', text)).join('');
  return divide < 0
    ? base + written(scripts)
    : written(scripts.slice(divide)) + base + written(scripts.slice(0, divide - 1));
}

function script(position: 'sub' | 'sup', spaced: string): string {
  const text = spaced.trim();
  if (position === 'sup' && /^[′″*∗†‡∘®™]+$/.test(text)) return text.replace('∘', '°').replace('∗', '*');
  if (position === 'sup' && /^(?:st|nd|rd|th|TM)$/.test(text)) return text.replace('TM', '™');
  return toScript(position, text) ?? (position === 'sub' ? '_' : '^') + bracket(text);
}

function bracket(text: string): string {
  return /^(?:[\p{L}\p{N}.]+|.\p{Variation_Selector}?)$/u.test(text.trim()) ? text.trim() : `(${text.trim()})`;
}

const DELIMITED =
  /\$\$((?:\\.|[^$\\]){1,2000})\$\$|\$((?:\\.|[^$\\]){1,2000})\$|\\\((.{1,2000}?)\\\)|\\\[(.{1,2000}?)\\\]/sy;

/** What stands between the delimiters of maths that open at `start`, unless they are the dollar signs of prices. */
export function formulaAt(source: string, start: number): { tex: string; end: number } | undefined {
  DELIMITED.lastIndex = start;
  const match = DELIMITED.exec(source);
  if (!match) return undefined;
  const tex = match[1] ?? match[2] ?? match[3] ?? match[4] ?? '';
  const end = start + match[0].length;
  return match[2] !== undefined && liesBetweenPrices(tex, source.charAt(end)) ? undefined : { tex, end };
}

/** The maths that opens at `start`, if it is valid. */
export function mathAt(source: string, start: number): { math: Maths; end: number } | undefined {
  const formula = formulaAt(source, start);
  const math = formula && mathFromTex(formula.tex);
  return math && { math, end: formula.end };
}

/** Whether some text has words in a row, as no formula does outside braces. */
export function isProse(tex: string): boolean {
  return /(?<![\\{\p{L}])\p{L}{3,}\s+\p{L}{2,}\s/u.test(tex);
}

/** As "5 and " does in "between $5 and $10". */
function liesBetweenPrices(text: string, next: string): boolean {
  const startsAsProse = /^\s?\d|\p{L}{3,} \p{L}{3,} \p{L}{3,}/u.test(text) && !/[\\^_=]/.test(text);
  return startsAsProse && (/\s$|\p{L}{2,}\s+\p{L}{2,}/u.test(text) || /\d/.test(next));
}
