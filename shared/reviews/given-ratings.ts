/** Reads the reviewers' own ratings of a model's facets from a file to rate. */
import type { ColumnSettings } from '../config/column-settings.ts';
import { inConfig, quoteAll } from '../wording.ts';
import type { Facet } from './facet.ts';
import type { Cell } from './formats/row.ts';
import { readCell, type WrittenRating } from './rating-cell.ts';
import { type RatingColumn, ratingCell } from './rating-columns.ts';
import { rescale, settleTop } from './rescaling.ts';
import { configuredScale, meansNotRated, rangeOf, valueOn } from './scales.ts';
import { addTo, numbersOf, type Tally } from './tally.ts';

const REMEMBERED_CELLS = 1_000;

/** One facet's column. Every row is shown to `survey` and then, once `settle` has been called, to `read`. */
export class GivenRatings {
  readonly column: RatingColumn;
  readonly #facet: Facet;
  readonly #bareNumbers: Tally = new Map();
  readonly #remembered = new Map<Cell, WrittenRating | undefined>();
  /** The top of the bare numbers' scale. Undefined while that is unclear. */
  #top: number | undefined;

  constructor(facet: Facet, column: RatingColumn) {
    this.#facet = facet;
    this.column = column;
    this.#top = column.top;
  }

  /** Whether only the whole column can tell its scale. */
  get needsSurvey(): boolean {
    return !this.#facet.scale.labels && this.column.top === undefined;
  }

  #written(cells: Cell[]): WrittenRating | undefined {
    const cell = ratingCell(cells, this.column, this.#facet.scale.labels !== undefined);
    const written = this.#remembered.get(cell) ?? readCell(cell);
    if (this.#remembered.size < REMEMBERED_CELLS) this.#remembered.set(cell, written);
    return written;
  }

  survey(cells: Cell[]): void {
    const written = this.#written(cells);
    if (typeof written?.value === 'number' && !written.top)
      addTo(this.#bareNumbers, Number.isInteger(written.value) ? written.value : Number(written.value.toPrecision(4)));
  }

  /** Returns what the user should know of how the column is read, if anything. */
  settle(header: string, settings: ColumnSettings): string | undefined {
    const { name, scale } = this.#facet;
    if (scale.labels) return undefined;
    const configured = configuredScale(name, settings);
    const expected = configured && !Array.isArray(configured) ? configured : rangeOf(scale);
    this.#top ??= settleTop(numbersOf(this.#bareNumbers), expected, configured !== undefined);
    const [column, { min, max }] = [`The column ${quoteAll([header])}`, rangeOf(scale)];
    if (this.#top === max) return undefined;
    if (this.#top) return `${column} is read as out of ${this.#top}, and put on the scale of ${min} to ${max}.`;
    const mend = `State its scale, as in the header "Food (out of 5)" or the cell "4/5". If it is on the model's, say so ${inConfig({ facets: { [name]: { scale: { min, max } } } })}`;
    return `${column} is left unread, since it may not be on the scale of ${min} to ${max}. ${mend}`;
  }

  read(cells: Cell[]): number | undefined {
    const written = this.#written(cells);
    if (!written) return undefined;
    const { scale } = this.#facet;
    const { value, top = this.#top } = written;
    if (scale.labels) return valueOn(scale, value);
    if (typeof value !== 'number' || top === undefined) return undefined;
    if (!written.top && top === scale.points.at(-1)) return valueOn(scale, value);
    return !written.top && meansNotRated({ points: [1, top] }, value) ? undefined : rescale(value, top, rangeOf(scale));
  }
}
