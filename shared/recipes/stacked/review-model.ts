import { Bags } from '../../learn/bags.ts';
import type { LinearModel } from '../../learn/linear.ts';
import { type Design, designOf, fitLinear, stepScalesOf } from '../../learn/linear-fit.ts';
import { PairTable } from '../../text/pair-table.ts';
import type { Corpus } from '../corpus.ts';
import type { Parser } from './parser.ts';
import type { Targets } from './targets.ts';
import { openText, type TrainingText } from './training-text.ts';
import { choosePairs } from './vocabulary.ts';

// The model of the whole review. Its outputs are the levels, then each facet's residual.

const LEVEL_PENALTY = 0.8;
const RESIDUAL_PENALTY = 4;
/** A word's idf weight grows by this much for each point of valence, either way. */
const VALENCE_WEIGHT = 0.3;
const NORM_SLACK = 0.1;

/** Each review as a bag of terms, weighted by idf = (1 + ln((reviews + 1) / (those with it + 1))) · (1 + VALENCE_WEIGHT · |valence|). */
function reviewDesign(corpus: Corpus, parser: Parser, pairs: PairTable): Design {
  const { layout } = parser.terms;
  const bags = new Bags(layout.pairs + pairs.size, corpus.size);
  for (let row = 0; row < corpus.size; row++) {
    parser.readTerms(corpus.load(row), corpus.language).addReview(corpus, pairs, bags);
  }
  const idf = new Float32Array(layout.pairs + pairs.size);
  const { columns } = bags;
  for (let at = 0, end = bags.starts[corpus.size]; at < end; at++) idf[columns[at]]++;
  for (let term = 0; term < idf.length; term++) {
    const valence = term < layout.opening ? Math.abs(parser.languages[0].valences[term >> 1]) : 0;
    idf[term] = (1 + Math.log((corpus.size + 1) / (idf[term] + 1))) * (1 + VALENCE_WEIGHT * valence);
  }
  idf.copyWithin(layout.opening, 0, layout.common);
  return designOf(bags.rows(), idf, NORM_SLACK);
}

/** Chooses the pairs of terms, and reads every review with them. `characters` is the length of all the texts. */
export function bagReviews(text: TrainingText, characters: number): { pairs: Int32Array; design: Design } {
  const { corpus, parser } = openText(text);
  const pairs = choosePairs(corpus, parser, characters);
  return { pairs, design: reviewDesign(corpus, parser, PairTable.of(pairs)) };
}

export function fitReviewModel(
  design: Design,
  rows: Int32Array,
  { levels, residuals, tone }: Targets,
): LinearModel<Float32Array> {
  const outputs = [
    ...levels.map((targets) => ({ targets, penalty: LEVEL_PENALTY, hinged: true })),
    ...residuals.map((targets) => ({ targets, penalty: RESIDUAL_PENALTY, hinged: false })),
  ];
  return fitLinear(design, rows, outputs, stepScalesOf(design, rows, tone));
}
