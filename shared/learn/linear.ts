import type { BagRows, Bags } from './bags.ts';

/** Outputs are computed this many at a time, in registers, so that one pass over a row serves them all. */
export const LANES = 4;

/** How long a bag is as a vector: √(slack + Σ idf[column]). Dividing by it makes long and short texts score alike. */
export interface Norm {
  idf: Float32Array;
  slack: number;
}

/** Linear models over bags: output o of a row is `gain` · Σ weights[column, o], divided by the row's length. */
export interface LinearModel<Weights = Float32Array | Int16Array> extends Norm {
  /** A multiple of LANES. */
  outputs: number;
  weights: Weights;
  gain: number;
}

export function blankModel({ idf, slack }: Norm, outputs: number): LinearModel<Float32Array> {
  return { idf, slack, outputs, weights: new Float32Array(outputs * idf.length), gain: 1 };
}

export function sumOver({ starts, columns }: BagRows, row: number, values: Float32Array): number {
  let total = 0;
  for (let at = starts[row], end = starts[row + 1]; at < end; at++) total += values[columns[at]];
  return total;
}

export const lengthOf = (bags: BagRows, row: number, { idf, slack }: Norm): number =>
  Math.sqrt(slack + sumOver(bags, row, idf));

/** Writes a row's first `count` outputs into `scores`. */
export function scoreRow(
  { starts, columns }: BagRows,
  row: number,
  length: number,
  { outputs, weights, gain }: LinearModel,
  count: number,
  scores: Float64Array,
): void {
  const end = starts[row + 1];
  const factor = gain / length;
  for (let lane = 0; lane < count; lane += LANES) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    // `| 0` spares the checks for overflow.
    for (let at = starts[row]; at < end; at++) {
      const place = (Math.imul(columns[at], outputs) + lane) | 0;
      a += weights[place];
      b += weights[(place + 1) | 0];
      c += weights[(place + 2) | 0];
      d += weights[(place + 3) | 0];
    }
    scores[lane] = a * factor;
    scores[lane + 1] = b * factor;
    scores[lane + 2] = c * factor;
    scores[lane + 3] = d * factor;
  }
}

/** Writes all the outputs of the one row that `bags` holds, and empties it for the next. */
export function scoreAndClear(bags: Bags, model: LinearModel, scores: Float64Array): void {
  scoreRow(bags, 0, lengthOf(bags, 0, model), model, model.outputs, scores);
  bags.clear();
}

/** The mean of models that have one shape and a gain of one, with the first one's norm. */
export function meanModel(models: LinearModel<Float32Array>[]): LinearModel<Float32Array> {
  const mean = blankModel(models[0], models[0].outputs);
  const [sums, share] = [mean.weights, 1 / models.length];
  for (const { weights } of models) for (let at = 0; at < weights.length; at++) sums[at] += share * weights[at];
  return mean;
}

/** The model in half the bytes, each weight rounded to 16 bits. */
export function quantise(model: LinearModel<Float32Array>): LinearModel<Int16Array> {
  const { weights } = model;
  let greatest = 0;
  for (let at = 0; at < weights.length; at++) if (Math.abs(weights[at]) > greatest) greatest = Math.abs(weights[at]);
  const step = greatest / 32_767 || 1;
  const steps = new Int16Array(weights.length);
  for (let at = 0; at < weights.length; at++) steps[at] = Math.floor(weights[at] / step + 0.5);
  return { ...model, weights: steps, gain: model.gain * step };
}
