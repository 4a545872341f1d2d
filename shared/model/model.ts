import { readFile } from 'node:fs/promises';
import type { RecipeName } from '../config/recipe-settings.ts';
import { LOCAL_ENCODERS } from '../encoder/lazy-encoders.ts';
import { FacetrateError } from '../errors.ts';
import { loadRater } from '../recipes/raters.ts';
import type { Rater, RaterContext, Readings } from '../recipes/recipe.ts';
import type { Facet } from '../reviews/facet.ts';
import type { ReviewRecord } from '../reviews/review.ts';
import { detectLanguages } from '../text/language.ts';
import type { ModelContents } from './contents.ts';
import { facetResults, type ResultOf } from './facet-results.ts';
import { givenRatings, type Ratings } from './given-ratings.ts';
import { decodeModel } from './model-file.ts';
import { type Refusal, refusalOf, unknownText } from './refusals.ts';
import type { Report } from './report.ts';
import type { FacetResult, Result, ReviewId } from './result.ts';

export interface Review {
  id?: ReviewId;
  text: string;
  /** The reviewer's own ratings. Each informs the estimates of the other facets, and never its own. */
  ratings?: Ratings | null;
}

export interface RateOptions {
  /** Rate as if every point of the scale were equally common, which suits macro MAE. */
  balanced?: boolean;
  /** The most passages to give for each facet. Default 0. */
  evidence?: number;
  /** Leave the reviewers' own ratings unused. */
  textOnly?: boolean;
}

/** A review with its ratings by the model's facets, or with the reason that it cannot be rated. */
type RecordToRate = Pick<ReviewRecord, 'id' | 'text'> & { given?: ReviewRecord['given']; error?: Refusal };

/** The results for reviews that have been read, balanced or plain. */
export type ResultsOf = (balanced: boolean) => Result[];

/** A trained model, of any recipe. */
export class Model {
  readonly recipe: RecipeName;
  readonly facets: Facet[];
  /** The ISO 639-1 codes of the languages that it rates, the commonest first. Undefined if it declines none. */
  readonly languages: string[] | undefined;
  /** The first of them. */
  readonly language: string | undefined;
  readonly report: Report;
  /** How often each facet's points were given in training. */
  readonly ratingCounts: number[][];
  /** The size of its file. */
  readonly byteLength: number;
  /** With an encoder: how many tokens a deployed stack can be trusted to read in a second. */
  readonly tokensPerSecond: number | undefined;
  private readonly rater: Rater;
  private readonly resultsOf: ResultOf[];
  /** Copied for each result: quicker than adding keys, and right for a facet named "__proto__". */
  private readonly blankFacets: Record<string, FacetResult | null>;

  constructor(contents: ModelContents, rater: Rater, byteLength: number) {
    this.recipe = contents.recipe;
    this.facets = contents.facets;
    this.languages = contents.languages;
    this.language = contents.languages?.[0];
    this.report = contents.report;
    this.ratingCounts = contents.ratingCounts;
    this.byteLength = byteLength;
    this.tokensPerSecond = rater.tokensPerSecond;
    this.rater = rater;
    this.resultsOf = this.facets.map((facet, at) =>
      facetResults(facet, this.ratingCounts[at], this.report.facets[at].caveat),
    );
    this.blankFacets = Object.fromEntries(this.facets.map(({ name }) => [name, null]));
  }

  /** One result for each review, in order. A text that the model cannot read gets an error in its place. */
  async rate(reviews: readonly Review[], options: RateOptions = {}): Promise<Result[]> {
    const records = reviews.map((review, at): RecordToRate => {
      if (typeof review?.text !== 'string')
        throw new FacetrateError('bad-request', `reviews[${at}] has no text. Give each review as { text: "..." }.`);
      const { id, text, ratings } = review;
      const given = ratings && !options.textOnly ? givenRatings(this.facets, ratings) : undefined;
      return given && 'code' in given ? { id, text, error: given } : { id, text, given };
    });
    return (await this.readRecords(records, options))(options.balanced ?? false);
  }

  /** For reviews from a file or a store. It reads the texts once, for results of either kind. */
  async readRecords(records: readonly RecordToRate[], options: RateOptions = {}): Promise<ResultsOf> {
    const { evidence = 0, textOnly = false } = options;
    if (!Number.isInteger(evidence) || evidence < 0) {
      throw new FacetrateError('bad-request', `"evidence" must be a whole number, 0 or more, and is ${evidence}.`);
    }
    const languages = await detectLanguages(records.map(({ text }) => text));
    const refusals = records.map(({ text, error }, at) => error ?? refusalOf(text, languages[at], this.languages));
    const reviews = records.map(({ text, given }, at) => ({
      text: refusals[at] ? '' : text,
      language: languages[at],
      given: textOnly || given?.every((rating) => rating === undefined) ? undefined : given,
    }));
    const readings = await this.rater.read(reviews, evidence);
    return (balanced) =>
      records.map(({ id, text }, at) => {
        const error = refusals[at] ?? (readings.understood[at] ? undefined : unknownText(text));
        if (error) return id === undefined ? { error } : { id, error };
        return this.resultOf(readings, at, id, text, balanced);
      });
  }

  private resultOf(readings: Readings, at: number, id: ReviewId | undefined, text: string, balanced: boolean): Result {
    const facets = { ...this.blankFacets } as Record<string, FacetResult>;
    for (let facet = 0; facet < this.facets.length; facet++)
      facets[this.facets[facet].name] = this.resultsOf[facet](readings.facets[facet], at, text, balanced);
    const result = id === undefined ? { facets } : { id, facets };
    const used = readings.informedBy[at];
    if (used === 0) return result;
    return { ...result, informedBy: this.facets.filter((_, facet) => used & (1 << facet)).map(({ name }) => name) };
  }
}

/** Opens a model from its file's path or bytes. */
export async function loadModel(
  source: string | Uint8Array,
  name?: string,
  encoders: RaterContext['encoders'] = LOCAL_ENCODERS,
): Promise<Model> {
  const bytes = typeof source === 'string' ? await readModelFile(source) : source;
  const contents = decodeModel(bytes, name ?? (typeof source === 'string' ? source : 'The model file'));
  const createRater = await loadRater(contents.recipe);
  return new Model(
    contents,
    await createRater(contents.parameters, { facets: contents.facets, scanner: contents.scanner, encoders }),
    bytes.byteLength,
  );
}

export const readModelFile = (path: string): Promise<Uint8Array> =>
  readFile(path).catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === 'ENOENT' ? 'there is no such file. Make one with "facetrate train"' : cause.message;
    throw new FacetrateError('unreadable-model', `Cannot open the model ${path}: ${reason}.`, { cause });
  });
