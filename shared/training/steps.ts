import type { Shard } from '../dataset/training-set.ts';
import { meanOverFacets, type Outcomes, reportFacet } from '../evaluation/reporting.ts';
import { countRatings } from '../learn/metrics.ts';
import { decisionRule } from '../model/decision.ts';
import { encodeModel } from '../model/model-file.ts';
import type { Report } from '../model/report.ts';
import type { HeldOut, TrainingTask } from '../recipes/recipe.ts';
import { loadTrainer } from '../recipes/trainers.ts';

// The steps of training. The flow runs each in a function of its own; `trainModel` runs them in one process.

export interface TrainedModel {
  /** The model file. */
  bytes: Uint8Array;
  report: Report;
  /** By facet, the out-of-fold rating (an index into the scale) of each of `rows`. */
  heldOut: { rows: Int32Array; ratings: Int8Array }[];
}

/** The most memory, in bytes, that a step will need. Throws if the recipe refuses the task. */
export const planTraining = async (task: TrainingTask): Promise<number> =>
  (await loadTrainer(task.config.recipe)).plan(task);

export const shardCharacters = async (task: TrainingTask): Promise<number> =>
  (await loadTrainer(task.config.recipe)).shardCharacters;

export const extractFeatures = async (shard: Shard, task: TrainingTask): Promise<unknown> =>
  (await loadTrainer(task.config.recipe)).extract(shard, task);

export const prepareTraining = async (features: unknown[], task: TrainingTask): Promise<unknown> =>
  (await loadTrainer(task.config.recipe)).prepare(features, task);

export const fitFacet = async (prepared: unknown, facet: number, task: TrainingTask): Promise<unknown> =>
  (await loadTrainer(task.config.recipe)).fit(prepared, facet, task);

function outcomesOf(heldOut: HeldOut, given: Int8Array, points: number[], counts: number[]): Outcomes {
  const decide = decisionRule(points, counts);
  const truths = Int8Array.from(heldOut.rows, (row) => given[row]);
  const [ratings, balancedRatings] = [false, true].map((balanced) =>
    truths.map((_, at) => decide(heldOut, at, balanced)),
  );
  return { truths, ratings, balancedRatings, probabilities: heldOut.probabilities };
}

export async function finishTraining(prepared: unknown, fits: unknown[], task: TrainingTask): Promise<TrainedModel> {
  const { recipe } = task.config;
  const { facets, ratings, languages, anyLanguage, leftOut, size } = task.set;
  const language = anyLanguage ? undefined : languages[0];
  const { parameters, facets: findings } = (await loadTrainer(recipe)).combine(prepared, fits, task);
  const ratingCounts = facets.map(({ scale }, facet) => countRatings(ratings[facet], scale.points.length));
  const outcomes = facets.map(({ scale }, facet) =>
    outcomesOf(findings[facet].heldOut, ratings[facet], scale.points, ratingCounts[facet]),
  );
  const reports = facets.map((facet, at) => reportFacet(facet, outcomes[at], ratingCounts[at], findings[at]));
  const report = { recipe, reviews: size, mean: meanOverFacets(reports), facets: reports, leftOut };
  return {
    bytes: encodeModel({ recipe, language, facets, ratingCounts, report, parameters }),
    report,
    heldOut: outcomes.map(({ ratings }, facet) => ({ rows: findings[facet].heldOut.rows, ratings })),
  };
}

/** Tells `onProgress` of each step as it begins. */
export async function trainModel(
  shards: Shard[],
  task: TrainingTask,
  onProgress: (step: string) => void = () => {},
): Promise<TrainedModel> {
  await planTraining(task);
  const features: unknown[] = [];
  for (const shard of shards) {
    onProgress(`Extracting features (${features.length + 1} of ${shards.length})`);
    features.push(await extractFeatures(shard, task));
  }
  onProgress('Learning the vocabulary');
  const prepared = await prepareTraining(features, task);
  const fits: unknown[] = [];
  for (const [facet, { name }] of task.set.facets.entries()) {
    onProgress(`Training ${name} (${facet + 1} of ${task.set.facets.length})`);
    fits.push(await fitFacet(prepared, facet, task));
  }
  onProgress('Evaluating');
  return finishTraining(prepared, fits, task);
}
