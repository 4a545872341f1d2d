import { ensureCapacity } from './capacity.ts';
import type { SparseRows } from './sparse-rows.ts';

/** Builds rows of term counts, one at a time. A row's columns are in the order in which they were first added. */
export class TermCounter implements SparseRows {
  starts = new Int32Array(2);
  columns = new Int32Array(1024);
  values = new Float32Array(1024);
  private rowCount = 0;
  private size = 0;
  /** By column: one more than its place in the open row, or 0. */
  private places = new Int32Array(1024);

  /** Returns the place of the column's count in `values`. */
  add(column: number, count: number): number {
    if (column >= this.places.length) this.places = ensureCapacity(this.places, column + 1);
    const place = this.places[column];
    if (place !== 0) {
      this.values[place - 1] += count;
      return place - 1;
    }
    if (this.size === this.columns.length) {
      this.columns = ensureCapacity(this.columns, this.size + 1);
      this.values = ensureCapacity(this.values, this.size + 1);
    }
    this.columns[this.size] = column;
    this.values[this.size] = count;
    this.places[column] = this.size + 1;
    return this.size++;
  }

  endRow(): void {
    const { places, columns, size } = this;
    for (let at = this.starts[this.rowCount]; at < size; at++) places[columns[at]] = 0;
    if (++this.rowCount === this.starts.length) this.starts = ensureCapacity(this.starts, this.rowCount + 1);
    this.starts[this.rowCount] = size;
  }

  /** Drops the ended rows, and keeps their room for the next. */
  clear(): void {
    this.rowCount = 0;
    this.size = 0;
  }

  /** The ended rows, without the spare room. */
  rows(): SparseRows {
    return {
      starts: this.starts.subarray(0, this.rowCount + 1),
      columns: this.columns.subarray(0, this.size),
      values: this.values.subarray(0, this.size),
    };
  }
}
