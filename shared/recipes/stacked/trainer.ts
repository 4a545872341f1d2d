import type { TrainingSet } from '../../dataset/training-set.ts';
import { type ScannedShard, scanShard } from '../corpus.ts';
import type { Trainer } from '../recipe.ts';
import { requireRatingsOrLexicon } from '../requirements.ts';
import { seedsOf } from '../seeds.ts';
import { type Prepared, trainFirstStage } from './first-stage.ts';
import { INFORMED_INPUTS } from './given-ratings.ts';
import { facetInputNames, TONE_INPUTS } from './inputs.ts';
import type { StackedParameters } from './parameters.ts';
import { type SecondStage, trainSecondStage } from './second-stage.ts';
import { strongestTerms } from './strongest-terms.ts';

// The peak memory of `prepare`, in bytes, as measured on hotel reviews, with a margin.
const FIXED_BYTES = 400e6;
const BYTES_PER_CHARACTER = 4;
const BYTES_PER_REVIEW_AND_FACET = 100;

export const memoryOf = ({ characters, size, facets }: TrainingSet): number =>
  FIXED_BYTES + BYTES_PER_CHARACTER * characters + BYTES_PER_REVIEW_AND_FACET * size * facets.length;

export const trainer: Trainer<ScannedShard, Prepared, SecondStage, StackedParameters> = {
  plan(task) {
    // Keywords for a facet that does not exist are refused here, before any work.
    seedsOf(task);
    requireRatingsOrLexicon(task);
    return memoryOf(task.set);
  },
  shardCharacters: 4_000_000,
  extract: scanShard,
  prepare: trainFirstStage,
  fit: (prepared, facet, { set }) => trainSecondStage(prepared, facet, set),
  combine({ firstStage, tone, further }, fits) {
    const terms = strongestTerms(firstStage, fits.length);
    const inputNames = {
      tone: [...TONE_INPUTS, ...further.shared],
      facet: [...facetInputNames(fits.length), ...further.shared, ...further.own],
      informed: [...INFORMED_INPUTS],
    };
    return {
      parameters: { ...firstStage, inputNames, tone, facets: fits.map(({ models }) => models) },
      facets: fits.map(({ heldOut, informed, mentions }, facet) => ({
        heldOut,
        informed,
        mentions,
        keywords: [...new Set(firstStage.languages.flatMap(({ keywords }) => keywords[facet]))],
        terms: terms[facet],
      })),
    };
  },
};
