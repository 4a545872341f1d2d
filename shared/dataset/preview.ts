/** How settings would read a file, judged by its first rows alone. */
import type { ColumnSettings } from '../config/column-settings.ts';
import { FacetrateError } from '../errors.ts';
import { cellText, type Row } from '../reviews/formats/row.ts';
import type { ReviewFile } from '../reviews/review-file.ts';
import { type Table, withTable } from '../reviews/table.ts';
import { settleColumns } from './file-facets.ts';
import { importTable } from './import-file.ts';
import type { ColumnReport, Preview } from './report.ts';

const ROWS = 5;
const CELL_CHARACTERS = 300;

function problemOf(error: unknown): { problem: string } {
  if (error instanceof FacetrateError) return { problem: error.message };
  throw error;
}

async function previewTable(name: string, table: Table, settings: ColumnSettings): Promise<Preview> {
  const { headers, sample } = table;
  async function* chunks(): AsyncGenerator<Row[]> {
    yield sample;
  }
  const read = await importTable(name, { ...table, chunks: chunks() }, settings, () => {}).then(
    (report) => ({ columns: settleColumns([report], settings, [])[0].columns }),
    // Columns that could not be given roles are the very ones that the user needs to see.
    (error) => ({
      ...problemOf(error),
      columns: headers.map((header): ColumnReport => ({ name: header, role: 'ignored' })),
    }),
  );
  const cellsOf = (column: number): string[] =>
    sample.slice(0, ROWS).map(({ cells }) => cellText(cells[column]).slice(0, CELL_CHARACTERS));
  return { ...read, columns: read.columns.map((column, at) => ({ ...column, cells: cellsOf(at) })) };
}

export const previewFile = (file: ReviewFile, settings: ColumnSettings): Promise<Preview> =>
  withTable(file, settings, (table) =>
    previewTable(file.name, table, settings).finally(() => table.chunks.return(undefined)),
  ).catch((error) => ({
    ...problemOf(error),
    columns: [],
  }));
