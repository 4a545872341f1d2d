import type { RecipeName } from '../config/recipe-settings.ts';
import type { CreateRater } from './recipe.ts';

/** Each loads when it is first used. They are listed apart from the trainers, so that a bundle that rates has none. */
const RATERS: Record<RecipeName, () => Promise<{ createRater: CreateRater<never> }>> = {
  stacked: () => import('./stacked/rater.ts'),
  encoder: () => import('./encoder/rater.ts'),
  svr: () => import('./svr/rater.ts'),
  bayes: () => import('./bayes/rater.ts'),
};

export const loadRater = async (name: RecipeName): Promise<CreateRater> =>
  (await RATERS[name]()).createRater as CreateRater;
