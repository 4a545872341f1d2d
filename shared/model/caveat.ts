import type { FacetReport, MeasuredFacet } from './report.ts';

export type Caveat = NonNullable<FacetReport['caveat']>;

/** A smaller lead over always answering the median is none that matters. */
const LEAST_LEAD = 0.02;

/** How each is put to a person. */
export const CAVEAT_WORDS: Record<Caveat, string> = {
  unmeasured: 'accuracy not measured',
  'no-better-than-guessing': 'no better than guessing',
};

export const isMeasured = (facet: FacetReport): facet is MeasuredFacet => facet.errors !== undefined;

/** Why to doubt a facet's ratings, if there is a reason. */
export function caveatOf({ errors, baselines }: Pick<FacetReport, 'errors' | 'baselines'>): Caveat | undefined {
  if (!errors || !baselines) return 'unmeasured';
  return errors.micro < (1 - LEAST_LEAD) * baselines.median.micro ? undefined : 'no-better-than-guessing';
}
