import {
  calibrationOf,
  confusionMatrix,
  constantErrors,
  countRatings,
  type Errors,
  errorsOf,
  mean,
  medianOf,
  modeOf,
} from '../learn/metrics.ts';
import { isMeasured } from '../model/caveat.ts';
import type { FacetReport, MeasuredFacet, Report } from '../model/report.ts';
import type { Scale } from '../reviews/facet.ts';

/** One facet's ratings of reviews that the model had not seen, beside the true ones. All are indices into the scale. */
export interface Outcomes {
  truths: Int8Array;
  ratings: Int8Array;
  balancedRatings: Int8Array;
  probabilities?: Float32Array;
}

/** Four decimals are more than any sample supports. */
export const rounded = <T>(figures: T): T =>
  JSON.parse(JSON.stringify(figures), (_, value) =>
    typeof value === 'number' ? Math.round(value * 1e4) / 1e4 : value,
  );

export const errorsIn = (
  { truths, ratings }: Record<'truths' | 'ratings', ArrayLike<number>>,
  points: number[],
): Errors => rounded(errorsOf(confusionMatrix(truths, ratings, points.length), points));

/**
 * `ratingCounts` are those of the training set, from which the baselines take their answers. If there are none, the
 * outcomes' own serve.
 */
export function measureFacet(
  { points }: Scale,
  { truths, ratings, balancedRatings, probabilities }: Outcomes,
  ratingCounts: number[],
): Pick<MeasuredFacet, 'reviews' | 'errors' | 'balanced' | 'baselines' | 'confusion' | 'calibration'> {
  const confusion = confusionMatrix(truths, ratings, points.length);
  const truthCounts = countRatings(truths, points.length);
  const counts = ratingCounts.some(Boolean) ? ratingCounts : truthCounts;
  return rounded({
    reviews: truths.length,
    errors: errorsOf(confusion, points),
    balanced: errorsIn({ truths, ratings: balancedRatings }, points),
    baselines: {
      majority: constantErrors(truthCounts, modeOf(counts), points),
      median: constantErrors(truthCounts, medianOf(counts), points),
    },
    confusion,
    calibration: probabilities && calibrationOf(truths, probabilities, points.length),
  });
}

export function meanOverFacets(all: FacetReport[]): Report['mean'] {
  const facets = all.filter(isMeasured);
  if (facets.length === 0) return undefined;
  const meanOf = (pick: (facet: MeasuredFacet) => Errors): Errors => ({
    micro: mean(facets.map((facet) => pick(facet).micro)),
    macro: mean(facets.map((facet) => pick(facet).macro)),
    accuracy: mean(facets.map((facet) => pick(facet).accuracy)),
  });
  return rounded({
    errors: meanOf((facet) => facet.errors),
    balanced: meanOf((facet) => facet.balanced),
    informed: facets.some(({ informed }) => informed) ? meanOf((facet) => facet.informed ?? facet.errors) : undefined,
    baselines: {
      majority: meanOf((facet) => facet.baselines.majority),
      median: meanOf((facet) => facet.baselines.median),
    },
  });
}
