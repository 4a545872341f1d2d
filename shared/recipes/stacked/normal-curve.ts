/** A rating's spread about its prior, as an ordinal model. */
import { countRatings, sum } from '../../learn/metrics.ts';
import { SHAPES } from '../../learn/ordinal.ts';
import { starsOn } from './prior.ts';

/** σ in stars, with no ratings. */
const LEAST_SPREAD = 0.9;
/** Many ratings teach the other inputs much of what the prior says, so σ grows by up to this and it counts for less. */
const ADDED_SPREAD = 0.8;
const HALF_ADDED_AT = 300;

/** How common a half star is against a whole one, up to 1. One reviewer's 4.5 does not make all halves likely. */
function halfStarShare(points: number[], counts: number[]): number {
  const isHalves = points[1] - points[0] === 0.5;
  const countOf = (whole: boolean): number => sum(counts.filter((_, at) => Number.isInteger(points[at]) === whole));
  return isHalves ? Math.min(1, (countOf(false) + 0.5) / (countOf(true) + 0.5)) : 1;
}

/**
 * Under a normal curve about μ, the point at z stars has the logit -(z - μ)² / 2σ². But for what all points share, that
 * is -(z - m)² / 2σ² + z (μ - m) / σ², where m is `meanPrior`: an intercept, and `slope` · (μ - m) along the first shape.
 */
export function normalCurve(
  points: number[],
  ratings: Int8Array,
  shapes: Float64Array,
  meanPrior: number,
): { intercepts: Float64Array; slope: number; starsPerShape: number } {
  const stars = points.map((point) => starsOn(points, point));
  const counts = countRatings(ratings, points.length);
  const spread = LEAST_SPREAD + (ADDED_SPREAD * sum(counts)) / (sum(counts) + HALF_ADDED_AT);
  const halves = halfStarShare(points, counts);
  const intercepts = Float64Array.from(
    stars,
    (star, at) => -(((star - meanPrior) / spread) ** 2) / 2 + (Number.isInteger(points[at]) ? 0 : Math.log(halves)),
  );
  // Each end takes the tail beyond it, so that there too the median is the point nearest to μ.
  const step = (2 * (stars[1] - stars[0])) / (1 + halves) / spread;
  const tail = Math.log(sum(stars.map((_, beyond) => Math.exp((-beyond * (beyond + 1) * step ** 2) / 2))));
  intercepts[0] += tail;
  intercepts[stars.length - 1] += tail;
  const starsPerShape = (stars[1] - stars[0]) / (shapes[SHAPES] - shapes[0]);
  return { intercepts, slope: starsPerShape / spread ** 2, starsPerShape };
}
