import type { BayesSettings } from '../config/recipe-settings.ts';
import { mean } from '../learn/metrics.ts';
import { estimatorOf } from '../recipes/bayes/classifier.ts';
import { Columns } from '../recipes/bayes/columns.ts';
import { fitClassifier } from '../recipes/bayes/fitting.ts';
import { BAD, balancedSample, GOOD, goodBadClasses } from '../recipes/bayes/good-bad.ts';
import { expandKeywords } from '../recipes/bayes/keyword-expansion.ts';
import type { FacetKeywords } from '../recipes/bayes/sentence-weights.ts';
import { commonWords, countWords, type Reviews, reviewsOf } from '../recipes/bayes/word-counts.ts';
import { scanShard } from '../recipes/corpus.ts';
import { seedsOf } from '../recipes/seeds.ts';
import { type OnProgress, partsOf, type StudiedFacet, type Study } from './study.ts';

export interface AccuracyRow {
  method: string;
  /** The `bayes` settings that make this method. The others are those of the first row, or of the config. */
  settings: Partial<BayesSettings>;
  mean: number;
  facets: Record<string, number>;
}

export interface BayesExperiment {
  /** By facet, how many reviews were taken, half good and half bad. A facet that lacks either is left out. */
  samples: Record<string, { training: number; test: number }>;
  rows: AccuracyRow[];
}

const BASELINE = {
  task: 'good-bad',
  classifier: 'naive-bayes',
  sentences: 'all',
  addedKeywords: 0,
  stem: false,
} as const;
const MOST_KEYWORDS = 2_000;

type Method = [name: string, settings: Partial<BayesSettings>];

const METHODS: Method[] = [
  ['All text', BASELINE],
  ['All text, stemmed', { stem: true }],
  ...[0, 5, 10, 25, 50, 100, 200].map(
    (addedKeywords): Method => [`Filter, ${addedKeywords} added`, { sentences: 'filter', addedKeywords }],
  ),
  ['Filter and next sentence', { sentences: 'filter-next' }],
  ...[3, 100].map((weight): Method => [`Weight ${weight}`, { sentences: 'weight', weight }]),
  ...(['count', 'score'] as const).flatMap((sentences) =>
    [200, MOST_KEYWORDS].map(
      (addedKeywords): Method => [`Keyword ${sentences}, ${addedKeywords} added`, { sentences, addedKeywords }],
    ),
  ),
  ['SVM, all text', { classifier: 'svm' }],
  ['SVM, filter', { classifier: 'svm', sentences: 'filter' }],
  ...[10, 50, 100, 300, 600, 1_000, 3_000].map((features): Method => [`All text, ${features} features`, { features }]),
];

/** The facet on a scale of just good and bad, with as many of each. That makes the priors equal, as in the report. */
function goodAgainstBad(facet: StudiedFacet, most: number): StudiedFacet {
  const ratings = goodBadClasses(facet.ratings, facet.points);
  const training = balancedSample(facet.training, ratings, most);
  return { ...facet, points: [BAD, GOOD], ratings, training, test: balancedSample(facet.test, ratings, Infinity) };
}

async function accuracyOf(
  { points, ratings, training, test }: StudiedFacet,
  reviews: Reviews,
  columns: Columns,
  { seeds, learned }: FacetKeywords,
  settings: BayesSettings,
): Promise<number> {
  const keywords = { seeds, learned: learned.slice(0, settings.addedKeywords) };
  const words = countWords(reviews, Int32Array.from([...training, ...test]), columns, keywords, settings);
  const examples = { ...words, rows: training, classes: ratings, classCount: points.length };
  const estimate = estimatorOf(await fitClassifier(examples, points, settings), points);
  return test.filter((row) => Math.round(estimate(words.counts, row).score) === ratings[row]).length / test.length;
}

/** The cruise report's comparisons: accuracy at telling good from bad, on balanced samples of both parts. */
export async function bayesExperiment(study: Study, onProgress: OnProgress): Promise<BayesExperiment> {
  const { task } = study;
  const facets = study.facets
    .map((facet) => goodAgainstBad(facet, task.config.bayes.sample))
    .filter(({ training, test }) => training.length > 0 && test.length > 0);
  if (facets.length === 0) return { samples: {}, rows: [] };

  onProgress('Scanning the reviews');
  const parts = partsOf(study).map(scanShard);
  const reviews = reviewsOf(parts, commonWords([parts[0]]));
  const seeds = seedsOf(task).map(({ keywords }) => keywords);
  const keywords = expandKeywords(reviews, task.set.size, seeds, MOST_KEYWORDS);

  const rows: AccuracyRow[] = [];
  for (const [method, own] of METHODS) {
    onProgress(`(${rows.length + 1} of ${METHODS.length}) ${method}`);
    const settings = { ...task.config.bayes, features: undefined, ...BASELINE, ...own };
    const columns = new Columns(reviews.words, settings.stem);
    const accuracies = new Map<string, number>();
    for (const facet of facets)
      accuracies.set(facet.name, await accuracyOf(facet, reviews, columns, keywords[facet.facet], settings));
    rows.push({ method, settings: own, mean: mean([...accuracies.values()]), facets: Object.fromEntries(accuracies) });
  }
  const sizes = facets.map(({ name, training, test }) => [name, { training: training.length, test: test.length }]);
  return { samples: Object.fromEntries(sizes), rows };
}
