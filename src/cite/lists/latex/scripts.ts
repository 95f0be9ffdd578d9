import anyAscii from 'any-ascii';
import { escapeTex } from '../../../text/tex/write.ts';
import { commandFor } from './maths.ts';

// An engine drops a letter that its font lacks, or stops at it. So such letters come with a spelling that any can print.

/** Runs of what pdfLaTeX's fonts lack. A Greek letter or two is already maths. */
const BEYOND_LATIN = /\p{Sm}(?<![ -ÿ])|[^\n -~¡-ÿĄąĐđĘęĮįŊŋŲų‘’„‚€†‡•‰]+/gu;

/** Those of Linux, macOS and Windows. The first of a row that is installed is used. */
const FONTS = {
  alphabetfont: { needed: /./, names: ['Times New Roman', 'DejaVu Serif'] },
  hanfont: {
    needed: /[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}]/u,
    names: ['Noto Serif CJK SC', 'Songti SC', 'SimSun'],
  },
};

/** Text as TeX that every engine compiles. */
export function literal(text: string): string {
  return escapeTex(text).replace(BEYOND_LATIN, (run) => {
    const command = commandFor(run);
    return command ? `\\(${command}\\)` : `\\native{${run}}{${escapeTex(anyAscii(run))}}`;
  });
}

export const needsUnicodeEngine = (tex: string): boolean => tex.includes('\\native{');

function fontDefinition(command: string, names: string[]): string {
  return names.reduceRight(
    (otherwise, name) => `\\IfFontExistsTF{${name}}{\\newfontfamily\\${command}{${name}}}{${otherwise}}`,
    `\\let\\${command}\\relax`,
  );
}

/** The lines of the preamble that define `\native`, if `body` uses it. */
export function nativeDefinition(body: string): string {
  if (!needsUnicodeEngine(body)) return '';
  const fonts = Object.entries(FONTS).filter(([, { needed }]) => needed.test(body));
  const attempts = ['', ...fonts.map(([command]) => `\\${command}`)].map((font) => `\\tryfont{${font}}{#1}`);
  return String.raw`
% \native{text}{the same in Latin letters}: XeLaTeX and LuaLaTeX print the first, if one of these fonts has its letters.
\newif\ifprinted
\makeatletter
\newcommand\tryfont[2]{\ifprinted\else{#1\global\printedtrue
  \@tfor\letter:=#2\do{\iffontchar\font\expandafter${'`'}\letter\else\global\printedfalse\fi}\ifprinted#2\fi}\fi}
\makeatother
\iftutex
${fonts.map(([command, { names }]) => `  ${fontDefinition(command, names)}`).join('\n')}
  \NewDocumentCommand\native{mm}{\global\printedfalse${attempts.join('')}\ifprinted\else#2\fi}
\else
  \NewDocumentCommand\native{mm}{#2}
\fi`;
}
