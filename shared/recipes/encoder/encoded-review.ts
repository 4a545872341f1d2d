import { addRow, type DenseRows } from '../../learn/dense.ts';

/** A review as the encoder read it. */
export interface EncodedReview {
  /** Span s holds the tokens from `starts[s]` up to `starts[s + 1]`. */
  starts: ArrayLike<number>;
  /** One for each span. */
  vectors: Int8Array;
}

/** Scales a run to a length of one. */
function normalise(values: Float32Array, start: number, end: number): void {
  let squares = 0;
  for (let at = start; at < end; at++) squares += values[at] * values[at];
  const factor = 1 / (Math.sqrt(squares) || 1);
  for (let at = start; at < end; at++) values[at] *= factor;
}

/** Each vector at unit length, less `centre`, at unit length again. What all of a dataset's spans share says nothing. */
export function centred(vectors: Int8Array, centre: Float32Array): DenseRows {
  const [values, width] = [new Float32Array(vectors), centre.length];
  for (let start = 0; start < values.length; start += width) {
    normalise(values, start, start + width);
    for (let at = 0; at < width; at++) values[start + at] -= centre[at];
    normalise(values, start, start + width);
  }
  return { values, width };
}

/** Σ weight · vector / (Σ weight + slack)^power, as one row. */
function pool(spans: DenseRows, weights: number[], slack: number, power: number): DenseRows {
  const values = new Float32Array(spans.width);
  const divisor = weights.reduce((total, weight) => total + weight, slack) ** power;
  for (const [span, weight] of weights.entries()) addRow(values, 0, weight / divisor, spans, span);
  return { values, width: spans.width };
}

const LENGTH_POWER = 0.5;
const USUAL_TOKENS = 12;
const REVIEW_SLACK = 0.5;
const REVIEW_POWER = 0.75;
const FACET_SLACK = 0.5;
const FACET_POWER = 0.75;

/** The whole review's vector. A longer span counts for more. */
export function reviewVector(spans: DenseRows, starts: ArrayLike<number>): DenseRows {
  const weightOf = (span: number): number => ((starts[span + 1] - starts[span]) / USUAL_TOKENS) ** LENGTH_POWER;
  const weights = Array.from({ length: starts.length - 1 }, (_, span) => weightOf(span));
  return pool(spans, weights, REVIEW_SLACK, REVIEW_POWER);
}

/** The vector of what a review says of a facet. `chances` are, by span, those of its speaking of the facet. */
export const facetVector = (spans: DenseRows, chances: number[]): DenseRows =>
  pool(spans, chances, FACET_SLACK, FACET_POWER);
