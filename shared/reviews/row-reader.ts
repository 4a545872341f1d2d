import type { ColumnSettings, DateOrder } from '../config/column-settings.ts';
import { type Columns, trackColumns } from './columns.ts';
import { DateOrderTally, dateIn, unclearDates } from './date-order.ts';
import type { Facet } from './facet.ts';
import { matchColumns } from './facet-matching.ts';
import type { Cell, Row } from './formats/row.ts';
import { GivenRatings } from './given-ratings.ts';
import type { ReviewRecord } from './review.ts';
import { idIn, itemIn, segmentsIn, textOf } from './row-fields.ts';
import type { Table } from './table.ts';

/** A review, with its place in its file. */
export interface ReviewRow extends ReviewRecord {
  /** The row's number in its file. */
  row: number;
  /** The user's own cells, in the order of `headers`. */
  cells: Cell[];
  /** Set if the row is malformed. It then has no text and no ratings. */
  error?: { code: string; message: string };
}

export interface ReadingOptions {
  facets: Facet[];
  config: ColumnSettings;
  /**
   * What the dataset's earlier files showed, for dates that do not show it themselves. It is updated with what this
   * file shows, so one object can be handed from file to file.
   */
  earlier: { dateOrder?: DateOrder };
}

/** Makes reviews of a table's rows. Each row is surveyed before it is read, and all are if `needsWholeFile`. */
export class RowReader {
  columns: Columns;
  readonly notes: string[] = [];
  readonly #table: Table;
  readonly #options: ReadingOptions;
  readonly #currentColumns: () => Columns;
  #given: (GivenRatings | undefined)[] = [];
  readonly #dates = new DateOrderTally();
  #dateOrder: DateOrder | undefined;

  constructor(table: Table, options: ReadingOptions) {
    this.#table = table;
    this.#options = options;
    this.#currentColumns = trackColumns(table, options.config);
    this.columns = this.#currentColumns();
    this.#placeFacets();
  }

  #placeFacets(): void {
    const { facets } = this.#options;
    this.#given = matchColumns(facets, this.columns, this.#table).map(
      (column, facet) => this.#given[facet] ?? (column && new GivenRatings(facets[facet], column)),
    );
  }

  /** Whether a scale, or the order of day and month, is yet to be settled. */
  get needsWholeFile(): boolean {
    return this.#dates.isNeeded || this.#given.some((ratings) => ratings?.needsSurvey);
  }

  survey(rows: Row[]): void {
    if (this.#currentColumns() !== this.columns) {
      this.columns = this.#currentColumns();
      this.#placeFacets();
    }
    const { date } = this.columns;
    for (const { cells, fault } of rows) {
      if (fault) continue;
      if (date !== undefined) this.#dates.add(cells[date]);
      for (const ratings of this.#given) ratings?.survey(cells);
    }
  }

  /** To be called once every row is surveyed. A second call changes nothing. */
  settle(): void {
    const { config, earlier } = this.#options;
    const { headers } = this.#table;
    const notes = this.#given.map((ratings) => ratings?.settle(headers[ratings.column.column], config));
    earlier.dateOrder = this.#dates.order ?? earlier.dateOrder;
    this.#dateOrder = this.#dates.order ?? config.dateOrder ?? earlier.dateOrder;
    if (this.#hasUnclearDates) notes.push(unclearDates(headers[this.columns.date as number]));
    this.notes.splice(0, this.notes.length, ...notes.filter((note) => note !== undefined));
  }

  get #hasUnclearDates(): boolean {
    return this.#dates.isNeeded && this.#dateOrder === undefined;
  }

  read(rows: Row[]): ReviewRow[] {
    const { columns } = this;
    const dateColumn = this.#hasUnclearDates ? undefined : columns.date;
    return rows.map((row) => {
      const { number, cells, fault } = row;
      const id = idIn(row, columns);
      if (fault) {
        const error = { code: 'malformed-row', message: `Row ${number} ${fault}.` };
        return { row: number, id, text: '', given: this.#given.map(() => undefined), cells, error };
      }
      return {
        row: number,
        id,
        item: itemIn(row, columns) || undefined,
        date: dateColumn === undefined ? undefined : dateIn(cells[dateColumn], this.#dateOrder),
        segments: segmentsIn(row, columns),
        text: textOf(row, columns),
        given: this.#given.map((ratings) => ratings?.read(cells)),
        cells,
      };
    });
  }
}
