import type { LinearModel } from '../../learn/linear.ts';
import type { Seeds } from '../../text/keywords.ts';
import type { Corpus } from '../corpus.ts';
import { toneOf } from './inputs.ts';
import { indexClauses, learnKeywords } from './keyword-learning.ts';
import type { Parser } from './parser.ts';
import type { Targets } from './targets.ts';
import type { Words } from './terms.ts';

/** By language, then by facet. */
export type Keywords = string[][][];

/** A word is added or dropped if this many folds say so. */
const LEAST_FOLDS = 2;

const agreedOn = (votes: string[]): string[] =>
  [...new Set(votes)].filter((word) => votes.filter((other) => other === word).length >= LEAST_FOLDS);

/** Each fold settles its own keywords, so that no held-out review's ratings have had a say in them. */
export class FoldKeywords {
  /** Reads with the seeds alone. */
  readonly seeded: Parser;
  private readonly seeds: Seeds[][];
  private readonly parserOf: (keywords: Keywords) => Parser;
  private readonly parsers = new Map<string, Parser>();
  private readonly learn: (model: LinearModel, fitted: Int32Array) => string[][];
  private readonly learned: string[][];

  /** `seeds` are by language, then by facet. */
  constructor(
    seeds: Seeds[][],
    corpus: Corpus,
    words: Words,
    targets: Targets,
    parserOf: (keywords: Keywords) => Parser,
  ) {
    this.seeds = seeds;
    this.parserOf = parserOf;
    this.learned = seeds[0].map(() => []);
    this.seeded = this.parserWith(this.learned);
    const learns = seeds[0].map(({ complete }) => !complete);
    const index = learns.includes(true) ? indexClauses(corpus, this.seeded) : undefined;
    this.learn = (model, fitted) =>
      index
        ? learnKeywords(index, words, (term) => toneOf(model, term), targets, fitted, learns)
        : learns.map(() => []);
  }

  /** Folds that come to the same keywords get the same parser. */
  parserOfFold(reviewModel: LinearModel, fitted: Int32Array): Parser {
    const learned = this.learn(reviewModel, fitted);
    for (const [facet, words] of learned.entries()) this.learned[facet].push(...words);
    return this.parserWith(learned);
  }

  /** The keywords to rate with. */
  agreed(): Keywords {
    return this.keywordsWith(this.learned.map(agreedOn));
  }

  private keywordsWith(learned: string[][]): Keywords {
    return this.seeds.map((own) => own.map(({ keywords }, facet) => [...new Set([...keywords, ...learned[facet]])]));
  }

  private parserWith(learned: string[][]): Parser {
    const key = JSON.stringify(learned);
    const parser = this.parsers.get(key) ?? this.parserOf(this.keywordsWith(learned));
    this.parsers.set(key, parser);
    return parser;
  }
}
