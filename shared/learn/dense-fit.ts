/**
 * Ridge and logistic regression on dense vectors. Each minimises Σ loss(w · x + b, y) + penalty · (|w|² + b²) / 2 over
 * the rows whose target y is not NaN. The logistic loss is the cross-entropy, and takes any y from 0 to 1.
 */
import { choleskySolver } from './cholesky.ts';
import { addRow, type DenseRows, logistic, scoreDense } from './dense.ts';
import { minimise } from './lbfgs.ts';

export interface DenseTask {
  loss: 'squared' | 'logistic';
  penalty: number;
}

/** So many rows give a Hessian that is near enough to precondition with. */
const HESSIAN_ROWS = 1_000;
/** A usual p (1 - p). */
const LOGISTIC_CURVATURE = 0.1;
/** Of the loss, for each row. */
const TOLERANCE = 1e-4;

/** The lower half of curvature · Σ x xᵀ + penalty · I, with a 1 after each x, estimated from the first rows. */
function hessianOf(rows: DenseRows, { loss, penalty }: DenseTask): Float64Array {
  const { values, width } = rows;
  const [size, count] = [width + 1, values.length / width];
  const sampled = Math.min(count, HESSIAN_ROWS);
  const share = ((loss === 'logistic' ? LOGISTIC_CURVATURE : 1) * count) / (sampled || 1);
  const hessian = new Float64Array(size * size);
  for (let row = 0, start = 0; row < sampled; row++, start += width) {
    for (let down = 0; down < width; down++) {
      const factor = share * values[start + down];
      for (let across = 0; across <= down; across++) hessian[down * size + across] += factor * values[start + across];
    }
    addRow(hessian, width * size, share, rows, row);
    hessian[size * size - 1] += share;
  }
  for (let at = 0; at < size; at++) hessian[at * size + at] += penalty;
  return hessian;
}

/** A model for each list of targets. */
export function fitDense(rows: DenseRows, targetLists: Float32Array[], task: DenseTask): Float32Array[] {
  const { width } = rows;
  const precondition = choleskySolver(hessianOf(rows, task), width + 1);
  const isLogistic = task.loss === 'logistic';
  function evaluate(targets: Float32Array, model: Float64Array, gradient: Float64Array): number {
    let total = 0;
    for (let at = 0; at <= width; at++) {
      gradient[at] = task.penalty * model[at];
      total += (gradient[at] * model[at]) / 2;
    }
    for (let row = 0; row < targets.length; row++) {
      if (Number.isNaN(targets[row])) continue;
      const score = scoreDense(model, rows, row);
      const error = (isLogistic ? logistic(score) : score) - targets[row];
      total += isLogistic ? Math.log1p(Math.exp(score)) - targets[row] * score : (error * error) / 2;
      addRow(gradient, 0, error, rows, row);
      gradient[width] += error;
    }
    return total;
  }
  return targetLists.map((targets) => {
    const objective = { evaluate: evaluate.bind(undefined, targets), precondition };
    return new Float32Array(minimise(objective, new Float64Array(width + 1), TOLERANCE * (targets.length + 1)));
  });
}
