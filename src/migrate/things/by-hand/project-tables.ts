import type { AnyNode } from 'domhandler';
import { escape } from 'es-toolkit/string';
import { elementsIn, htmlOf, linksIn, withoutUnseen, wordsIn } from '../../reading/html.ts';
import { type Found, textOf } from './blocks.ts';
import { cellsOf, NOTHING } from './columns.ts';

/** The field that a column fills, by its heading. */
const COLUMNS = Object.entries({
  title: /^(?:projects?|(?:project )?(?:name|title)|(?:项目|课题)(?:名称)?)$/i,
  grant: /^(?:project|grant|award) (?:number|no\.?|id)$|编号|批准号/i,
  funder: /^(?:funding )?(?:source|funder|sponsor|agency|body)$|来源|资助/i,
  years: /period|duration|years?$|dates?$|起止|时间/i,
  status: /^status$|状态/i,
});
/** The project's page shows these as they were typed. Any other cell becomes a line of its text. */
const SHOWN_WHOLE = ['title', 'grant', 'funder'];

/** One for each row of a table that has a column of projects. */
export function projectsInTable(block: AnyNode): Found[] {
  const [head, ...rows] = elementsIn([block], 'tr');
  const labels = cellsOf(head).map((cell) => wordsIn(cell).replace(/:$/, ''));
  const fields = labels.map((label) => COLUMNS.find(([, words]) => words.test(label))?.[0] ?? '');
  const cells = rows.map((row) => cellsOf(row).map((cell) => withoutUnseen(htmlOf(cell.children))));
  const isRegular = cells.every((row) => row.length === labels.length && textOf(row[fields.indexOf('title')] ?? ''));
  if (!isRegular) return [];
  return cells.map((row) => {
    const filled = row
      .map((html, at) => ({
        html,
        label: labels[at] ?? '',
        field: fields.indexOf(fields[at] ?? '') === at && fields[at],
      }))
      .filter(({ html }) => !NOTHING.test(textOf(html)) || html.includes('<img'));
    const data = Object.fromEntries(filled.flatMap(({ field, html }) => (field ? [[field, textOf(html)]] : [])));
    const lines = filled.filter(({ field }) => !SHOWN_WHOLE.includes(field || ''));
    return {
      data: { ...data, link: linksIn(row[fields.indexOf('title')] ?? '')[0]?.link },
      html: lines.map(({ label, html }) => `<p>${label && `${escape(label)}: `}${html}</p>`).join(''),
    };
  });
}
