import type { Config } from '../config/config.ts';
import type { Shard, TrainingSet } from '../dataset/training-set.ts';
import type { Facet } from '../reviews/facet.ts';

/** All that a training step knows, apart from the steps before it. */
export interface TrainingTask {
  set: TrainingSet;
  config: Config;
  /** The files that the config names. */
  attachments: { name: string; bytes: Uint8Array }[];
}

/** One facet's estimates for rated reviews, each made by a model that had not seen that review's text. */
export interface HeldOut {
  rows: Int32Array;
  scores: Float32Array;
  balancedScores?: Float32Array;
  /** One run of `scale.points.length` values for each of `rows`. */
  probabilities?: Float32Array;
}

export interface Term {
  term: string;
  weight: number;
}

/** What a recipe has to say of one facet, for the report. */
export interface FacetFindings {
  heldOut: HeldOut;
  keywords: string[];
  /** The strongest terms each way, strongest first. */
  terms: { positive: Term[]; negative: Term[] };
}

/**
 * The training half of a recipe. Each step may run in another process, so what it returns must survive `pack`,
 * and it leaves its arguments unchanged. The outcome must not depend on how the texts were sharded or ordered.
 */
export interface Trainer<Features = unknown, Prepared = unknown, Fit = unknown, Parameters = unknown> {
  /** The most memory, in bytes, that any step will need. Throws a FacetrateError if the recipe refuses the task. */
  plan(task: TrainingTask): number;
  /** Runs once for each shard. */
  extract(shard: Shard, task: TrainingTask): Features | Promise<Features>;
  /** Settles the vocabulary, and whatever else the facets share. */
  prepare(shards: Features[], task: TrainingTask): Prepared | Promise<Prepared>;
  /** Runs once for each facet. */
  fit(prepared: Prepared, facet: number, task: TrainingTask): Fit | Promise<Fit>;
  /** `parameters` go into the model file and come back to the recipe's `createRater`. */
  combine(prepared: Prepared, fits: Fit[], task: TrainingTask): { parameters: Parameters; facets: FacetFindings[] };
}

export interface Estimate {
  /** The expected rating, in the units of the facet's scale and within its ends. */
  score: number;
  /** In the scale's order. With them the rating is their median; without, the point nearest to the score. */
  probabilities?: Float64Array;
  /** For a recipe with no probabilities: the score to use were every point equally common. */
  balancedScore?: number;
}

export interface Estimator {
  /** One estimate for each facet, which the next call may overwrite; undefined if no word of the text is known. */
  estimate(text: string): Estimate[] | undefined;
}

/** A sentence, or one side of a contrast, in UTF-16 offsets. */
export interface Passage {
  start: number;
  end: number;
  /** From -1 to 1. */
  sentiment: number;
}

/** The rating half of a recipe. `mentions` and `evidence` speak of the text that was last estimated. */
export interface Rater extends Estimator {
  /** Bit f is set if the text speaks of facet f. */
  mentions(): number;
  /** Up to `count` passages on a facet, the most relevant first. */
  evidence(facet: number, count: number): Passage[];
}

export type CreateRater<Parameters = unknown> = (parameters: Parameters, facets: Facet[]) => Rater;
