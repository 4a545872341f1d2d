import { assignFolds, splitRows } from '../../learn/folds.ts';
import { addShare, blankModel, type LinearModel, quantise } from '../../learn/linear.ts';
import { meanOf } from '../../learn/linear-fit.ts';
import type { OrdinalModel } from '../../learn/ordinal.ts';
import { overallFacets } from '../../text/facet-names.ts';
import { SCANNER_SETTINGS } from '../../text/scanner-settings.ts';
import { Corpus, type ScannedShard } from '../corpus.ts';
import type { TrainingTask } from '../recipe.ts';
import { seedsOf } from '../seeds.ts';
import { type FacetTexts, fitFacetTextModel, readFacetTexts } from './facet-text-model.ts';
import { FoldKeywords, type Keywords } from './fold-keywords.ts';
import { InputReader } from './input-reader.ts';
import { inputWidth } from './inputs.ts';
import { languageRules } from './language-rules.ts';
import type { FirstStage } from './parameters.ts';
import { Parser } from './parser.ts';
import { priorShifts } from './prior.ts';
import { fitReviewModel, reviewDesign } from './review-model.ts';
import { targetsOf } from './targets.ts';
import { trainTone } from './tone.ts';
import { choosePairs, chooseWords } from './vocabulary.ts';

const FOLDS = 4;

export interface Prepared {
  firstStage: FirstStage;
  /** The second stage's inputs for every review, from the models of the folds that do not hold it. */
  inputs: Float32Array;
  folds: Uint8Array;
  tone: OrdinalModel;
  /** By facet, the stars by which its usual rating is expected to differ from the others'. */
  shifts: number[];
}

type Fitted = LinearModel<Float32Array>;

/** A fit leans to the rows that it saw last. Each fold ends on other rows, so that their mean does not. */
function reorder(rows: Int32Array, fold: number): void {
  if (fold & 1) rows.reverse();
  if (fold & 2)
    for (const half of [rows.subarray(0, rows.length >> 1), rows.subarray(rows.length >> 1)]) half.reverse();
}

/** Adds one fold's share to the mean of the folds' models. */
function averaged(mean: Fitted | undefined, model: Fitted): Fitted {
  const total = mean ?? blankModel(model, model.outputs);
  addShare(total, 1 / FOLDS, model);
  return total;
}

/**
 * Fits the linear models once for each fold, on the other folds. The mean of those fits is what rates new reviews:
 * it is as accurate as one more fit on everything, and costs nothing.
 */
export function trainFirstStage(shards: ScannedShard[], task: TrainingTask): Prepared {
  const { set } = task;
  const facetCount = set.facets.length;
  const overall = overallFacets(set.facets);
  const codes = set.languages.length > 0 ? set.languages : ['en'];
  const words = chooseWords(shards, codes);
  const corpus = new Corpus(shards, words.vocabulary, set.rowLanguages);
  const seeds = codes.map((code) => seedsOf(task, code));
  const languages = codes.map((code) => languageRules(code, words.vocabulary, []));
  const rulesWith = (keywords: Keywords) => languages.map((rules, at) => ({ ...rules, keywords: keywords[at] }));
  const parserOf = (keywords: Keywords): Parser => new Parser(words, rulesWith(keywords), overall, SCANNER_SETTINGS);
  const targets = targetsOf(set);
  const keywords = new FoldKeywords(
    set.facets.map(({ name }) => name),
    seeds,
    corpus,
    words,
    targets,
    parserOf,
  );
  let parser = keywords.seeded;
  const pairs = choosePairs(corpus, parser, set.characters);
  const design = reviewDesign(corpus, parser, pairs);
  const folds = assignFolds(set.foldKeys, FOLDS);

  const width = inputWidth(facetCount);
  const inputs = new Float32Array(corpus.size * width);
  const levelMeans = targets.levels.map((level) => meanOf(level, splitRows(folds, FOLDS).fitted));
  let [review, facetText]: (Fitted | undefined)[] = [];
  let texts: FacetTexts = readFacetTexts(corpus, parser, design.norm.idf, targets, keywords.pruner);
  for (let fold = 0; fold < FOLDS; fold++) {
    const split = splitRows(folds, fold);
    const fitted = split.fitted.filter((row) => !Number.isNaN(targets.tone[row]));
    reorder(fitted, fold);
    const reviewModel = fitReviewModel(design, fitted, targets);
    const own = keywords.parserOfFold(reviewModel, fitted);
    if (own !== parser) texts = readFacetTexts(corpus, own, design.norm.idf, targets);
    parser = own;
    const models = { review: reviewModel, facetText: fitFacetTextModel(texts, fitted, facetCount), levelMeans };
    const reader = new InputReader(parser, pairs, models, facetCount);
    for (const row of split.heldOut) inputs.set(reader.read(corpus.load(row), corpus.language), row * width);
    review = averaged(review, models.review);
    facetText = averaged(facetText, models.facetText);
  }
  const firstStage = {
    words: words.vocabulary.words.join(' '),
    wordHashes: words.vocabulary.hashes.pairs(),
    learnedWords: words.learned,
    pairs: pairs.pairs(),
    languages: rulesWith(keywords.agreed()),
    overall,
    levelMeans,
    review: quantise(review as Fitted),
    facetText: quantise(facetText as Fitted),
  };
  return {
    firstStage,
    inputs,
    folds,
    tone: trainTone(inputs, folds, set, overall),
    shifts: priorShifts(inputs, facetCount),
  };
}
