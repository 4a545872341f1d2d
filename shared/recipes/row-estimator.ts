import type { Examples } from '../learn/examples.ts';
import { assignFolds } from '../learn/folds.ts';
import type { SparseRows } from '../learn/sparse-rows.ts';
import type { HeldOut } from './recipe.ts';

/** One review's share of `Estimates`. */
export interface Estimate {
  score: number;
  probabilities?: Float64Array;
  balancedScore?: number;
}

/** One facet's model at work on a row of term counts. The next call overwrites the estimate. */
export type RowEstimator = (counts: SparseRows, row: number) => Estimate;

export const FOLDS = 5;

/** Estimates the examples of the first few folds, each fold by what `fit` makes of all the other folds' rows. */
export async function estimateHeldOut(
  { counts, rows }: Examples,
  foldKeys: Float64Array,
  foldsToEstimate: number,
  fit: (rows: Int32Array) => Promise<RowEstimator>,
): Promise<HeldOut> {
  const folds = assignFolds(
    Float64Array.from(rows, (row) => foldKeys[row]),
    FOLDS,
  );
  const estimators: RowEstimator[] = [];
  for (let fold = 0; fold < foldsToEstimate; fold++)
    estimators.push(await fit(rows.filter((_, at) => folds[at] !== fold)));

  const heldOutRows = rows.filter((_, at) => folds[at] < foldsToEstimate);
  const heldOutFolds = folds.filter((fold) => fold < foldsToEstimate);
  const heldOut: HeldOut = { rows: heldOutRows, scores: new Float32Array(heldOutRows.length) };
  for (let at = 0; at < heldOutRows.length; at++) {
    const { score, probabilities } = estimators[heldOutFolds[at]](counts, heldOutRows[at]);
    heldOut.scores[at] = score;
    if (!probabilities) continue;
    heldOut.probabilities ??= new Float32Array(heldOutRows.length * probabilities.length);
    heldOut.probabilities.set(probabilities, at * probabilities.length);
  }
  return heldOut;
}
