import { type Inline, type RichText, toPlain } from '../../../text/rich-text.ts';
import { TEX_STYLES } from '../../../text/tex/write.ts';
import type { Group } from '../groups.ts';
import { isStandardMaths } from '../latex/maths.ts';
import { literal, nativeDefinition } from '../latex/scripts.ts';
import { mathsAsText } from '../maths-as-text.ts';
import type { ListedReference, ReferenceList } from '../reference-list.ts';

function texOf(node: Inline): string {
  if (typeof node === 'string') return literal(node);
  if (node.kind === 'break') return ' ';
  if (node.kind === 'math') return isStandardMaths(node.tex) ? `\\(${node.tex}\\)` : inline(mathsAsText([node]));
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
\usepackage[colorlinks,urlcolor=blue]{hyperref}${nativeDefinition(body)}
\begin{document}
\raggedright
${body}
\end{document}
`;
}
