/**
 * What to expect of a facet before any review has rated it, in stars from 1 to 5. Each ordinal model starts from this,
 * and its facet's ratings move it on. The constants are the same for every trade.
 */
import { sum } from '../../learn/metrics.ts';
import { inputWidth, OWN, ownStart, SHARED } from './inputs.ts';

export const MIDDLE = 3;

// Chosen on splits of four trades' training reviews. docs/stacked.md has the method.
const NEUTRAL_TONE = 2.85;
const TONE_SLOPE = 3.9;
const TONE_SLACK = 2.9;
const USUAL_STARS = 4.5;
const TONE_KEPT = 0.89;
const BREVITY_LOSS = 0.2;
const NEUTRAL_STARS = 2.15;
const STARS_SLOPE = 4.7;
const MENTION_WEIGHT = 0.45;
/** The reviewer's own stars are a surer tone than one read from the text. */
const MENTION_WEIGHT_IF_GIVEN = 0.36;
const SHARE_WEIGHT = 0.05;
const MIXED_WEIGHT = 3.4;
const NEUTRAL_WEIGHT = 0.15;
const SHIFT = -0.05;
/** A facet's shift counts for half at this many mentions. */
const SHIFT_SLACK = 10;

/** The `nearValence` of "basic" or "small". */
const MILD_VALENCE = 0.17;

const within = (least: number, value: number, most: number): number => Math.max(least, Math.min(most, value));

/** A point of any scale, in stars. */
export const starsOn = (points: number[], value: number): number =>
  1 + (4 * (value - points[0])) / (points[points.length - 1] - points[0]);

/** The review's stars by its clauses' sentiments s alone: NEUTRAL_TONE + TONE_SLOPE · Σ s / (Σ |s| + TONE_SLACK). */
export const clauseTone = (net: number, gross: number): number =>
  within(0.5, NEUTRAL_TONE + (TONE_SLOPE * net) / (gross + TONE_SLACK), 5.5);

/**
 * The prior is (1 - w) · t + w · (NEUTRAL_STARS + STARS_SLOPE · s), where s is the facet's sentiment.
 *
 * - t is the review's tone, since reviewers let that colour every facet. It is drawn towards USUAL_STARS, the more so
 *   in a brief review: what goes unmentioned in a complaint was often fine.
 * - w grows with the facet's mentions, with their share of the clauses and with the strength of s. It is greatest in
 *   a brief review that both praises and complains, whose tone says little of either facet.
 *
 * The review's inputs begin at `inputs[start]`, and the facet's own at `inputs[own]`.
 */
export function facetPrior(inputs: Float32Array, start: number, own: number, tone: number, isGiven: boolean): number {
  const brevity = inputs[start + SHARED.brevity];
  const usual = USUAL_STARS + (TONE_KEPT - BREVITY_LOSS * brevity) * (tone - USUAL_STARS);
  const sentiment = inputs[own + OWN.sentiment];
  const evidence =
    (isGiven ? MENTION_WEIGHT_IF_GIVEN : MENTION_WEIGHT) * inputs[own + OWN.mentions] +
    (SHARE_WEIGHT + MIXED_WEIGHT * inputs[start + SHARED.mixed] * brevity * brevity) * inputs[own + OWN.mentionShare];
  const weight = Math.min(1, evidence * (NEUTRAL_WEIGHT + (1 - NEUTRAL_WEIGHT) * Math.abs(sentiment)));
  return (1 - weight) * usual + weight * within(0.6, NEUTRAL_STARS + STARS_SLOPE * sentiment, 5.4);
}

/**
 * From 0 to 1: how plainly a brief review complains of a facet. It is 1 for strong words beside a keyword, in a review
 * of up to three clauses. Long reviews list quibbles and still give four stars, so a dataset of those cannot teach this.
 */
export function plainComplaint(inputs: Float32Array, own: number): number {
  if (inputs[own + OWN.sentiment] > -0.5) return 0;
  const strength = within(0, (-inputs[own + OWN.nearValence] - MILD_VALENCE) / MILD_VALENCE, 1);
  return strength * Math.min(1, 3 * inputs[SHARED.brevity]) ** 3;
}

/** Completes a review's inputs, which begin at `inputs[start]`, once its tone is known. */
export function writePriors(inputs: Float32Array, start: number, tone: number, facetCount: number): void {
  inputs[start + SHARED.tone] = tone;
  for (let facet = 0; facet < facetCount; facet++) {
    const own = start + ownStart(facet, facetCount);
    inputs[own + OWN.prior] = facetPrior(inputs, start, own, tone, false);
  }
}

/**
 * The stars to add to each facet's prior in a dataset. A facet whose clauses are warmer than the rest of their reviews,
 * by more than the other facets' are, is rated higher even where it goes unmentioned: a hotel's location, for one.
 */
export function priorShifts(inputs: Float32Array, facetCount: number): number[] {
  const warmths = Array.from({ length: facetCount }, (_, facet) => {
    let [total, count] = [0, 0];
    for (let start = 0; start < inputs.length; start += inputWidth(facetCount)) {
      const own = start + ownStart(facet, facetCount);
      total += inputs[own + OWN.mentioned] * (inputs[own + OWN.sentiment] - inputs[start + SHARED.meanSentiment]);
      count += inputs[own + OWN.mentioned];
    }
    return { warmth: total / (count || 1), trust: count / (count + SHIFT_SLACK) };
  });
  const usual = sum(warmths.map(({ warmth, trust }) => warmth * trust)) / (sum(warmths.map(({ trust }) => trust)) || 1);
  return warmths.map(({ warmth, trust }) => SHIFT + trust * (warmth - usual));
}

export const STARS = [1, 2, 3, 4, 5];

/** The median of probabilities over STARS, each spread evenly over the star's width. */
export function medianStars(probabilities: ArrayLike<number>, start: number): number {
  let [star, below] = [0, 0];
  while (star < STARS.length - 1 && below + probabilities[start + star] < 0.5) below += probabilities[start + star++];
  return star + 0.5 + (0.5 - below) / probabilities[start + star];
}
