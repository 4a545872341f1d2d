import { REPRESENTATIONS, type SvrSettings } from '../config/recipe-settings.ts';
import { confusionMatrix, countRatings, errorsOf, mean, modeOf } from '../learn/metrics.ts';
import { loadModel } from '../model/model.ts';
import { regressionEstimator } from '../recipes/regression.ts';
import { planRegression } from '../recipes/regression-training.ts';
import { extractTerms, fitSvr, mergeTerms } from '../recipes/svr/learning.ts';
import { nearestPoint } from '../reviews/nearest-point.ts';
import { isOverall } from '../text/facet-names.ts';
import { trainModel } from '../training/steps.ts';
import { type OnProgress, partsOf, type StudiedFacet, type Study } from './study.ts';

export interface Mae {
  micro: number;
  macro: number;
}

export interface ErrorRow {
  method: string;
  /** The `svr` settings that make this method, over those of the config. */
  settings?: Partial<SvrSettings>;
  /** The overall facet, and the mean of the others. */
  global?: Mae;
  average?: Mae;
  facets: Record<string, Mae>;
}

const PAPER_NAMES = ['BoW', 'BoW+Expr', 'BoW+Expr+sGI', 'BoW+Expr+sGI+eGI'];
const SELECTIONS = { none: 'no selection', mv: 'MV', rrmv: 'RRMV' } as const;
/** What the paper says it used: LIBSVM's defaults, and a tenth of all features, however rare. */
const LITERAL = { kernel: 'rbf', gamma: 'auto', c: 1, epsilon: 0.1, share: 0.1, minReviews: 1 } as const;

interface Method {
  method: string;
  settings: Partial<SvrSettings>;
}

function method(
  level: number,
  selection: SvrSettings['selection'],
  note = '',
  more: Partial<SvrSettings> = {},
): Method {
  const settings = { representation: REPRESENTATIONS[level], selection, ...more };
  return { method: `${PAPER_NAMES[level]}, ${SELECTIONS[selection]}${note}`, settings };
}

const METHODS = [
  ...(['none', 'mv', 'rrmv'] as const).flatMap((selection) => PAPER_NAMES.map((_, level) => method(level, selection))),
  method(3, 'mv', ', rare features too', { minReviews: 1 }),
  method(3, 'rrmv', ', rare features too', { minReviews: 1 }),
  method(0, 'none', ', literal settings', LITERAL),
  method(3, 'mv', ', literal settings', LITERAL),
  method(3, 'rrmv', ', literal settings', LITERAL),
];

function meanOf(errors: [string, Mae][]): Mae | undefined {
  if (errors.length === 0) return undefined;
  return { micro: mean(errors.map(([, { micro }]) => micro)), macro: mean(errors.map(([, { macro }]) => macro)) };
}

/** `predict` gives the index of a point for each of a facet's test rows. */
async function measure(
  { facets }: Study,
  predict: (facet: StudiedFacet) => Int32Array | Promise<Int32Array>,
): Promise<Omit<ErrorRow, 'method'>> {
  const errors: [string, Mae][] = [];
  for (const facet of facets) {
    const { name, points, ratings, test } = facet;
    const truths = test.map((row) => ratings[row]);
    const { micro, macro } = errorsOf(confusionMatrix(truths, await predict(facet), points.length), points);
    errors.push([name, { micro, macro }]);
  }
  return {
    global: meanOf(errors.filter(([name]) => isOverall(name))),
    average: meanOf(errors.filter(([name]) => !isOverall(name))),
    facets: Object.fromEntries(errors),
  };
}

function majorityOf({ points, ratings, training }: StudiedFacet): number {
  const given = training.map((row) => ratings[row]);
  return modeOf(countRatings(given, points.length));
}

async function svrRows(study: Study, onProgress: OnProgress): Promise<ErrorRow[]> {
  const { task } = study;
  onProgress('Tagging the reviews');
  const config = { ...task.config, svr: { ...task.config.svr, representation: 'enriched' as const } };
  const { terms, counts } = mergeTerms(partsOf(study).map((part) => extractTerms(part, { ...task, config })));
  const rows: ErrorRow[] = [];
  for (const { method, settings } of METHODS) {
    const errors = await measure(study, async ({ name, points, ratings, training, test }) => {
      onProgress(`(${rows.length + 1} of ${METHODS.length}) ${method}: ${name}`);
      const examples = {
        counts,
        columnCount: terms.length,
        rows: training,
        classes: ratings,
        classCount: points.length,
      };
      const svm = await fitSvr(examples, terms, points, { ...config.svr, ...settings });
      const estimate = regressionEstimator({ svm }, points);
      return test.map((row) => nearestPoint({ points }, estimate(counts, row).score));
    });
    rows.push({ method, settings, ...errors });
  }
  return rows;
}

/** A review that the model declines is given the majority rating. */
async function stackedRows(study: Study, onProgress: OnProgress): Promise<ErrorRow[]> {
  const { task } = study;
  const [training, test] = partsOf(study);
  const stacked = { ...task, config: { ...task.config, recipe: 'stacked' as const } };
  const { bytes } = await trainModel([training], stacked, onProgress);
  const model = await loadModel(bytes);
  const reviews = test.texts.map((text) => ({ text }));
  const rows: ErrorRow[] = [];
  for (const balanced of [false, true]) {
    const results = await model.rate(reviews, { balanced });
    const errors = await measure(study, (facet) => {
      const majority = majorityOf(facet);
      return facet.test.map((row) => {
        const result = results[row - task.set.size];
        return 'facets' in result ? facet.points.indexOf(result.facets[facet.name].rating) : majority;
      });
    });
    rows.push({ method: balanced ? 'stacked, balanced' : 'stacked', ...errors });
  }
  return rows;
}

/** Tables 4 and 5 of the 2009 paper, with no selection, the paper's literal settings and `stacked` beside them. */
export async function svrExperiment(study: Study, onProgress: OnProgress): Promise<ErrorRow[]> {
  planRegression(study.task.set, 'the svr recipe');
  const majority = await measure(study, (facet) => new Int32Array(facet.test.length).fill(majorityOf(facet)));
  return [
    { method: 'MajorityLabel', ...majority },
    ...(await svrRows(study, onProgress)),
    ...(await stackedRows(study, onProgress)),
  ];
}
