import { Bags } from '../../learn/bags.ts';
import { scoreAndClear } from '../../learn/linear.ts';
import { alignInputs, expectedValue, type OrdinalModel, ordinalProbabilities } from '../../learn/ordinal.ts';
import type { Facet } from '../../reviews/facet.ts';
import { knowsEnough } from '../../text/coverage.ts';
import { indexOfLanguage } from '../../text/language.ts';
import { PairTable } from '../../text/pair-table.ts';
import { Scanner } from '../../text/scanner.ts';
import { Vocabulary } from '../../text/vocabulary.ts';
import { blankReadings, choosePassages, facetSentiment } from '../readings.ts';
import type { CreateRater, FacetReadings, Rater, RaterContext, Readings, ReviewToRead } from '../recipe.ts';
import { type FurtherInputs, type FurtherReader, gatherFurther, NO_FURTHER_INPUTS } from './further-inputs.ts';
import { firstOverall, GivenRatings, INFORMED_INPUTS } from './given-ratings.ts';
import { InputReader, type ScoreReview } from './input-reader.ts';
import { facetInputNames, gatherInputs, OWN, OWN_WIDTH, ownStart, RESIDUALS, SHARED, TONE_INPUTS } from './inputs.ts';
import type { FacetModels, StackedParameters } from './parameters.ts';
import { Parser } from './parser.ts';
import { medianStars, STARS, starsOn, writePriors } from './prior.ts';

export class StackedRater implements Rater {
  private readonly facets: Facet[];
  private readonly languages: string[];
  private readonly overall: number;
  private readonly scanner: Scanner;
  private readonly parser: Parser;
  private readonly reader: InputReader;
  private readonly tone: OrdinalModel | undefined;
  private readonly models: FacetModels[];
  private readonly further: FurtherInputs;
  // Working space, which no review leaves anything in for the next.
  private readonly given = new GivenRatings();
  private readonly stars: Float32Array;
  private readonly toneInputs: Float32Array;
  private readonly facetInputs: Float32Array;
  private readonly probabilities: Float64Array[];
  private readonly toneProbabilities = new Float64Array(STARS.length);

  constructor(parameters: StackedParameters, { facets, scanner }: RaterContext, further?: FurtherReader) {
    const { words, wordHashes, learnedWords, languages, overall, inputNames } = parameters;
    const vocabulary = new Vocabulary(words.split(' '), wordHashes);
    this.facets = facets;
    this.languages = languages.map(({ code }) => code);
    this.overall = overall;
    this.scanner = new Scanner(vocabulary, scanner);
    this.parser = new Parser({ vocabulary, learned: learnedWords }, languages, overall, scanner);
    const [pairs, bags] = [PairTable.of(parameters.pairs), new Bags(parameters.review.idf.length, 1)];
    const scoreReview: ScoreReview = (model, scores) => {
      this.parser.terms.addReview(this.scanner, pairs, bags);
      scoreAndClear(bags, model, scores);
    };
    this.reader = new InputReader(this.parser, scoreReview, parameters, facets.length, further);
    this.further = further?.inputs ?? NO_FURTHER_INPUTS;
    const toneNames = [...TONE_INPUTS, ...this.further.shared];
    const facetNames = [...facetInputNames(facets.length), ...this.further.shared, ...this.further.own];
    const informed = (model?: OrdinalModel): OrdinalModel | undefined =>
      model && alignInputs(model, inputNames.informed, INFORMED_INPUTS);
    this.tone = parameters.tone && alignInputs(parameters.tone, inputNames.tone, toneNames);
    this.models = parameters.facets.map(({ text, withOverall, withOthers }) => ({
      text: alignInputs(text, inputNames.facet, facetNames),
      withOverall: informed(withOverall),
      withOthers: informed(withOthers),
    }));
    this.stars = new Float32Array(facets.length);
    this.toneInputs = new Float32Array(toneNames.length);
    this.facetInputs = new Float32Array(facetNames.length);
    this.probabilities = facets.map(({ scale }) => new Float64Array(scale.points.length));
  }

