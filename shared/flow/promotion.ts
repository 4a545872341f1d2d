/** Whether a new version goes live by itself. */

import {
  type Comparison,
  comparePredictions,
  type FacetPredictions,
  sameScale,
  verdictOn,
} from '../evaluation/comparison.ts';
import { countRatings, medianOf } from '../learn/metrics.ts';
import type { VersionData } from './version-data.ts';

type Evidence = Pick<VersionData, 'predictions' | 'files'>;

const LEAST_SHARED_REVIEWS = 100;

function medianBaseline(facet: FacetPredictions): FacetPredictions {
  const median = medianOf(countRatings(facet.given, facet.scale.points.length));
  return { ...facet, predicted: new Int8Array(facet.given.length).fill(median) };
}

const againstBaseline = ({ predictions: { facets } }: Evidence): Comparison =>
  comparePredictions(facets.map(medianBaseline), facets);

/** A change of recipe or scale, or a deleted file, is the user's own choice of a different model. */
function isComparable(candidate: Evidence, live: Evidence): boolean {
  const names = new Set(candidate.files.map(({ name }) => name));
  const keepsScale = (facet: FacetPredictions): boolean =>
    live.predictions.facets.every((old) => old.name !== facet.name || sameScale(old, facet));
  return (
    candidate.predictions.recipe === live.predictions.recipe &&
    candidate.predictions.facets.every(keepsScale) &&
    live.files.every(({ name }) => names.has(name))
  );
}

/** Why a version must be held, or undefined if it may go live. */
export function reasonToHold(candidate: Evidence, live?: Evidence & { version: number }): string | undefined {
  const baseline = againstBaseline(candidate);
  // A few dozen reviews seldom prove a lead, so proof is asked only where a proven model would be replaced.
  const needsProof = live && againstBaseline(live).verdict === 'better';
  if (verdictOn(needsProof ? baseline : { ...baseline, standardError: 0 }) !== 'better') {
    return (
      `It does not clearly beat the median baseline: its error is ${baseline.candidate.toFixed(3)} against ` +
      `${baseline.base.toFixed(3)}, over ${baseline.reviews} reviews. Check that the ratings belong to their texts, ` +
      'or add reviews.'
    );
  }
  if (!live || !isComparable(candidate, live)) return undefined;
  const shared = comparePredictions(live.predictions.facets, candidate.predictions.facets);
  if (shared.reviews < LEAST_SHARED_REVIEWS || shared.verdict !== 'worse') return undefined;
  return (
    `It is clearly worse than version ${live.version} on the ${shared.reviews} reviews that both saw: its error is ` +
    `${shared.candidate.toFixed(3)} against ${shared.base.toFixed(3)}. Check the files that changed.`
  );
}
