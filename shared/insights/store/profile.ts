import { sum } from '../../learn/metrics.ts';
import type { Model } from '../../model/model.ts';
import type { FacetResult } from '../../model/result.ts';
import type { Facet } from '../../reviews/facet.ts';

export interface FacetProfile extends Facet {
  keywords: string[];
  /** The variance of the true ratings that the model's predictions leave unexplained. 0 if it was not measured. */
  errorVariance: number;
  caveat?: FacetResult['caveat'];
}

/** All that questions need of the model. Each file of the store holds it, so the files outlive their model. */
export interface Profile {
  facets: FacetProfile[];
  /** Phrases are found only in English. */
  english: boolean;
}

/** var(truth) - cov(truth, guess)² / var(guess), from the counts of each true point and guessed point. */
export function errorVarianceOf(points: number[], confusion: number[][]): number {
  const reviews = sum(confusion.flat()) || 1;
  const average = (of: (truth: number, guess: number) => number): number =>
    sum(confusion.flatMap((row, truth) => row.map((count, guess) => count * of(points[truth], points[guess])))) /
    reviews;
  const [mean, meanGuess] = [average((truth) => truth), average((_, guess) => guess)];
  const covariance = average((truth, guess) => (truth - mean) * (guess - meanGuess));
  const explained = covariance > 1e-9 ? covariance ** 2 / average((_, guess) => (guess - meanGuess) ** 2) : 0;
  return Math.max(0, average((truth) => (truth - mean) ** 2) - explained);
}

export function profileOf({ facets, report, languages }: Model): Profile {
  const profiles = facets.map(({ name, scale }): FacetProfile => {
    const {
      keywords = [],
      confusion = [],
      caveat,
    } = report.facets.find((facet) => facet.name === name) ?? { caveat: 'unmeasured' };
    return { name, scale, keywords, errorVariance: errorVarianceOf(scale.points, confusion), caveat };
  });
  return { facets: profiles, english: languages?.includes('en') ?? true };
}
