/** What a model's report says of one facet. */
import { FEWEST_RATINGS, measuredRatings, NOT_RATED, type TrainingSet } from '../dataset/training-set.ts';
import { errorsIn, measureFacet, type Outcomes, rounded } from '../evaluation/reporting.ts';
import { countRatings, sum } from '../learn/metrics.ts';
import { caveatOf } from '../model/caveat.ts';
import { decisionRule } from '../model/decision.ts';
import type { FacetReport } from '../model/report.ts';
import type { FacetFindings, HeldOut } from '../recipes/recipe.ts';
import { isOverall } from '../text/facet-names.ts';
import { countOf, inConfig } from '../wording.ts';

/** With fewer mentions than either of these, a facet's ratings are little more than the reviews' tone. */
const FEWEST_MENTIONS = 5;
const LEAST_MENTION_SHARE = 0.01;

/** Leaves out the reviews whose only rating is a correction. */
export function measuredPart(heldOut: HeldOut, measured: Int8Array): HeldOut {
  const { rows, scores, balancedScores, probabilities } = heldOut;
  const kept = (values: Float32Array): Float32Array => {
    const width = values.length / rows.length;
    return values.filter((_, at) => measured[rows[Math.floor(at / width)]] !== NOT_RATED);
  };
  if (!rows.some((row) => measured[row] === NOT_RATED)) return heldOut;
  return {
    rows: rows.filter((row) => measured[row] !== NOT_RATED),
    scores: kept(scores),
    balancedScores: balancedScores && kept(balancedScores),
    probabilities: probabilities && kept(probabilities),
  };
}

export function outcomesOf(heldOut: HeldOut, given: Int8Array, points: number[], counts: number[]): Outcomes {
  const decide = decisionRule(points, counts);
  const truths = Int8Array.from(heldOut.rows, (row) => given[row]);
  const [ratings, balancedRatings] = [false, true].map((balanced) =>
    truths.map((_, at) => decide(heldOut, at, balanced)),
  );
  return { truths, ratings, balancedRatings, probabilities: heldOut.probabilities };
}

function warningOf(name: string, mentions: number | undefined, reviews: number): string | undefined {
  if (mentions === undefined || isOverall(name)) return undefined;
  if (mentions >= Math.max(FEWEST_MENTIONS, LEAST_MENTION_SHARE * reviews)) return undefined;
  const mend = inConfig({ keywords: { add: { [name]: ['WORD'] } } });
  return `it is mentioned in only ${mentions} of ${countOf(reviews, 'review')}. Add the words that they use for it ${mend}`;
}

function sourceOf({ ratings }: TrainingSet, facet: number): FacetReport['learnedFrom'] {
  const hasAny = (given: Int8Array): boolean => given.some((rating) => rating !== NOT_RATED);
  if (hasAny(ratings[facet])) return 'ratings';
  return ratings.some(hasAny) ? 'other-ratings' : 'text';
}

export function reportFacet(
  set: TrainingSet,
  facet: number,
  { informed, mentions, keywords, terms }: FacetFindings,
  outcomes: Outcomes,
  counts: number[],
): FacetReport {
  const { name, scale } = set.facets[facet];
  const hasEnough = (count: number): boolean => count >= FEWEST_RATINGS;
  const truths = measuredRatings(set)[facet];
  const truthCounts = countRatings(truths, scale.points.length);
  const measures =
    hasEnough(sum(truthCounts)) && outcomes.truths.length > 0 ? measureFacet(scale, outcomes, truthCounts) : undefined;
  const judged = informed && measuredPart(informed, truths);
  const withRatings = judged && hasEnough(judged.rows.length) && outcomesOf(judged, truths, scale.points, counts);
  return {
    name,
    scale,
    reviews: outcomes.truths.length,
    ...measures,
    informed: withRatings ? errorsIn(withRatings, scale.points) : undefined,
    caveat: caveatOf(measures ?? {}),
    learnedFrom: sourceOf(set, facet),
    mentions: isOverall(name) ? undefined : mentions,
    warning: warningOf(name, mentions, set.size),
    keywords,
    terms: rounded(terms),
  };
}
