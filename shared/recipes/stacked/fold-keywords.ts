import type { LinearModel } from '../../learn/linear.ts';
import type { Seeds } from '../../text/keywords.ts';
import type { Corpus } from '../corpus.ts';
import { toneOf } from './inputs.ts';
import { indexClauses, learnKeywords } from './keyword-learning.ts';
import { KeywordPruner } from './keyword-pruning.ts';
import type { Parser } from './parser.ts';
import type { Targets } from './targets.ts';
import type { Words } from './terms.ts';

/** By language, then by facet. */
export type Keywords = string[][][];

/** A word is added or dropped if this many folds say so. */
const LEAST_FOLDS = 2;

const agreedOn = (votes: string[]): string[] =>
  [...new Set(votes)].filter((word) => votes.filter((other) => other === word).length >= LEAST_FOLDS);

/** By facet, what the ratings change in its seeds. Only the commonest language's are dropped. */
interface Changes {
  learned: string[][];
  dropped: string[][];
}

/** Each fold settles its own keywords, so that no held-out review's ratings have had a say in them. */
export class FoldKeywords {
  /** Reads with the seeds alone. */
  readonly seeded: Parser;
  /** Must be shown each review as `seeded` reads it, before any fold. */
  readonly pruner: KeywordPruner;
  private readonly seeds: Seeds[][];
  private readonly parserOf: (keywords: Keywords) => Parser;
  private readonly parsers = new Map<string, Parser>();
  private readonly changesOf: (model: LinearModel, fitted: Int32Array) => Changes;
  private readonly changes: Changes[] = [];

  /** `seeds` are by language, then by facet. */
  constructor(
    names: string[],
    seeds: Seeds[][],
    corpus: Corpus,
    words: Words,
    targets: Targets,
    parserOf: (keywords: Keywords) => Parser,
  ) {
    const none = names.map((): string[] => []);
    this.seeds = seeds;
    this.parserOf = parserOf;
    this.seeded = this.parserWith({ learned: none, dropped: none });
    this.pruner = new KeywordPruner(names, seeds[0], corpus.size);
    const learns = seeds[0].map(({ complete }) => !complete);
    const index = learns.includes(true) ? indexClauses(corpus, this.seeded) : undefined;
    this.changesOf = (model, fitted) => ({
      learned: index ? learnKeywords(index, words, (term) => toneOf(model, term), targets, fitted, learns) : none,
      dropped: this.pruner.misfires(targets, fitted),
    });
  }

  /** Folds that come to the same keywords get the same parser. */
  parserOfFold(reviewModel: LinearModel, fitted: Int32Array): Parser {
    const changes = this.changesOf(reviewModel, fitted);
    this.changes.push(changes);
    return this.parserWith(changes);
  }

  /** The keywords to rate with. */
  agreed(): Keywords {
    const agree = (kind: keyof Changes): string[][] =>
      this.seeds[0].map((_, facet) => agreedOn(this.changes.flatMap((changes) => changes[kind][facet])));
    return this.keywordsWith({ learned: agree('learned'), dropped: agree('dropped') });
  }

  private keywordsWith({ learned, dropped }: Changes): Keywords {
    return this.seeds.map((own, language) =>
      own.map(({ keywords }, facet) => {
        const kept = language === 0 ? keywords.filter((keyword) => !dropped[facet].includes(keyword)) : keywords;
        return [...new Set([...kept, ...learned[facet]])];
      }),
    );
  }

  private parserWith(changes: Changes): Parser {
    const key = JSON.stringify(changes);
    const parser = this.parsers.get(key) ?? this.parserOf(this.keywordsWith(changes));
    this.parsers.set(key, parser);
    return parser;
  }
}
