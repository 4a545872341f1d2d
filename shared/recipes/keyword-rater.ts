import { type ClauseGrammar, Clauses } from '../text/clauses.ts';
import { knowsEnough } from '../text/coverage.ts';
import { overallFacets } from '../text/facet-names.ts';
import { KeywordMatcher } from '../text/keyword-matcher.ts';
import { Scanner } from '../text/scanner.ts';
import { Vocabulary } from '../text/vocabulary.ts';
import { blankReadings, choosePassages, facetSentiment } from './readings.ts';
import type { FacetReadings, Rater, RaterContext } from './recipe.ts';
import type { Estimate } from './row-estimator.ts';

/**
 * One estimate for each facet, which the next call may overwrite; undefined if no word of the text is known.
 * The scanner has just read the text, and gives each of the recipe's words its index as its id.
 */
type EstimateScanned = (text: string, scanner: Scanner) => Estimate[] | undefined;

/** Clauses serve only for evidence here, so a model need not hold this. */
const GRAMMAR: ClauseGrammar = {
  contrasts: `but however although though whereas while whilst yet except
    pero aunque mais aber jedoch però maar porém`.split(/\s+/),
  trailingContrasts: ['though'],
  continuations: [],
  separators: [],
};

function record({ score, balancedScore, probabilities }: Estimate, readings: FacetReadings, review: number): void {
  const reviewCount = readings.scores.length;
  readings.scores[review] = score;
  if (balancedScore !== undefined) {
    readings.balancedScores ??= new Float32Array(reviewCount);
    readings.balancedScores[review] = balancedScore;
  }
  if (probabilities) {
    readings.probabilities ??= new Float32Array(reviewCount * probabilities.length);
    readings.probabilities.set(probabilities, review * probabilities.length);
  }
}

/**
 * Gives mentions and evidence to a recipe that only estimates. A clause speaks of a facet if it has one of the
 * facet's keywords, and its sentiment is the recipe's own estimate for that clause alone, the scale's ends at ±1.
 * `words` are those that the recipe knows.
 */
export function keywordRater(
  estimate: EstimateScanned,
  words: string[],
  keywords: string[][],
  context: RaterContext,
): Rater {
  const { facets } = context;
  const vocabulary = new Vocabulary([...words, ...GRAMMAR.contrasts]);
  const [scanner, clauseScanner] = [0, 1].map(() => new Scanner(vocabulary, context.scanner));
  const matcher = new KeywordMatcher(keywords, vocabulary.words.length, context.scanner);
  const clauses = new Clauses(vocabulary, matcher, overallFacets(facets), GRAMMAR);
  let text = '';
  /** By clause, each facet's score. */
  let clauseScores: (number[] | undefined)[] = [];

  function sentiment(facet: number, clause: number): number {
    if (!clauseScores[clause]) {
      const { start, end } = scanner.span(clauses.starts[clause], clauses.starts[clause + 1]);
      const clauseText = text.slice(start, end);
      clauseScanner.scan(clauseText);
      clauseScores[clause] = estimate(clauseText, clauseScanner)?.map(({ score }) => score) ?? [];
    }
    const { points } = facets[facet].scale;
    const score: number | undefined = clauseScores[clause][facet];
    return score === undefined ? 0 : (2 * (score - points[0])) / (points[points.length - 1] - points[0]) - 1;
  }

  return {
    async read(reviews, evidence) {
      const readings = blankReadings(reviews.length, facets);
      for (let review = 0; review < reviews.length; review++) {
        text = reviews[review].text;
        clauseScores = [];
        scanner.scan(text);
        const estimates = knowsEnough(scanner, reviews[review].language !== '') && estimate(text, scanner);
        if (!estimates) continue;
        readings.understood[review] = 1;
        // All are recorded first, since estimating a clause overwrites them.
        for (const [facet, own] of readings.facets.entries()) record(estimates[facet], own, review);
        clauses.split(scanner);
        for (const [facet, own] of readings.facets.entries()) {
          own.sentiments[review] = facetSentiment(clauses, facet, sentiment);
          if (evidence > 0) own.passages[review] = choosePassages(scanner, clauses, facet, evidence, sentiment);
        }
      }
      return readings;
    },
  };
}
