import type { Config } from '../config/config.ts';
import type { Shard, TrainingSet } from '../dataset/training-set.ts';
import type { EncoderId, Encoders, OnProgress } from '../encoder/encoders.ts';
import type { Facet } from '../reviews/facet.ts';
import type { ScannerSettings } from '../text/scanner-settings.ts';
import type { Threads } from './threads.ts';

/** All that a training step knows, apart from the steps before it. */
export interface TrainingTask {
  set: TrainingSet;
  config: Config;
  /** The files that the config names. */
  attachments: { name: string; bytes: Uint8Array }[];
  /** The encoder that the config names, once it is installed, if the recipe has one. */
  encoder?: EncoderId;
}

/** What extracting features may call on. */
export interface Extraction {
  encoders: Pick<Encoders, 'encode'>;
  onProgress?: OnProgress;
}

/** One facet's estimates for a number of reviews. */
export interface Estimates {
  /** The expected rating, in the units of the facet's scale and within its ends. */
  scores: Float32Array;
  /** For a recipe with no probabilities: the score to use were every point equally common. */
  balancedScores?: Float32Array;
  /** For each review, one for each point. With them the rating is their median; without, the point nearest the score. */
  probabilities?: Float32Array;
}

/** Estimates for rated reviews, each made by a model that had not seen that review's text. */
export interface HeldOut extends Estimates {
  rows: Int32Array;
}

export interface Term {
  term: string;
  weight: number;
}

/** What a recipe has to say of one facet, for the report. */
export interface FacetFindings {
  /** From the text alone. */
  heldOut: HeldOut;
  /** With the reviews' own other ratings, in a recipe that uses those. */
  informed?: HeldOut;
  /** How many reviews mention the facet, in a recipe that counts them. */
  mentions?: number;
  keywords: string[];
  /** The strongest terms each way, strongest first. */
  terms: { positive: Term[]; negative: Term[] };
}

export interface Combined<Parameters> {
  /** They go into the model file, and come back to the recipe's `createRater`. */
  parameters: Parameters;
  facets: FacetFindings[];
  /** The languages that the model reads without having been trained on them. */
  otherLanguages?: string[];
}

/**
 * The training half of a recipe. Each step may run in another process, so what it returns must survive `pack`,
 * and it leaves its arguments unchanged. The outcome must not depend on how the texts were sharded or ordered.
 */
export interface Trainer<Features = unknown, Prepared = unknown, Fit = unknown, Parameters = unknown> {
  /** The most memory, in bytes, that any step will need. Throws a FacetrateError if the recipe refuses the task. */
  plan(task: TrainingTask): number;
  /** How many characters of text one call of `extract` gets through in a minute or so. */
  shardCharacters: number;
  /** Runs once for each shard. */
  extract(shard: Shard, task: TrainingTask, extraction: Extraction): Features | Promise<Features>;
  /** Learns what the facets share: the vocabulary at least, and in the stacked recipe the whole first stage. */
  prepare(shards: Features[], task: TrainingTask, threads: Threads): Prepared | Promise<Prepared>;
  /** Runs once for each facet. */
  fit(prepared: Prepared, facet: number, task: TrainingTask): Fit | Promise<Fit>;
  combine(prepared: Prepared, fits: Fit[], task: TrainingTask): Combined<Parameters>;
}

/** A sentence, or one side of a contrast, in UTF-16 offsets. */
export interface Passage {
  start: number;
  end: number;
  /** From -1 to 1. */
  sentiment: number;
}

export interface ReviewToRead {
  text: string;
  /** An ISO 639-1 code, or '' if the text shows none. */
  language: string;
  /** By facet, the reviewer's own ratings, which may inform the estimates of the other facets. */
  given?: (number | undefined)[];
}

/** What a rater makes of one facet, by review. */
export interface FacetReadings extends Estimates {
  /** What the text says of the facet, from -1 to 1. NaN if it does not mention it. */
  sentiments: Float32Array;
  /** The strongest first. */
  passages: Passage[][];
}

export interface Readings {
  /** By review: 0 if the model knows too little of the text, and its other figures mean nothing. */
  understood: Uint8Array;
  /** By review: the facets whose given ratings were used, as bits. */
  informedBy: Int32Array;
  facets: FacetReadings[];
}

/** The rating half of a recipe. It keeps nothing from one call to the next, so calls may overlap. */
export interface Rater {
  /** `evidence` is the most passages to give for each facet of each review. */
  read(reviews: readonly ReviewToRead[], evidence: number): Promise<Readings>;
  /** For a recipe so slow that requests and shards must be sized by it: how many it reads on AWS. */
  tokensPerSecond?: number;
}

export interface RaterContext {
  facets: Facet[];
  scanner: ScannerSettings;
  encoders: Pick<Encoders, 'encode'>;
}

export type CreateRater<Parameters = unknown> = (
  parameters: Parameters,
  context: RaterContext,
) => Rater | Promise<Rater>;
