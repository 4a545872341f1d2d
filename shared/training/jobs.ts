import { fitAndReadFold } from '../recipes/stacked/fold.ts';
import { readWithSeeds } from '../recipes/stacked/fold-keywords.ts';
import { bagReviews } from '../recipes/stacked/review-model.ts';
import { extractFeatures, fitFacet } from './steps.ts';

/** Every function that training hands to `Threads.run`. */
export const TRAINING_JOBS: ((...args: never[]) => unknown)[] = [
  extractFeatures,
  bagReviews,
  readWithSeeds,
  fitAndReadFold,
  fitFacet,
];
