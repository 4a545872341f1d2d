import { choleskySolver } from './cholesky.ts';
import { minimise } from './lbfgs.ts';
import { countRatings, sum } from './metrics.ts';
import { type OrdinalModel, ordinalProbabilities, SHAPES } from './ordinal.ts';

export interface OrdinalProblem {
  /** One run of `penalties.length / SHAPES` values for each rating, each input centred and of unit variance. */
  inputs: Float32Array;
  /** Indices into `points`. */
  ratings: Int8Array;
  points: number[];
  /** The L2 penalty on each weight, against the summed log loss. */
  penalties: Float64Array;
  /** The model that the penalties pull towards, which is all that is known with no ratings. By default, their shares. */
  prior?: Pick<OrdinalModel, 'weights' | 'intercepts'> & { interceptPenalty: number };
}

/** Enough rows to estimate the inputs' covariance, for the preconditioner. */
const COVARIANCE_ROWS = 500;
/** The mean log loss that is not worth another pass over the data. */
const TOLERANCE = 1e-3;
/** Holds the intercept of a point that nobody gave, which would otherwise fall for ever. */
const INTERCEPT_PENALTY = 0.1;
/** About how sharply the loss curves along each shape, per rating. It only speeds the search. */
const CURVATURES = [0.6, 1.2, 1.2, 1.2];

/** Polynomials of degree 1 to 4 over the points, orthonormal under their shares; zero where there are too few points. */
export function ordinalShapes(points: number[], shares: number[]): Float64Array {
  const inner = (a: number[], b: number[]): number => sum(shares.map((share, point) => share * a[point] * b[point]));
  const found = [points.map(() => 1)];
  const shapes = new Float64Array(points.length * SHAPES);
  for (let shape = 0; shape < Math.min(SHAPES, points.length - 1); shape++) {
    let next = found[shape].map((value, point) => value * points[point]);
    for (const earlier of found) {
      const overlap = inner(next, earlier);
      next = next.map((value, point) => value - overlap * earlier[point]);
    }
    const length = Math.sqrt(inner(next, next));
    found.push(next.map((value) => value / length));
    for (const [point, value] of next.entries()) shapes[point * SHAPES + shape] = value / length;
  }
  return shapes;
}

/** The lower half of XᵀX, scaled up from the first rows. */
function gramMatrix(inputs: Float32Array, width: number): Float64Array {
  const end = Math.min(inputs.length, COVARIANCE_ROWS * width);
  const gram = new Float64Array(width * width);
  for (let offset = 0; offset < end; offset += width) {
    for (let row = 0; row < width; row++) {
      const value = (inputs[offset + row] * inputs.length) / end;
      for (let column = 0; column <= row; column++) gram[row * width + column] += value * inputs[offset + column];
    }
  }
  // The first rows may lack a rare input, and too small a diagonal would send the search far astray along it.
  for (let input = 0; input < width; input++) {
    let square = 0;
    for (let at = input; at < inputs.length; at += width) square += inputs[at] * inputs[at];
    gram[input * (width + 1)] = Math.max(square, gram[input * (width + 1)]);
  }
  return gram;
}

/** The summed log loss. Adds its gradient to the model-shaped `gradient`. */
function logLoss(model: OrdinalModel, inputs: Float32Array, ratings: Int8Array, gradient: OrdinalModel): number {
  const { shapes } = model;
  const { weights, intercepts } = gradient;
  const errors = new Float64Array(intercepts.length);
  const width = weights.length / SHAPES;
  let loss = 0;
  for (let row = 0; row < ratings.length; row++) {
    ordinalProbabilities(model, inputs, row * width, errors);
    loss -= Math.log(errors[ratings[row]]);
    errors[ratings[row]] -= 1;
    let linear = 0;
    let quadratic = 0;
    let cubic = 0;
    let quartic = 0;
    for (let point = 0, at = 0; point < errors.length; point++, at += SHAPES) {
      const error = errors[point];
      intercepts[point] += error;
      linear += error * shapes[at];
      quadratic += error * shapes[at + 1];
      cubic += error * shapes[at + 2];
      quartic += error * shapes[at + 3];
    }
    for (let at = 0, input = row * width; at < weights.length; at += SHAPES, input++) {
      const value = inputs[input];
      weights[at] += value * linear;
      weights[at + 1] += value * quadratic;
      weights[at + 2] += value * cubic;
      weights[at + 3] += value * quartic;
    }
  }
  return loss;
}

/** Each point's share of the ratings, with half a rating added to each so that none is zero. */
export function smoothedShares(ratings: Int8Array, pointCount: number): number[] {
  const counts = countRatings(ratings, pointCount).map((count) => count + 0.5);
  const total = sum(counts);
  return counts.map((count) => count / total);
}

/** Penalised maximum likelihood, which is the mode of the posterior under a Gaussian prior on the weights. */
export function fitOrdinal(
  { inputs, ratings, points, penalties, prior }: OrdinalProblem,
  shapes: Float64Array,
): OrdinalModel {
  const size = penalties.length;
  const width = size / SHAPES;
  const shares = smoothedShares(ratings, points.length);
  // The search is over one vector: the weights, then the intercepts.
  const asModel = (vector: Float64Array): OrdinalModel => ({
    intercepts: vector.subarray(size),
    shapes,
    weights: vector.subarray(0, size),
  });
  const {
    interceptPenalty = INTERCEPT_PENALTY,
    weights = new Float64Array(size),
    intercepts = shares.map(Math.log),
  } = prior ?? {};
  const start = Float64Array.of(...weights, ...intercepts);
  if (ratings.length === 0) return asModel(start);
  const allPenalties = Float64Array.of(...penalties, ...shares.map(() => interceptPenalty));

  function evaluate(vector: Float64Array, gradient: Float64Array): number {
    let penalty = 0;
    for (let at = 0; at < vector.length; at++) {
      gradient[at] = allPenalties[at] * (vector[at] - start[at]);
      penalty += (gradient[at] * (vector[at] - start[at])) / 2;
    }
    return penalty + logLoss(asModel(vector), inputs, ratings, asModel(gradient));
  }

  const gram = gramMatrix(inputs, width);
  const solvers = CURVATURES.map((curvature, shape) => {
    const hessian = gram.map((value) => value * curvature);
    for (let input = 0; input < width; input++) hessian[input * (width + 1)] += penalties[input * SHAPES + shape];
    return choleskySolver(hessian, width);
  });
  const column = new Float64Array(width);
  function precondition(vector: Float64Array): void {
    for (const [shape, solve] of solvers.entries()) {
      for (let input = 0; input < width; input++) column[input] = vector[input * SHAPES + shape];
      solve(column);
      for (let input = 0; input < width; input++) vector[input * SHAPES + shape] = column[input];
    }
    for (const [point, share] of shares.entries()) {
      vector[size + point] /= CURVATURES[1] * share * ratings.length + interceptPenalty;
    }
  }

  return asModel(minimise({ evaluate, precondition }, start, TOLERANCE * ratings.length));
}
