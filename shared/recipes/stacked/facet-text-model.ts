import { type BagRows, Bags } from '../../learn/bags.ts';
import type { LinearModel } from '../../learn/linear.ts';
import { type Design, designOf, fitLinear, stepScalesOf } from '../../learn/linear-fit.ts';
import type { Corpus } from '../corpus.ts';
import { addFacetText, ownColumns } from './facet-text.ts';
import type { KeywordUses } from './keyword-pruning.ts';
import type { Parser } from './parser.ts';
import type { Targets } from './targets.ts';
import { termLayout } from './terms.ts';

// The model of a facet's text: one model for all facets, with a row for each review and facet. Its outputs are the
// facet's standardised rating and its residual.

const RATING_PENALTY = 2;
const RESIDUAL_PENALTY = 4;
/** A facet's text is often a few words, and a few words say less than many. */
const NORM_SLACK = 0.3;

/** By row of the model. */
export interface FacetTargets {
  standard: Float32Array;
  residuals: Float32Array;
}

export function facetTargetsOf(targets: Targets): FacetTargets {
  const [size, facetCount] = [targets.tone.length, targets.standard.length];
  const [standard, residuals] = [0, 1].map(() => new Float32Array(size * facetCount));
  for (let row = 0; row < size; row++) {
    for (let facet = 0; facet < facetCount; facet++) {
      // Where the facet is not rated, the review's other ratings teach what its words mean.
      const own = targets.standard[facet][row];
      standard[row * facetCount + facet] = Number.isNaN(own) ? targets.tone[row] : own;
      residuals[row * facetCount + facet] = targets.residuals[facet][row];
    }
  }
  return { standard, residuals };
}

/** Each facet's text in each review, by the parser's keywords. `uses` is shown each review on the way. */
export function bagFacetTexts(corpus: Corpus, parser: Parser, facetCount: number, uses?: KeywordUses): BagRows {
  const bags = new Bags(ownColumns(parser.terms.layout, facetCount), corpus.size * facetCount);
  for (let row = 0; row < corpus.size; row++) {
    parser.read(corpus.load(row), corpus.language);
    uses?.add(row, corpus, parser);
    for (let facet = 0; facet < facetCount; facet++) addFacetText(parser.terms, parser.clauses, facet, bags);
  }
  return bags.rows();
}

/** Each term has the idf weight that it has in the whole reviews. */
export function facetTextDesign(bags: BagRows, reviews: Design, learnedWords: number, facetCount: number): Design {
  const layout = termLayout(learnedWords);
  const idf = new Float32Array(ownColumns(layout, facetCount));
  idf.set(reviews.norm.idf.subarray(0, layout.pairs));
  for (let facet = 0; facet < facetCount; facet++) idf.copyWithin(ownColumns(layout, facet), 0, layout.common);
  return designOf(bags, idf, NORM_SLACK);
}

export function fitFacetTextModel(
  design: Design,
  { standard, residuals }: FacetTargets,
  reviews: Int32Array,
  facetCount: number,
): LinearModel<Float32Array> {
  const { starts } = design.bags;
  const taught = new Int32Array(reviews.length * facetCount);
  let count = 0;
  for (const review of reviews) {
    for (let row = review * facetCount; row < (review + 1) * facetCount; row++) {
      if (starts[row + 1] > starts[row] && !Number.isNaN(standard[row])) taught[count++] = row;
    }
  }
  const rows = taught.subarray(0, count);
  const outputs = [
    { targets: standard, penalty: RATING_PENALTY, hinged: false },
    { targets: residuals, penalty: RESIDUAL_PENALTY, hinged: false },
  ];
  return fitLinear(design, rows, outputs, stepScalesOf(design, rows, standard));
}
