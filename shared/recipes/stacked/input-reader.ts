import { Bags } from '../../learn/bags.ts';
import { type LinearModel, scoreAndClear } from '../../learn/linear.ts';
import type { Tokens } from '../../text/scanner.ts';
import { facetSentiment } from '../readings.ts';
import { addFacetText } from './facet-text.ts';
import type { FurtherReader, Sentiments } from './further-inputs.ts';
import { inputWidth, LEVELS, OWN, ownStart, RESIDUALS, SHARED } from './inputs.ts';
import { writeLexiconInputs } from './lexicon-inputs.ts';
import type { LinearModels } from './parameters.ts';
import type { Parser } from './parser.ts';
import { clauseTone, MIDDLE, plainComplaint } from './prior.ts';
import { ClauseSentiments } from './sentiment.ts';

/** Of the logistic curve that turns a level's score into something like a probability. */
const STEEPNESS = 3;

/** Writes the whole-review model's scores for the review that was last parsed. */
export type ScoreReview = (model: LinearModel, scores: Float64Array) => void;

/** Runs the first stage on a review. Training does so with each fold's models, and rating with their mean. */
export class InputReader {
  /** The last review's, but for the tone and the priors, which `writePriors` adds. */
  readonly inputs: Float32Array;
  readonly sentiments: Sentiments;
  private readonly parser: Parser;
  private readonly scoreReview: ScoreReview;
  private readonly models: LinearModels;
  private readonly further: FurtherReader | undefined;
  // Working space.
  private readonly bags: Bags;
  private readonly scores: Float64Array;
  private readonly byFacet: Int32Array;

  constructor(
    parser: Parser,
    scoreReview: ScoreReview,
    models: LinearModels,
    facetCount: number,
    further?: FurtherReader,
  ) {
    this.parser = parser;
    this.scoreReview = scoreReview;
    this.models = models;
    this.inputs = new Float32Array(inputWidth(facetCount));
    this.further = further;
    const sentiments = new ClauseSentiments(parser, models);
    this.sentiments = further?.revise(sentiments) ?? sentiments;
    this.bags = new Bags(models.facetText.idf.length, 1);
    this.scores = new Float64Array(models.review.outputs);
    this.byFacet = new Int32Array(facetCount);
  }

  read(tokens: Tokens, language: number): Float32Array {
    const { parser, inputs } = this;
    parser.read(tokens, language);
    this.further?.addMentions(parser.clauses, parser.language);
    inputs.fill(0);
    writeLexiconInputs(parser, inputs, this.byFacet);
    this.writeReviewScores();
    this.writeClauseTone();
    for (let facet = 0; facet < this.byFacet.length; facet++)
      if (inputs[ownStart(facet, this.byFacet.length) + OWN.mentioned] === 1) this.writeFacet(facet);
    return inputs;
  }

  private writeReviewScores(): void {
    const { inputs, scores } = this;
    const { review, levelMeans } = this.models;
    this.scoreReview(review, scores);
    for (let level = 0; level < LEVELS; level++) {
      const score = scores[level] + levelMeans[level];
      inputs[SHARED.levelScore0 + level] = score;
      inputs[SHARED.levelChance0 + level] = 1 / (1 + Math.exp(-STEEPNESS * score));
    }
    for (let facet = 0; facet < this.byFacet.length; facet++) inputs[RESIDUALS + facet] = scores[LEVELS + facet];
  }

  private writeClauseTone(): void {
    const { inputs, sentiments, parser } = this;
    sentiments.read();
    const { count } = parser.clauses;
    let net = 0;
    let gross = 0;
    for (let clause = 0; clause < count; clause++) {
      const sentiment = sentiments.general(clause);
      net += sentiment;
      gross += Math.abs(sentiment);
    }
    inputs[SHARED.clauseTone] = clauseTone(net, gross);
    inputs[SHARED.meanSentiment] = net / (count || 1);
    inputs[SHARED.mixed] = gross > 0 ? 1 - Math.abs(net) / gross : 0;
    inputs[SHARED.brevity] = 1 / (count || 1);
    if (parser.language === 0) return;
    // The learned weights know less of a rarer language, so the lexicon may need to count for more.
    inputs[SHARED.otherLanguage] = 1;
    inputs[SHARED.otherLanguageTone] = inputs[SHARED.clauseTone] - MIDDLE;
  }

  private writeFacet(facet: number): void {
    const { inputs, scores } = this;
    const { terms, clauses } = this.parser;
    const own = ownStart(facet, this.byFacet.length);
    addFacetText(terms, clauses, facet, this.bags);
    scoreAndClear(this.bags, this.models.facetText, scores);
    inputs[own + OWN.textScore] = scores[0];
    inputs[own + OWN.textResidual] = scores[1];
    inputs[SHARED.allTextScores] += scores[0];
    inputs[SHARED.allTextResiduals] += scores[1];
    inputs[own + OWN.sentiment] = facetSentiment(clauses, facet, this.sentiments.towards);
    const mentions = clauses.countOf(facet);
    inputs[own + OWN.mentions] = mentions / (mentions + 0.5);
    inputs[own + OWN.mentionShare] = mentions / clauses.count;
    inputs[own + OWN.plainComplaint] = plainComplaint(inputs, own);
  }
}
