/**
 * What to expect of a facet before any review has rated it, in stars from 1 to 5. Each ordinal model starts from this,
 * and its facet's ratings move it on. The constants are the same for every trade.
 */
import { OWN, ownStart, SHARED } from './inputs.ts';

export const MIDDLE = 3;
/** The standard deviation of a rating about its prior. */
export const SPREAD = 0.9;

const NEUTRAL_TONE = 3.3;
const TONE_SLOPE = 3;
const NEUTRAL_STARS = 3;
const STARS_SLOPE = 2.4;
const MOST_WEIGHT = 0.55;
const GIVEN_WEIGHT = 0.55;

const within = (least: number, value: number, most: number): number => Math.max(least, Math.min(most, value));

/** A point of any scale, in stars. */
export const starsOn = (points: number[], value: number): number =>
  1 + (4 * (value - points[0])) / (points[points.length - 1] - points[0]);

/** The review's stars by the sentiments s of its n clauses alone: NEUTRAL_TONE + TONE_SLOPE · Σ s / (n + ½). */
export const clauseTone = (total: number, clauses: number): number =>
  within(0.5, NEUTRAL_TONE + (TONE_SLOPE * total) / (clauses + 0.5), 5.5);

/** How much n mentions among a review's clauses say, from 0 to 1. */
export const mentionWeight = (mentions: number, _clauses: number): number => mentions / (mentions + 0.5);

/** (1 - w) · tone + w · stars(sentiment). Tone matters because reviewers let it colour every facet. */
export function facetPrior(tone: number, sentiment: number, mentions: number, given = false): number {
  const weight = (given ? GIVEN_WEIGHT : MOST_WEIGHT) * mentions;
  return (1 - weight) * tone + weight * within(0.6, NEUTRAL_STARS + STARS_SLOPE * sentiment, 5.4);
}

/** Completes a review's inputs, which begin at `inputs[start]`, once its tone is known. */
export function writePriors(inputs: Float32Array, start: number, tone: number, facetCount: number): void {
  inputs[start + SHARED.tone] = tone;
  for (let facet = 0; facet < facetCount; facet++) {
    const own = start + ownStart(facet, facetCount);
    inputs[own + OWN.prior] = facetPrior(tone, inputs[own + OWN.sentiment], inputs[own + OWN.mentions]);
  }
}

export const STARS = [1, 2, 3, 4, 5];

/** The median of probabilities over STARS, each spread evenly over the star's width. */
export function medianStars(probabilities: ArrayLike<number>, start: number): number {
  let [star, below] = [0, 0];
  while (star < STARS.length - 1 && below + probabilities[start + star] < 0.5) below += probabilities[start + star++];
  return star + 0.5 + (0.5 - below) / probabilities[start + star];
}
