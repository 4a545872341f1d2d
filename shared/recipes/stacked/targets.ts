import { NOT_RATED, type TrainingSet } from '../../dataset/training-set.ts';
import { meanOf } from '../../learn/linear-fit.ts';
import { countRatings, sum } from '../../learn/metrics.ts';
import { isOverall } from '../../text/facet-names.ts';
import { LEVELS } from './inputs.ts';

/** What the first stage learns to predict. Each array is by row, and NaN where the ratings do not say. */
export interface Targets {
  /** By facet: z = (rating - the facet's mean) / its standard deviation. */
  standard: Float32Array[];
  /** The mean of z over the facets that the review rates. */
  tone: Float32Array;
  /** By facet: z - tone, where the review rates two facets or more. */
  residuals: Float32Array[];
  /** By level: Σ v · (±1) / Σ v over the review's ratings, with +1 for one above the level, and v its facet's vote. */
  levels: Float32Array[];
}

/** Against one for the overall facet, in a review's levels. */
const FACET_VOTE = 0.25;

/**
 * Where each point lies, from 0 to 1. A fine scale is often used at one end only, so there it is the point's place on
 * the scale plus its mid-rank among the ratings, rescaled.
 */
function positions(counts: number[]): number[] {
  const even = counts.map((_, point) => point / (counts.length - 1));
  if (counts.length <= LEVELS + 1) return even;
  const total = sum(counts) || 1;
  const mixed = even.map((position, point) => position + (sum(counts.slice(0, point)) + counts[point] / 2) / total);
  return mixed.map((position) => (position - mixed[0]) / (mixed[mixed.length - 1] - mixed[0]));
}

function standardise(ratings: Int8Array, points: number[]): Float32Array {
  const counts = countRatings(ratings, points.length);
  const average = (values: number[]): number => sum(values.map((value, point) => value * counts[point])) / sum(counts);
  const mean = average(points);
  const deviation = Math.sqrt(average(points.map((point) => (point - mean) ** 2))) || 1;
  const standard = new Float32Array(ratings.length);
  for (let row = 0; row < ratings.length; row++) {
    standard[row] = ratings[row] === NOT_RATED ? Number.NaN : (points[ratings[row]] - mean) / deviation;
  }
  return standard;
}

export function targetsOf({ facets, ratings, size }: TrainingSet): Targets {
  const standard = facets.map(({ scale }, facet) => standardise(ratings[facet], scale.points));
  const [tone, rated, votes] = [new Float32Array(size), new Uint8Array(size), new Float32Array(size)];
  const levels = Array.from({ length: LEVELS }, () => new Float32Array(size));
  for (const [facet, { name, scale }] of facets.entries()) {
    const given = ratings[facet];
    const vote = isOverall(name) ? 1 : FACET_VOTE;
    const levelsPassed = positions(countRatings(given, scale.points.length)).map((position) =>
      Math.round(position * LEVELS),
    );
    for (let row = 0; row < size; row++) {
      if (given[row] === NOT_RATED) continue;
      tone[row] += standard[facet][row];
      rated[row]++;
      votes[row] += vote;
      for (let level = 0; level < LEVELS; level++)
        levels[level][row] += level < levelsPassed[given[row]] ? vote : -vote;
    }
  }
  for (let row = 0; row < size; row++) {
    tone[row] /= rated[row];
    for (let level = 0; level < LEVELS; level++) levels[level][row] /= votes[row];
  }
  const residuals = standard.map((own) => own.map((value, row) => (rated[row] > 1 ? value - tone[row] : Number.NaN)));
  return { standard, tone, residuals, levels };
}

/** By row: a facet's residual, less what the review's tone predicts of it, in standard deviations. 0 outside `fitted`. */
export function surprisesOf({ tone, residuals }: Targets, facet: number, fitted: Int32Array): Float32Array {
  const residual = residuals[facet];
  const rows = fitted.filter((row) => !Number.isNaN(residual[row]));
  const [meanTone, meanResidual] = [meanOf(tone, rows), meanOf(residual, rows)];
  let [product, toneSquares, residualSquares] = [0, 0, 0];
  for (let at = 0; at < rows.length; at++) {
    const x = tone[rows[at]] - meanTone;
    const y = residual[rows[at]] - meanResidual;
    product += x * y;
    toneSquares += x * x;
    residualSquares += y * y;
  }
  const slope = product / toneSquares;
  const deviation = Math.sqrt((residualSquares - slope * product) / rows.length);
  const surprises = new Float32Array(residual.length);
  if (deviation > 1e-3)
    for (const row of rows)
      surprises[row] = (residual[row] - meanResidual - slope * (tone[row] - meanTone)) / deviation;
  return surprises;
}
