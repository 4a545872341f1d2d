import type { ColumnSettings } from '../config/column-settings.ts';
import { wordKey } from '../config/word-key.ts';
import type { TalliedColumn } from '../reviews/facet-columns.ts';
import type { Cell } from '../reviews/formats/row.ts';
import { readCell, UNREADABLE } from '../reviews/rating-cell.ts';
import { type RatingColumn, ratingCell } from '../reviews/rating-columns.ts';
import { configuredScale } from '../reviews/scales.ts';
import { addTo, type Tally, tellsOfItems } from '../reviews/tally.ts';
import { isScaleWord } from '../reviews/word-scales.ts';
import { isOverall } from '../text/facet-names.ts';
import { Codebook } from './codebook.ts';
import { Correlation } from './correlation.ts';
import type { PartColumn } from './part.ts';

export const PART_ROWS = 10_000;
const WATCHED_ITEMS = 10_000;

/**
 * Gathers a column that may hold ratings, part by part. It keeps only what could be a rating, so that names and
 * other personal details never reach the training data.
 */
export class ColumnCoder {
  readonly column: number;
  readonly withOverall = new Correlation();
  readonly #facet: RatingColumn;
  readonly #labels: string[];
  readonly #tally: Tally = new Map();
  readonly #codes = new Uint16Array(PART_ROWS);
  #codebook = new Codebook();
  readonly #codeByCell = new Map<Cell, number>();
  #cellByItem: Map<number, Cell> | undefined = new Map();
  #repeats = 0;

  constructor(facet: RatingColumn, settings: ColumnSettings) {
    const scale = configuredScale(facet.name, settings);
    this.column = facet.column;
    this.#facet = facet;
    this.#labels = Array.isArray(scale) ? scale : [];
  }

  /** Whether this is the reviewer's rating of the whole. */
  get isOverall(): boolean {
    return isOverall(this.#facet.name) && !this.#describesItem;
  }

  get #describesItem(): boolean {
    return this.#cellByItem !== undefined && tellsOfItems(this.#repeats, this.#tally.keys());
  }

  /** Sets the cell of one of the part's rows. Returns whether it holds anything. */
  set(row: number, cells: Cell[], itemKey: number): boolean {
    const cell = ratingCell(cells, this.#facet, this.#labels.length > 0);
    const code = this.#codeByCell.get(cell) ?? this.#learn(cell);
    this.#codes[row] = code;
    if (code > 0 && itemKey > 0 && this.#cellByItem) this.#watchItem(this.#cellByItem, itemKey, cell);
    return code > 0;
  }

  #learn(cell: Cell): number {
    const written = readCell(cell);
    let code = 0;
    if (written) {
      const value = this.#keep(written.value);
      // Under a header that states the scale, 0 and -1 can still mean "not rated".
      const top = typeof value === 'number' ? (written.top ?? (value > 0 ? this.#facet.top : 0)) : 0;
      code = this.#codebook.codeOf(value, top);
    }
    if (this.#codeByCell.size < 1_000 && written?.value !== UNREADABLE) this.#codeByCell.set(cell, code);
    return code;
  }

  #keep(rating: number | string): number | string {
    const { namedAs } = this.#facet;
    if (typeof rating === 'number') {
      return namedAs === 'unknown' && Math.abs(rating) > 100 ? UNREADABLE : Number(rating.toPrecision(4));
    }
    const isWanted = namedAs === 'declared' || (namedAs === 'rating' && rating.split(' ').length <= 3);
    const isLabel = this.#labels.some((label) => wordKey(label) === wordKey(rating));
    if (/^(yes|no|y|n|true|false)$/i.test(rating) && namedAs !== 'declared' && !isLabel) return UNREADABLE;
    return isLabel || isScaleWord(rating) || (isWanted && this.#codebook.values.length < 100) ? rating : UNREADABLE;
  }

  #watchItem(cellByItem: Map<number, Cell>, itemKey: number, cell: Cell): void {
    const earlier = cellByItem.get(itemKey);
    if (earlier === cell) this.#repeats++;
    else if (earlier !== undefined) this.#cellByItem = undefined;
    else if (cellByItem.size < WATCHED_ITEMS) cellByItem.set(itemKey, cell);
  }

  /** Ends a part of `size` rows. */
  take(size: number): PartColumn {
    const { values, tops } = this.#codebook;
    const codes = this.#codes.slice(0, size);
    const counts = new Int32Array(values.length + 1);
    for (const code of codes) counts[code]++;
    for (const [index, value] of values.entries()) addTo(this.#tally, value, counts[index + 1]);
    this.#codes.fill(0);
    this.#codebook = new Codebook();
    this.#codeByCell.clear();
    return { column: this.column, values, tops, codes };
  }

  /** The whole column, once every part is taken. */
  tallied(header: string): TalliedColumn {
    return {
      ...this.#facet,
      header,
      tally: this.#tally,
      describesItem: this.#describesItem,
      isUnrelated: this.withOverall.isWeak,
    };
  }
}
