/** Opens a file to rate, and makes a review of each of its rows. */
import type { ColumnSettings } from '../config/column-settings.ts';
import { requireText } from './columns.ts';
import type { Cell, Format, Row } from './formats/row.ts';
import { aboutFile, type ReviewFile } from './review-file.ts';
import { type ReadingOptions, type ReviewRow, RowReader } from './row-reader.ts';
import { afterTheLast } from './row-spool.ts';
import { type Table, withTable } from './table.ts';

export type { Cell, Format, ReviewRow };

export interface Reviews extends Pick<Table, 'format' | 'delimiter' | 'types'> {
  /** In JSON, this grows when a row after the first thousand brings a new key. */
  headers: string[];
  /** One entry for each row of the file that is not blank, in order. In a file of one column, blank rows count too. */
  chunks: AsyncIterable<ReviewRow[]>;
  /** Sentences on the columns that were converted or left unread. Complete once every row has been read. */
  notes: string[];
  /** If no column is the item's, a sentence on which could be. */
  itemHint?: string;
}

const NO_SETTINGS: ColumnSettings = { facets: {}, ignore: [] };
const CHUNK_ROWS = 5_000;

/** In a file of one column, a blank row is a blank review. Without a result, it would shift all those under it. */
async function* withBlankRows(chunks: AsyncIterable<Row[]>, firstRow: number): AsyncGenerator<Row[]> {
  let next = firstRow;
  for await (const rows of chunks) {
    const filled: Row[] = [];
    for (const row of rows) {
      for (; next < row.number; next++)
        if (filled.push({ number: next, cells: [''] }) >= CHUNK_ROWS) yield filled.splice(0);
      filled.push(row);
      next++;
    }
    yield filled;
  }
}

async function* readRows(table: Table, reader: RowReader): AsyncGenerator<ReviewRow[]> {
  const { chunks, written, firstRow = 1 } = table;
  const all = written?.length === 1 ? withBlankRows(chunks, firstRow) : chunks;
  async function* surveyed(first: Row[]): AsyncGenerator<Row[]> {
    yield first;
    for await (const rows of all) {
      reader.survey(rows);
      yield rows;
    }
    reader.settle();
  }
  for await (const first of all) {
    reader.survey(first);
    if (!reader.needsWholeFile) yield reader.read(first);
    else for await (const rows of afterTheLast(surveyed(first))) yield reader.read(rows);
  }
  reader.settle();
}

/** Opens a file to rate or to evaluate on. It needs a column of text, and nothing else. */
export function openReviews(
  file: ReviewFile,
  { facets = [], config = NO_SETTINGS, earlier = {} }: Partial<ReadingOptions> = {},
): Promise<Reviews> {
  return withTable(file, config, (table) => {
    const reader = new RowReader(table, { facets, config, earlier });
    requireText(reader.columns, table);
    async function* chunks(): AsyncGenerator<ReviewRow[]> {
      try {
        for await (const rows of readRows(table, reader)) if (rows.length > 0) yield rows;
      } catch (error) {
        throw aboutFile(file, error);
      }
    }
    const { format, delimiter, types, headers, written } = table;
    const { notes, columns } = reader;
    return {
      format,
      delimiter,
      types,
      headers: written ?? headers,
      chunks: chunks(),
      notes,
      itemHint: columns.itemHint,
    };
  });
}
