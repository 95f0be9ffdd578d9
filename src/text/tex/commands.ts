import { plugins } from '@citation-js/core';
import '@citation-js/plugin-bibtex';
import { table, wordSet } from '../../support/collections.ts';
import type { Style } from '../rich-text.ts';

const { commands, diacritics, mathCommands } = plugins.config.get('@bibtex').constants;

/** Commands that put a combining mark on the next letter. */
export const ACCENTS = table(diacritics);

/** Commands that stand for some text. */
// prettier-ignore
export const SYMBOLS = table({
  ...commands,
  aa: 'å', AA: 'Å', S: '§', P: '¶', dag: '†', ddag: '‡', pounds: '£', ldots: '…', dots: '…', slash: '/',
  TeX: 'TeX', LaTeX: 'LaTeX', LaTeXe: 'LaTeX2e', lq: '‘', rq: '’',
  '&': '&', '%': '%', $: '$', '#': '#', _: '_', '{': '{', '}': '}',
  ' ': ' ', '\n': ' ', ',': ' ', ';': ' ', ':': ' ', '\\': ' ', '!': '', '-': '', '/': '', '@': '',
  quad: ' ', qquad: ' ', thinspace: ' ', enspace: ' ', space: ' ', newline: ' ', linebreak: ' ', nobreakspace: ' ',
});

export const GREEK = table(mathCommands);

/** Commands that style their argument. */
export const STYLE_COMMANDS = table<Style>({
  emph: 'italic',
  textit: 'italic',
  textsl: 'italic',
  textbf: 'bold',
  texttt: 'code',
  textsc: 'smallcaps',
  textsubscript: 'sub',
  textsuperscript: 'sup',
});

/** Commands that style the rest of their group. */
export const STYLE_SWITCHES = table<Style>({
  em: 'italic',
  it: 'italic',
  itshape: 'italic',
  sl: 'italic',
  slshape: 'italic',
  bf: 'bold',
  bfseries: 'bold',
  tt: 'code',
  ttfamily: 'code',
  sc: 'smallcaps',
  scshape: 'smallcaps',
});

/** Commands whose argument is about layout or the citing document, and is not text. */
export const SILENT_COMMANDS = wordSet('hspace vspace label index footnote thanks phantom hyphenation');

/** Commands that change nothing that Offprint keeps. */
const INERT_COMMANDS =
  wordSet(`rm sf upshape rmfamily sffamily mdseries normalfont textrm textsf textup textmd textnormal
  mbox hbox underline tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge relax protect
  noindent unskip ignorespaces allowbreak par uppercase lowercase MakeUppercase MakeLowercase`);

/** Whether plain LaTeX knows the command, so that an entry that uses it compiles anywhere. */
export function isStandard(name: string): boolean {
  return [ACCENTS, SYMBOLS, STYLE_COMMANDS, STYLE_SWITCHES, SILENT_COMMANDS, INERT_COMMANDS].some((known) =>
    known.has(name),
  );
}
