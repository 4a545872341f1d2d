/** Linear models over dense vectors. A model is a weight for each component, and then the intercept. */

/** Vectors of `width` numbers, one after another. */
export interface DenseRows {
  values: Float32Array;
  width: number;
}

type Weights = Float32Array | Float64Array;

/** w · x + b, for the vector in one row. */
export function scoreDense(model: Weights, { values, width }: DenseRows, row: number): number {
  // Two sums, so that no addition waits for the one before it.
  let [even, odd] = [model[width], 0];
  const start = row * width;
  for (let at = 1; at < width; at += 2) {
    even += model[at - 1] * values[start + at - 1];
    odd += model[at] * values[start + at];
  }
  return even + odd + (width & 1 ? model[width - 1] * values[start + width - 1] : 0);
}

/** Adds a multiple of one row's vector to the run that begins at `total[to]`. */
export function addRow(total: Weights, to: number, factor: number, { values, width }: DenseRows, row: number): void {
  for (let at = 0, from = row * width; at < width; at++) total[to + at] += factor * values[from + at];
}

export const logistic = (score: number): number => 1 / (1 + Math.exp(-score));
