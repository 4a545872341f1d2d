import type { Model, RateOptions, Review } from '../../shared/index.ts';
import type { Answers } from './measures.ts';

/** From the text alone, unless `options` say otherwise. */
export const answersOf = async (model: Model, reviews: Review[], options?: RateOptions): Promise<Answers> =>
  (await model.rate(reviews, { textOnly: true, ...options })).map((result) =>
    'facets' in result ? result.facets : undefined,
  );
