/** Two sets of out-of-fold predictions, compared review by review. */
import { z } from 'zod';
import { countRatings, mean, medianOf, sum } from '../learn/metrics.ts';
import type { Facet } from '../reviews/facet.ts';

/** One facet's out-of-fold predictions. Ratings are indices into the scale's points. */
export interface FacetPredictions extends Facet {
  textKeys: Float64Array;
  given: Int8Array;
  predicted: Int8Array;
}

const errorsShape = {
  reviews: z.int().describe('How many texts both have a prediction for.'),
  base: z.number().describe("The base's micro MAE on those."),
  candidate: z.number().describe("The candidate's micro MAE on those."),
};

export const comparisonSchema = z.object({
  ...errorsShape,
  standardError: z.number().describe('Of the difference between the two means over facets.'),
  verdict: z.enum(['better', 'worse', 'unclear']).describe('On the candidate, by the test that holds a version.'),
  facets: z
    .array(z.object({ name: z.string(), ...errorsShape }))
    .describe("Those that both have, on the candidate's scale."),
});

export type Comparison = z.infer<typeof comparisonSchema>;

/** Standard errors in a one-sided test at 5%. A model of noise ties with the baseline, and would beat it by luck. */
const BEYOND_CHANCE = 1.645;
/** A smaller share of the error than this is no difference that matters, however sure it is. */
const LEAST_DIFFERENCE = 0.02;

type Difference = Pick<Comparison, 'base' | 'candidate' | 'standardError'>;

export function verdictOn({ base, candidate, standardError }: Difference): Comparison['verdict'] {
  if (Math.abs(candidate - base) <= Math.max(BEYOND_CHANCE * standardError, LEAST_DIFFERENCE * base)) return 'unclear';
  return candidate < base ? 'better' : 'worse';
}

const sameScale = (a: Facet, b: Facet): boolean =>
  JSON.stringify([a.scale.points, a.scale.labels]) === JSON.stringify([b.scale.points, b.scale.labels]);

/** A text's place in the base's predictions, and in the candidate's. */
type Pair = [base: number, candidate: number];

function pairsOf(base: FacetPredictions, candidate: FacetPredictions): Pair[] {
  const places = new Map<number, number>();
  for (const [index, key] of base.textKeys.entries()) places.set(key, index);
  const pairs: Pair[] = [];
  for (const [index, key] of candidate.textKeys.entries()) {
    const place = places.get(key);
    if (place !== undefined) pairs.push([place, index]);
  }
  return pairs;
}

/**
 * What each point of the base's scale is worth on the candidate's: the median of today's ratings of the reviews that
 * had that point. That suits a scale that was converted, and one that was only widened. A point that none of them had
 * lies on the line through the outermost that some had.
 */
function convertPoints(base: FacetPredictions, candidate: FacetPredictions, pairs: Pair[]): number[] {
  const [from, to] = [base.scale.points, candidate.scale.points];
  if (sameScale(base, candidate)) return to;
  const medians = from.map((_, point) => {
    const today = pairs.filter(([old]) => base.given[old] === point).map(([, now]) => candidate.given[now]);
    return today.length > 0 ? to[medianOf(countRatings(Int8Array.from(today), to.length))] : Number.NaN;
  });
  const [low, high] = [medians.findIndex(Number.isFinite), medians.findLastIndex(Number.isFinite)];
  const slope = high > low ? (medians[high] - medians[low]) / (from[high] - from[low]) : 0;
  return medians.map((median, point) =>
    Number.isNaN(median) ? medians[low] + slope * (from[point] - from[low]) : median,
  );
}

/** Both sides' absolute errors on each shared text, against the ratings that the candidate was trained on. */
function pairErrors(
  base: FacetPredictions,
  candidate: FacetPredictions,
): Record<'keys' | 'base' | 'candidate', number[]> {
  const { points } = candidate.scale;
  const pairs = pairsOf(base, candidate);
  const converted = convertPoints(base, candidate, pairs);
  return {
    keys: pairs.map(([, now]) => candidate.textKeys[now]),
    base: pairs.map(([old, now]) => Math.abs(converted[base.predicted[old]] - points[candidate.given[now]])),
    candidate: pairs.map(([, now]) => Math.abs(points[candidate.predicted[now]] - points[candidate.given[now]])),
  };
}

/**
 * The difference is D = mean over facets f of the mean over reviews i of d(i, f). A review's facets err together, so
 * its deviations are summed first: Var D = sum over i of (sum over f of (d(i, f) - mean d(f)) / n(f))^2 / facets^2.
 */
export function comparePredictions(base: FacetPredictions[], candidate: FacetPredictions[]): Comparison {
  const facets: Comparison['facets'] = [];
  const deviations = new Map<number, number>();
  for (const facet of candidate) {
    const counterpart = base.find((other) => other.name === facet.name);
    const pairs = counterpart && pairErrors(counterpart, facet);
    if (!pairs?.keys.length) continue;
    const errors = { reviews: pairs.keys.length, base: mean(pairs.base), candidate: mean(pairs.candidate) };
    for (const [index, key] of pairs.keys.entries()) {
      const deviation = pairs.candidate[index] - pairs.base[index] - (errors.candidate - errors.base);
      deviations.set(key, (deviations.get(key) ?? 0) + deviation / errors.reviews);
    }
    facets.push({ name: facet.name, ...errors });
  }
  if (facets.length === 0) return { reviews: 0, base: 0, candidate: 0, standardError: 0, verdict: 'unclear', facets };
  const variance = sum(Array.from(deviations.values(), (deviation) => deviation ** 2));
  const figures = {
    reviews: deviations.size,
    base: mean(facets.map((facet) => facet.base)),
    candidate: mean(facets.map((facet) => facet.candidate)),
    standardError: Math.sqrt(variance) / facets.length,
    facets,
  };
  return { ...figures, verdict: verdictOn(figures) };
}
