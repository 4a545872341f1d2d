import type { EncoderId } from '../../encoder/encoders.ts';
import type { LanguageRules, LinearModels, StackedParameters } from '../stacked/parameters.ts';
import type { Contrasts } from './spans.ts';

/** The linear models over vectors, each as `scoreDense` takes it. */
export interface Heads {
  /** By facet: the logit of a span's speaking of it. */
  mentions: Float32Array[];
  /** One: the logit of a span's being praise. */
  sentiment: Float32Array[];
  /** Over the review's vector. By level, the logit of its passing it; and by facet, its residual. */
  levels: Float32Array[];
  residuals: Float32Array[];
  /** Over a facet's vector, for all facets alike: the standardised rating, and the residual. */
  facet: Float32Array[];
}

/** What a model file holds for the encoder recipe. */
export interface EncoderParameters {
  encoder: EncoderId;
  contrasts: Contrasts;
  /** The mean of the training spans' vectors. */
  centre: Float32Array;
  heads: Heads;
  /** For reviews in `wordLanguages`, those with enough training reviews for their words' weights to be of use. */
  withWords: StackedParameters;
  wordLanguages: string[];
  /** For all others. `languages` has the rules that `withWords` lacks. */
  wordless: Pick<StackedParameters, 'tone' | 'facets'> & { languages: LanguageRules[] };
  /** Whether it reads languages that it was not trained on. */
  isMultilingual: boolean;
}

/** The code of the rules for a language that has no word lists. */
export const UNLISTED = 'und';

/** Whether a language has keywords and a lexicon of its own. */
export const isListed = ({ code, lexicon }: LanguageRules): boolean => code === 'en' || lexicon.length > 0;

/** The models with no say for any word. */
export const withoutWords = <Weights>({
  review,
  facetText,
  levelMeans,
}: LinearModels<Weights>): LinearModels<Weights> => ({
  review: { ...review, gain: 0 },
  facetText: { ...facetText, gain: 0 },
  levelMeans,
});
