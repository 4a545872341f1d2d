import { readFile } from 'node:fs/promises';
import type { RecipeName } from '../config/recipe-settings.ts';
import { FacetrateError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { loadRater } from '../recipes/raters.ts';
import type { FacetReadings, Rater, RaterContext, Readings } from '../recipes/recipe.ts';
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

type Refusal = Extract<Result, { error: unknown }>['error'];

const unknownText = (text: string): Refusal =>
  text.trim() === ''
    ? { code: 'empty-text', message: 'The review has no text.' }
    : { code: 'no-known-word', message: 'The model knows too little of this text to rate it.' };

/** Adding zero turns -0 into 0. */
const rounded = (value: number): number => Math.round(value * SCORE_STEPS) / SCORE_STEPS + 0;

/** Rounds the running total, so that the rounded probabilities still sum to one. */
function roundedProbabilities(all: Float32Array, at: number, pointCount: number): number[] {
  const probabilities = new Array<number>(pointCount);
  let total = 0;
  let given = 0;
  for (let point = 0; point < pointCount; point++) {
    total += all[at * pointCount + point];
    const steps = (total * PROBABILITY_STEPS + 0.5) | 0;
    probabilities[point] = (steps - given) / PROBABILITY_STEPS;
    given = steps;
  }
  return probabilities;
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
    const refusals = texts.map((text, at) => this.refusalOf(text, foreign[at]));
    const readings = await this.rater.read(
      texts.map((text, at) => ({ text: refusals[at] ? '' : text })),
      evidence,
    );
    return reviews.map(({ id, text }, at) => {
      const error = refusals[at] ?? (readings.understood[at] ? undefined : unknownText(text));
      if (error) return id === undefined ? { error } : { id, error };
      const facets = this.facetResults(readings, at, text, balanced);
      return id === undefined ? { facets } : { id, facets };
    });
  }

  /** Frees what the garbage collector cannot. The model rates no more after this. */
  async dispose(): Promise<void> {
    await this.rater.dispose?.();
  }

  private refusalOf(text: string, foreign: string | undefined): Refusal | undefined {
    if (text.length > LIMITS.reviewCharacters) {
      const message = `The text has ${text.length} characters, and the limit is ${LIMITS.reviewCharacters}.`;
      return { code: 'too-long', message };
    }
    if (!foreign || !this.language) return undefined;
    const message = `The text is in ${languageName(foreign)}, and the model reads ${languageName(this.language)}.`;
    return { code: 'other-language', message };
  }

  private facetResults(readings: Readings, at: number, text: string, balanced: boolean): Record<string, FacetResult> {
    const results = { ...this.blankFacets } as Record<string, FacetResult>;
    for (let facet = 0; facet < this.facets.length; facet++)
      results[this.facets[facet].name] = this.facetResult(facet, readings.facets[facet], at, text, balanced);
    return results;
  }

  private facetResult(
    facet: number,
    readings: FacetReadings,
    at: number,
    text: string,
    balanced: boolean,
  ): FacetResult {
    const { points, labels } = this.facets[facet].scale;
    const point = this.rules[facet](readings, at, balanced);
    const rating = points[point];
    const score = rounded(readings.scores[at]);
    const mentioned = !Number.isNaN(readings.sentiments[at]);
    const result: FacetResult = readings.probabilities
      ? { rating, score, probabilities: roundedProbabilities(readings.probabilities, at, points.length), mentioned }
      : { rating, score, mentioned };
    if (mentioned) result.sentiment = rounded(readings.sentiments[at]);
    if (labels) result.label = labels[point];
    if (readings.passages.length > 0) {
      result.evidence = readings.passages[at].map(({ start, end, sentiment }) => ({
        text: text.slice(start, end),
        start,
        end,
        sentiment: rounded(sentiment),
      }));
    }
    return result;
  }
}

/** Opens a model from its file's path or bytes. */
export async function loadModel(
  source: string | Uint8Array,
  name?: string,
  openAsset: RaterContext['openAsset'] = noAsset,
): Promise<Model> {
  const bytes = typeof source === 'string' ? await readModelFile(source) : source;
  const contents = decodeModel(bytes, name ?? (typeof source === 'string' ? source : 'The model file'));
  const createRater = await loadRater(contents.recipe);
  return new Model(
    contents,
    await createRater(contents.parameters, { facets: contents.facets, openAsset }),
    bytes.byteLength,
  );
}

async function noAsset(name: string): Promise<never> {
  throw new FacetrateError('damaged-model', `The model needs the file ${name}, which it was not given.`);
}

export const readModelFile = (path: string): Promise<Uint8Array> =>
  readFile(path).catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === 'ENOENT' ? 'there is no such file. Make one with "facetrate train"' : cause.message;
    throw new FacetrateError('unreadable-model', `Cannot open the model ${path}: ${reason}.`, { cause });
  });
