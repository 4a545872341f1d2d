/** What a person has put right about a review, as training and the store read it. */
import type { Scale } from './facet.ts';
import { samePlaceOn } from './nearest-point.ts';

export interface Correction {
  facet: string;
  /** A correction has either a rating or a passage. */
  rating?: number;
  /** The worst and the best point of the scale that the rating was given on. */
  ends: number[];
  /** A part of the text that is not about the facet. */
  passage?: { start: number; end: number };
  /** The review was drawn at random, and not picked for being wrong. */
  sampled: boolean;
}

export interface Corrected {
  /** The review's identity. */
  key: number;
  text: string;
  /** Oldest first. */
  corrections: Correction[];
}

/** The latest rating of a facet. If its scale has changed since, the rating keeps its place between the ends. */
export function correctedRating(corrections: Correction[], facet: string, { points }: Scale): number | undefined {
  const latest = corrections.findLast((correction) => correction.facet === facet && correction.rating !== undefined);
  if (latest?.rating === undefined) return undefined;
  return samePlaceOn(latest.rating, latest.ends, points);
}
