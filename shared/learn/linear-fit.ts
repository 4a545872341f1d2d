import type { BagRows } from './bags.ts';
import { blankModel, LANES, type LinearModel, lengthOf, type Norm, scoreRow, sumOver } from './linear.ts';

/** What a fit needs of a matrix that does not depend on the ratings, so that all folds can share it. */
export interface Design {
  bags: BagRows;
  norm: Norm;
  /** Each row's length under `norm`. */
  lengths: Float64Array;
}

export interface Output {
  /** By row. NaN where the row teaches this output nothing. */
  targets: Float32Array;
  /** The L2 penalty, against the summed squared error. */
  penalty: number;
  /** Whether passing a target of +1 or -1 costs nothing: the squared hinge loss. */
  hinged: boolean;
}

/** Added to a column's count, so that a column seen a few times cannot look telling. */
const SMOOTHING = 10;
/** No column is wholly shut out. */
const LEAST_RELEVANCE = 0.01;
/** Steps shrink once about this many rows have been seen, since the weights then know more than any one row. */
const CAUTION_ROWS = 5_000;

/** `slackShare` is the norm's slack, as a share of the mean row's summed idf. The mean row gets a length of one. */
export function designOf(bags: BagRows, idf: Float32Array, slackShare: number): Design {
  const rowCount = bags.starts.length - 1;
  let total = 0;
  let filled = 0;
  for (let row = 0; row < rowCount; row++) {
    total += sumOver(bags, row, idf);
    filled += Number(bags.starts[row + 1] > bags.starts[row]);
  }
  const norm = { idf, slack: (slackShare * total) / filled || 1 };
  const lengths = new Float64Array(rowCount);
  for (let row = 0; row < rowCount; row++) lengths[row] = lengthOf(bags, row, norm);
  return { bags, norm, lengths };
}

/**
 * Each column's step scale: its idf weight, times the root of how far the mean of `guide` among its rows
 * lies from the mean among all. A word that goes with high or low ratings is so penalised less than one that does not,
 * as in NBSVM (Wang and Manning 2012). The total over all rows' columns stays that of the idf weights.
 */
export function stepScalesOf({ bags, norm }: Design, rows: Int32Array, guide: Float32Array): Float32Array {
  const { starts, columns } = bags;
  const { idf } = norm;
  const mean = rows.reduce((total, row) => total + guide[row], 0) / (rows.length || 1);
  // For each column, the sum of the guide and then the count of rows.
  const tallies = new Float32Array(2 * idf.length);
  for (const row of rows) {
    const value = guide[row] - mean;
    for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
      tallies[2 * columns[at]] += value;
      tallies[2 * columns[at] + 1] += 1;
    }
  }
  const stepScales = new Float32Array(idf.length);
  let [before, after] = [0, 0];
  for (let column = 0; column < idf.length; column++) {
    const count = tallies[2 * column + 1];
    stepScales[column] = idf[column] * Math.sqrt(Math.abs(tallies[2 * column]) / (count + SMOOTHING) + LEAST_RELEVANCE);
    before += count * idf[column];
    after += count * stepScales[column];
  }
  for (let column = 0; column < idf.length; column++) stepScales[column] *= before / after || 1;
  return stepScales;
}

function addToRow(
  { starts, columns }: BagRows,
  row: number,
  stepScales: Float32Array,
  { outputs, weights }: LinearModel,
  count: number,
  steps: Float64Array,
): void {
  const end = starts[row + 1];
  for (let lane = 0; lane < count; lane += LANES) {
    const a = steps[lane];
    const b = steps[lane + 1];
    const c = steps[lane + 2];
    const d = steps[lane + 3];
    if (a === 0 && b === 0 && c === 0 && d === 0) continue;
    for (let at = starts[row]; at < end; at++) {
      const stepScale = stepScales[columns[at]];
      const place = (Math.imul(columns[at], outputs) + lane) | 0;
      weights[place] += a * stepScale;
      weights[(place + 1) | 0] += b * stepScale;
      weights[(place + 2) | 0] += c * stepScale;
      weights[(place + 3) | 0] += d * stepScale;
    }
  }
}

/**
 * Ridge regression, or an L2-loss SVM, for all the outputs at once, by one pass of dual coordinate descent (Hsieh et
 * al. 2008), which is the PA-II update of Crammer et al. (2006): each row moves the weights along itself by
 *
 *     (target - score) / (the row's square + penalty · √(1 + rows so far / CAUTION_ROWS))
 *
 * More passes rate new reviews no better. Each output is fitted about its targets' mean. `rows` must be in random order.
 */
export function fitLinear(
  { bags, norm, lengths }: Design,
  rows: Int32Array,
  outputs: Output[],
  stepScales: Float32Array,
): LinearModel<Float32Array> {
  const width = Math.ceil(outputs.length / LANES) * LANES;
  const model = blankModel(norm, width);
  const means = outputs.map(({ targets }) => meanOf(targets, rows));
  const [scores, steps] = [new Float64Array(width), new Float64Array(width)];
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const length = lengths[row];
    const square = sumOver(bags, row, stepScales) / (length * length);
    const caution = Math.sqrt(1 + at / CAUTION_ROWS);
    // The last lanes are often all unrated, and then need no pass.
    let count = outputs.length;
    while (count > 0 && Number.isNaN(outputs[count - 1].targets[row])) count--;
    scoreRow(bags, row, length, model, count, scores);
    for (let output = 0; output < outputs.length; output++) {
      const { targets, penalty, hinged } = outputs[output];
      const target = targets[row];
      const error = target - means[output] - scores[output];
      const idle = Number.isNaN(target) || (hinged && Math.abs(target) === 1 && error * target < 0);
      steps[output] = idle ? 0 : error / (square + penalty * caution) / length;
    }
    addToRow(bags, row, stepScales, model, count, steps);
  }
  return model;
}

/** Over the rows that have a target; 0 if none has. */
export function meanOf(targets: Float32Array, rows: Int32Array): number {
  let [total, count] = [0, 0];
  for (let at = 0; at < rows.length; at++) {
    if (Number.isNaN(targets[rows[at]])) continue;
    total += targets[rows[at]];
    count++;
  }
  return total / count || 0;
}
