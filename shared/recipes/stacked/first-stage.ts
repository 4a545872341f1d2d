import pMap from 'p-map';
import type { TrainingSet } from '../../dataset/training-set.ts';
import { assignFolds, splitRows } from '../../learn/folds.ts';
import { meanModel, quantise } from '../../learn/linear.ts';
import { meanOf } from '../../learn/linear-fit.ts';
import type { OrdinalModel } from '../../learn/ordinal.ts';
import { overallFacets } from '../../text/facet-names.ts';
import type { ScannedShard } from '../corpus.ts';
import type { TrainingTask } from '../recipe.ts';
import { seedsOf } from '../seeds.ts';
import type { Threads } from '../threads.ts';
import { facetTargetsOf, facetTextDesign } from './facet-text-model.ts';
import { type FoldFit, type FoldTask, fitAndReadFold } from './fold.ts';
import { agreedChanges, readWithSeeds, withChanges } from './fold-keywords.ts';
import { type FurtherInputs, NO_FURTHER_INPUTS } from './further-inputs.ts';
import { inputWidth } from './inputs.ts';
import { languageRules } from './language-rules.ts';
import type { FirstStage } from './parameters.ts';
import { priorShifts } from './prior.ts';
import { bagReviews } from './review-model.ts';
import { targetsOf } from './targets.ts';
import { trainTone } from './tone.ts';
import type { TrainingText } from './training-text.ts';
import { chooseWords } from './vocabulary.ts';

export const FOLDS = [0, 1, 2, 3];

export interface Prepared {
  firstStage: FirstStage;
  /** The second stage's inputs for every review, from the models of the folds that do not hold it. */
  inputs: Float32Array;
  further: FurtherInputs;
  folds: Uint8Array;
  tone: OrdinalModel;
  /** By facet, the stars by which its usual rating is expected to differ from the others'. */
  shifts: number[];
}

type Folded = Pick<Prepared, 'firstStage' | 'folds'>;

/** Settles the vocabulary, with room for `moreLanguages`, and reads every review into bags of its terms. */
export async function prepareFolds(
  shards: ScannedShard[],
  task: TrainingTask,
  threads: Threads,
  moreLanguages: string[] = [],
): Promise<FoldTask> {
  const { set } = task;
  const names = set.facets.map(({ name }) => name);
  const codes = set.languages.length > 0 ? set.languages : ['en'];
  const { vocabulary, learned } = chooseWords(shards, [...codes, ...moreLanguages]);
  const seeds = codes.map((code) => seedsOf(task, code));
  const keywordsOf = (language: number): string[][] => seeds[language].map(({ keywords }) => keywords);
  const text: TrainingText = {
    shards,
    rowLanguages: set.rowLanguages,
    words: vocabulary.words,
    wordHashes: vocabulary.hashes.pairs(),
    learnedWords: learned,
    languages: codes.map((code, language) => languageRules(code, vocabulary, keywordsOf(language))),
    overall: overallFacets(set.facets),
  };
  const [{ pairs, design }, { facetTexts, matches }] = await Promise.all([
    threads.run(bagReviews, text, set.characters),
    threads.run(readWithSeeds, text, names, seeds[0]),
  ]);
  const targets = targetsOf(set);
  const folds = assignFolds(set.foldKeys, FOLDS.length);
  const allRows = splitRows(folds, FOLDS.length).fitted;
  return {
    text,
    folds,
    targets,
    facetTargets: facetTargetsOf(targets),
    levelMeans: targets.levels.map((level) => meanOf(level, allRows)),
    pairs,
    reviews: design,
    facetTexts: facetTextDesign(facetTexts, design, learned, names.length),
    matches,
  };
}

/** The mean of the folds' fits is what rates new reviews: it is as accurate as one more fit on everything. */
export function joinFolds({ text, pairs, levelMeans, folds }: FoldTask, fits: FoldFit[]): Folded {
  const firstStage = {
    words: text.words.join(' '),
    wordHashes: text.wordHashes,
    learnedWords: text.learnedWords,
    pairs,
    languages: withChanges(text.languages, agreedChanges(fits.map(({ changes }) => changes))),
    overall: text.overall,
    levelMeans,
    review: quantise(meanModel(fits.map(({ models }) => models.review))),
    facetText: quantise(meanModel(fits.map(({ models }) => models.facetText))),
  };
  return { firstStage, folds };
}

/** Completes the inputs. */
export function prepareSecondStage(
  folded: Folded,
  inputs: Float32Array,
  set: TrainingSet,
  further: FurtherInputs,
): Prepared {
  const tone = trainTone(inputs, further, folded.folds, set, folded.firstStage.overall);
  return { ...folded, inputs, further, tone, shifts: priorShifts(inputs, set.facets.length) };
}

export async function trainFirstStage(shards: ScannedShard[], task: TrainingTask, threads: Threads): Promise<Prepared> {
  const { set } = task;
  const shared = await prepareFolds(shards, task, threads);
  const width = inputWidth(set.facets.length);
  const inputs = new Float32Array(set.size * width);
  async function runFold(fold: number): Promise<FoldFit> {
    const { heldOut, inputs: own, ...fit } = await threads.run(fitAndReadFold, shared, fold);
    for (let at = 0; at < heldOut.length; at++)
      inputs.set(own.subarray(at * width, (at + 1) * width), heldOut[at] * width);
    return fit;
  }
  const fits = await pMap(FOLDS, runFold, { concurrency: threads.count });
  return prepareSecondStage(joinFolds(shared, fits), inputs, set, NO_FURTHER_INPUTS);
}
