import { medianOf } from '../learn/metrics.ts';
import type { Estimates } from '../recipes/recipe.ts';
import { nearestPoint } from '../reviews/nearest-point.ts';

/** Turns the estimate for the review `at` into the index of a point of the scale. */
export type Decide = (estimates: Estimates, at: number, balanced: boolean) => number;

/** Added to each point's count, so that a point given a handful of times does not outweigh all the rest. */
const PSEUDO_COUNT = 5;

/** A half star that few reviewers use, in a file of whole stars, is as common as the rarer star beside it. */
function commonness(points: number[], counts: number[], point: number): number {
  const beside = Math.min(counts[point - 1] ?? 0, counts[point + 1] ?? 0);
  return PSEUDO_COUNT + (!Number.isInteger(points[point]) && counts[point] < beside / 3 ? beside : counts[point]);
}

/**
 * The median of the probabilities has the least expected absolute error. Dividing them by how common each point was
 * in training gives the probabilities, and so the median, had every point been equally common.
 */
export function decisionRule(points: number[], ratingCounts: number[]): Decide {
  const rarities = Float64Array.from(points, (_, point) => 1 / commonness(points, ratingCounts, point));
  const reweighted = new Float64Array(points.length);
  return ({ scores, probabilities, balancedScores }, at, balanced) => {
    if (!probabilities) return nearestPoint({ points }, (balanced && balancedScores ? balancedScores : scores)[at]);
    for (let point = 0; point < reweighted.length; point++)
      reweighted[point] = probabilities[at * reweighted.length + point] * (balanced ? rarities[point] : 1);
    return medianOf(reweighted);
  };
}
