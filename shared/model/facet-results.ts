/** From a rater's readings to results as users see them. */
import type { FacetReadings } from '../recipes/recipe.ts';
import type { Facet } from '../reviews/facet.ts';
import type { Caveat } from './caveat.ts';
import { decisionRule } from './decision.ts';
import type { FacetResult } from './result.ts';

/** Probabilities are given in steps of one over this. */
export const PROBABILITY_STEPS = 10_000;
/** And so are scores and sentiments. */
const SCORE_STEPS = 1_000;

/** Adding zero turns -0 into 0. */
const rounded = (value: number): number => Math.round(value * SCORE_STEPS) / SCORE_STEPS + 0;

/** Rounds the running total, so that the rounded probabilities still sum to one. */
function roundedProbabilities(all: Float32Array, at: number, pointCount: number): number[] {
  const probabilities = new Array<number>(pointCount);
  let total = 0;
  let given = 0;
  for (let point = 0; point < pointCount; point++) {
    total += all[at * pointCount + point];
    const steps = (total * PROBABILITY_STEPS + 0.5) | 0;
    probabilities[point] = (steps - given) / PROBABILITY_STEPS;
    given = steps;
  }
  return probabilities;
}

/** The result for the review `at`, whose text this is. */
export type ResultOf = (readings: FacetReadings, at: number, text: string, balanced: boolean) => FacetResult;

export function facetResults({ scale: { points, labels } }: Facet, ratingCounts: number[], caveat?: Caveat): ResultOf {
  const decide = decisionRule(points, ratingCounts);
  return (readings, at, text, balanced) => {
    const point = decide(readings, at, balanced);
    const rating = points[point];
    const score = rounded(readings.scores[at]);
    const mentioned = !Number.isNaN(readings.sentiments[at]);
    // With no ratings to check them by, the probabilities would be made up.
    const result: FacetResult =
      readings.probabilities && caveat !== 'unmeasured'
        ? { rating, score, probabilities: roundedProbabilities(readings.probabilities, at, points.length), mentioned }
        : { rating, score, mentioned };
    if (mentioned) result.sentiment = rounded(readings.sentiments[at]);
    if (labels) result.label = labels[point];
    if (caveat) result.caveat = caveat;
    if (readings.passages.length > 0) {
      result.evidence = readings.passages[at].map(({ start, end, sentiment }) => ({
        text: text.slice(start, end),
        start,
        end,
        sentiment: rounded(sentiment),
      }));
    }
    return result;
  };
}
