import { ensureCapacity } from '../../learn/capacity.ts';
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
/** Praise is nearly always explicit, so a clause with no opinion in it is likelier to be a complaint. */
const CENTRE = -0.04;
/** How much a word counts wherever it stands in the clause, and how much more if it is next to a keyword. */
const ANYWHERE = 0.6;
const NEAR = 0.8;
const LENGTH_SLACK = 4;

/**
 * How well a clause speaks of a facet, from -1 to 1: tanh(CENTRE + Σ v / √(tokens + LENGTH_SLACK)), where each word's
 * value v is its valence plus its weights in the two linear models. The rest of the review has no part in it.
 */
export class ClauseSentiments {
  private readonly parser: Parser;
  private readonly facetText: LinearModels['facetText'];
  /** By term plus one: the weights that all facets share. */
  private readonly polarities: Float32Array;
  /** By token, and their sums by clause. */
  private values = new Float32Array(0);
  private totals = new Float32Array(0);
  /** By clause. */
  private sentiments = new Float64Array(0);

  constructor(parser: Parser, { review, facetText }: LinearModels) {
    this.parser = parser;
    this.facetText = facetText;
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
    this.sentiments = ensureCapacity(this.sentiments, clauseCount);
    const { values, totals, polarities } = this;
    for (let clause = 0; clause < clauseCount; clause++) {
      let total = 0;
      for (let token = starts[clause], end = starts[clause + 1]; token < end; token++) {
        values[token] = VALENCE_SHARE * valences[token] + polarities[terms[token] + 1];
        total += values[token];
      }
      totals[clause] = total;
      this.sentiments[clause] = this.squash(totals[clause], clause);
    }
  }

  /** Of the clause as a whole. */
  general(clause: number): number {
    return this.sentiments[clause];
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
    return this.squash(ANYWHERE * this.totals[clause] + FACET_TEXT_SHARE * gain * own + NEAR * near, clause);
  };

  private squash(total: number, clause: number): number {
    const { starts } = this.parser.clauses;
    return Math.tanh(CENTRE + total / Math.sqrt(starts[clause + 1] - starts[clause] + LENGTH_SLACK));
  }
}
