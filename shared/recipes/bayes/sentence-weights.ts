import type { BayesSettings } from '../../config/recipe-settings.ts';
import { KeywordMatcher } from '../../text/keyword-matcher.ts';
import type { Tokens } from '../../text/scanner.ts';
import type { ScannerSettings } from '../../text/scanner-settings.ts';
import type { Term } from '../recipe.ts';

/** What shows that a sentence speaks of a facet. A learned word's weight is its tf-idf score; the best comes first. */
export interface FacetKeywords {
  seeds: string[];
  learned: Term[];
}

export type Weighting = Pick<BayesSettings, 'sentences' | 'weight'>;

export const allKeywords = ({ seeds, learned }: FacetKeywords): string[] => [
  ...seeds,
  ...learned.map(({ term }) => term),
];

/** A sentence's weight, from the keywords in it and in the sentence before it. */
const RULES: Record<Weighting['sentences'], (found: number, before: number, weight: number) => number> = {
  all: () => 1,
  filter: (found) => Number(found > 0),
  'filter-next': (found, before) => Number(found > 0 || before > 0),
  weight: (found, _, weight) => (found > 0 ? weight : 1),
  count: (found) => found,
  score: (found) => found,
};

/** Weighs a review's sentences for several facets at once. A facet with no keywords reads them all alike. */
export class SentenceWeights {
  private readonly matcher: KeywordMatcher;
  private readonly rules: (typeof RULES.all)[];
  private readonly weight: number;
  /** By facet, what each learned word counts for where that is not 1: its share of the best word's score. */
  private readonly scores: Map<string, number>[] | undefined;
  /** At `sentence * facets + facet`: the keywords found, after one sentence's worth of zeros. */
  private found = new Float64Array(0);
  private sentenceStarts: Int32Array = new Int32Array(1);

  /** Token ids will be below `wordCount`. */
  constructor(
    keywords: FacetKeywords[],
    { sentences, weight }: Weighting,
    wordCount: number,
    scanner?: ScannerSettings,
  ) {
    const lists = keywords.map(allKeywords);
    this.matcher = new KeywordMatcher(lists, wordCount, scanner);
    this.rules = lists.map((list) => RULES[list.length > 0 ? sentences : 'all']);
    this.weight = weight;
    const relative = ({ learned }: FacetKeywords): Map<string, number> =>
      new Map(learned.map(({ term, weight: score }) => [term, score / learned[0].weight]));
    this.scores = sentences === 'score' ? keywords.map(relative) : undefined;
  }

  /** Finds a review's keywords. */
  read(tokens: Tokens): void {
    const { sentenceStarts, sentenceCount } = tokens;
    this.sentenceStarts = sentenceStarts.subarray(0, sentenceCount + 1);
    const facetCount = this.rules.length;
    const size = (sentenceCount + 1) * facetCount;
    if (size > this.found.length) this.found = new Float64Array(2 * size);
    const { found, matcher, scores } = this;
    found.fill(0, 0, size);
    for (let sentence = 0; sentence < sentenceCount; sentence++) {
      const place = (sentence + 1) * facetCount;
      const last = sentenceStarts[sentence + 1];
      for (let token = sentenceStarts[sentence]; token < last; token++) {
        for (let facets = matcher.facetsAt(tokens, token, last); facets !== 0; facets &= facets - 1) {
          const facet = 31 - Math.clz32(facets & -facets);
          found[place + facet] += scores?.[facet].get(tokens.word(token)) ?? 1;
        }
      }
    }
  }

  /** For a sentence of the review last read. */
  weightOf(facet: number, sentence: number): number {
    const before = sentence * this.rules.length + facet;
    return this.rules[facet](this.found[before + this.rules.length], this.found[before], this.weight);
  }

  /** Counts each token of the review last read for its sentence's weight, unless that is 0. */
  countWords(facet: number, count: (token: number, weight: number) => void): void {
    const starts = this.sentenceStarts;
    for (let sentence = 0; sentence + 1 < starts.length; sentence++) {
      const weight = this.weightOf(facet, sentence);
      if (weight === 0) continue;
      for (let token = starts[sentence]; token < starts[sentence + 1]; token++) count(token, weight);
    }
  }
}
