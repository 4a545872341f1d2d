import type { BayesSettings } from '../../config/recipe-settings.ts';
import type { Examples } from '../../learn/examples.ts';
import { countRatings, sum } from '../../learn/metrics.ts';
import { fitNaiveBayes } from '../../learn/naive-bayes.ts';
import { commonColumns, countPresence, type Presence, rankByInformation } from '../../learn/selection.ts';
import type { Svm } from '../../learn/svm.ts';
import { fitSvm } from '../../learn/svm-training.ts';
import { starsOf } from '../regression.ts';
import type { Classifier } from './classifier.ts';
import { BAD, balancedSample, GOOD, goodBadClasses, goodOrBad } from './good-bad.ts';

const LIBSVM_DEFAULTS = { c: 1, epsilon: 0.1 };

function selectColumns(presence: Presence, features: number | undefined): number[] {
  const columns = commonColumns(presence, 1);
  return features === undefined ? columns : rankByInformation(presence, columns).slice(0, features);
}

function fitTable(examples: Examples, { delta, features }: BayesSettings): Float32Array {
  return fitNaiveBayes(examples, delta, features ? selectColumns(countPresence(examples), features) : undefined);
}

/** C-SVC for good against bad. A scale is ordered, so for that it is ε-SVR. */
export function fitLinearSvm(examples: Examples, points: number[], { task, features }: BayesSettings): Promise<Svm> {
  const presence = countPresence(examples);
  const selection = { presence, columns: selectColumns(presence, features) };
  return task === 'scale'
    ? fitSvm(examples, selection, { task: 'regress', targets: starsOf(points), ...LIBSVM_DEFAULTS })
    : fitSvm(examples, selection, { task: 'classify', targets: [-1, 1], ...LIBSVM_DEFAULTS });
}

/** From rated examples, those of the report's task: as many good as bad, and up to `most` of each. */
export function goodBadExamples(rated: Examples, points: number[], most: number): Examples {
  const classes = goodBadClasses(rated.classes, points);
  return { ...rated, rows: balancedSample(rated.rows, classes, most), classes, classCount: 2 };
}

/** Any classifier but the full scale's SVM. A balanced sample gives the likelihoods, and all of `rated` the priors. */
export async function fitClassifier(rated: Examples, points: number[], settings: BayesSettings): Promise<Classifier> {
  const ratings = rated.rows.map((row) => rated.classes[row]);
  const ratingCounts = countRatings(ratings, points.length);
  if (settings.task === 'scale')
    return { table: fitTable(rated, settings), classOfPoint: [...points.keys()], ratingCounts };

  const examples = goodBadExamples(rated, points, settings.sample);
  const classOfPoint = goodOrBad(points);
  if (settings.classifier === 'naive-bayes') return { table: fitTable(examples, settings), classOfPoint, ratingCounts };
  const scores = [BAD, GOOD].map((label) => {
    const weights = ratingCounts.map((count, point) => (classOfPoint[point] === label ? count + 1 : 0));
    return sum(weights.map((weight, point) => weight * points[point])) / sum(weights);
  });
  return { goodBad: await fitLinearSvm(examples, points, settings), scores };
}
