import { Bags } from '../../learn/bags.ts';
import { LANES, type LinearModel, lengthOf, scoreRow } from '../../learn/linear.ts';
import { expectedValue, ordinalProbabilities } from '../../learn/ordinal.ts';
import type { Facet } from '../../reviews/facet.ts';
import { Clauses } from '../../text/clauses.ts';
import { overallFacets } from '../../text/facet-names.ts';
import { KeywordMatcher } from '../../text/keyword-matcher.ts';
import { PairTable, UNKNOWN } from '../../text/pair-table.ts';
import { Scanner } from '../../text/scanner.ts';
import { Vocabulary } from '../../text/vocabulary.ts';
import { blankReadings, choosePassages, facetSentiment } from '../readings.ts';
import type { CreateRater, Rater, Readings, ReviewToRead } from '../recipe.ts';
import { addFacetText } from './facet-text.ts';
import { gatherInputs, InputWriter, inputWidth, OWN_WIDTH, sharedWidth } from './inputs.ts';
import type { StackedParameters } from './parameters.ts';
import { clauseSentiment } from './sentiment.ts';
import { Terms } from './terms.ts';

/** Numbers and punctuation alone are no review. */
const READABLE = /[\p{L}\p{Extended_Pictographic}]/u;

class StackedRater implements Rater {
  private readonly parameters: StackedParameters;
  private readonly facets: Facet[];
  private readonly scanner: Scanner;
  private readonly reader: Terms;
  private readonly clauses: Clauses;
  private readonly pairs: PairTable;
  private readonly writer: InputWriter;
  private readonly sentiment: ReturnType<typeof clauseSentiment>;
  // Working space, reused for each review.
  private readonly bags: Bags;
  private readonly scores: Float64Array;
  private readonly inputs: Float32Array;
  private readonly facetInputs: Float32Array;
  private readonly probabilities: Float64Array[];

  constructor(parameters: StackedParameters, facets: Facet[]) {
    const { words, wordHashes, learnedWords, valences, keywords, review, facetText } = parameters;
    const vocabulary = new Vocabulary(words.split(' '), wordHashes);
    this.parameters = parameters;
    this.facets = facets;
    this.scanner = new Scanner(vocabulary);
    this.reader = new Terms({ vocabulary, learned: learnedWords, valences });
    this.clauses = new Clauses(vocabulary, new KeywordMatcher(keywords, valences.length), overallFacets(facets));
    this.pairs = PairTable.of(parameters.pairs);
    this.writer = new InputWriter(facets.length);
    this.sentiment = clauseSentiment(this.reader, this.clauses, parameters);
    this.bags = new Bags(Math.max(review.masses.length, facetText.masses.length), 1);
    this.scores = new Float64Array(review.outputs);
    this.inputs = new Float32Array(inputWidth(facets.length));
    this.facetInputs = new Float32Array(sharedWidth(facets.length) + OWN_WIDTH);
    this.probabilities = facets.map(({ scale }) => new Float64Array(scale.points.length));
  }

  async read(reviews: readonly ReviewToRead[], evidence: number): Promise<Readings> {
    const readings = blankReadings(reviews.length, this.facets);
    for (const [facet, own] of readings.facets.entries())
      own.probabilities = new Float32Array(reviews.length * this.probabilities[facet].length);
    for (let at = 0; at < reviews.length; at++) this.readOne(reviews[at].text, evidence, readings, at);
    return readings;
  }

  private readOne(text: string, evidence: number, readings: Readings, at: number): void {
    const { scanner, reader, clauses, bags, scores, inputs, writer, facets } = this;
    const { review, facetText, levelMeans, ordinals } = this.parameters;
    scanner.scan(text);
    if (!this.knowsAWord()) return;
    readings.understood[at] = 1;
    reader.read(scanner);
    clauses.split(scanner);
    writer.writeCues(reader, clauses, inputs, 0);
    reader.addReview(scanner, this.pairs, bags);
    this.scoreBag(review, review.outputs);
    writer.writeReviewScores(scores, levelMeans, inputs, 0);
    for (let facet = 0; facet < facets.length; facet++) {
      addFacetText(reader, clauses, facet, bags);
      this.scoreBag(facetText, LANES);
      writer.writeTextScores(scores, facet, inputs, 0);
    }
    for (let facet = 0; facet < facets.length; facet++) {
      const [own, probabilities] = [readings.facets[facet], this.probabilities[facet]];
      gatherInputs(inputs, 0, facet, facets.length, this.facetInputs, 0);
      ordinalProbabilities(ordinals[facet], this.facetInputs, 0, probabilities);
      own.scores[at] = expectedValue(probabilities, facets[facet].scale.points);
      own.probabilities?.set(probabilities, at * probabilities.length);
      own.sentiments[at] = facetSentiment(clauses, facet, this.sentiment);
      if (evidence > 0) own.passages[at] = choosePassages(scanner, clauses, facet, evidence, this.sentiment);
    }
  }

  private knowsAWord(): boolean {
    const { ids, tokenCount, vocabulary } = this.scanner;
    for (let token = 0; token < tokenCount; token++) {
      if (ids[token] !== UNKNOWN && READABLE.test(vocabulary.words[ids[token]])) return true;
    }
    return false;
  }

  private scoreBag(model: LinearModel, outputs: number): void {
    scoreRow(this.bags, 0, lengthOf(this.bags, 0, model), model, outputs, this.scores);
    this.bags.clear();
  }
}

export const createRater: CreateRater<StackedParameters> = (parameters, { facets }) =>
  new StackedRater(parameters, facets);
