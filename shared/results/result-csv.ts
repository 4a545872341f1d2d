import Papa from 'papaparse';
import type { Result } from '../model/result.ts';
import type { ReviewRow } from '../reviews/review-reader.ts';
import { withoutControls } from './control-characters.ts';
import { type TableLayout, tableColumns, tableRows } from './result-table.ts';

/** Without this mark, Excel takes UTF-8 for the system's own code page. */
export const BYTE_ORDER_MARK = '\ufeff';
/** What a spreadsheet would run, full-width signs included. A signed number and a lone dash are no formulas. */
const FORMULA = /^(?![-+]\d*(?:[.,]\d+)?$)(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** Rows of CSV in which users' text stays text, in a spreadsheet and on a terminal. */
export function csvLines(table: unknown[][], delimiter = ','): string {
  const plain = table.map((cells) => cells.map((cell) => (typeof cell === 'string' ? withoutControls(cell) : cell)));
  return table.length > 0 ? `${Papa.unparse(plain, { delimiter, escapeFormulae: FORMULA })}\r\n` : '';
}

/** Semicolons are kept, since a spreadsheet that writes them does not split at commas. */
const delimiterOf = ({ inputDelimiter }: TableLayout): string => (inputDelimiter === ';' ? ';' : ',');

export const csvHeader = (layout: TableLayout): string =>
  BYTE_ORDER_MARK + csvLines([tableColumns(layout).map(({ name }) => name)], delimiterOf(layout));

export function csvRows(rows: ReviewRow[], results: Result[], layout: TableLayout): string {
  const table = tableRows(rows, results, layout);
  if (delimiterOf(layout) === ',') return csvLines(table);
  // A spreadsheet that splits at semicolons has a decimal comma, and would take 4.5 for the fourth of May.
  const withCommas = table.map((cells) =>
    cells.map((cell) => (typeof cell === 'number' ? String(cell).replace('.', ',') : cell)),
  );
  return csvLines(withCommas, ';');
}
