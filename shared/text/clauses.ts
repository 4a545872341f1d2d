import type { Grammar } from './grammar.ts';
import type { KeywordMatcher } from './keyword-matcher.ts';
import type { Tokens } from './scanner.ts';
import type { Vocabulary } from './vocabulary.ts';

export type ClauseGrammar = Pick<Grammar, 'contrasts' | 'trailingContrasts' | 'continuations' | 'separators'>;

// What a word is to a sentence's shape, as bits.
const CONTRAST = 1;
const TRAILING = 2;
const SEPARATOR = 4;
const COMMA = 8;
const CONTINUATION = 16;

// Each side of a contrast must stand alone, so that "small but clean room" and "friendly but very slow" stay whole.
const FEWEST_TOKENS = 5;
const FEWEST_WITH_KEYWORD = 2;
/** A list is split between entries whose valences multiply to less than this. */
const OPPOSED = -0.9;

/**
 * Splits sentences at contrasts, and where a list turns from praise to complaint or back, as in "great location,
 * filthy room". Finds the facets of each part. Each call overwrites the last.
 */
export class Clauses {
  count = 0;
  /** Clause c holds the tokens from `starts[c]` up to `starts[c + 1]`. */
  starts = new Int32Array(1);
  /** The facets that each clause has a keyword of, as bits. */
  facets = new Int32Array(0);
  /** By token: the facets with a keyword that begins there. */
  keywordsAt = new Int32Array(0);
  /** The facets that every clause speaks of, keyword or none. */
  readonly overall: number;
  private readonly matcher: KeywordMatcher;
  /** By word id plus one, so that unknown words have none. */
  private readonly roles: Uint8Array;
  // The clause that is being read, up to the list entry that is being read.
  private start = 0;
  private found = 0;
  private valence = 0;

  constructor(vocabulary: Vocabulary, matcher: KeywordMatcher, overall: number, grammar: ClauseGrammar) {
    this.overall = overall;
    this.matcher = matcher;
    this.roles = new Uint8Array(vocabulary.words.length + 1);
    const mark = (words: string[], role: number): void => {
      for (const word of words) this.roles[vocabulary.find(word) + 1] |= role;
    };
    mark(grammar.contrasts, CONTRAST);
    mark(grammar.trailingContrasts, TRAILING);
    mark(grammar.separators, SEPARATOR);
    mark(grammar.continuations, CONTINUATION);
    mark([','], COMMA);
    this.roles[0] = 0;
  }

  /** `valences` are by token. Without them, no list is split. */
  split(tokens: Tokens, valences?: Float32Array): void {
    const { sentenceStarts, sentenceCount } = tokens;
    const tokenCount = sentenceStarts[sentenceCount];
    if (tokenCount > this.facets.length) {
      this.starts = new Int32Array(2 * tokenCount + 1);
      this.facets = new Int32Array(2 * tokenCount);
      this.keywordsAt = new Int32Array(2 * tokenCount);
    }
    this.count = 0;
    for (let sentence = 0; sentence < sentenceCount; sentence++)
      this.splitSentence(tokens, valences, sentenceStarts[sentence], sentenceStarts[sentence + 1]);
    this.starts[this.count] = tokenCount;
  }

  speaksOf(clause: number, facet: number): boolean {
    return ((this.facets[clause] | this.overall) & (1 << facet)) !== 0;
  }

  /** How many clauses have a keyword of the facet. */
  countOf(facet: number): number {
    let count = 0;
    for (let clause = 0; clause < this.count; clause++) count += (this.facets[clause] >> facet) & 1;
    return count;
  }

  private splitSentence(tokens: Tokens, valences: Float32Array | undefined, first: number, end: number): void {
    const { keywordsAt, matcher, roles } = this;
    const { ids } = tokens;
    const firstClause = this.count;
    this.begin(first);
    let entry = first;
    let facets = 0;
    let valence = 0;
    for (let token = first; token < end; token++) {
      const role = roles[ids[token] + 1];
      if ((role & (CONTRAST | SEPARATOR)) !== 0) {
        this.addEntry(entry, facets, valence);
        entry = role & COMMA ? token + 1 : token;
        facets = 0;
        valence = 0;
        if (role & CONTRAST && !this.trails(ids, token, first, end) && standsAlone(token - this.start, this.found))
          this.endClause(token);
      }
      keywordsAt[token] = matcher.facetsAt(tokens, token, end);
      facets |= keywordsAt[token];
      if (valences) valence += valences[token];
    }
    this.addEntry(entry, facets, valence);
    const contrastLength = roles[ids[this.start] + 1] & CONTRAST;
    const continues = contrastLength > 0 && this.found === 0 && (roles[ids[this.start + 1] + 1] & CONTINUATION) !== 0;
    const isWhole = !continues && standsAlone(end - this.start - contrastLength, this.found);
    if (this.count === firstClause || isWhole) this.endClause(end);
    else this.facets[this.count - 1] |= this.found;
  }

  /** Whether a contrast closes the phrase before it: a comma follows it, and none comes before. */
  private trails(ids: Int32Array, token: number, first: number, end: number): boolean {
    const { roles } = this;
    if ((roles[ids[token] + 1] & TRAILING) === 0 || token === first || token + 1 === end) return false;
    return (roles[ids[token + 1] + 1] & ~roles[ids[token - 1] + 1] & COMMA) !== 0;
  }

  private addEntry(entry: number, facets: number, valence: number): void {
    if (facets !== 0 && valence * this.valence < OPPOSED && entry - this.start >= FEWEST_WITH_KEYWORD)
      this.endClause(entry);
    this.found |= facets;
    this.valence += valence;
  }

  private endClause(end: number): void {
    this.starts[this.count] = this.start;
    this.facets[this.count++] = this.found;
    this.begin(end);
  }

  private begin(start: number): void {
    this.start = start;
    this.found = 0;
    this.valence = 0;
  }
}

const standsAlone = (tokens: number, facets: number): boolean =>
  tokens >= (facets === 0 ? FEWEST_TOKENS : FEWEST_WITH_KEYWORD);
