import type { ColumnSettings } from '../config/column-settings.ts';
import { wordKey } from '../config/word-key.ts';
import type { TalliedColumn } from '../reviews/facet-columns.ts';
import type { FacetHeader } from '../reviews/facet-headers.ts';
import type { Cell } from '../reviews/formats/row.ts';
import { readRating, statedTop, UNREADABLE } from '../reviews/rating-cell.ts';
import { configuredScale } from '../reviews/scales.ts';
import { addTo, type Tally } from '../reviews/tally.ts';
import { isScaleWord } from '../reviews/word-scales.ts';
import { isOverall } from '../text/facet-names.ts';
import { Correlation } from './correlation.ts';
import type { PartColumn } from './part.ts';

export const PART_ROWS = 10_000;
/** With this many reviews that repeat their item's value, and none that differs, the value is the item's. */
const TELLING_REPEATS = 30;
const WATCHED_ITEMS = 10_000;

/**
 * Gathers a column that may hold ratings, part by part. It keeps only what could be a rating, so that names and
 * other personal details never reach the training data.
 */
export class ColumnCoder {
  readonly column: number;
  readonly withOverall = new Correlation();
  readonly #facet: FacetHeader;
  readonly #labels: string[];
  readonly #tally: Tally = new Map();
  readonly #codes = new Uint16Array(PART_ROWS);
  #values: (number | string)[] = [];
  readonly #codeByCell = new Map<Cell, number>();
  readonly #codeByValue = new Map<number | string, number>();
  #cellByItem: Map<number, Cell> | undefined = new Map();
  #repeats = 0;
  readonly #valuesByTop = new Map<number, Set<number>>();

  constructor(facet: FacetHeader & { column: number }, settings: ColumnSettings) {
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
    return this.#cellByItem !== undefined && this.#repeats >= TELLING_REPEATS;
  }

  /** Sets the cell of one of the part's rows. Returns whether it holds anything. */
  set(row: number, cell: Cell, itemKey: number): boolean {
    const code = this.#codeByCell.get(cell) ?? this.#learn(cell);
    this.#codes[row] = code;
    if (code > 0 && itemKey > 0 && this.#cellByItem) this.#watchItem(this.#cellByItem, itemKey, cell);
    return code > 0;
  }

  #learn(cell: Cell): number {
    const rating = readRating(cell);
    let code = 0;
    if (rating !== undefined) {
      const value = this.#keep(rating);
      code = this.#codeByValue.get(value) ?? this.#values.push(value);
      this.#codeByValue.set(value, code);
      if (typeof cell === 'string' && typeof value === 'number') this.#watchTop(statedTop(cell), value);
    }
    if (this.#codeByCell.size < 1_000 && rating !== UNREADABLE) this.#codeByCell.set(cell, code);
    return code;
  }

  #keep(rating: number | string): number | string {
    const { standing } = this.#facet;
    if (typeof rating === 'number') {
      return standing === 'possible' && Math.abs(rating) > 100 ? UNREADABLE : Number(rating.toPrecision(4));
    }
    const isWanted = standing === 'declared' || (standing === 'called' && rating.split(' ').length <= 3);
    const isLabel = this.#labels.some((label) => wordKey(label) === wordKey(rating));
    if (/^(yes|no|y|n|true|false)$/i.test(rating) && standing !== 'declared' && !isLabel) return UNREADABLE;
    return isLabel || isScaleWord(rating) || (isWanted && this.#values.length < 100) ? rating : UNREADABLE;
  }

  #watchTop(top: number | undefined, value: number): void {
    if (top && top <= 100) this.#valuesByTop.set(top, (this.#valuesByTop.get(top) ?? new Set<number>()).add(value));
  }

  #watchItem(cellByItem: Map<number, Cell>, itemKey: number, cell: Cell): void {
    const earlier = cellByItem.get(itemKey);
    if (earlier === cell) this.#repeats++;
    else if (earlier !== undefined) this.#cellByItem = undefined;
    else if (cellByItem.size < WATCHED_ITEMS) cellByItem.set(itemKey, cell);
  }

  /** Ends a part of `size` rows. */
  take(size: number): PartColumn {
    const [values, codes] = [this.#values, this.#codes.slice(0, size)];
    const counts = new Int32Array(values.length + 1);
    for (const code of codes) counts[code]++;
    for (const [index, value] of values.entries()) addTo(this.#tally, value, counts[index + 1]);
    this.#codes.fill(0);
    this.#values = [];
    this.#codeByCell.clear();
    this.#codeByValue.clear();
    return { column: this.column, values, codes };
  }

  /** The whole column, once every part is taken. */
  tallied(header: string): TalliedColumn {
    // A top that comes with only one or two values is a slip, and those are strays.
    const statedTops = [...this.#valuesByTop].flatMap(([top, values]) => (values.size > 2 ? [top] : []));
    return {
      ...this.#facet,
      header,
      tally: this.#tally,
      describesItem: this.#describesItem,
      isUnrelated: this.withOverall.isWeak,
      statedTops,
    };
  }
}
