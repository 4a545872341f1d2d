import { ensureCapacity } from '../../learn/capacity.ts';
import { mean } from '../../learn/metrics.ts';
import { UNKNOWN } from '../../text/pair-table.ts';
import { ownColumns } from './facet-text.ts';
import { toneOf } from './inputs.ts';
import { sumNearKeywords } from './near-keywords.ts';
import type { LinearModels } from './parameters.ts';
import type { Parser } from './parser.ts';

// The shares were chosen on training reviews, for agreement with each facet's stars.
const FACET_TEXT_SHARE = 0.32;
const REVIEW_SHARE = 0.1;
const VALENCE_SHARE = 0.9;
const CENTRE_SHARE = 0.2;
const BIAS = 0;
const NEG = 1;
const OWN = 1;
/** How much a word counts wherever it stands in the clause, and how much more if it is next to a keyword. */
const ANYWHERE = 0.6;
const NEAR = 0.8;
const LENGTH_SLACK = 4;

/**
 * How well a clause speaks of a facet, from -1 to 1: tanh(centre + Σ v / √(tokens + LENGTH_SLACK)), where each word's
 * value v is its valence plus its weights in the two linear models. The rest of the review has no part in it.
 */
export class ClauseSentiments {
  private readonly parser: Parser;
  private readonly facetText: LinearModels['facetText'];
  /** The models score a text against the mean rating, and sentiment is against the middle of the scale. */
  private readonly centre: number;
  /** By term plus one: the weights that all facets share. */
  private readonly polarities: Float32Array;
  /** By token, and their sums by clause. */
  private values = new Float32Array(0);
  private totals = new Float32Array(0);

  constructor(parser: Parser, { review, facetText, levelMeans }: LinearModels) {
    this.parser = parser;
    this.facetText = facetText;
    this.centre = CENTRE_SHARE * mean(levelMeans) + BIAS;
    const { weights, outputs, gain } = facetText;
    const polarities = new Float32Array(parser.terms.layout.opening + 1);
    for (let term = 0; term + 1 < polarities.length; term++)
      polarities[term + 1] =
        FACET_TEXT_SHARE * gain * weights[term * outputs] + REVIEW_SHARE * review.gain * toneOf(review, term);
    this.polarities = polarities;
  }

  /** Takes in the review that the parser last read. */
  read(): void {
    const { terms, valences, count } = this.parser.terms;
    const { starts, count: clauseCount } = this.parser.clauses;
    this.values = ensureCapacity(this.values, count);
    this.totals = ensureCapacity(this.totals, clauseCount);
    const { values, totals, polarities } = this;
    for (let clause = 0; clause < clauseCount; clause++) {
      let total = 0;
      for (let token = starts[clause], end = starts[clause + 1]; token < end; token++) {
        values[token] =
          VALENCE_SHARE * valences[token] * (valences[token] < 0 ? NEG : 1) + polarities[terms[token] + 1];
        total += values[token];
      }
      totals[clause] = total;
    }
  }

  /** Of the clause as a whole. */
  general(clause: number): number {
    return this.squash(this.totals[clause], clause);
  }

  readonly towards = (facet: number, clause: number): number => {
    const { clauses } = this.parser;
    if ((clauses.facets[clause] & (1 << facet)) === 0) return this.general(clause);
    const { terms, layout } = this.parser.terms;
    const { weights, outputs, gain } = this.facetText;
    const firstOwn = ownColumns(layout, facet);
    let own = 0;
    for (let token = clauses.starts[clause], end = clauses.starts[clause + 1]; token < end; token++)
      if (terms[token] !== UNKNOWN && terms[token] < layout.common) own += weights[(firstOwn + terms[token]) * outputs];
    const near = sumNearKeywords(this.values, clauses, clause, facet);
    return this.squash(ANYWHERE * this.totals[clause] + OWN * FACET_TEXT_SHARE * gain * own + NEAR * near, clause);
  };

  private squash(total: number, clause: number): number {
    const { starts } = this.parser.clauses;
    return Math.tanh(this.centre + total / Math.sqrt(starts[clause + 1] - starts[clause] + LENGTH_SLACK));
  }
}
