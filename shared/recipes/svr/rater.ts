import { TermCounter } from '../../learn/term-counter.ts';
import { hasLetter } from '../../text/has-letter.ts';
import type { OpinionLexicon } from '../../text/opinion-lexicon.ts';
import { keywordRater } from '../keyword-rater.ts';
import type { CreateRater } from '../recipe.ts';
import { type Regression, regressionEstimator } from '../regression.ts';
import type { Estimate } from '../row-estimator.ts';
import { levelOf, termsOf, WORD } from './terms.ts';

export interface SvrParameters {
  /** By column. */
  terms: string[];
  lexicon: OpinionLexicon;
  /** By facet, as are `keywords`, which serve only for mentions and evidence. */
  models: Regression[];
  keywords: string[][];
}

export const createRater: CreateRater<SvrParameters> = ({ terms, lexicon, models, keywords }, context) => {
  const { facets } = context;
  const columns = new Map(terms.map((term, column) => [term, column]));
  const tags = new Map(lexicon);
  const estimators = models.map((model, facet) => regressionEstimator(model, facets[facet].scale.points));
  const counts = new TermCounter();

  function estimate(text: string): Estimate[] | undefined {
    let readable = false;
    counts.clear();
    for (const term of termsOf(text, tags)) {
      const column = columns.get(term);
      if (column === undefined) continue;
      counts.add(column, 1);
      readable ||= hasLetter(term);
    }
    counts.endRow();
    return readable ? estimators.map((estimator) => estimator(counts, 0)) : undefined;
  }
  return keywordRater(
    estimate,
    terms.filter((term) => levelOf(term) === WORD),
    keywords,
    context,
  );
};
