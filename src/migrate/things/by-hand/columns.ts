import type { Element } from 'domhandler';
import { escape } from 'es-toolkit/string';
import type { Data } from '../../reading/entries.ts';
import { isHidden, isUnseen } from '../../reading/hidden.ts';
import { elementsIn, htmlOf, withoutUnseen, wordsIn } from '../../reading/html.ts';
import { EMAIL, PROFILE_LINK } from '../profiles.ts';
import { linesOf, textOf } from './blocks.ts';

// What the columns of a table of people say of each.

/** The field that a column fills, by its heading. */
const COLUMNS = Object.entries({
  next: /next|after|placement|left for|first (?:job|position|employ)|去向|就业/i,
  now: /current|now|现/i,
  years: /year|period|date|time|duration|^(?:leave|left)\b/i,
  role: /role|position|degree|title|学[年位]|職[名位]/i,
});
const PROGRAMME = /^program(?:me)?$/i;
const CONTACT = /^(?:personal |current |work )?(?:e-?mail|contact)/i;
export const NOTHING = /^[^\p{L}\d]*$|^n\/a$/iu;

interface Row {
  data: Data;
  html: string;
  isUnseen: boolean;
}

/** Each row by its line, where the first heads columns that are known. */
export function columnsOf([head, ...rows]: Element[]): Map<string, Row> | undefined {
  const labels = labelsOf(head);
  const known = labels.map((label, at) => (at === 0 ? 'name' : COLUMNS.find(([, words]) => words.test(label))?.[0]));
  const fields = known.map((field, at) => {
    // Front matter holds one place.
    if (field === 'next' && known.includes('now')) return undefined;
    return !known.includes('role') && PROGRAMME.test(labels[at] ?? '') ? 'role' : field;
  });
  if (!fields.slice(1).some(Boolean)) return undefined;
  return new Map(rows.map((row) => [linesOf(row)[0] ?? '', readRow(row, labels, fields)]));
}

export const cellsOf = (row: Element | undefined): Element[] => elementsIn(row ? [row] : [], 'th', 'td');

export const labelsOf = (head: Element | undefined): string[] =>
  cellsOf(head).map((cell) => wordsIn(cell).replace(/:$/, ''));

export const cellAsLine = ({ label, html }: { label: string; html: string }): string =>
  `<p>${label && `${escape(label)}: `}${html}</p>`;

/** A column that fills no field becomes a line of text. */
function readRow(row: Element, labels: string[], fields: (string | undefined)[]): Row {
  const data: Data = {};
  const lines: string[] = [];
  for (const [at, cell] of cellsOf(row).entries()) {
    const [field, label = ''] = [fields[at], labels[at]];
    const html = isUnseen(cell) ? '' : withoutUnseen(htmlOf(cell.children));
    const words = textOf(html);
    if (NOTHING.test(words)) continue;
    if (CONTACT.test(label) && EMAIL.test(words)) data.email = words;
    else if (field && fields.lastIndexOf(field) === at) data[field] = words;
    // Links to profiles are taken from the whole line.
    else if (textOf(html.replace(PROFILE_LINK, ''))) lines.push(cellAsLine({ label, html }));
  }
  // A script may unfold a row that has a style of its own.
  return { data, html: lines.join(''), isUnseen: isUnseen(row) && !isHidden(row) };
}
