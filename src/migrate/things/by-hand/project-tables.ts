import type { AnyNode, Element } from 'domhandler';
import { elementsIn, htmlOf, linksIn, nodesOf, withoutUnseen, wordsIn } from '../../reading/html.ts';
import { GRANT_NUMBER } from '../projects.ts';
import { type Found, imageIn, textOf } from './blocks.ts';
import { cellAsLine, cellsOf, labelsOf, NOTHING } from './columns.ts';

interface Column {
  field: string;
  heading: RegExp;
  /** The cells that the project's page shows as they were typed. Any other becomes a line of its text too. */
  whole?: RegExp;
}

const COLUMNS: Column[] = [
  { field: 'title', heading: /^(?:(?:research )?projects?(?: name| title)?|(?:项目|课题)(?:名称)?)$/i },
  { field: 'grant', heading: /^(?:project|grant|award) (?:number|no\.?|id)$|编号|批准号/i, whole: GRANT_NUMBER },
  {
    field: 'funder',
    heading: /^(?:funding )?(?:source|funder|sponsor|agency|body)$|来源$|资助(?:单位|机构)/i,
    whole: /^[^\d<]+$/,
  },
  { field: 'years', heading: /period|duration|years?$|dates?$|起止|时间/i },
  { field: 'status', heading: /^status$|状态/i },
];

/** One for each row of a table that has a column of projects. */
export function projectsInTable(block: AnyNode): Found[] {
  const [head, ...rows] = elementsIn([block], 'tr');
  const labels = labelsOf(head);
  const caption = wordsIn(elementsIn([block], 'caption'));
  const projects = rows.flatMap((row) => (cellsOf(row).length === labels.length ? readRow(row, labels) : []));
  return projects.length === rows.length
    ? projects.map((each) => (caption ? { ...each, headings: [caption] } : each))
    : [];
}

function readRow(row: Element, labels: string[]): Found[] {
  const cells = cellsOf(row)
    .map((cell, at) => {
      const label = labels[at] ?? '';
      const html = withoutUnseen(htmlOf(cell.children)).trim();
      return { label, html, ...COLUMNS.find(({ heading }) => heading.test(label)) };
    })
    .filter(({ html }) => !NOTHING.test(textOf(html)) || html.includes('<img'));
  const title = cells.find(({ field }) => field === 'title');
  if (!title) return [];
  // A link under "Source" may well lead to code.
  const filled = cells.filter((cell) => cell.field && (cell === title || !cell.html.includes('<a'))).reverse();
  const lines = cells.filter((cell) => cell !== title && !cell.whole?.test(cell.html));
  const data = {
    ...(Object.fromEntries(filled.map(({ field, html }) => [field, textOf(html)])) as Record<string, string>),
    link: linksIn(title.html)[0]?.link,
    image: imageIn(nodesOf(title.html)),
  };
  return [{ data, html: lines.map(cellAsLine).join('') }];
}