  async read(reviews: readonly ReviewToRead[], evidence: number): Promise<Readings> {
    const readings = this.blankReadings(reviews.length);
    for (let at = 0; at < reviews.length; at++)
      if (this.readText(reviews[at])) this.record(reviews[at], evidence, readings, at);
    return readings;
  }

  blankReadings(reviewCount: number): Readings {
    const readings = blankReadings(reviewCount, this.facets);
    for (const [facet, own] of readings.facets.entries())
      own.probabilities = new Float32Array(reviewCount * this.probabilities[facet].length);
    return readings;
  }

  /** Returns whether the model knows enough of it. */
  readText({ text, language }: ReviewToRead): boolean {
    const { scanner, tone, toneInputs, toneProbabilities } = this;
    scanner.scan(text);
    const inputs = this.reader.read(scanner, indexOfLanguage(language, this.languages));
    for (let at = 0; at < TONE_INPUTS.length; at++) toneInputs[at] = inputs[at];
    gatherFurther(this.further, 0, this.facets.length, toneInputs, TONE_INPUTS.length);
    if (tone) ordinalProbabilities(tone, toneInputs, 0, toneProbabilities);
    writePriors(inputs, 0, tone ? medianStars(toneProbabilities, 0) : inputs[SHARED.clauseTone], this.facets.length);
    return knowsEnough(scanner, language !== '', this.parser.terms.valences);
  }

  /** Rates the review whose text was last read, into its place among `readings`. */
  record({ given }: ReviewToRead, evidence: number, readings: Readings, at: number): void {
    readings.understood[at] = 1;
    if (given) this.readGiven(given);
    for (let facet = 0; facet < this.facets.length; facet++) {
      readings.informedBy[at] |= this.estimate(facet, given !== undefined, readings.facets[facet], at);
      this.explain(facet, evidence, readings.facets[facet], at);
    }
  }

  private readGiven(given: (number | undefined)[]): void {
    for (let facet = 0; facet < this.facets.length; facet++)
      this.stars[facet] = starsOn(this.facets[facet].scale.points, given[facet] ?? Number.NaN);
  }

  /** Returns the facets whose given ratings informed the estimate, as bits. */
  private estimate(facet: number, hasGiven: boolean, readings: FacetReadings, at: number): number {
    const { facetInputs, given, facets } = this;
    const { inputs } = this.reader;
    const { points } = facets[facet].scale;
    const probabilities = this.probabilities[facet];
    gatherInputs(inputs, 0, facet, facets.length, facetInputs, 0);
    gatherFurther(this.further, 0, facets.length, facetInputs, OWN_WIDTH + RESIDUALS + facets.length, facet);
    ordinalProbabilities(this.models[facet].text, facetInputs, 0, probabilities);
    if (hasGiven) given.gather(this.stars, facet, firstOverall(this.overall));
    const informed = hasGiven ? given.choose(this.models[facet]) : undefined;
    if (informed) {
      const fromText = starsOn(points, expectedValue(probabilities, points));
      given.write(inputs, 0, facet, facets.length, fromText, facetInputs, 0);
      ordinalProbabilities(informed, facetInputs, 0, probabilities);
    }
    readings.scores[at] = expectedValue(probabilities, points);
    const all = readings.probabilities as Float32Array;
    for (let point = 0; point < points.length; point++) all[at * points.length + point] = probabilities[point];
    return informed ? given.facets : 0;
  }

  private explain(facet: number, evidence: number, readings: FacetReadings, at: number): void {
    const { inputs, sentiments } = this.reader;
    const { clauses } = this.parser;
    const own = ownStart(facet, this.facets.length);
    if (inputs[own + OWN.mentioned] === 1) readings.sentiments[at] = inputs[own + OWN.sentiment];
    else if (this.overall & (1 << facet)) readings.sentiments[at] = facetSentiment(clauses, facet, sentiments.towards);
    else readings.sentiments[at] = Number.NaN;
    if (evidence > 0)
      readings.passages[at] = choosePassages(this.scanner, clauses, facet, evidence, sentiments.towards);
  }
}

export const createRater: CreateRater<StackedParameters> = (parameters, context) =>
  new StackedRater(parameters, context);
