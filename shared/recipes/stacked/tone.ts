/** A review's tone: its overall rating in stars, as its text lets one expect. */
import { NOT_RATED, type TrainingSet } from '../../dataset/training-set.ts';
import type { OrdinalModel } from '../../learn/ordinal.ts';
import { type FurtherInputs, gatherFurther } from './further-inputs.ts';
import { firstOverall } from './given-ratings.ts';
import { inputWidth, TONE_INPUTS } from './inputs.ts';
import { fitByFolds } from './ordinal-stage.ts';
import { medianStars, STARS, starsOn, writePriors } from './prior.ts';

const PENALTY = 40;
const MOST_FITTED = 4_000;

/** Fills `stars` with a row's ratings by facet, NaN where it has none. */
export function starsOfRow({ facets, ratings }: TrainingSet, row: number, stars: Float32Array): Float32Array {
  for (let facet = 0; facet < facets.length; facet++) {
    const { points } = facets[facet].scale;
    stars[facet] = ratings[facet][row] === NOT_RATED ? Number.NaN : starsOn(points, points[ratings[facet][row]]);
  }
  return stars;
}

/** By row, an index into STARS: the overall rating, or else the mean of the others. */
function tonesOf(set: TrainingSet, overall: number): Int8Array {
  const stars = new Float32Array(set.facets.length);
  return new Int8Array(set.size).map((_, row) => {
    starsOfRow(set, row, stars);
    if (overall >= 0 && !Number.isNaN(stars[overall])) return Math.round(stars[overall]) - 1;
    const given = stars.filter((value) => !Number.isNaN(value));
    return given.length > 0 ? Math.round(given.reduce((a, b) => a + b) / given.length) - 1 : NOT_RATED;
  });
}

/** Fits the tone model, and completes each review's `inputs` with its out-of-fold tone. */
export function trainTone(
  inputs: Float32Array,
  further: FurtherInputs,
  folds: Uint8Array,
  set: TrainingSet,
  overall: number,
): OrdinalModel {
  const [width, allWidth] = [TONE_INPUTS.length + further.shared.length, inputWidth(set.facets.length)];
  const own = new Float32Array(set.size * width);
  for (let row = 0; row < set.size; row++) {
    for (let at = 0; at < TONE_INPUTS.length; at++) own[row * width + at] = inputs[row * allWidth + at];
    gatherFurther(further, row, set.facets.length, own, row * width + TONE_INPUTS.length);
  }
  const { model, heldOut } = fitByFolds({
    inputs: own,
    ratings: tonesOf(set, firstOverall(overall)),
    folds,
    points: STARS,
    penalties: new Array(width).fill(PENALTY),
    leastDeviation: further.leastDeviation,
    shift: 0,
    mostFitted: MOST_FITTED,
  });
  for (let row = 0; row < set.size; row++)
    writePriors(inputs, row * allWidth, medianStars(heldOut.probabilities, row * STARS.length), set.facets.length);
  return model;
}
