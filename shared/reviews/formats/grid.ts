import type { ColumnSettings } from '../../config/column-settings.ts';
import { FacetrateError } from '../../errors.ts';
import { countOf, formatCount } from '../../wording.ts';
import { isDate } from '../dates.ts';
import { namesText } from '../headers.ts';
import { joinHeaderRows } from './header-rows.ts';
import { type Cell, cellText, isBlank, MAX_COLUMNS, type Row } from './row.ts';

/** How many rows from the top of a sheet or a CSV file show its layout. */
export const LAYOUT_ROWS = 60;

/** Where the header of a sheet or a CSV file is, and what a sound row under it looks like. */
export interface Layout {
  /** Of a header in several rows, the joined names, under the number of the last row. */
  header: Row;
  /** Whether the header has a column that is known to hold reviews. */
  named: boolean;
  /** How many columns have a name, or a cell in the first rows. */
  columns: number;
  /** The usual number of cells in a row. */
  width: number;
  /** Whether rows are written out to their full width, so that a short one has lost a cell. */
  padded: boolean;
}

const filled = (cells: Cell[]): number => cells.filter((cell) => !isBlank(cell)).length;
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
const isNumber = (cell: Cell): boolean => !isBlank(cell) && Number.isFinite(Number(cell));
const isMostlyWords = ({ cells }: Row): boolean => filled(cells.filter(isNumber)) * 2 < filled(cells);
/** A review's cell can say "Positive" or "Comment" too. */
const holdsData = ({ cells }: Row): boolean =>
  cells.some((cell) => isNumber(cell) || isDate(cell) || /^(?!please)(\S+ ){4,}\S+[.!]$/i.test(cellText(cell)));

/** Finds the header among the first rows, under any title. Undefined if there are no rows. */
export function findLayout(rows: Row[], settings: ColumnSettings): Layout | undefined {
  const usual = median(rows.map(({ cells }) => filled(cells)));
  const wide = rows.filter(({ cells }) => filled(cells) > usual / 2);
  const naming = rows.filter(
    (row) => namesText(row.cells.map(cellText), settings) && (row === wide[0] ? isMostlyWords(row) : !holdsData(row)),
  );
  // A title can say "Reviews" too, so of the rows that name a text column, a lone cell comes last.
  const first = naming.find(({ cells }) => filled(cells) > 1) ?? wide.find((row) => naming.includes(row)) ?? wide[0];
  if (!first) return undefined;
  const header = joinHeaderRows(first, rows);
  const body = rows.filter(({ number }) => number > header.number).map(({ cells }) => cells);
  const last = header.cells.findLastIndex((cell) => !isBlank(cell));
  const isInUse = (cell: Cell, column: number): boolean =>
    !isBlank(cell) || body.some((cells) => !isBlank(cells[column]));
  return {
    header,
    columns: header.cells.findLastIndex(isInUse) + 1,
    named: naming.includes(first) || namesText(header.cells.map(cellText), settings),
    width: Math.max(header.cells.length, median(body.map((cells) => cells.length))),
    padded: body.some((cells) => cells.length > last && isBlank(cells[last])),
  };
}

/** The columns' names, without the empty columns at the end. */
export function headersOf({ header, columns }: Layout): string[] {
  if (columns > MAX_COLUMNS) throw tooManyColumns();
  return Array.from({ length: columns }, (_, column) => cellText(header.cells[column]));
}

export const tooManyColumns = (): FacetrateError =>
  new FacetrateError('too-many-columns', `it has over ${formatCount(MAX_COLUMNS)} columns. Remove those not needed.`);

export const wrongWidth = (cells: Cell[], headers: string[]): string =>
  `has ${countOf(cells.length, 'cell')} where the header has ${headers.length}`;

/** Returns a function that keeps the rows under the header, and marks those whose cells cannot be in place. */
export function bodyReader(layout: Layout): (rows: Row[]) => Row[] {
  const { header, width, padded } = layout;
  const headers = headersOf(layout);
  function faultOf(cells: Cell[]): string | undefined {
    const spills = cells.length > header.cells.length && filled(cells.slice(header.cells.length)) > 0;
    const short = cells.length < headers.length && (padded || cells.length === 1);
    if (spills || short || cells.length > width) return wrongWidth(cells, headers);
    return headers.every((name, column) => cells[column] === name) ? 'repeats the header' : undefined;
  }
  return (rows) => {
    const body = rows.filter(({ number }) => number > header.number);
    for (const row of body) row.fault ??= faultOf(row.cells);
    return body;
  };
}
