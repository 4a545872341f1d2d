import type { TrainingSet } from '../dataset/training-set.ts';
import { FacetrateError } from '../errors.ts';
import { type Examples, rowsWithClass } from '../learn/examples.ts';
import { MOST_EXAMPLES, solverBytes } from '../learn/libsvm.ts';
import { countRatings } from '../learn/metrics.ts';
import type { Svm } from '../learn/svm.ts';
import { formatCount } from '../wording.ts';
import type { HeldOut } from './recipe.ts';
import { alongLine, type Line, type Regression, regressionEstimator } from './regression.ts';
import { estimateHeldOut } from './row-estimator.ts';

/** Added to each point's count, so that one given a handful of times does not set the line alone. */
const RARE_POINT_PADDING = 5;

/** The memory that LIBSVM needs for the facet with the most ratings. Throws if that is too many for `learner`. */
export function planRegression({ facets, ratings }: TrainingSet, learner: string): number {
  const sizes = ratings.map((given) => rowsWithClass(given).length);
  const most = Math.max(...sizes);
  if (most <= MOST_EXAMPLES) return solverBytes(most);
  throw new FacetrateError(
    'too-many-reviews',
    `"${facets[sizes.indexOf(most)].name}" has ${formatCount(most)} ratings, and ${learner} takes at most ` +
      `${formatCount(MOST_EXAMPLES)} a facet, since its time and memory grow with their square. ` +
      'Use the stacked recipe, or fewer reviews.',
  );
}

/**
 * Scores lean towards the common ratings. The least-squares line from score to rating, with every point weighing the
 * same, undoes that. Each held-out review is given the line that the others make.
 */
function balanceScores({ rows, scores }: HeldOut, ratings: Int8Array, points: number[]): [Line, Float32Array] {
  const counts = countRatings(ratings, points.length);
  const commonest = Math.max(...counts);
  const moments = (score: number, point: number): number[] =>
    [1, score, points[point], score * score, score * points[point]].map(
      (value) => (value * commonest) / (counts[point] + RARE_POINT_PADDING),
    );
  const lineOf = ([weight, x, y, xx, xy]: number[]): Line => {
    const slope = (weight * xy - x * y) / (weight * xx - x * x);
    return { slope, intercept: (y - slope * x) / weight };
  };
  const own = Array.from(rows, (row, at) => moments(scores[at], ratings[row]));
  // One perfect score for each point keeps the line defined, however few the reviews.
  const totals = [...points.map(moments), ...own].reduce((a, b) => a.map((total, at) => total + b[at]));
  const without = (at: number): Line => lineOf(totals.map((total, moment) => total - own[at][moment]));
  return [lineOf(totals), scores.map((score, at) => alongLine(without(at), score))];
}

/** Fits twice, since a fit is slow: without one fifth of the examples, for the report, and then on them all. */
export async function trainRegression(
  examples: Examples,
  foldKeys: Float64Array,
  points: number[],
  fit: (examples: Examples) => Promise<Svm>,
): Promise<{ model: Regression; heldOut: HeldOut }> {
  const heldOut = await estimateHeldOut(examples, foldKeys, 1, async (rows) =>
    regressionEstimator({ svm: await fit({ ...examples, rows }) }, points),
  );
  const [balance, balancedScores] = balanceScores(heldOut, examples.classes, points);
  return { model: { svm: await fit(examples), balance }, heldOut: { ...heldOut, balancedScores } };
}
