import pMap from 'p-map';
import { measuredRatings, type Shard } from '../dataset/training-set.ts';
import { LOCAL_ENCODERS } from '../encoder/lazy-encoders.ts';
import { reportLanguages } from '../evaluation/language-report.ts';
import { meanOverFacets } from '../evaluation/reporting.ts';
import { countRatings } from '../learn/metrics.ts';
import { encodeModel } from '../model/model-file.ts';
import type { Report } from '../model/report.ts';
import type { TrainingTask } from '../recipes/recipe.ts';
import { THIS_THREAD, type Threads } from '../recipes/threads.ts';
import { loadTrainer } from '../recipes/trainers.ts';
import type { Facet } from '../reviews/facet.ts';
import { indexOfLanguage } from '../text/language.ts';
import { SCANNER_SETTINGS } from '../text/scanner-settings.ts';
import { extractAll, extractFeatures, withEncoder } from './extraction.ts';
import { measuredPart, outcomesOf, reportFacet } from './facet-report.ts';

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

export { extractFeatures };

export const prepareTraining = async (
  features: unknown[],
  task: TrainingTask,
  threads = THIS_THREAD,
): Promise<unknown> => (await loadTrainer(task.config.recipe)).prepare(features, task, threads);

export const fitFacet = async (prepared: unknown, facet: number, task: TrainingTask): Promise<unknown> =>
  (await loadTrainer(task.config.recipe)).fit(prepared, facet, task);

export async function finishTraining(prepared: unknown, fits: unknown[], task: TrainingTask): Promise<TrainedModel> {
  const { recipe } = task.config;
  const { facets, ratings, anyLanguage, leftOut, size } = task.set;
  const {
    parameters,
    facets: findings,
    otherLanguages = [],
  } = (await loadTrainer(recipe)).combine(prepared, fits, task);
  const ratingCounts = facets.map(({ scale }, facet) => countRatings(ratings[facet], scale.points.length));
  const truths = measuredRatings(task.set);
  const judged = findings.map(({ heldOut }, facet) => measuredPart(heldOut, truths[facet]));
  const outcomes = facets.map(({ scale }, facet) =>
    outcomesOf(judged[facet], truths[facet], scale.points, ratingCounts[facet]),
  );
  const heldOut = outcomes.map(({ ratings }, facet) => ({ rows: judged[facet].rows, ratings }));
  const reports = findings.map((found, facet) =>
    reportFacet(task.set, facet, found, outcomes[facet], ratingCounts[facet]),
  );
  const learned = reportLanguages({ ...task.set, ratings: truths }, task.config, heldOut, ratingCounts);
  const report = { recipe, reviews: size, mean: meanOverFacets(reports), facets: reports, languages: learned, leftOut };
  const unlearned = otherLanguages.filter((code) => indexOfLanguage(code, task.set.languages) < 0);
  const languages = anyLanguage
    ? undefined
    : [...learned.flatMap(({ language, rated }) => (rated ? language : [])), ...unlearned];
  const contents = { recipe, languages, scanner: SCANNER_SETTINGS, facets, ratingCounts, report, parameters };
  return { bytes: encodeModel(contents), report, heldOut };
}

/** Tells `onProgress` of each step as it begins. */
export async function trainModel(
  shards: Shard[],
  asked: TrainingTask,
  onProgress: (step: string) => void = () => {},
  threads: Threads = THIS_THREAD,
): Promise<TrainedModel> {
  const task = await withEncoder(asked, LOCAL_ENCODERS, onProgress);
  await planTraining(task);
  const features = await extractAll(shards, task, onProgress, threads);
  onProgress('Learning what the facets share');
  const prepared = await prepareTraining(features, task, threads);
  const { facets } = task.set;
  function fit({ name }: Facet, facet: number): Promise<unknown> {
    onProgress(`Training ${name} (${facet + 1} of ${facets.length})`);
    return threads.run(fitFacet, prepared, facet, task);
  }
  const fits = await pMap(facets, fit, { concurrency: threads.count });
  onProgress('Evaluating');
  return finishTraining(prepared, fits, task);
}
