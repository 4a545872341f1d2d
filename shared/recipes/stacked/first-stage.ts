import type { TrainingSet } from '../../dataset/training-set.ts';
import { assignFolds, splitRows } from '../../learn/folds.ts';
import { addShare, blankModel, type LinearModel, quantise } from '../../learn/linear.ts';
import { meanOf } from '../../learn/linear-fit.ts';
import type { OrdinalModel } from '../../learn/ordinal.ts';
import { overallFacets } from '../../text/facet-names.ts';
import type { PairTable } from '../../text/pair-table.ts';
import { SCANNER_SETTINGS } from '../../text/scanner-settings.ts';
import { Corpus, type ScannedShard } from '../corpus.ts';
import type { TrainingTask } from '../recipe.ts';
import { seedsOf } from '../seeds.ts';
import { type FacetTexts, fitFacetTextModel, readFacetTexts } from './facet-text-model.ts';
import { FoldKeywords, type Keywords } from './fold-keywords.ts';
import { type FurtherInputs, NO_FURTHER_INPUTS } from './further-inputs.ts';
import { InputReader } from './input-reader.ts';
import { inputWidth } from './inputs.ts';
import { languageRules } from './language-rules.ts';
import type { FirstStage, LinearModels } from './parameters.ts';
import { Parser } from './parser.ts';
import { priorShifts } from './prior.ts';
import { fitReviewModel, reviewDesign } from './review-model.ts';
import { type Targets, targetsOf } from './targets.ts';
import { trainTone } from './tone.ts';
import { choosePairs, chooseWords } from './vocabulary.ts';

const FOLDS = 4;

export interface Prepared {
  firstStage: FirstStage;
  /** The second stage's inputs for every review, from the models of the folds that do not hold it. */
  inputs: Float32Array;
  further: FurtherInputs;
  folds: Uint8Array;
  tone: OrdinalModel;
  /** By facet, the stars by which its usual rating is expected to differ from the others'. */
  shifts: number[];
}

/** One fold's models, the rows that they were fitted on, and those that they have not seen. */
export interface Fold {
  corpus: Corpus;
  targets: Targets;
  parser: Parser;
  pairs: PairTable;
  models: LinearModels;
  fitted: Int32Array;
  heldOut: Int32Array;
}

type Folded = Pick<Prepared, 'firstStage' | 'folds'>;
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
 * it is as accurate as one more fit on everything, and costs nothing. The vocabulary has room for `moreLanguages`.
 */
export function fitFolds(
  shards: ScannedShard[],
  task: TrainingTask,
  readFold: (fold: Fold) => void,
  moreLanguages: string[] = [],
): Folded {
  const { set } = task;
  const facetCount = set.facets.length;
  const overall = overallFacets(set.facets);
  const codes = set.languages.length > 0 ? set.languages : ['en'];
  const words = chooseWords(shards, [...codes, ...moreLanguages]);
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
    readFold({ corpus, targets, parser, pairs, models, ...split });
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
  return { firstStage, folds };
}

/** Completes the inputs. */
export function prepareSecondStage(
  folded: Folded,
  inputs: Float32Array,
  set: TrainingSet,
  further: FurtherInputs,
): Prepared {
  const tone = trainTone(inputs, further, folded.folds, set, folded.firstStage.overall);
  return { ...folded, inputs, further, tone, shifts: priorShifts(inputs, set.facets.length) };
}

export function trainFirstStage(shards: ScannedShard[], task: TrainingTask): Prepared {
  const { set } = task;
  const width = inputWidth(set.facets.length);
  const inputs = new Float32Array(set.size * width);
  const folded = fitFolds(shards, task, ({ corpus, parser, pairs, models, heldOut }) => {
    const reader = new InputReader(parser, pairs, models, set.facets.length);
    for (const row of heldOut) inputs.set(reader.read(corpus.load(row), corpus.language), row * width);
  });
  return prepareSecondStage(folded, inputs, set, NO_FURTHER_INPUTS);
}
