import { CsvError, type InfoRecord, parse } from 'csv-parse/sync';
import { InputError } from '../../support/limits.ts';
import { anyOf } from '../../support/patterns.ts';
import { quote } from '../../support/phrases.ts';
import { parseDate } from '../fields/dates.ts';
import { nameList } from '../fields/names.ts';
import type { Note, TextFormat } from '../format.ts';
import type { Draft } from '../record.ts';
import { lineFinder } from '../syntax/lines.ts';

const COLUMN = (name: string): string => String.raw`(?=(?:[^\n]{0,200}[,;\t])?[ "]*${name}[ "]*(?:[,;\t]|$))`;

const SPREADSHEET_DATE = anyOf(
  /^\d+[-. ](?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/,
  /^[a-z]{3}-\d+$/,
  /^\d+([-/.])\d+\1\d+$/,
);

/** The export of a Google Scholar profile, also after a spreadsheet has saved it. */
export const scholarCsv: TextFormat = {
  id: 'scholar-csv',
  label: "Google Scholar's CSV",
  trust: 20,
  syntax: 'text',
  opening: new RegExp(
    String.raw`^(?=[\w ",;\t]{18,300}$)${COLUMN('authors')}${COLUMN('title')}${COLUMN('(?:publication|year)')}`,
    'gim',
  ),
  read({ text, line }, reading) {
    const [header, ...rows] = parseRows(text);
    const columns = header?.cells.map((cell) => cell.toLowerCase()) ?? [];
    const lineAt = lineFinder(text, line);
    for (const { cells, start } of rows) {
      if (cells.every((cell, at) => !cell || cell.toLowerCase() === columns[at])) continue;
      reading.add(lineAt(start), (note) => {
        if (cells.slice(columns.length).some(Boolean))
          throw new InputError(
            'its row has more cells than the header. Put quotes around a cell that holds the separator',
          );
        return readRow((column) => cells[columns.indexOf(column)] || undefined, note);
      });
    }
  },
};

function parseRows(text: string): { cells: string[]; start: number }[] {
  const rows: { cells: string[]; start: number }[] = [];
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  let linesRead = 0;
  const keep = (cells: string[], { lines }: InfoRecord): null => {
    rows.push({ cells: cells.map((cell) => cell.trim()), start: lineStarts[linesRead] ?? 0 });
    linesRead = lines;
    return null;
  };
  try {
    parse(text, {
      delimiter: /[,;\t]/.exec(text)?.[0],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: !text.includes('\t'),
      on_record: keep,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`the CSV is not valid: ${error.message}`);
  }
  return rows;
}

function readRow(cell: (column: string) => string | undefined, note: Note): Draft {
  // A spreadsheet writes whole numbers as 12.0, and takes the pages 1-12 for a date.
  const number = (column: string): string | undefined => cell(column)?.replace(/^(\d+)[.,]0+$/, '$1');
  const [pages, year] = [number('pages'), number('year')];
  const isDate = SPREADSHEET_DATE.test(pages ?? '');
  if (isDate)
    note('dropped-value', `The pages ${quote(pages ?? '')} look like a date that a spreadsheet made of them.`);
  const date = parseDate(year?.replace(/^(\d)[,. '\u202F](\d{3})$/, '$1$2'));
  if (year && !date) note('dropped-value', `${quote(year)} is not a year of four digits.`);
  return {
    csl: {
      title: cell('title'),
      'container-title': cell('publication'),
      volume: number('volume'),
      issue: number('number'),
      page: isDate ? undefined : pages,
      publisher: cell('publisher'),
      DOI: cell('doi'),
    },
    authors: nameList(cell('authors')?.split(';') ?? []),
    date,
  };
}
