import type { RecipeName } from '../config/recipe-settings.ts';
import type { Trainer } from './recipe.ts';

/** Each loads when it is first used. */
const TRAINERS: Record<RecipeName, () => Promise<{ trainer: Trainer }>> = {
  stacked: () => import('./stacked/trainer.ts'),
  encoder: () => import('./encoder/trainer.ts'),
  svr: () => import('./svr/trainer.ts'),
  bayes: () => import('./bayes/trainer.ts'),
};

export const loadTrainer = async (name: RecipeName): Promise<Trainer> => (await TRAINERS[name]()).trainer;
