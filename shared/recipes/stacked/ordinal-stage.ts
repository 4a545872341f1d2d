/** Fits an ordinal model by folds, starting from its prior. */
import { NOT_RATED } from '../../dataset/training-set.ts';
import { splitRows } from '../../learn/folds.ts';
import { expectedValue, type OrdinalModel, ordinalProbabilities, SHAPES } from '../../learn/ordinal.ts';
import { fitOrdinal, ordinalShapes, smoothedShares } from '../../learn/ordinal-fit.ts';
import type { Estimates } from '../recipe.ts';
import { normalCurve } from './normal-curve.ts';

/** By shape: each higher degree needs more evidence. */
const SHAPE_PENALTIES = [1, 3, 6, 10];
/** Holds each point's share near the prior's. It is doubled at FIRST_RATINGS, so that the first few cannot mislead. */
const INTERCEPT_PENALTY = 0.8;
const FIRST_RATINGS = 60;
/** With more ratings than this, two folds lose nothing to four. Either way, they nest in the first stage's folds. */
const FEW_RATINGS = 3_000;

/** With this many ratings the penalties are doubled, since a first stage that learned from so few is mostly noise. */
const NOISY_RATINGS = 300;

export interface OrdinalTask {
  /** A run for each review, which begins with its prior. They are standardised in place. */
  inputs: Float32Array;
  /** By review: an index into `points` or NOT_RATED, and the first stage's fold. */
  ratings: Int8Array;
  folds: Uint8Array;
  points: number[];
  /** By input: the L2 penalty on its weights. */
  penalties: number[];
  /** An input that varies less than this is scaled up no further. */
  leastDeviation: number;
  /** Stars to add to every prior. */
  shift: number;
  /** An input that is expected to add `logit` for each star and unit, until about `penalty` ratings say otherwise. */
  expected?: { input: number; logit: number; penalty: number };
  /** So many ratings settle the weights. */
  mostFitted: number;
}

interface Standardisation {
  means: Float64Array;
  factors: Float64Array;
}

/** Centres and scales each input in place, and gives what it did. An input that never varies is silenced. */
function standardise(inputs: Float32Array, width: number, leastDeviation: number): Standardisation {
  const [means, squares] = [new Float64Array(width), new Float64Array(width)];
  const share = width / inputs.length;
  for (let start = 0; start < inputs.length; start += width) addMoments(inputs, start, share, means, squares);
  const variances = squares.map((square, input) => square - means[input] ** 2);
  const standardisation = {
    means,
    factors: variances.map((variance) => (variance > 1e-8 ? Math.max(variance, leastDeviation ** 2) ** -0.5 : 0)),
  };
  for (let start = 0; start < inputs.length; start += width) rescale(inputs, start, standardisation);
  return standardisation;
}

function addMoments(
  inputs: Float32Array,
  start: number,
  share: number,
  means: Float64Array,
  squares: Float64Array,
): void {
  for (let input = 0; input < means.length; input++) {
    const value = inputs[start + input];
    means[input] += share * value;
    squares[input] += share * value * value;
  }
}

function rescale(inputs: Float32Array, start: number, { means, factors }: Standardisation): void {
  for (let input = 0; input < means.length; input++)
    inputs[start + input] = (inputs[start + input] - means[input]) * factors[input];
}

/** The runs of `width` values at these places. */
function pickRuns(values: Float32Array, width: number, places: Int32Array): Float32Array {
  const picked = new Float32Array(places.length * width);
  for (let to = 0; to < places.length; to++) {
    for (let at = 0; at < width; at++) picked[to * width + at] = values[places[to] * width + at];
  }
  return picked;
}

/** Each review's probabilities, from the model of its own fold. */
function predictHeldOut(
  models: OrdinalModel[],
  inputs: Float32Array,
  folds: Uint8Array,
  points: number[],
): Required<Omit<Estimates, 'balancedScores'>> {
  const width = inputs.length / folds.length;
  const heldOut = {
    scores: new Float32Array(folds.length),
    probabilities: new Float32Array(folds.length * points.length),
  };
  const probabilities = new Float64Array(points.length);
  for (let at = 0; at < folds.length; at++) {
    ordinalProbabilities(models[folds[at]], inputs, at * width, probabilities);
    heldOut.scores[at] = expectedValue(probabilities, points);
    for (let point = 0; point < points.length; point++)
      heldOut.probabilities[at * points.length + point] = probabilities[point];
  }
  return heldOut;
}

/** The mean of the models, restated for inputs that are not standardised. */
function meanOrdinalModel(models: OrdinalModel[], { means, factors }: Standardisation): OrdinalModel {
  const meanOf = (part: 'weights' | 'intercepts'): Float64Array =>
    models[0][part].map((_, at) => models.reduce((total, model) => total + model[part][at], 0) / models.length);
  const { shapes } = models[0];
  const weights = meanOf('weights').map((weight, at) => weight * factors[Math.floor(at / SHAPES)]);
  const intercepts = meanOf('intercepts').map((intercept, point) =>
    weights.reduce(
      (total, weight, at) => total - weight * means[Math.floor(at / SHAPES)] * shapes[point * SHAPES + (at % SHAPES)],
      intercept,
    ),
  );
  return { intercepts, shapes, weights };
}

/** The mean of the folds' models, and every review's estimate by the model that was fitted without its fold. */
export function fitByFolds(task: OrdinalTask): { model: OrdinalModel; heldOut: ReturnType<typeof predictHeldOut> } {
  const { inputs, ratings, points, mostFitted } = task;
  const width = task.penalties.length;
  const standardisation = standardise(inputs, width, task.leastDeviation);
  const ratingCount = ratings.filter((rating) => rating !== NOT_RATED).length;
  const foldCount = ratingCount > FEW_RATINGS ? 2 : 4;
  const folds = task.folds.map((fold) => fold % foldCount);
  const shapes = ordinalShapes(points, smoothedShares(ratings, points.length));
  const strength = (1 - 1 / foldCount) * (1 + NOISY_RATINGS / (ratingCount || 1));
  const curve = normalCurve(points, ratings, shapes, standardisation.means[0] + task.shift);
  const weights = new Float64Array(width * SHAPES);
  weights[0] = standardisation.factors[0] && curve.slope / standardisation.factors[0];
  const interceptPenalty = INTERCEPT_PENALTY * (1 + FIRST_RATINGS / (ratingCount || 1));
  const prior = { weights, intercepts: curve.intercepts, interceptPenalty };
  const penalties = new Float64Array(width * SHAPES).map(
    (_, at) => task.penalties[Math.floor(at / SHAPES)] * strength * SHAPE_PENALTIES[at % SHAPES],
  );
  if (task.expected) {
    const { input, logit, penalty } = task.expected;
    const factor = standardisation.factors[input];
    weights[input * SHAPES] = factor && (logit * curve.starsPerShape) / factor;
    for (let shape = 0; shape < SHAPES; shape++) penalties[input * SHAPES + shape] += penalty * factor ** 2;
  }
  const models = Array.from({ length: foldCount }, (_, fold) => {
    const rated = splitRows(folds, fold).fitted.filter((at) => ratings[at] !== NOT_RATED);
    const fitted = rated.subarray(0, mostFitted);
    const own = new Int8Array(fitted.map((at) => ratings[at]));
    return fitOrdinal({ inputs: pickRuns(inputs, width, fitted), ratings: own, points, penalties, prior }, shapes);
  });
  return { model: meanOrdinalModel(models, standardisation), heldOut: predictHeldOut(models, inputs, folds, points) };
}
