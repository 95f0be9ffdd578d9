import anyAscii from 'any-ascii';
import { type Inline, type RichText, toPlain } from '../../../text/rich-text.ts';
import { escapeTex, TEX_STYLES } from '../../../text/tex/write.ts';
import type { Group } from '../groups.ts';
import { mathsAsText } from '../maths-as-text.ts';
import type { ListedReference, ReferenceList } from '../reference-list.ts';

/** Runs of what pdfLaTeX's fonts lack. A Greek letter or two is already maths. */
const BEYOND_LATIN = /[^\n -~¡-ÿĄąĐđĘęĮįŊŋŲų‘’„‚€]+/gu;
const EAST_ASIAN = /[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}]/u;

/** Those of Windows, macOS and Linux. The last that is installed is used. */
const FONTS = ['DejaVu Serif', 'Times New Roman'];
const EAST_ASIAN_FONTS = ['SimSun', 'Songti SC', 'Noto Serif CJK SC'];

/** An engine drops a letter that its font lacks, or stops at it. */
function nativeCommand(body: string): string {
  const fonts = [...FONTS, ...(EAST_ASIAN.test(body) ? EAST_ASIAN_FONTS : [])];
  return String.raw`
% \native{text}{the same in Latin letters}: XeLaTeX and LuaLaTeX print the first, if \nativefont has its script.
\iftutex
  \newcommand\nativefont{}
${fonts.map((font) => String.raw`  \IfFontExistsTF{${font}}{\renewcommand\nativefont{\fontspec{${font}}}}{}`).join('\n')}
  \def\firstletter#1#2\relax{${'`'}#1}
  \NewDocumentCommand\native{mm}{{\nativefont\iffontchar\font\firstletter#1\relax#1\else#2\fi}}
\else
  \NewDocumentCommand\native{mm}{#2}
\fi`;
}

function literal(text: string): string {
  return escapeTex(text).replace(BEYOND_LATIN, (run) => `\\native{${run}}{${escapeTex(anyAscii(run))}}`);
}

function texOf(node: Inline): string {
  if (typeof node === 'string') return literal(node);
  if (node.kind === 'break') return ' ';
  if (node.kind === 'math') return /^[ -~]+$/.test(node.tex) ? `\\(${node.tex}\\)` : inline(mathsAsText([node]));
  if (node.kind !== 'link') return `${TEX_STYLES[node.kind]}{${inline(node.children)}}`;
  const breakable = toPlain(node.children).split(/(?<=[/.])(?=\w)/);
  return `\\href{${node.url.replace(/[%#&]/g, '\\$&')}}{${breakable.map(literal).join('\\allowbreak ')}}`;
}

const inline = (text: RichText): string => text.map(texOf).join('');

function groupLines({ heading, entries }: Group<ListedReference>): string[] {
  return [
    ...(heading ? [`\\subsection*{${literal(heading)}}`] : []),
    '\\begin{itemize}',
    // Empty braces keep a reference that starts with "[" from being taken for the label.
    ...entries.map(({ number, reference }) => `\\item${number ? `[${number}.]` : '{}'} ${inline(reference)}`),
    '\\end{itemize}',
  ];
}

export function toLatex({ title, groups }: ReferenceList): string {
  const body = [`\\section*{${literal(title)}}`, ...groups.flatMap(groupLines)].join('\n');
  return String.raw`\documentclass[11pt]{article}
\usepackage[margin=2.5cm]{geometry}
\usepackage{amsmath,amssymb,iftex}
\iftutex\usepackage{fontspec}\else\usepackage[T1]{fontenc}\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}\fi
\usepackage[colorlinks,urlcolor=blue]{hyperref}${body.includes('\\native') ? nativeCommand(body) : ''}
\begin{document}
\raggedright
${body}
\end{document}
`;
}
