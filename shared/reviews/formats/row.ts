export type Cell = string | number | boolean | null | undefined;
export type Format = 'csv' | 'jsonl' | 'json' | 'xlsx' | 'parquet' | 'text';
/** What a column of a Parquet file holds. */
export type ColumnType = 'STRING' | 'INT64' | 'DOUBLE' | 'BOOLEAN' | 'TIMESTAMP';

export interface Row {
  /** As a spreadsheet or, for JSON Lines, an editor counts; in a JSON array or Parquet, the place from 1. */
  number: number;
  cells: Cell[];
  /** Why the row is malformed, to follow "Row 7 ". Its cells are then not to be trusted. */
  fault?: string;
}

/** Turns text, cut anywhere, into rows. Each call returns the rows that it completes, without the blank ones. */
export interface RowParser {
  read(text: string): Row[];
  end(): Row[];
}

/** Room for a review at its limit with every character escaped, and for its other columns. */
export const ROW_CHARACTERS = 2_000_000;
export const OVERLONG_ROW = 'is longer than 2,000,000 characters';
export const MAX_COLUMNS = 2_000;

export const cellText = (cell: Cell): string => (cell === null || cell === undefined ? '' : String(cell));
export const isBlank = (cell: Cell): boolean => cellText(cell).trim() === '';
