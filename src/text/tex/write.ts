import anyAscii from 'any-ascii';
import { table } from '../../support/collections.ts';
import { type Inline, type RichText, type Style, toPlain } from '../rich-text.ts';
import { ACCENTS, GREEK, SYMBOLS } from './commands.ts';

export const TEX_STYLES: Record<Style, string> = {
  italic: '\\emph',
  bold: '\\textbf',
  code: '\\texttt',
  smallcaps: '\\textsc',
  sub: '\\textsubscript',
  sup: '\\textsuperscript',
};

/** Characters that have a command in LaTeX's default font encoding. */
const NAMED = `textbackslash textbraceleft textbraceright textasciitilde textasciicircum textless textgreater textbar
  textasciigrave ss ae AE oe OE o O l L aa AA i textdegree textregistered texttrademark textmu textpm texttimes dots`;
const MATHS = {
  '≤': 'le',
  '≥': 'ge',
  '≈': 'approx',
  '≠': 'ne',
  '∞': 'infty',
  '∼': 'sim',
  '∈': 'in',
  '↔': 'leftrightarrow',
  '→': 'to',
  ℓ: 'ell',
  '√': 'surd',
  '∗': 'ast',
  '⋅': 'cdot',
  '∆': 'Delta',
  '∂': 'partial',
  '∇': 'nabla',
  '⊕': 'oplus',
  '∑': 'sum',
  '∘': 'circ',
};
const PUNCTUATION = { '–': '--', '—': '---', '“': '``', '”': "''", '‐': '-', '‑': '-', '−': '$-$', '′': "$'$" };

const REPLACEMENTS = table({
  ...Object.fromEntries(NAMED.split(/\s+/).map((name) => [SYMBOLS.get(name) ?? '', `{\\${name}}`])),
  ...Object.fromEntries(Object.entries(MATHS).map(([symbol, name]) => [symbol, `$\\${name}$`])),
  ...Object.fromEntries(Array.from('&%$#_', (special) => [special, `\\${special}`])),
  ...PUNCTUATION,
});
const GREEK_COMMANDS = new Map(Array.from(GREEK, ([name, letter]) => [letter, `$\\${name}$`]));
// The ogonek is missing from the default encoding, where a literal ą fails no worse and stays readable.
const ACCENT_COMMANDS = new Map(
  Array.from(ACCENTS, ([name, mark]) => [mark, name] as const).filter(([, name]) => name !== 'k'),
);

/** These would join what follows into a ligature, or be read back as TeX or HTML that an export had escaped. */
const NEEDS_PARTING = /[-–—](?=[-–—])|['”](?=['”])|\\|\$(?!\d)|<(?=\/)|\/(?=>)|(?<=\p{L})"(?=[aous])/gu;

/**
 * Literal text as TeX. Accented Latin letters become commands, because BibTeX cuts multi-byte letters in half when
 * it abbreviates a name. Other scripts stay as they are, for a Unicode engine.
 */
export function escapeTex(text: string): string {
  return text
    .normalize()
    .replace(NEEDS_PARTING, '$&\u200B')
    .replace(/\p{Script=Greek}{3,}|[⁰¹²³⁴-⁹⁺⁻]+|[₀-₉₊₋]+|[\\{}$&%#_^~<>|`]|[^ -~]/gu, escapeRun)
    .replaceAll('\u200B', '{}')
    .replaceAll('$$', '${}$');
}

function escapeRun(run: string): string {
  if (/^[⁰¹²³⁴-⁹⁺⁻]/.test(run)) return `${TEX_STYLES.sup}{${anyAscii(run)}}`;
  if (/^[₀-₉₊₋]/.test(run)) return `${TEX_STYLES.sub}{${anyAscii(run)}}`;
  if (/^\p{Script=Greek}{1,2}$/u.test(run)) return GREEK_COMMANDS.get(run) ?? run;
  const replacement = REPLACEMENTS.get(run);
  if (replacement) return replacement;
  const [letter = '', ...marks] = run.normalize('NFD');
  const accent = marks.length === 1 && /[a-z]/i.test(letter) ? ACCENT_COMMANDS.get(marks.join('')) : undefined;
  if (!accent) return run;
  return /[a-z]/i.test(accent) ? `{\\${accent}{${letter}}}` : `{\\${accent}${letter}}`;
}

/** In braces that keep a style from changing its case. BibTeX takes a group that opens with a command for one letter. */
export function keepingCase(tex: string): string {
  return tex.startsWith('\\') ? `{{${tex}}}` : `{${tex}}`;
}

/** With `protectCapitals`, braces keep a bibliography style from lower-casing acronyms and names. */
export function toTex(text: RichText, { protectCapitals = false } = {}): string {
  const literal = protectCapitals ? capitalProtector(toPlain(text)) : escapeTex;
  const texOf = (node: Inline): string => {
    if (typeof node === 'string') return literal(node);
    if (node.kind === 'break') return '\n\n';
    if (node.kind === 'math') return protectCapitals ? `{$${node.tex}$}` : `$${node.tex}$`;
    const inner = node.children.map(texOf).join('');
    if (node.kind !== 'link') return `${TEX_STYLES[node.kind]}{${inner}}`;
    return toPlain(node.children) === node.url ? `\\url{${node.url}}` : inner;
  };
  return text.map(texOf).join('');
}

/** In a title in sentence case, every capital after the first marks a name. In title case, only inner ones do. */
function capitalProtector(title: string): (text: string) => string {
  const longWords = title.match(/(?<=\s)\p{L}{4,}/gu) ?? [];
  const isSentenceCase = longWords.filter((word) => /^\p{Ll}/u.test(word)).length * 2 >= longWords.length;
  let isFirst = true;
  const protect = (word: string): string => {
    const isName = !isFirst && (isSentenceCase || /^[B-Z]$|[\d+#]/.test(word)) && /^\p{Lu}/u.test(word);
    const tex = escapeTex(word);
    isFirst = false;
    return isName || /.\p{Lu}/u.test(word) ? `{${tex}}` : tex;
  };
  return (text) =>
    text
      .split(/([\p{L}\p{M}\p{N}](?:[\p{L}\p{M}\p{N}+#]|"(?=\p{L}))*)/u)
      .map((part, at) => (at % 2 === 1 ? protect(part) : escapeTex(part)))
      .join('');
}
