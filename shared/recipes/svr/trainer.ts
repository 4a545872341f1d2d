import { rowsWithClass } from '../../learn/examples.ts';
import type { FacetFindings, HeldOut, Term, Trainer } from '../recipe.ts';
import type { Regression } from '../regression.ts';
import { planRegression, trainRegression } from '../regression-training.ts';
import { requireRatings } from '../requirements.ts';
import { seedsOf } from '../seeds.ts';
import { extractTerms, fitSvr, lexiconOf, mergeTerms, type ShardMatrix, type TermMatrix } from './learning.ts';
import type { SvrParameters } from './rater.ts';
import { spellingOf } from './terms.ts';

interface Fit {
  model: Regression;
  heldOut: HeldOut;
}

/** Node, the tagger and the steps' own code. */
const BASE_BYTES = 250 * 2 ** 20;
const BYTES_PER_CHARACTER = 16;
const REPORTED_TERMS = 20;

function strongestTerms(terms: string[], weights: Float32Array): FacetFindings['terms'] {
  const strongest = (sign: number): Term[] =>
    Array.from(weights.keys())
      .filter((column) => sign * weights[column] > 0)
      .sort((a, b) => sign * (weights[b] - weights[a]))
      .slice(0, REPORTED_TERMS)
      .map((column) => ({ term: spellingOf(terms[column]), weight: weights[column] }));
  return { positive: strongest(1), negative: strongest(-1) };
}

/** "Multi-facet Rating of Product Reviews" (Baccianella, Esuli and Sebastiani, 2009). See docs/svr.md. */
export const trainer: Trainer<ShardMatrix, TermMatrix, Fit, SvrParameters> = {
  plan(task) {
    // Either may refuse the config, and should do so before the work.
    lexiconOf(task);
    seedsOf(task);
    requireRatings(task);
    return BASE_BYTES + BYTES_PER_CHARACTER * task.set.characters + planRegression(task.set, 'the svr recipe');
  },

  shardCharacters: 4_000_000,
  extract: extractTerms,
  prepare: mergeTerms,

  fit({ terms, counts }, facet, { set, config }) {
    const { points } = set.facets[facet].scale;
    const classes = set.ratings[facet];
    const all = { counts, columnCount: terms.length, rows: rowsWithClass(classes), classes, classCount: points.length };
    return trainRegression(all, set.foldKeys, points, (examples) => fitSvr(examples, terms, points, config.svr));
  },

  combine({ terms }, fits, task) {
    const keywords = seedsOf(task).map((seeds) => seeds.keywords);
    return {
      parameters: { terms, lexicon: lexiconOf(task), models: fits.map(({ model }) => model), keywords },
      facets: fits.map(({ model, heldOut }, facet) => ({
        heldOut,
        keywords: keywords[facet],
        terms: strongestTerms(terms, model.svm.weights),
      })),
    };
  },
};
