import type { KeywordMatcher } from './keyword-matcher.ts';
import { UNKNOWN } from './pair-table.ts';
import type { Tokens } from './scanner.ts';
import type { Vocabulary } from './vocabulary.ts';

/** What follows one of these is set against what came before. */
export const CONTRASTS = `but however although though whereas while whilst yet except
  pero aunque mais aber jedoch però maar porém`.split(/\s+/);
// Each side of a contrast must stand alone, so that "small but clean room" and "friendly but very slow" stay whole.
const FEWEST_TOKENS = 5;
const FEWEST_WITH_KEYWORD = 2;

/** Splits sentences at contrasts, and finds the facets of each part. Each call overwrites the last. */
export class Clauses {
  count = 0;
  /** Clause c holds the tokens from `starts[c]` up to `starts[c + 1]`. */
  starts = new Int32Array(1);
  /** The facets that each clause has a keyword of, as bits. */
  facets = new Int32Array(0);
  /** By token: the facets with a keyword that begins there. */
  keywordsAt = new Int32Array(0);
  /** The facets of all the clauses together. */
  mentioned = 0;
  /** The facets that every clause speaks of, keyword or none. */
  readonly overall: number;
  private readonly matcher: KeywordMatcher;
  private readonly contrasts: Uint8Array;

  constructor(vocabulary: Vocabulary, matcher: KeywordMatcher, overall: number) {
    this.overall = overall;
    this.matcher = matcher;
    this.contrasts = vocabulary.flags(CONTRASTS);
  }

  split(tokens: Tokens): void {
    const { ids, sentenceStarts, sentenceCount } = tokens;
    const tokenCount = sentenceStarts[sentenceCount] - sentenceStarts[0];
    if (tokenCount > this.facets.length) {
      this.starts = new Int32Array(2 * tokenCount + 1);
      this.facets = new Int32Array(2 * tokenCount);
      this.keywordsAt = new Int32Array(2 * tokenCount);
    }
    const { keywordsAt, matcher, contrasts } = this;
    this.count = 0;
    this.mentioned = this.overall;
    for (let sentence = 0; sentence < sentenceCount; sentence++) {
      const end = sentenceStarts[sentence + 1];
      const firstClause = this.count;
      let start = sentenceStarts[sentence];
      let facets = 0;
      for (let token = start; token < end; token++) {
        if (ids[token] !== UNKNOWN && contrasts[ids[token]] === 1 && standsAlone(token - start, facets)) {
          this.add(start, facets);
          start = token;
          facets = 0;
        }
        keywordsAt[token] = matcher.facetsAt(tokens, token, end);
        facets |= keywordsAt[token];
      }
      if (this.count === firstClause || standsAlone(end - start - 1, facets)) this.add(start, facets);
      else this.facets[this.count - 1] |= facets;
      this.mentioned |= facets;
    }
    this.starts[this.count] = sentenceStarts[sentenceCount];
  }

  speaksOf(clause: number, facet: number): boolean {
    return ((this.facets[clause] | this.overall) & (1 << facet)) !== 0;
  }

  private add(start: number, facets: number): void {
    this.starts[this.count] = start;
    this.facets[this.count++] = facets;
    this.mentioned |= facets;
  }
}

const standsAlone = (tokens: number, facets: number): boolean =>
  tokens >= (facets === 0 ? FEWEST_TOKENS : FEWEST_WITH_KEYWORD);
