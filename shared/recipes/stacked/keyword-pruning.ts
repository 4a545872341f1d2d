/**
 * Finds the built-in keywords that a dataset's ratings do not bear out, such as "online" for an airline's wifi.
 *
 * A review that really speaks of a facet is likelier to rate it, and its rating follows what it says. A keyword is
 * judged on the reviews in which it is the facet's only one, by the log likelihood ratio of "it has half the usual
 * effect" to "it has none": Σ (b x z - b² x² / 2) + Σ ln(P₁(rated or not) / P₀(rated or not)). Here x is the sentiment
 * of its clauses, z the facet's surprise, and b half the slope of z on x over all facets.
 */
import { nameWords } from '../../text/facet-names.ts';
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
const [UNMENTIONED, SEVERAL] = [-1, -2];

/** Keywords that begin with the same word stand or fall together. */
const headOf = (keyword: string): string => keyword.split(' ')[0];
const matches = (head: string, word: string): boolean =>
  head.includes('*') ? new RegExp(`^${head.replaceAll('*', '.*')}$`).test(word) : head === word;

/** What the commonest language's reviews say of one facet, by row. */
class Mentions {
  readonly heads: string[];
  /** An index into `heads`, or UNMENTIONED, or SEVERAL, which also stands for a keyword that cannot be dropped. */
  readonly soleHeads: Int16Array;
  readonly sentiments: Float32Array;
  private readonly headByWord = new Map<string, number>();

  constructor(name: string, { keywords, configured, topic }: Seeds, size: number) {
    const isKept = (head: string): boolean =>
      configured.map(headOf).includes(head) || nameWords(name).some((word) => matches(head, word));
    this.heads = topic ? [...new Set(keywords.map(headOf))].filter((head) => !isKept(head)) : [];
    this.soleHeads = new Int16Array(size).fill(UNMENTIONED);
    this.sentiments = new Float32Array(size);
  }

  add(row: number, word: string): void {
    let head = this.headByWord.get(word);
    if (head === undefined) {
      const found = this.heads.findIndex((pattern) => matches(pattern, word));
      head = found < 0 ? SEVERAL : found;
      this.headByWord.set(word, head);
    }
    this.soleHeads[row] = this.soleHeads[row] === UNMENTIONED || this.soleHeads[row] === head ? head : SEVERAL;
  }
}

export class KeywordPruner {
  private readonly seeds: Seeds[];
  private readonly mentions: Mentions[];
  private readonly isRead: Uint8Array;

  /** `seeds` are those of the commonest language. */
  constructor(names: string[], seeds: Seeds[], reviewCount: number) {
    this.seeds = seeds;
    this.isRead = new Uint8Array(Math.min(reviewCount, MOST_REVIEWS));
    this.mentions = seeds.map((own, facet) => new Mentions(names[facet], own, this.isRead.length));
  }

  /** Takes in the review that a parser with the seeds has just read. */
  add(row: number, tokens: Tokens, { clauses, terms, language }: Parser): void {
    if (row >= this.isRead.length || language !== 0) return;
    this.isRead[row] = 1;
    for (let clause = 0; clause < clauses.count; clause++) {
      if (clauses.facets[clause] === 0) continue;
      const [start, end] = [clauses.starts[clause], clauses.starts[clause + 1]];
      let valence = 0;
      for (let token = start; token < end; token++) {
        valence += terms.valences[token];
        for (let facets = clauses.keywordsAt[token]; facets !== 0; facets &= facets - 1)
          this.mentions[31 - Math.clz32(facets & -facets)].add(row, tokens.word(token));
      }
      const sentiment = Math.tanh(valence / Math.sqrt(end - start + LENGTH_SLACK));
      for (let facets = clauses.facets[clause]; facets !== 0; facets &= facets - 1)
        this.mentions[31 - Math.clz32(facets & -facets)].sentiments[row] += sentiment;
    }
  }

  /** By facet, the keywords to drop, by the ratings of the `fitted` rows alone. */
  misfires(targets: Targets, fitted: Int32Array): string[][] {
    const rows = fitted.filter((row) => this.isRead[row] === 1);
    const surprises = this.mentions.map((_, facet) => surprisesOf(targets, facet, rows));
    let [product, square] = [0, 1];
    for (const [facet, { sentiments }] of this.mentions.entries()) {
      for (const row of rows) {
        product += sentiments[row] * surprises[facet][row];
        square += surprises[facet][row] === 0 ? 0 : sentiments[row] ** 2;
      }
    }
    const slope = (EFFECT_SHARE * product) / square;
    return this.mentions.map((mentions, facet) => {
      const ratios = logRatios(mentions, rows, surprises[facet], targets.standard[facet], slope);
      const dropped = mentions.heads.filter((_, head) => ratios[head] < LEAST_LOG_RATIO);
      return this.seeds[facet].keywords.filter((keyword) => dropped.includes(headOf(keyword)));
    });
  }
}

function logRatios(
  { heads, soleHeads, sentiments }: Mentions,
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
