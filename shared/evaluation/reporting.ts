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
import type { FacetReport, Report } from '../model/report.ts';
import type { Facet } from '../reviews/facet.ts';

/** One facet's ratings of reviews that the model had not seen, beside the true ones. All are indices into the scale. */
export interface Outcomes {
  truths: Int8Array;
  ratings: Int8Array;
  balancedRatings: Int8Array;
  probabilities?: Float32Array;
}

/** Four decimals are more than any sample supports. */
const rounded = <T>(figures: T): T =>
  JSON.parse(JSON.stringify(figures), (_, value) =>
    typeof value === 'number' ? Math.round(value * 1e4) / 1e4 : value,
  );

/** `ratingCounts` are those of the training set, from which the baselines take their answers. */
export function reportFacet(
  { name, scale }: Facet,
  { truths, ratings, balancedRatings, probabilities }: Outcomes,
  ratingCounts: number[],
  { keywords, terms }: Pick<FacetReport, 'keywords' | 'terms'>,
): FacetReport {
  const { points } = scale;
  const confusion = confusionMatrix(truths, ratings, points.length);
  const truthCounts = countRatings(truths, points.length);
  const figures = rounded({
    reviews: truths.length,
    errors: errorsOf(confusion, points),
    balanced: errorsOf(confusionMatrix(truths, balancedRatings, points.length), points),
    baselines: {
      majority: constantErrors(truthCounts, modeOf(ratingCounts), points),
      median: constantErrors(truthCounts, medianOf(ratingCounts), points),
    },
    confusion,
    calibration: probabilities && calibrationOf(truths, probabilities, points.length),
    keywords,
    terms,
  });
  return { name, scale, ...figures };
}

export function meanOverFacets(facets: FacetReport[]): Report['mean'] {
  const meanOf = (pick: (facet: FacetReport) => Errors): Errors => ({
    micro: mean(facets.map((facet) => pick(facet).micro)),
    macro: mean(facets.map((facet) => pick(facet).macro)),
    accuracy: mean(facets.map((facet) => pick(facet).accuracy)),
  });
  return rounded({
    errors: meanOf((facet) => facet.errors),
    balanced: meanOf((facet) => facet.balanced),
    baselines: {
      majority: meanOf((facet) => facet.baselines.majority),
      median: meanOf((facet) => facet.baselines.median),
    },
  });
}
