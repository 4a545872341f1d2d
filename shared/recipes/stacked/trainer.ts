import { type ScannedShard, scanShard } from '../corpus.ts';
import type { Trainer } from '../recipe.ts';
import { seedsOf } from '../seeds.ts';
import { type Prepared, trainFirstStage } from './first-stage.ts';
import type { StackedParameters } from './parameters.ts';
import { type SecondStage, trainSecondStage } from './second-stage.ts';
import { strongestTerms } from './strongest-terms.ts';

// The peak memory of `prepare`, in bytes, as measured on hotel reviews, with a margin.
const FIXED_BYTES = 400e6;
const BYTES_PER_CHARACTER = 4;
const BYTES_PER_REVIEW_AND_FACET = 100;

export const trainer: Trainer<ScannedShard, Prepared, SecondStage, StackedParameters> = {
  plan(task) {
    // Keywords for a facet that does not exist are refused here, before any work.
    seedsOf(task);
    const { characters, size, facets } = task.set;
    return FIXED_BYTES + BYTES_PER_CHARACTER * characters + BYTES_PER_REVIEW_AND_FACET * size * facets.length;
  },
  shardCharacters: 4_000_000,
  extract: scanShard,
  prepare: trainFirstStage,
  fit: ({ inputs }, facet, { set }) => trainSecondStage(inputs, facet, set),
  combine({ firstStage }, fits) {
    const terms = strongestTerms(firstStage, fits.length);
    return {
      parameters: { ...firstStage, ordinals: fits.map(({ ordinal }) => ordinal) },
      facets: fits.map(({ heldOut }, facet) => ({
        heldOut,
        keywords: firstStage.keywords[facet],
        terms: terms[facet],
      })),
    };
  },
};
