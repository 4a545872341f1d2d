/** Scores results against the reviewers' own ratings and annotators' labels, apart from the product's own metrics. */
import { mean } from '../../shared/learn/metrics.ts';
import type { FacetResult } from '../../shared/model/result.ts';
import type { Review } from '../data.ts';
import { median } from '../timing.ts';

/** A review's rating for a facet, by the review's place in the file. */
export type Guess = (row: number, facet: string) => number;
/** Each review's facets, or undefined if it was declined. */
export type Answers = (Record<string, FacetResult> | undefined)[];

export interface Sentence {
  text: string;
  /** By facet: `p`, `n` or `x` (neutral or mixed), after an `i` if the opinion is implicit. */
  labels: Record<string, string>;
}

const SIGNS = new Map(Object.entries({ p: 1, ip: 1, n: -1, in: -1, positive: 1, negative: -1 }));

export const facetsOf = (reviews: Review[]): string[] => [
  ...new Set(reviews.flatMap(({ ratings }) => Object.keys(ratings))),
];

export const withoutOverall = (reviews: Review[]): string[] => facetsOf(reviews).filter((facet) => facet !== 'overall');

/** Always answers each facet's median rating in `reviews`. */
function medianGuess(reviews: Review[]): Guess {
  const middles = new Map(
    facetsOf(reviews).map((facet) => [facet, median(reviews.flatMap(({ ratings }) => ratings[facet] ?? []))]),
  );
  return (_row, facet) => middles.get(facet) as number;
}

/** A declined review still counts, as the median rating. */
export function guessOf(reviews: Review[], answers: Answers): Guess {
  const fallback = medianGuess(reviews);
  return (row, facet) => (answers[row] ? answers[row][facet].rating : fallback(row, facet));
}

/** Mean absolute error over reviews (micro) and over true ratings (macro), where a half star joins the star above. */
export function facetErrors(reviews: Review[], guess: Guess, facet: string): { micro: number; macro: number } {
  const byStar = new Map<number, number[]>();
  for (const [row, { ratings }] of reviews.entries()) {
    if (ratings[facet] === undefined) continue;
    const star = Math.ceil(ratings[facet]);
    if (!byStar.has(star)) byStar.set(star, []);
    byStar.get(star)?.push(Math.abs(guess(row, facet) - ratings[facet]));
  }
  const groups = [...byStar.values()];
  return { micro: mean(groups.flat()), macro: mean(groups.map(mean)) };
}

export const meanError = (kind: 'micro' | 'macro', reviews: Review[], guess: Guess, facets: string[]): number =>
  mean(facets.map((facet) => facetErrors(reviews, guess, facet)[kind]));

/** Of a review's facets whose true ratings are 2 or more apart, how often the better is rated higher. A tie is half. */
export function contrast(reviews: Review[], guess: Guess): number {
  const credits: number[] = [];
  for (const [row, { ratings }] of reviews.entries()) {
    const facets = Object.keys(ratings).filter((facet) => facet !== 'overall');
    for (const better of facets) {
      for (const worse of facets.filter((facet) => ratings[better] - ratings[facet] >= 2)) {
        credits.push(0.5 + Math.sign(guess(row, better) - guess(row, worse)) / 2);
      }
    }
  }
  return mean(credits);
}

export function mentionF1(sentences: Sentence[], answers: Answers, facet: string): number {
  const labelled = sentences.map(({ labels }) => facet in labels);
  const found = answers.map((answer) => answer?.[facet].mentioned === true);
  const count = (flags: boolean[]): number => flags.filter(Boolean).length;
  return (2 * count(found.map((flag, row) => flag && labelled[row]))) / (count(found) + count(labelled));
}

/** The share of labelled complaints (-1) or praise (1) that is found and put on that side. */
export const sideFound = (sentences: Sentence[], answers: Answers, facets: string[], sign: number): number =>
  mean(
    sentences.flatMap(({ labels }, row) =>
      facets
        .filter((facet) => SIGNS.get(labels[facet]) === sign)
        .map((facet) => Number(Math.sign(answers[row]?.[facet].sentiment ?? 0) === sign)),
    ),
  );

export const stance = (sentences: Sentence[], answers: Answers, facets: string[]): number =>
  mean([-1, 1].map((sign) => sideFound(sentences, answers, facets, sign)));

/** The facets of a model that sentences are labelled with. Too few are labelled `business` to score it. */
export const labelledFacets = (facets: { name: string }[], sentences: Sentence[]): string[] =>
  facets
    .map(({ name }) => name)
    .filter((name) => name !== 'business' && sentences.some(({ labels }) => name in labels));
