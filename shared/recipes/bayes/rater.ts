import { TermCounter } from '../../learn/term-counter.ts';
import { hasLetter } from '../../text/has-letter.ts';
import type { Scanner } from '../../text/scanner.ts';
import { keywordRater } from '../keyword-rater.ts';
import type { CreateRater } from '../recipe.ts';
import type { Estimate } from '../row-estimator.ts';
import { type Classifier, estimatorOf } from './classifier.ts';
import { Columns } from './columns.ts';
import { allKeywords, type FacetKeywords, SentenceWeights, type Weighting } from './sentence-weights.ts';

export interface BayesParameters {
  words: string[];
  stem: boolean;
  weighting: Weighting;
  /** By facet. */
  keywords: FacetKeywords[];
  classifiers: Classifier[];
}

export const createRater: CreateRater<BayesParameters> = (parameters, context) => {
  const { facets, scanner: settings } = context;
  const { words, stem, weighting, keywords, classifiers } = parameters;
  const columns = new Columns(words, stem);
  const isWord = columns.names.map(hasLetter);
  const weights = new SentenceWeights(keywords, weighting, words.length, settings);
  const estimators = classifiers.map((classifier, facet) => estimatorOf(classifier, facets[facet].scale.points));
  // The facets weigh the same words differently, so they share one row, and each token's place in it.
  const counts = new TermCounter();
  const places: number[] = [];
  const count = (token: number, weight: number): void => {
    counts.values[places[token]] += weight;
  };

  function estimate(_text: string, scanner: Scanner): Estimate[] | undefined {
    let readable = false;
    counts.clear();
    for (let token = 0; token < scanner.tokenCount; token++) {
      const column = columns.at(scanner, token);
      places[token] = counts.add(column, 0);
      readable ||= isWord[column];
    }
    counts.endRow();
    if (!readable) return undefined;

    weights.read(scanner);
    return estimators.map((estimator, facet) => {
      counts.values.fill(0, 0, counts.starts[1]);
      weights.countWords(facet, count);
      return estimator(counts, 0);
    });
  }
  return keywordRater(estimate, words, keywords.map(allKeywords), context);
};
