/** The first stage's work on one fold. */
import { splitRows } from '../../learn/folds.ts';
import { scoreRow } from '../../learn/linear.ts';
import type { Design } from '../../learn/linear-fit.ts';
import { SCANNER_SETTINGS } from '../../text/scanner-settings.ts';
import type { Corpus } from '../corpus.ts';
import { bagFacetTexts, type FacetTargets, facetTextDesign, fitFacetTextModel } from './facet-text-model.ts';
import { changesOfFold, type KeywordChanges, type SeedMatches, withChanges } from './fold-keywords.ts';
import { InputReader, type ScoreReview } from './input-reader.ts';
import { inputWidth } from './inputs.ts';
import type { LinearModels } from './parameters.ts';
import { Parser } from './parser.ts';
import { fitReviewModel } from './review-model.ts';
import type { Targets } from './targets.ts';
import { openText, type TrainingText } from './training-text.ts';

/** What all the folds share. */
export interface FoldTask {
  text: TrainingText;
  folds: Uint8Array;
  targets: Targets;
  facetTargets: FacetTargets;
  levelMeans: number[];
  /** Two terms for each pair. */
  pairs: Int32Array;
  reviews: Design;
  /** As the seed keywords find them. */
  facetTexts: Design;
  matches: SeedMatches;
}

export interface FoldFit {
  models: LinearModels<Float32Array>;
  changes: KeywordChanges;
}

/** One fold's models, the rows that they were fitted on, and those that they have not seen. */
export interface Fold extends FoldFit {
  corpus: Corpus;
  targets: Targets;
  parser: Parser;
  /** For the row that `corpus` holds. */
  scoreReview: ScoreReview;
  fitted: Int32Array;
  heldOut: Int32Array;
}

/** A fit leans to the rows that it saw last. Each fold ends on other rows, so that their mean does not. */
function reorder(rows: Int32Array, fold: number): void {
  if (fold & 1) rows.reverse();
  if (fold & 2)
    for (const half of [rows.subarray(0, rows.length >> 1), rows.subarray(rows.length >> 1)]) half.reverse();
}

/** Fits the linear models on the other folds. */
export function fitFold(task: FoldTask, fold: number): Fold {
  const { text, targets, reviews, levelMeans } = task;
  const { words, corpus } = openText(text);
  const facetCount = targets.standard.length;
  const split = splitRows(task.folds, fold);
  const fitted = split.fitted.filter((row) => !Number.isNaN(targets.tone[row]));
  reorder(fitted, fold);
  const review = fitReviewModel(reviews, fitted, targets);
  const changes = changesOfFold(task.matches, words, review, targets, fitted);
  const parser = new Parser(words, withChanges(text.languages, changes), text.overall, SCANNER_SETTINGS);
  // The few clauses of a dropped keyword do the fit no harm, and are not worth reading every review again.
  const facetTexts = changes.learned.some((learned) => learned.length > 0)
    ? facetTextDesign(bagFacetTexts(corpus, parser, facetCount), reviews, words.learned, facetCount)
    : task.facetTexts;
  const facetText = fitFacetTextModel(facetTexts, task.facetTargets, fitted, facetCount);
  const scoreReview: ScoreReview = (model, scores) =>
    scoreRow(reviews.bags, corpus.row, reviews.lengths[corpus.row], model, model.outputs, scores);
  return { corpus, targets, parser, scoreReview, models: { review, facetText, levelMeans }, changes, ...split };
}

/** Also reads the fold's own reviews: `inputs` has a run for each of `heldOut`. */
export function fitAndReadFold(task: FoldTask, fold: number): FoldFit & { heldOut: Int32Array; inputs: Float32Array } {
  const { corpus, parser, scoreReview, models, changes, heldOut } = fitFold(task, fold);
  const facetCount = task.targets.standard.length;
  const width = inputWidth(facetCount);
  const reader = new InputReader(parser, scoreReview, models, facetCount);
  const inputs = new Float32Array(heldOut.length * width);
  for (let at = 0; at < heldOut.length; at++)
    inputs.set(reader.read(corpus.load(heldOut[at]), corpus.language), at * width);
  return { models, changes, heldOut, inputs };
}
