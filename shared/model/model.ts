import { readFile } from 'node:fs/promises';
import type { RecipeName } from '../config/recipe-settings.ts';
import { FacetrateError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { loadRater } from '../recipes/raters.ts';
import type { Estimate, Rater } from '../recipes/recipe.ts';
import type { Facet } from '../reviews/facet.ts';
import { findForeign, languageName } from '../text/language.ts';
import { type Decide, decisionRule } from './decision.ts';
import { decodeModel, type ModelContents } from './model-file.ts';
import type { Report } from './report.ts';
import type { FacetResult, Result, ReviewId } from './result.ts';

/** Probabilities are given in steps of one over this. */
export const PROBABILITY_STEPS = 10_000;
/** And so are scores and sentiments. */
const SCORE_STEPS = 1_000;

export interface Review {
  id?: ReviewId;
  text: string;
}

export interface RateOptions {
  /** Rate as if every point of the scale were equally common, which suits macro MAE. */
  balanced?: boolean;
  /** The most passages to give for each facet. Default 0. */
  evidence?: number;
}

const declined = (id: ReviewId | undefined, code: string, message: string): Result =>
  id === undefined ? { error: { code, message } } : { id, error: { code, message } };

/** Rounds the running total, so that the rounded probabilities still sum to one. */
function roundedProbabilities(probabilities: Float64Array): number[] {
  const rounded = new Array<number>(probabilities.length);
  let total = 0;
  let given = 0;
  for (let point = 0; point < probabilities.length; point++) {
    total += probabilities[point];
    const steps = (total * PROBABILITY_STEPS + 0.5) | 0;
    rounded[point] = (steps - given) / PROBABILITY_STEPS;
    given = steps;
  }
  return rounded;
}

/** A trained model, of any recipe. */
export class Model {
  readonly recipe: RecipeName;
  readonly facets: Facet[];
  /** An ISO 639-1 code. Reviews in another language are declined. */
  readonly language: string | undefined;
  readonly report: Report;
  /** How often each facet's points were given in training. */
  readonly ratingCounts: number[][];
  /** The size of its file. */
  readonly byteLength: number;
  private readonly rater: Rater;
  private readonly rules: Decide[];
  /** Copied for each result: quicker than adding keys, and right for a facet named "__proto__". */
  private readonly blankFacets: Record<string, FacetResult | null>;

  constructor(contents: ModelContents, rater: Rater, byteLength: number) {
    this.recipe = contents.recipe;
    this.facets = contents.facets;
    this.language = contents.language;
    this.report = contents.report;
    this.ratingCounts = contents.ratingCounts;
    this.byteLength = byteLength;
    this.rater = rater;
    this.rules = this.facets.map(({ scale }, facet) => decisionRule(scale.points, this.ratingCounts[facet]));
    this.blankFacets = Object.fromEntries(this.facets.map(({ name }) => [name, null]));
  }

  /** One result for each review, in order. A text that the model cannot read gets an error in its place. */
  async rate(reviews: readonly Review[], { balanced = false, evidence = 0 }: RateOptions = {}): Promise<Result[]> {
    if (!Number.isInteger(evidence) || evidence < 0) {
      throw new FacetrateError('bad-request', `"evidence" must be a whole number, 0 or more, and is ${evidence}.`);
    }
    const texts = reviews.map((review, at) => {
      if (typeof review?.text === 'string') return review.text;
      throw new FacetrateError('bad-request', `reviews[${at}] has no text. Give each review as { text: "..." }.`);
    });
    const foreign = await findForeign(texts, this.language);
    return reviews.map((review, at) => this.rateOne(review, foreign[at], balanced, evidence));
  }

  private rateOne({ id, text }: Review, foreign: string | undefined, balanced: boolean, evidence: number): Result {
    if (text.length > LIMITS.reviewCharacters) {
      return declined(
        id,
        'too-long',
        `The text has ${text.length} characters, and the limit is ${LIMITS.reviewCharacters}.`,
      );
    }
    if (foreign && this.language) {
      return declined(
        id,
        'other-language',
        `The text is in ${languageName(foreign)}, and the model reads ${languageName(this.language)}.`,
      );
    }
    const estimates = this.rater.estimate(text);
    if (!estimates) {
      if (text.trim() === '') return declined(id, 'empty-text', 'The review has no text.');
      return declined(id, 'no-known-word', 'The model knows no word of this text.');
    }
    const mentions = this.rater.mentions();
    const facets = { ...this.blankFacets } as Record<string, FacetResult>;
    for (let facet = 0; facet < estimates.length; facet++) {
      const result = this.facetResult(facet, estimates[facet], (mentions & (1 << facet)) !== 0, balanced);
      if (evidence > 0) {
        result.evidence = this.rater.evidence(facet, evidence).map(({ start, end, sentiment }) => ({
          text: text.slice(start, end),
          start,
          end,
          sentiment: Math.round(sentiment * SCORE_STEPS) / SCORE_STEPS + 0,
        }));
      }
      facets[this.facets[facet].name] = result;
    }
    return id === undefined ? { facets } : { id, facets };
  }

  private facetResult(facet: number, estimate: Estimate, mentioned: boolean, balanced: boolean): FacetResult {
    const { points, labels } = this.facets[facet].scale;
    const point = this.rules[facet](estimate, balanced);
    const rating = points[point];
    // Adding zero turns -0 into 0.
    const score = Math.round(estimate.score * SCORE_STEPS) / SCORE_STEPS + 0;
    const result: FacetResult = estimate.probabilities
      ? { rating, score, probabilities: roundedProbabilities(estimate.probabilities), mentioned }
      : { rating, score, mentioned };
    if (labels) result.label = labels[point];
    return result;
  }
}

/** Opens a model from its file's path or bytes. `name` stands for the file in errors. */
export async function loadModel(source: string | Uint8Array, name?: string): Promise<Model> {
  const bytes = typeof source === 'string' ? await readModelFile(source) : source;
  const contents = decodeModel(bytes, name ?? (typeof source === 'string' ? source : 'The model file'));
  const createRater = await loadRater(contents.recipe);
  return new Model(contents, createRater(contents.parameters, contents.facets), bytes.byteLength);
}

export const readModelFile = (path: string): Promise<Uint8Array> =>
  readFile(path).catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === 'ENOENT' ? 'there is no such file. Make one with "facetrate train"' : cause.message;
    throw new FacetrateError('unreadable-model', `Cannot open the model ${path}: ${reason}.`, { cause });
  });
