/** From an item's tallies to its mean rating for each facet, with an interval. docs/batches.md has the reasoning. */
import { sum } from '../learn/metrics.ts';
import { type FacetTally, UNIT } from './facet-tally.ts';
import type { FacetProfile } from './profile.ts';
import type { Figures } from './scorecard.ts';

const Z_95 = 1.96;
/** The share of a model's squared error that one item's reviews have in common, and that more of them do not lessen. */
const SHARED_ERROR = 0.05;
/** How far a contrast is stretched for a facet that the model cannot explain at all, given many reviews. */
const STRETCH = 1.5;
/** With this many reviews past the first, half of that. */
const HALF_STRETCH_REVIEWS = 6;

/**
 * What to add to each facet's mean prediction. Most reviews say little of a facet, so their predictions follow their
 * general tone. That is right for one review, but leaves the mean of many too close to the item's general level. That
 * level is fitted by least squares, in each facet's explained deviations, and each facet's distance from it stretched.
 */
function contrastShifts(tallies: FacetTally[], profiles: FacetProfile[]): number[] {
  const { read } = tallies[0];
  if (read < 2) return profiles.map(() => 0);
  const gaps = profiles.map(({ mean }, facet) => (tallies[facet].readTotal * UNIT) / read - mean);
  const pulls = profiles.map(
    ({ explained, variance }, facet) => explained && gaps[facet] * Math.sqrt(explained / variance),
  );
  const level = sum(pulls) / (sum(profiles.map(({ explained }) => explained)) || 1);
  const stretch = (STRETCH * (read - 1)) / (read - 1 + HALF_STRETCH_REVIEWS);
  return profiles.map(
    ({ explained, variance }, facet) =>
      explained && stretch * (1 - explained) * (gaps[facet] - level * Math.sqrt(explained * variance)),
  );
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/**
 * The interval is the normal one, after adding one made-up review at each end of the scale, as Agresti and Coull (1998)
 * do for a proportion: a few reviews that happen to agree then prove little. Predicted ratings add the model's error.
 */
function facetFigures(
  tally: FacetTally,
  { scale, variance, explained }: FacetProfile,
  shift: number,
): Figures | undefined {
  const reviews = sum(tally.distribution);
  if (reviews === 0) return undefined;
  const [worst, best] = [scale.points[0], scale.points[scale.points.length - 1]];
  const predicted = reviews - tally.given;
  const predictedTotal = Math.max(
    predicted * worst,
    Math.min(predicted * best, tally.predictedTotal * UNIT + predicted * shift),
  );
  const total = tally.givenTotal * UNIT + predictedTotal;
  const mean = total / reviews;

  const count = reviews + 2;
  const error = variance * (1 - explained);
  const unshifted = ((tally.givenTotal + tally.predictedTotal) * UNIT + worst + best) / count;
  const spread = (tally.squares * UNIT + worst ** 2 + best ** 2 + predicted * error) / count - unshifted ** 2;
  const margin = Z_95 * Math.sqrt(spread / count + SHARED_ERROR * error * (predicted / reviews) ** 2);
  const centre = (total + worst + best) / count;
  const low = Math.min(mean, Math.max(worst, centre - margin));
  const high = Math.max(mean, Math.min(best, centre + margin));
  return {
    reviews,
    mean: rounded(mean),
    interval: { low: rounded(low), high: rounded(high) },
    mentions: tally.mentions,
  };
}

/** For each facet, undefined if none of the item's reviews has a rating for it. */
export function figuresOf(tallies: FacetTally[], profiles: FacetProfile[]): (Figures | undefined)[] {
  return contrastShifts(tallies, profiles).map((shift, facet) => facetFigures(tallies[facet], profiles[facet], shift));
}
