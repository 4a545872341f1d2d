import type { ColumnSettings } from '../config/column-settings.ts';
import { type Columns, itemOf, requireText, textOf, trackColumns } from './columns.ts';
import type { Facet } from './facet.ts';
import type { Cell, Format, Row } from './formats/row.ts';
import { squash } from './headers.ts';
import { readRating } from './rating-cell.ts';
import type { ReviewRecord } from './review.ts';
import { aboutFile, type ReviewFile } from './review-file.ts';
import { isOnAnotherScale, valueOn } from './scales.ts';
import { type Table, withTable } from './table.ts';

export type { Cell, Format };

/** A review, with its place in its file. */
export interface ReviewRow extends ReviewRecord {
  /** The row's number in its file. */
  row: number;
  /** The user's own cells, in the order of `headers`. */
  cells: Cell[];
  /** Set if the row is malformed. It then has no text and no ratings. */
  error?: { code: string; message: string };
}

export interface Reviews {
  format: Format;
  delimiter?: string;
  /** In JSON, this grows when a row after the first thousand brings a new key. */
  headers: string[];
  /** For each facet asked for, its place among a row's cells, or -1. */
  facetColumns: number[];
  /** One entry for each row of the file that is not blank, in order. */
  batches: AsyncIterable<ReviewRow[]>;
}

const NO_SETTINGS: ColumnSettings = { facets: {}, ignore: [] };

/** Of the columns that go by a facet's name, the one with the most ratings; `food` may stand beside `food_rating`. */
function columnOf({ name, scale }: Facet, { ratings }: Columns, { sample }: Table): number {
  const exact = ratings.filter((column) => column.name === name);
  const named = exact.length > 0 ? exact : ratings.filter((column) => squash(column.name) === squash(name));
  const fitting = named.flatMap(({ column }) => {
    const cells = sample.map((row) => row.cells[column]);
    const count = cells.filter((cell) => givenIn(cell, scale) !== undefined).length;
    return isOnAnotherScale(cells, scale) ? [] : [{ column, count }];
  });
  return fitting.sort((a, b) => b.count - a.count)[0]?.column ?? -1;
}

function givenIn(cell: Cell, scale: Facet['scale']): number | undefined {
  const rating = readRating(cell);
  return rating === undefined ? undefined : valueOn(scale, rating);
}

function reviewOf(row: Row, columns: Columns, facets: Facet[], facetColumns: number[]): ReviewRow {
  const { number, cells, fault } = row;
  // A row's first cell is in its place whatever went wrong after it.
  const idCell = columns.id === undefined || (fault && columns.id > 0) ? undefined : cells[columns.id];
  const id = typeof idCell === 'number' || (typeof idCell === 'string' && idCell) ? idCell : undefined;
  if (fault) {
    const error = { code: 'malformed-row', message: `Row ${number} ${fault}.` };
    return { row: number, id, text: '', given: facets.map(() => undefined), cells, error };
  }
  const given = facetColumns.map((column, facet) =>
    column < 0 ? undefined : givenIn(cells[column], facets[facet].scale),
  );
  return { row: number, id, item: itemOf(row, columns) || undefined, text: textOf(row, columns), given, cells };
}

/** Opens a file to rate or to evaluate on. It needs a column of text, and nothing else. */
export function openReviews(
  file: ReviewFile,
  { facets = [], config = NO_SETTINGS }: { facets?: Facet[]; config?: ColumnSettings } = {},
): Promise<Reviews> {
  return withTable(file, config, (table) => {
    const currentColumns = trackColumns(table, config);
    let columns = currentColumns();
    requireText(columns, table);
    const placeFacets = (): number[] => facets.map((facet) => columnOf(facet, columns, table));
    const facetColumns = placeFacets();

    async function* batches(): AsyncGenerator<ReviewRow[]> {
      try {
        for await (const rows of table.batches) {
          if (currentColumns() !== columns) {
            columns = currentColumns();
            Object.assign(facetColumns, placeFacets());
          }
          if (rows.length > 0) yield rows.map((row) => reviewOf(row, columns, facets, facetColumns));
        }
      } catch (error) {
        throw aboutFile(file, error);
      }
    }
    const { format, delimiter, headers, written } = table;
    return { format, delimiter, headers: written ?? headers, facetColumns, batches: batches() };
  });
}
