import type { FacetResult } from '../model/result.ts';
import type { Scale } from '../reviews/facet.ts';
import { nearestPoint } from '../reviews/nearest-point.ts';

/** Sums are kept in whole units of this, so that they add up to the same in any order. */
export const UNIT = 1e-4;

const SUMS = ['given', 'givenTotal', 'predictedTotal', 'squares', 'read', 'readTotal', 'mentions'] as const;

/**
 * One item's ratings of one facet. Each review counts as given or else as predicted, in `distribution`, `squares` and
 * one of their totals. `read` and `readTotal` are the model's view of every review that it could read.
 */
export type FacetTally = { distribution: number[] } & Record<(typeof SUMS)[number], number>;

export function emptyFacetTally({ points }: Scale): FacetTally {
  const distribution = points.map(() => 0);
  return { distribution, given: 0, givenTotal: 0, predictedTotal: 0, squares: 0, read: 0, readTotal: 0, mentions: 0 };
}

const inUnits = (value: number): number => Math.round(value / UNIT);

export function addRating(tally: FacetTally, scale: Scale, given?: number, predicted?: FacetResult): void {
  if (predicted) {
    tally.read++;
    tally.readTotal += inUnits(predicted.score);
    tally.mentions += Number(predicted.mentioned);
  }
  if (given !== undefined) {
    tally.distribution[nearestPoint(scale, given)]++;
    tally.given++;
    tally.givenTotal += inUnits(given);
    tally.squares += inUnits(given ** 2);
  } else if (predicted) {
    tally.distribution[nearestPoint(scale, predicted.rating)]++;
    tally.predictedTotal += inUnits(predicted.score);
    tally.squares += inUnits(predicted.score ** 2);
  }
}

export function mergeFacetTally(into: FacetTally, other: FacetTally): void {
  for (const [point, count] of other.distribution.entries()) into.distribution[point] += count;
  for (const field of SUMS) into[field] += other[field];
}
