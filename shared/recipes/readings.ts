import type { Facet } from '../reviews/facet.ts';
import type { Clauses } from '../text/clauses.ts';
import type { Scanner } from '../text/scanner.ts';
import type { Passage, Readings } from './recipe.ts';

/** How well a clause speaks of a facet, from -1 to 1. */
export type ClauseSentiment = (facet: number, clause: number) => number;

export function blankReadings(reviewCount: number, facets: Facet[]): Readings {
  return {
    understood: new Uint8Array(reviewCount),
    informedBy: new Int32Array(reviewCount),
    facets: facets.map(() => ({
      scores: new Float32Array(reviewCount),
      sentiments: new Float32Array(reviewCount),
      passages: [],
    })),
  };
}

/** The mean sentiment of a facet's clauses, each weighted by its strength. NaN if it has none. */
export function facetSentiment(clauses: Clauses, facet: number, sentimentOf: ClauseSentiment): number {
  let total = 0;
  let weights = 0;
  for (let clause = 0; clause < clauses.count; clause++) {
    if (!clauses.speaksOf(clause, facet)) continue;
    const sentiment = sentimentOf(facet, clause);
    const weight = 1 + Math.abs(sentiment);
    total += weight * sentiment;
    weights += weight;
  }
  return total / weights;
}

/** Up to `count` of a facet's clauses: those with the strongest sentiment, either way, first. */
export function choosePassages(
  scanner: Scanner,
  clauses: Clauses,
  facet: number,
  count: number,
  sentimentOf: ClauseSentiment,
): Passage[] {
  const passages: Passage[] = [];
  for (let clause = 0; clause < clauses.count; clause++) {
    if (!clauses.speaksOf(clause, facet)) continue;
    const sentiment = sentimentOf(facet, clause);
    let place = passages.length;
    while (place > 0 && Math.abs(passages[place - 1].sentiment) < Math.abs(sentiment)) place--;
    if (place === count) continue;
    for (let at = Math.min(passages.length, count - 1); at > place; at--) passages[at] = passages[at - 1];
    const { start, end } = scanner.span(clauses.starts[clause], clauses.starts[clause + 1]);
    passages[place] = { start, end, sentiment };
  }
  return passages;
}
