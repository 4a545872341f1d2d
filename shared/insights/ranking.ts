import { FacetrateError } from '../errors.ts';
import type { Facet } from '../reviews/facet.ts';
import { quoteAll } from '../wording.ts';
import type { RankedItem } from './scorecard.ts';

/** An item's figures for one facet. */
export type Standing = Omit<RankedItem, 'rank'>;

/** Best first, by the rating that the reviews leave little doubt of: the low end of the interval. */
export function rankItems(standings: Standing[]): RankedItem[] {
  return standings
    .toSorted((a, b) => b.interval.low - a.interval.low || b.mean - a.mean || (a.item < b.item ? -1 : 1))
    .map((standing, index) => ({ rank: index + 1, ...standing }));
}

/** Which facet a user asked to rank by. */
export function facetIndex(facets: Facet[], wanted: string): number {
  const names = facets.map(({ name }) => name);
  if (names.includes(wanted)) return names.indexOf(wanted);
  throw new FacetrateError('unknown-facet', `There is no facet "${wanted}". The facets are: ${quoteAll(names)}.`);
}
