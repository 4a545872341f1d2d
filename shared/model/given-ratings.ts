/** The `ratings` that a caller sends with a review. */
import type { Facet } from '../reviews/facet.ts';
import { meansNotRated, valueOn } from '../reviews/scales.ts';
import { isOverall } from '../text/facet-names.ts';
import type { Refusal } from './refusals.ts';

/** By facet: a number, or a word on a scale of words. Null is no rating. */
export type Ratings = Record<string, number | string | null | undefined>;

function ratingFor({ name }: Facet, ratings: Ratings): unknown {
  if (Object.hasOwn(ratings, name)) return ratings[name];
  return isOverall(name) ? Object.entries(ratings).find(([other]) => isOverall(other))?.[1] : undefined;
}

/** The ratings by facet, in each scale's units, or why one cannot be used. Those of no facet are passed over. */
export function givenRatings(facets: Facet[], ratings: Ratings): (number | undefined)[] | Refusal {
  const given: (number | undefined)[] = [];
  for (const facet of facets) {
    const { name, scale } = facet;
    const sent = ratingFor(facet, ratings) ?? '';
    const rating = typeof sent === 'number' || scale.labels ? (sent as number | string) : Number(String(sent));
    const value = sent === '' ? undefined : (valueOn(scale, rating) ?? valueOn({ points: scale.points }, rating));
    if (value === undefined && sent !== '' && !meansNotRated(scale, rating)) {
      const points = scale.labels ?? scale.points;
      const message = `Its rating of "${name}" is not on the scale, ${points[0]} to ${points.at(-1)}. Mend it, or leave it out.`;
      return { code: 'bad-rating', message };
    }
    given.push(value);
  }
  return given;
}
