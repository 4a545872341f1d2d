import type { PartColumn } from './part.ts';

/** Numbers a column's distinct values from 1. The same number under another top, as in "4/5" and "4/10", is another. */
export class Codebook {
  readonly values: PartColumn['values'] = [];
  readonly tops: number[] = [];
  readonly #codes = new Map<string, number>();

  codeOf(value: number | string, top = 0): number {
    const key = `${typeof value} ${top} ${value}`;
    if (!this.#codes.has(key)) {
      this.tops.push(top);
      this.#codes.set(key, this.values.push(value));
    }
    return this.#codes.get(key) as number;
  }

  /** Writes cells that have other codes into `target`, from `start` on, in this book's. */
  recode(
    { values, tops, codes }: Pick<PartColumn, 'values' | 'tops'> & { codes: ArrayLike<number> },
    target: Int32Array,
    start: number,
  ): void {
    const recoded = [0, ...values.map((value, index) => this.codeOf(value, tops[index]))];
    for (let row = 0; row < codes.length; row++) target[start + row] = recoded[codes[row]];
  }
}
