/** The second stage's inputs that come from the encoder. As with the others, what a name stands for must stay. */
import { type DenseRows, logistic, scoreDense } from '../../learn/dense.ts';
import { sum } from '../../learn/metrics.ts';
import type { FurtherInputs } from '../stacked/further-inputs.ts';
import { centred, type EncodedReview, facetVector, reviewVector } from './encoded-review.ts';
import type { Heads } from './parameters.ts';

// biome-ignore format: a line for each kind
const SHARED = [
  'meaningLevel0', 'meaningLevel1', 'meaningLevel2', 'meaningLevel3',
  'meaningPraise', 'meaningBlame', 'meaningFirst', 'meaningWorst', 'meaningAllScores',
];
const OWN = ['meaningResidual', 'meaningScore', 'meaningTextResidual', 'meaningMentions', 'meaningSentiment'];

export const blankInputs = (reviews: number, facetCount: number): FurtherInputs => ({
  shared: SHARED,
  own: OWN,
  leastDeviation: 0.05,
  values: new Float32Array(reviews * (SHARED.length + facetCount * OWN.length)),
});

/** What the heads make of a review. */
export interface Meaning {
  starts: ArrayLike<number>;
  /** By span, from -1 to 1. */
  sentiments: number[];
  /** By facet, then by span: the chance that it speaks of the facet. */
  chances: number[][];
  /** One run, as `blankInputs` lays it out. */
  inputs: number[];
}

/** By span. */
export const chancesOf = (head: Float32Array, spans: DenseRows): number[] =>
  Array.from({ length: spans.values.length / spans.width }, (_, span) => logistic(scoreDense(head, spans, span)));

export function meaningOf({ starts, vectors }: EncodedReview, centre: Float32Array, heads: Heads): Meaning {
  const spans = centred(vectors, centre);
  const whole = reviewVector(spans, starts);
  const sentiments = chancesOf(heads.sentiment[0], spans).map((chance) => 2 * chance - 1);
  const chances = heads.mentions.map((head) => chancesOf(head, spans));
  const own = chances.map((weights, facet) => {
    const vector = facetVector(spans, weights);
    const [score, residual] = heads.facet.map((head) => scoreDense(head, vector, 0));
    const mentions = sum(weights);
    const sentiment = sum(weights.map((weight, span) => weight * sentiments[span])) / (mentions + 0.5);
    return [scoreDense(heads.residuals[facet], whole, 0), score, residual, mentions / (mentions + 1), sentiment];
  });
  const share = (sign: number): number =>
    sum(sentiments.map((sentiment) => Math.max(0, sign * sentiment))) / (sentiments.length + 1);
  const shared = [
    ...heads.levels.map((head) => scoreDense(head, whole, 0)),
    share(1),
    share(-1),
    sentiments[0] ?? 0,
    sentiments.reduce((worst, sentiment) => Math.min(worst, sentiment), 0),
    sum(own.map(([, score]) => score)),
  ];
  return { starts, sentiments, chances, inputs: [...shared, ...own.flat()] };
}
