/**
 * A multinomial logistic model for an ordered scale. The logit of point k is
 *
 *     intercepts[k] + Σ_s shapes[k, s] · (weights[·, s] · inputs)
 *
 * where the four shapes are polynomials of rising degree over the scale. The first alone is the adjacent-category
 * ordinal model (Agresti, Categorical Data Analysis); the others let an input say "extreme" or "middling". So the
 * number of weights does not grow with the scale, and a rare or absent point borrows from its neighbours.
 */
export interface OrdinalModel {
  intercepts: Float64Array;
  shapes: Float64Array;
  weights: Float64Array;
}

export const SHAPES = 4;

/** Writes each point's probability, for the inputs that begin at `inputs[offset]`. */
export function ordinalProbabilities(
  { intercepts, shapes, weights }: OrdinalModel,
  inputs: Float32Array,
  offset: number,
  probabilities: Float64Array,
): void {
  let linear = 0;
  let quadratic = 0;
  let cubic = 0;
  let quartic = 0;
  for (let at = 0, input = offset; at < weights.length; at += SHAPES, input++) {
    const value = inputs[input];
    linear += value * weights[at];
    quadratic += value * weights[at + 1];
    cubic += value * weights[at + 2];
    quartic += value * weights[at + 3];
  }
  const pointCount = intercepts.length;
  let greatest = Number.NEGATIVE_INFINITY;
  for (let point = 0, at = 0; point < pointCount; point++, at += SHAPES) {
    const shaped = shapes[at] * linear + shapes[at + 1] * quadratic + shapes[at + 2] * cubic + shapes[at + 3] * quartic;
    const logit = intercepts[point] + shaped;
    probabilities[point] = logit;
    if (logit > greatest) greatest = logit;
  }
  let total = 0;
  for (let point = 0; point < pointCount; point++) {
    probabilities[point] = Math.exp(probabilities[point] - greatest);
    total += probabilities[point];
  }
  const scale = 1 / total;
  for (let point = 0; point < pointCount; point++) probabilities[point] *= scale;
}

/** The model, which was fitted on the inputs named `from`, for those named `to`. One that it lacks has no weight. */
export function alignInputs(model: OrdinalModel, from: readonly string[], to: readonly string[]): OrdinalModel {
  const weights = new Float64Array(to.length * SHAPES);
  for (const [place, name] of from.entries())
    weights.set(model.weights.subarray(place * SHAPES, (place + 1) * SHAPES), to.indexOf(name) * SHAPES);
  return { ...model, weights };
}

export function expectedValue(probabilities: Float64Array, points: number[]): number {
  let expected = 0;
  for (let point = 0; point < points.length; point++) expected += probabilities[point] * points[point];
  return expected;
}
