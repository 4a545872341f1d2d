import type { LinearModel } from '../../learn/linear.ts';
import type { OrdinalModel } from '../../learn/ordinal.ts';
import type { Grammar } from '../../text/grammar.ts';

/** How reviews in one language are read. */
export interface LanguageRules {
  /** An ISO 639-1 code. */
  code: string;
  grammar: Grammar;
  /** By word id, from -4 to 4. */
  valences: Float32Array;
  /** For words that the vocabulary lacks, in a language of many endings. `valenceOf` reads it. */
  lexicon: [wordOrStem: string, valence: number][];
  /** By facet. */
  keywords: string[][];
}

export interface LinearModels<Weights = Float32Array | Int16Array> {
  review: LinearModel<Weights>;
  facetText: LinearModel<Weights>;
  /** The means that the whole-review model's level scores were fitted about. */
  levelMeans: number[];
}

export interface FirstStage extends LinearModels<Int16Array> {
  /** The vocabulary, in order of id, with spaces between. */
  words: string;
  wordHashes: Int32Array;
  learnedWords: number;
  /** Two terms for each pair. */
  pairs: Int32Array;
  /** The commonest first. */
  languages: LanguageRules[];
  /** The facets that rate the whole, as bits. */
  overall: number;
}

/** One facet's second stage. */
export interface FacetModels {
  text: OrdinalModel;
  /** For a review that has its overall rating and no other; absent if no such rating can inform the facet. */
  withOverall?: OrdinalModel;
  /** For a review that rates other facets. */
  withOthers?: OrdinalModel;
}

/** What a model file holds for the stacked recipe. */
export interface StackedParameters extends FirstStage {
  /** The inputs that each kind of ordinal model has weights for, in their order. Any other has a weight of zero. */
  inputNames: Record<'tone' | 'facet' | 'informed', string[]>;
  tone?: OrdinalModel;
  facets: FacetModels[];
}
