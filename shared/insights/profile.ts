import { sum } from '../learn/metrics.ts';
import type { Model } from '../model/model.ts';
import type { Facet } from '../reviews/facet.ts';

/** A facet, with what the model's report says of predicting it. */
export interface FacetProfile extends Facet {
  /** Of the true ratings. */
  mean: number;
  variance: number;
  /** The share of that variance which predictions explain: their squared correlation with the truth. */
  explained: number;
}

function profileOf(facet: Facet, confusion: number[][]): FacetProfile {
  const { points } = facet.scale;
  const reviews = sum(confusion.flat()) || 1;
  const average = (of: (truth: number, guess: number) => number): number =>
    sum(confusion.flatMap((row, truth) => row.map((count, guess) => count * of(points[truth], points[guess])))) /
    reviews;
  const [mean, meanGuess] = [average((truth) => truth), average((_, guess) => guess)];
  const variance = average((truth) => (truth - mean) ** 2);
  const guessVariance = average((_, guess) => (guess - meanGuess) ** 2);
  const covariance = average((truth, guess) => (truth - mean) * (guess - meanGuess));
  return { ...facet, mean, variance, explained: covariance > 1e-9 ? covariance ** 2 / variance / guessVariance : 0 };
}

export function facetProfiles({ facets, report }: Pick<Model, 'facets' | 'report'>): FacetProfile[] {
  return facets.map((facet) =>
    profileOf(facet, report.facets.find(({ name }) => name === facet.name)?.confusion ?? []),
  );
}
