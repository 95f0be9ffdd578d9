import { type Element, isTag } from 'domhandler';
import { prepend } from 'domutils';
import { range } from 'es-toolkit/math';
import { groupBy } from '../../support/collections.ts';
import { elementsIn, htmlOf, nodesOf } from '../reading/html.ts';

const WIDEST_SPAN = 50;

const cellsOf = (row: Element): Element[] => row.children.filter(isTag).filter(({ name }) => /^t[dh]$/.test(name));
const spanOf = (text: string | undefined): number => Math.min(WIDEST_SPAN, Number(text) || 1);

/** Markdown's cells span nothing, so empty ones keep the rest in their columns. */
export function withSpansFilled(html: string): string {
  if (!/(?:row|col)span/i.test(html)) return html;
  const nodes = nodesOf(html);
  for (const rows of groupBy(elementsIn(nodes, 'tr'), ({ parent }) => parent).values()) fillSpans(rows);
  return htmlOf(nodes);
}

function fillSpans(rows: Element[]): void {
  /** For each column, the first row that no cell from above or from the left reaches into. */
  const freeFrom: number[] = [];
  for (const [at, row] of rows.entries())
    for (let column = 0; column < cellsOf(row).length; column++) {
      const cell = cellsOf(row)[column] as Element;
      if ((freeFrom[column] ?? 0) > at) prepend(cell, emptyLike(cell));
      else {
        const end = column + spanOf(cell.attribs.colspan);
        for (const each of range(column, end)) freeFrom[each] = at + spanOf(cell.attribs.rowspan);
      }
    }
}

const emptyLike = ({ name }: Element): Element => nodesOf(`<${name}></${name}>`)[0] as Element;
