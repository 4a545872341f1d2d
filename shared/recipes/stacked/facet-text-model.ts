import { Bags } from '../../learn/bags.ts';
import type { LinearModel } from '../../learn/linear.ts';
import { type Design, designOf, fitLinear, stepScalesOf } from '../../learn/linear-fit.ts';
import type { Corpus } from '../corpus.ts';
import { addFacetText, ownColumns } from './facet-text.ts';
import type { KeywordPruner } from './keyword-pruning.ts';
import type { Parser } from './parser.ts';
import type { Targets } from './targets.ts';

// The model of a facet's text: one model for all facets, with a row for each review and facet. Its outputs are the
// facet's standardised rating and its residual.

const RATING_PENALTY = 2;
const RESIDUAL_PENALTY = 4;
/** A facet's text is often a few words, and a few words say less than many. */
const NORM_SLACK = 0.3;

/** What one set of keywords makes of the training reviews. */
export interface FacetTexts {
  design: Design;
  standard: Float32Array;
  residuals: Float32Array;
}

export function readFacetTexts(
  corpus: Corpus,
  parser: Parser,
  termIdf: Float32Array,
  targets: Targets,
  pruner?: KeywordPruner,
): FacetTexts {
  const { layout } = parser.terms;
  const facetCount = targets.standard.length;
  const idf = new Float32Array(ownColumns(layout, facetCount));
  idf.set(termIdf.subarray(0, layout.pairs));
  for (let facet = 0; facet < facetCount; facet++) idf.copyWithin(ownColumns(layout, facet), 0, layout.common);

  const bags = new Bags(idf.length, corpus.size * facetCount);
  const [standard, residuals] = [0, 1].map(() => new Float32Array(corpus.size * facetCount));
  for (let row = 0; row < corpus.size; row++) {
    parser.read(corpus.load(row), corpus.language);
    pruner?.add(row, corpus, parser);
    for (let facet = 0; facet < facetCount; facet++) {
      // Where the facet is not rated, the review's other ratings teach what its words mean.
      const own = targets.standard[facet][row];
      standard[bags.rowCount] = Number.isNaN(own) ? targets.tone[row] : own;
      residuals[bags.rowCount] = targets.residuals[facet][row];
      addFacetText(parser.terms, parser.clauses, facet, bags);
    }
  }
  return { design: designOf(bags, idf, NORM_SLACK), standard, residuals };
}

export function fitFacetTextModel(
  { design, standard, residuals }: FacetTexts,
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
