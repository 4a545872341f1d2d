/** How a recipe that builds on this one adds to what the first stage makes of a review. */
import type { Clauses } from '../../text/clauses.ts';
import type { ClauseSentiment } from '../readings.ts';

/** A run for each review: the inputs that all facets share, which the tone model reads too, and then each facet's own. */
export interface FurtherInputs {
  shared: readonly string[];
  own: readonly string[];
  values: Float32Array;
  /**
   * No input is standardised by less than this. Among reviews of one pattern, a reading of their meaning barely
   * varies, and scaled up it would swamp the rating of any other review.
   */
  leastDeviation: number;
}

export const NO_FURTHER_INPUTS: FurtherInputs = { shared: [], own: [], values: new Float32Array(0), leastDeviation: 0 };

/** What words make of the clauses of the review that was last parsed. */
export interface Sentiments {
  /** Takes that review in. */
  read(): void;
  general(clause: number): number;
  readonly towards: ClauseSentiment;
}

/** Another reading of the review in hand. */
export interface FurtherReader {
  /** That review's alone. */
  readonly inputs: FurtherInputs;
  /** May give the clauses more facets. */
  addMentions(clauses: Clauses, language: number): void;
  /** The sentiments to use in place of the words' own. */
  revise(sentiments: Sentiments): Sentiments;
}

/** Copies a review's shared inputs to `into[to]` on, and after them a facet's own, if one is named. */
export function gatherFurther(
  { shared, own, values }: FurtherInputs,
  row: number,
  facetCount: number,
  into: Float32Array,
  to: number,
  facet?: number,
): void {
  const start = row * (shared.length + facetCount * own.length);
  for (let at = 0; at < shared.length; at++) into[to + at] = values[start + at];
  if (facet === undefined) return;
  const ownStart = start + shared.length + facet * own.length;
  for (let at = 0; at < own.length; at++) into[to + shared.length + at] = values[ownStart + at];
}
