/** The heads that the ratings teach. They have the targets of the word-based models. */
import type { DenseRows } from '../../learn/dense.ts';
import { fitDense } from '../../learn/dense-fit.ts';
import { sum } from '../../learn/metrics.ts';
import type { Fold } from '../stacked/fold.ts';
import { centred, type EncodedReview, facetVector, reviewVector } from './encoded-review.ts';
import { chancesOf } from './meaning-inputs.ts';
import type { Heads } from './parameters.ts';

/** So many rows settle a head's few hundred weights. */
const MOST_ROWS = 24_000;
const LEVEL_PENALTY = 0.5;
const RESIDUAL_PENALTY = 10;
const FACET_PENALTY = 4;
/** A review that has fewer mentions of a facet, added up by their chances, teaches nothing of it. */
const LEAST_MENTIONS = 0.3;

function stack(rows: DenseRows[], width: number): DenseRows {
  const values = new Float32Array(rows.length * width);
  for (const [at, row] of rows.entries()) values.set(row.values, at * width);
  return { values, width };
}

export function fitRatingHeads(
  { fitted, targets }: Fold,
  reviews: EncodedReview[],
  centre: Float32Array,
  mentions: Heads['mentions'],
): Pick<Heads, 'levels' | 'residuals' | 'facet'> {
  const rows = fitted.filter((row) => !Number.isNaN(targets.tone[row])).subarray(0, MOST_ROWS);
  const wholes: DenseRows[] = [];
  const parts: { vector: DenseRows; standard: number; residual: number }[] = [];
  for (const row of rows) {
    const spans = centred(reviews[row].vectors, centre);
    wholes.push(reviewVector(spans, reviews[row].starts));
    for (let facet = 0; facet < mentions.length && parts.length < MOST_ROWS; facet++) {
      const chances = chancesOf(mentions[facet], spans);
      if (sum(chances) < LEAST_MENTIONS) continue;
      const [own, residual] = [targets.standard[facet][row], targets.residuals[facet][row]];
      parts.push({
        vector: facetVector(spans, chances),
        standard: Number.isNaN(own) ? targets.tone[row] : own,
        residual,
      });
    }
  }
  const ofRows = (values: Float32Array): Float32Array => Float32Array.from(rows, (row) => values[row]);
  const whole = stack(wholes, centre.length);
  const passed = targets.levels.map((level) => ofRows(level).map((value) => (value + 1) / 2));
  const partVectors = parts.map(({ vector }) => vector);
  const partTargets = (['standard', 'residual'] as const).map((name) => Float32Array.from(parts, (part) => part[name]));
  return {
    levels: fitDense(whole, passed, { loss: 'logistic', penalty: LEVEL_PENALTY }),
    residuals: fitDense(whole, targets.residuals.map(ofRows), { loss: 'squared', penalty: RESIDUAL_PENALTY }),
    facet: fitDense(stack(partVectors, centre.length), partTargets, { loss: 'squared', penalty: FACET_PENALTY }),
  };
}
