import { stringify } from 'csv-stringify/sync';
import { shorten } from '../../support/phrases.ts';

export type Cell = string | number | undefined;

/** What Excel holds in a cell, less the quote that may go before it. */
const LONGEST_CELL = 32_766;

/** CSV that a spreadsheet opens as UTF-8, and in which no cell is taken for a formula. */
export function toSpreadsheet<Row>(rows: Row[], columns: Record<string, (row: Row) => Cell>): string {
  const fit = (cell: Cell): Cell => (typeof cell === 'string' ? shorten(cell, LONGEST_CELL) : cell);
  const cells = rows.map((row) => Object.values(columns).map((cellOf) => fit(cellOf(row))));
  return stringify([Object.keys(columns), ...cells], { bom: true, escape_formulas: true, record_delimiter: 'windows' });
}
