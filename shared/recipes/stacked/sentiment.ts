import { ensureCapacity } from '../../learn/capacity.ts';
import { mean } from '../../learn/metrics.ts';
import type { Clauses } from '../../text/clauses.ts';
import { UNKNOWN } from '../../text/pair-table.ts';
import { ownColumns } from './facet-text.ts';
import { toneOf } from './inputs.ts';
import { sumNearKeywords } from './near-keywords.ts';
import type { FirstStage } from './parameters.ts';
import type { Terms } from './terms.ts';

// The shares were chosen on training reviews that speak of a facet in one clause, for agreement with its stars.
const FACET_TEXT_SHARE = 0.32;
const REVIEW_SHARE = 0.1;
const VALENCE_SHARE = 0.9;
const CENTRE_SHARE = 0.2;
/** How much a word counts wherever it stands in the clause, and how much more if it is next to a keyword. */
const ANYWHERE = 0.6;
const NEAR = 0.8;
const LENGTH_SLACK = 4;

/** Gives the function for how well a clause, of the review that was last read, speaks of a facet: from -1 to 1. */
export function clauseSentiment(
  reader: Terms,
  clauses: Clauses,
  { review, facetText, levelMeans }: FirstStage,
): (facet: number, clause: number) => number {
  const { weights, outputs } = facetText;
  const { layout } = reader;
  // The models score a text against the mean rating, and sentiment is against the middle of the scale.
  const centre = CENTRE_SHARE * mean(levelMeans);
  const facetShare = FACET_TEXT_SHARE * facetText.gain;
  const reviewShare = REVIEW_SHARE * review.gain;
  let values = new Float32Array(0);
  return (facet, clause) => {
    const { terms, valences } = reader;
    const own = ownColumns(layout, facet);
    const start = clauses.starts[clause];
    const end = clauses.starts[clause + 1];
    values = ensureCapacity(values, end);
    let total = 0;
    for (let token = start; token < end; token++) {
      const term = terms[token];
      let value = VALENCE_SHARE * valences[token];
      if (term !== UNKNOWN) {
        value += facetShare * weights[term * outputs] + reviewShare * toneOf(review, term);
        if (term < layout.common) value += facetShare * weights[(own + term) * outputs];
      }
      values[token] = value;
      total += value;
    }
    const hasKeyword = (clauses.facets[clause] & (1 << facet)) !== 0;
    const focused = hasKeyword ? ANYWHERE * total + NEAR * sumNearKeywords(values, clauses, clause, facet) : total;
    return Math.tanh(centre + focused / Math.sqrt(end - start + LENGTH_SLACK));
  };
}
