/** One facet's ordinal models, fitted on the first stage's out-of-fold inputs, by folds again, for an honest report. */
import { NOT_RATED, type TrainingSet } from '../../dataset/training-set.ts';
import type { HeldOut } from '../recipe.ts';
import type { Prepared } from './first-stage.ts';
import { gatherFurther } from './further-inputs.ts';
import { firstOverall, GivenRatings, INFORMED_INPUTS } from './given-ratings.ts';
import { facetInputNames, gatherInputs, inputWidth, OWN, ownStart, residualName } from './inputs.ts';
import { fitByFolds, type OrdinalTask } from './ordinal-stage.ts';
import type { FacetModels } from './parameters.ts';
import { starsOn } from './prior.ts';
import { starsOfRow } from './tone.ts';

const PENALTY = 60;
/** Other facets' residuals say little of this one. */
const OTHER_RESIDUAL_PENALTY = 4 * PENALTY;
/** A plain complaint makes each higher star this much less likely, in log odds. */
const COMPLAINT_LOGIT = -1;
const COMPLAINT_PENALTY = 30;
const INFORMED_PENALTY = 10;
/** A hundred or so weights are settled by this many ratings, and the few of an informed model by fewer. */
const MOST_FITTED = 20_000;
const MOST_INFORMED = 3_000;
/** So many reviews show how the inputs are spread, however few of them are rated. */
const SAMPLE_ROWS = 2_000;

export interface SecondStage {
  models: FacetModels;
  heldOut: HeldOut;
  /** With the reviews' overall ratings, or where the facet cannot have those, with their others. */
  informed?: HeldOut;
  /** How many reviews mention the facet. */
  mentions: number;
}

/** What the fits of one facet share. `rows` are the rated reviews and a sample of the others. */
interface FacetTask extends Prepared {
  set: TrainingSet;
  facet: number;
  rows: Int32Array;
}

function fit(
  { set, facet, rows, folds, shifts, further }: FacetTask,
  inputs: Float32Array,
  penalties: number[],
  mostFitted: number,
  expected?: OrdinalTask['expected'],
) {
  return fitByFolds({
    inputs,
    ratings: Int8Array.from(rows, (row) => set.ratings[facet][row]),
    folds: Uint8Array.from(rows, (row) => folds[row]),
    points: set.facets[facet].scale.points,
    penalties,
    leastDeviation: further.leastDeviation,
    shift: shifts[facet],
    mostFitted,
    expected,
  });
}

type Fit = ReturnType<typeof fitByFolds>;

function fitText(task: FacetTask): Fit {
  const { set, facet, rows, further } = task;
  const facetCount = set.facets.length;
  const isOtherResidual = (name: string): boolean => /^residual/.test(name) && name !== residualName(facet);
  const names = facetInputNames(facetCount);
  const penalties = [...names, ...further.shared, ...further.own].map((name) =>
    isOtherResidual(name) ? OTHER_RESIDUAL_PENALTY : PENALTY,
  );
  const inputs = new Float32Array(rows.length * penalties.length);
  for (let at = 0; at < rows.length; at++) {
    gatherInputs(task.inputs, rows[at] * inputWidth(facetCount), facet, facetCount, inputs, at * penalties.length);
    gatherFurther(further, rows[at], facetCount, inputs, at * penalties.length + names.length, facet);
  }
  return fit(task, inputs, penalties, MOST_FITTED, {
    input: OWN.plainComplaint,
    logit: COMPLAINT_LOGIT,
    penalty: COMPLAINT_PENALTY,
  });
}

/**
 * Fits the model for reviews with one kind of given ratings, on the reviews that have those. A request may bring any
 * few of a review's ratings, so every other review hides a random half of its own.
 */
function fitInformed(task: FacetTask, kind: 'withOverall' | 'withOthers', textScores: Float32Array, every: boolean) {
  const { set, facet } = task;
  const facetCount = set.facets.length;
  const overall = firstOverall(task.firstStage.overall);
  const [given, stars] = [new GivenRatings(), new Float32Array(facetCount)];
  const width = INFORMED_INPUTS.length;
  const inputs = new Float32Array(task.rows.length * width);
  const rows: number[] = [];
  for (let at = 0; at < task.rows.length && (every || rows.length < 2 * MOST_INFORMED); at++) {
    const row = task.rows[at];
    const coins = set.textKeys[row] % 2 ** 33;
    const shown = kind === 'withOverall' ? 1 << overall : coins < 2 ** 32 ? coins | 0 : -1;
    starsOfRow(set, row, stars);
    for (let other = 0; other < facetCount; other++) if ((shown & (1 << other)) === 0) stars[other] = Number.NaN;
    given.gather(stars, facet, overall);
    if (kind === 'withOverall' ? given.facets === 0 : given.others === 0) continue;
    const estimate = starsOn(set.facets[facet].scale.points, textScores[at]);
    given.write(task.inputs, row * inputWidth(facetCount), facet, facetCount, estimate, inputs, rows.length * width);
    rows.push(row);
  }
  if (rows.length === 0) return undefined;
  const own = { ...task, rows: new Int32Array(rows) };
  const penalties = INFORMED_INPUTS.map(() => INFORMED_PENALTY);
  const fitted = fit(own, inputs.subarray(0, rows.length * width), penalties, MOST_INFORMED);
  return { model: fitted.model, heldOut: ofRated(own, fitted) };
}

function ofRated({ set, facet, rows }: FacetTask, { heldOut }: Fit): HeldOut {
  const pointCount = set.facets[facet].scale.points.length;
  const isRated = (at: number): boolean => set.ratings[facet][rows[at]] !== NOT_RATED;
  if (rows.every((_, at) => isRated(at))) return { rows, ...heldOut };
  return {
    rows: rows.filter((_, at) => isRated(at)),
    scores: heldOut.scores.filter((_, at) => isRated(at)),
    probabilities: heldOut.probabilities.filter((_, at) => isRated(Math.floor(at / pointCount))),
  };
}

export function trainSecondStage(prepared: Prepared, facet: number, set: TrainingSet): SecondStage {
  const all = new Int32Array(set.size).map((_, row) => row);
  const rated = all.filter((row) => set.ratings[facet][row] !== NOT_RATED);
  const rows =
    rated.length >= SAMPLE_ROWS
      ? rated
      : all.filter((row) => row < SAMPLE_ROWS || set.ratings[facet][row] !== NOT_RATED);
  const task = { ...prepared, set, facet, rows };
  const text = fitText(task);
  const overall = firstOverall(prepared.firstStage.overall);
  const withOverall =
    overall < 0 || overall === facet ? undefined : fitInformed(task, 'withOverall', text.heldOut.scores, true);
  const withOthers = fitInformed(task, 'withOthers', text.heldOut.scores, !withOverall);
  const [width, mentioned] = [inputWidth(set.facets.length), ownStart(facet, set.facets.length) + OWN.mentioned];
  return {
    models: { text: text.model, withOverall: withOverall?.model, withOthers: withOthers?.model },
    heldOut: ofRated(task, text),
    informed: (withOverall ?? withOthers)?.heldOut,
    mentions: all.reduce((count, row) => count + prepared.inputs[row * width + mentioned], 0),
  };
}
