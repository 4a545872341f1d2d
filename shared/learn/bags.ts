/** Rows of distinct columns: a sparse matrix of ones. Row r holds `columns` from `starts[r]` up to `starts[r + 1]`. */
export interface BagRows {
  starts: Int32Array;
  columns: Int32Array;
}

/** Builds such rows, one at a time. */
export class Bags implements BagRows {
  starts: Int32Array;
  columns = new Int32Array(2 ** 16);
  rowCount = 0;
  private size = 0;
  /** By column, the stamp of the last row that had it. */
  private readonly stamps: Uint8Array;
  private stamp = 1;

  constructor(columnCount: number, mostRows: number) {
    this.starts = new Int32Array(mostRows + 1);
    this.stamps = new Uint8Array(columnCount);
  }

  /** Must be called before adding up to `count` more columns. */
  reserve(count: number): void {
    const needed = this.size + count;
    if (needed <= this.columns.length) return;
    // Sized for all the rows to come, since a matrix that doubled near its end would need three times its memory.
    const expected = this.rowCount < 500 ? 0 : (this.size / this.rowCount) * (this.starts.length - 1);
    const columns = new Int32Array(Math.ceil(1.2 * Math.max(needed, expected)));
    columns.set(this.columns);
    this.columns = columns;
  }

  add(column: number): void {
    // Written whether it is new or not: a branch here would be mispredicted for every third word.
    this.columns[this.size] = column;
    this.size += Number(this.stamps[column] !== this.stamp);
    this.stamps[column] = this.stamp;
  }

  endRow(): void {
    this.starts[++this.rowCount] = this.size;
    if (++this.stamp < 2 ** 8) return;
    this.stamps.fill(0);
    this.stamp = 1;
  }

  /** The ended rows, without the spare room. */
  rows(): BagRows {
    return { starts: this.starts.subarray(0, this.rowCount + 1), columns: this.columns.subarray(0, this.size) };
  }

  /** Drops the rows, and keeps their room. */
  clear(): void {
    this.rowCount = 0;
    this.size = 0;
  }
}
