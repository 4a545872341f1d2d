/**
 * Finds the built-in keywords that a dataset's ratings do not bear out, such as "online" for an airline's wifi.
 *
 * A review that really speaks of a facet is likelier to rate it, and its rating follows what it says. A keyword is
 * judged on the reviews in which it is the facet's only one, by the log likelihood ratio of "it has half the usual
 * effect" to "it has none": Σ (b x z - b² x² / 2) + Σ ln(P₁(rated or not) / P₀(rated or not)). Here x is the sentiment
 * of its clauses, z the facet's surprise, and b half the slope of z on x over all facets.
 */
import { nameWords } from '../../text/facet-names.ts';
import { testOf } from '../../text/keyword-matcher.ts';
import type { Seeds } from '../../text/keywords.ts';
import type { Tokens } from '../../text/scanner.ts';
import type { Parser } from './parser.ts';
import { surprisesOf, type Targets } from './targets.ts';

/** Odds of twenty to one against a keyword. */
const LEAST_LOG_RATIO = -3;
const EFFECT_SHARE = 0.5;
/** Enough to judge the keywords that matter. */
const MOST_REVIEWS = 20_000;
const LENGTH_SLACK = 4;
const [UNMENTIONED, SEVERAL, UNREAD] = [-1, -2, -3];

/** Keywords that begin with the same word stand or fall together. */
const headOf = (keyword: string): string => keyword.split(' ')[0];

/** What the commonest language's reviews say of one facet, by row. */
export interface KeywordUse {
  /** Those of the keywords that may be dropped. */
  heads: string[];
  /** An index into `heads`, or UNMENTIONED, UNREAD or SEVERAL, which also stands for a keyword that cannot be dropped. */
  soleHeads: Int16Array;
  sentiments: Float32Array;
}

function blankUse(name: string, { keywords, configured, topic }: Seeds, size: number): KeywordUse {
  const isKept = (head: string): boolean =>
    configured.map(headOf).includes(head) || nameWords(name).some((word) => testOf(head)(word));
  return {
    heads: topic ? [...new Set(keywords.map(headOf))].filter((head) => !isKept(head)) : [],
    soleHeads: new Int16Array(size).fill(UNREAD),
    sentiments: new Float32Array(size),
  };
}

export class KeywordUses {
  readonly byFacet: KeywordUse[];
  /** By facet, a test for each head, and each word's head once it has turned up. */
  private readonly tests: ((word: string) => boolean)[][];
  private readonly headByWord: Map<string, number>[];

  /** `seeds` are those of the commonest language. */
  constructor(names: string[], seeds: Seeds[], reviewCount: number) {
    this.byFacet = seeds.map((own, facet) => blankUse(names[facet], own, Math.min(reviewCount, MOST_REVIEWS)));
    this.tests = this.byFacet.map(({ heads }) => heads.map(testOf));
    this.headByWord = seeds.map(() => new Map());
  }

  /** Takes in the review that a parser with the seeds has just read. */
  add(row: number, tokens: Tokens, { clauses, terms, language }: Parser): void {
    if (row >= MOST_REVIEWS || language !== 0) return;
    for (const { soleHeads } of this.byFacet) soleHeads[row] = UNMENTIONED;
    for (let clause = 0; clause < clauses.count; clause++) {
      if (clauses.facets[clause] === 0) continue;
      const [start, end] = [clauses.starts[clause], clauses.starts[clause + 1]];
      let valence = 0;
      for (let token = start; token < end; token++) {
        valence += terms.valences[token];
        for (let facets = clauses.keywordsAt[token]; facets !== 0; facets &= facets - 1)
          this.addKeyword(row, 31 - Math.clz32(facets & -facets), tokens.word(token));
      }
      const sentiment = Math.tanh(valence / Math.sqrt(end - start + LENGTH_SLACK));
      for (let facets = clauses.facets[clause]; facets !== 0; facets &= facets - 1)
        this.byFacet[31 - Math.clz32(facets & -facets)].sentiments[row] += sentiment;
    }
  }

  private addKeyword(row: number, facet: number, word: string): void {
    let head = this.headByWord[facet].get(word);
    if (head === undefined) {
      const found = this.tests[facet].findIndex((test) => test(word));
      head = found < 0 ? SEVERAL : found;
      this.headByWord[facet].set(word, head);
    }
    const { soleHeads } = this.byFacet[facet];
    soleHeads[row] = soleHeads[row] === UNMENTIONED || soleHeads[row] === head ? head : SEVERAL;
  }
}

/** By facet, the keywords to drop, by the ratings of the `fitted` rows alone. */
export function misfires(uses: KeywordUse[], seeds: Seeds[], targets: Targets, fitted: Int32Array): string[][] {
  const rows = fitted.filter((row) => row < MOST_REVIEWS && uses[0].soleHeads[row] !== UNREAD);
  const surprises = uses.map((_, facet) => surprisesOf(targets, facet, rows));
  let [product, square] = [0, 1];
  for (const [facet, { sentiments }] of uses.entries()) {
    for (const row of rows) {
      product += sentiments[row] * surprises[facet][row];
      square += surprises[facet][row] === 0 ? 0 : sentiments[row] ** 2;
    }
  }
  const slope = (EFFECT_SHARE * product) / square;
  return uses.map((use, facet) => {
    const ratios = logRatios(use, rows, surprises[facet], targets.standard[facet], slope);
    const dropped = use.heads.filter((_, head) => ratios[head] < LEAST_LOG_RATIO);
    return seeds[facet].keywords.filter((keyword) => dropped.includes(headOf(keyword)));
  });
}

function logRatios(
  { heads, soleHeads, sentiments }: KeywordUse,
  rows: Int32Array,
  surprises: Float32Array,
  ratings: Float32Array,
  slope: number,
): number[] {
  const blank = (): { reviews: number; rated: number; ratio: number } => ({ reviews: 0, rated: 0, ratio: 0 });
  const [unmentioned, mentioned, byHead] = [blank(), blank(), heads.map(blank)];
  for (const row of rows) {
    const head = soleHeads[row];
    const isRated = Number(!Number.isNaN(ratings[row]));
    const all = head === UNMENTIONED ? unmentioned : mentioned;
    all.reviews++;
    all.rated += isRated;
    if (head < 0) continue;
    const effect = surprises[row] === 0 ? 0 : slope * sentiments[row];
    byHead[head].reviews++;
    byHead[head].rated += isRated;
    byHead[head].ratio += effect * surprises[row] - effect ** 2 / 2;
  }
  const without = (unmentioned.rated + 1) / (unmentioned.reviews + 2);
  return byHead.map(({ reviews, rated, ratio }) => {
    const withOthers = (mentioned.rated - rated + 2 * without) / (mentioned.reviews - reviews + 2);
    const withIt = without + EFFECT_SHARE * Math.max(0, withOthers - without);
    return ratio + rated * Math.log(withIt / without) + (reviews - rated) * Math.log((1 - withIt) / (1 - without));
  });
}
