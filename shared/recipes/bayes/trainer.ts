import type { BayesSettings } from '../../config/recipe-settings.ts';
import type { TrainingSet } from '../../dataset/training-set.ts';
import { FacetrateError } from '../../errors.ts';
import { type Examples, rowsWithClass } from '../../learn/examples.ts';
import { solverBytes } from '../../learn/libsvm.ts';
import { type ScannedShard, scanShard } from '../corpus.ts';
import type { FacetFindings, HeldOut, Trainer, TrainingTask } from '../recipe.ts';
import { planRegression, trainRegression } from '../regression-training.ts';
import { requireRatings } from '../requirements.ts';
import { estimateHeldOut, FOLDS } from '../row-estimator.ts';
import { seedsOf } from '../seeds.ts';
import { type Classifier, estimatorOf } from './classifier.ts';
import { Columns } from './columns.ts';
import { fitClassifier, fitLinearSvm } from './fitting.ts';
import { BAD, GOOD, goodBadClasses } from './good-bad.ts';
import { expandKeywords } from './keyword-expansion.ts';
import type { BayesParameters } from './rater.ts';
import { allKeywords, type FacetKeywords } from './sentence-weights.ts';
import { tellingWords } from './telling-words.ts';
import { commonWords, countWords, reviewsOf } from './word-counts.ts';

interface Prepared {
  shards: ScannedShard[];
  words: string[];
  keywords: FacetKeywords[];
}

interface Fit {
  model: Classifier;
  heldOut: HeldOut;
  terms: FacetFindings['terms'];
}

const BASE_BYTES = 150 * 2 ** 20;
const BYTES_PER_CHARACTER = 6;
const REPORTED_TERMS = 20;

function checkGoodAndBad({ facets, ratings }: TrainingSet): void {
  for (const [facet, { name, scale }] of facets.entries()) {
    const classes = goodBadClasses(ratings[facet], scale.points);
    if (classes.includes(GOOD) && classes.includes(BAD)) continue;
    const missing = classes.includes(GOOD) ? 'bad' : 'good';
    const message = `"${name}" has no ${missing} ratings, so it cannot learn good against bad. Set bayes.task to "scale".`;
    throw new FacetrateError('too-few-ratings', message);
  }
}

function planSvm({ set, config }: TrainingTask): number {
  if (config.bayes.task === 'scale') return planRegression(set, "the bayes recipe's SVM");
  return solverBytes(Math.min(set.size, 2 * config.bayes.sample));
}

async function train(
  rated: Examples,
  foldKeys: Float64Array,
  points: number[],
  settings: BayesSettings,
): Promise<Omit<Fit, 'terms'>> {
  if (settings.classifier === 'svm' && settings.task === 'scale') {
    return trainRegression(rated, foldKeys, points, (examples) => fitLinearSvm(examples, points, settings));
  }
  const heldOut = await estimateHeldOut(rated, foldKeys, FOLDS, async (rows) =>
    estimatorOf(await fitClassifier({ ...rated, rows }, points, settings), points),
  );
  return { model: await fitClassifier(rated, points, settings), heldOut };
}

/** The cruise review report: keywords weigh the sentences, and a classifier reads their words. See docs/bayes.md. */
export const trainer: Trainer<ScannedShard, Prepared, Fit, BayesParameters> = {
  plan(task) {
    const { set, config } = task;
    seedsOf(task);
    requireRatings(task);
    if (config.bayes.task === 'good-bad') checkGoodAndBad(set);
    return BASE_BYTES + BYTES_PER_CHARACTER * set.characters + (config.bayes.classifier === 'svm' ? planSvm(task) : 0);
  },

  shardCharacters: 4_000_000,
  extract: scanShard,

  prepare(shards, task) {
    const words = commonWords(shards);
    const seeds = seedsOf(task).map(({ keywords }) => keywords);
    const keywords = expandKeywords(reviewsOf(shards, words), task.set.size, seeds, task.config.bayes.addedKeywords);
    return { shards, words, keywords };
  },

  async fit({ shards, words, keywords }, facet, { set, config }) {
    const { points } = set.facets[facet].scale;
    const classes = set.ratings[facet];
    const columns = new Columns(words, config.bayes.stem);
    const counted = countWords(
      reviewsOf(shards, words),
      rowsWithClass(classes),
      columns,
      keywords[facet],
      config.bayes,
    );
    const rated = { ...counted, classes, classCount: points.length };
    const terms = tellingWords(rated, points, columns.names, REPORTED_TERMS);
    return { ...(await train(rated, set.foldKeys, points, config.bayes)), terms };
  },

  combine({ words, keywords }, fits, { config }) {
    const { stem, sentences, weight } = config.bayes;
    const classifiers = fits.map(({ model }) => model);
    return {
      parameters: { words, stem, keywords, weighting: { sentences, weight }, classifiers },
      facets: fits.map(({ heldOut, terms }, facet) => ({ heldOut, terms, keywords: allKeywords(keywords[facet]) })),
    };
  },
};
