import type { Bags } from '../../learn/bags.ts';
import { type Cues, ENDS } from '../../text/cues.ts';
import { valenceOf } from '../../text/lexicon.ts';
import { type PairTable, UNKNOWN } from '../../text/pair-table.ts';
import type { Tokens } from '../../text/scanner.ts';
import type { Vocabulary } from '../../text/vocabulary.ts';

/** The words that a model knows, the commonest first. */
export interface Words {
  vocabulary: Vocabulary;
  /** So many have weights. The rest are there for their valence, or because a grammar names them. */
  learned: number;
}

/** What gives the words of one language their valences. */
export interface Lexicon {
  cues: Cues;
  /** By word id. */
  valences: Float32Array;
  /** For unknown words. */
  stems: Map<string, number> | undefined;
}

/** "Not good" is bad, but less so than "good" is good; and "not bad" is faint praise. */
const NEGATED_VALENCE = -0.5;
/** In a text of one paragraph, the opening is the first sentence, which is often a title, up to this many tokens. */
const LONGEST_OPENING = 12;
/** Only the commonest words get further weights for where they stand. */
const COMMON_WORDS = 4096;

/**
 * Where each kind of term begins among the columns. A word's term is twice its id, plus one under negation.
 * The whole review has the words, the words again if they are in its opening, and pairs of neighbouring words.
 */
export interface TermLayout {
  /** How many word terms are common. */
  common: number;
  opening: number;
  pairs: number;
}

export function termLayout(learnedWords: number): TermLayout {
  const common = 2 * Math.min(learnedWords, COMMON_WORDS);
  return { common, opening: 2 * learnedWords, pairs: 2 * learnedWords + common };
}

/** Reads tokens as terms and valences. Each call overwrites the last. */
export class Terms {
  readonly layout: TermLayout;
  /** By token: its word's term, or UNKNOWN. */
  terms = new Int32Array(0);
  /** By token: its word's valence, as negation leaves it. */
  valences = new Float32Array(0);
  count = 0;
  negators = 0;
  /** How many tokens make the opening: the first paragraph, which often holds the pros, or else the title. */
  opening = 0;
  /** By token: the pair that it ends, or UNKNOWN. */
  private pairIds = new Int32Array(0);
  private readonly learned: number;

  constructor(learned: number) {
    this.learned = learned;
    this.layout = termLayout(learned);
  }

  read(tokens: Tokens, lexicon: Lexicon): void {
    const { sentenceStarts, sentenceCount, firstParagraph } = tokens;
    this.count = sentenceStarts[sentenceCount];
    if (this.count > this.terms.length) {
      this.terms = new Int32Array(2 * this.count);
      this.valences = new Float32Array(2 * this.count);
      this.pairIds = new Int32Array(2 * this.count);
    }
    this.opening = firstParagraph || Math.min(LONGEST_OPENING, sentenceStarts[Math.min(1, sentenceCount)]);
    this.negators = 0;
    for (let sentence = 0; sentence < sentenceCount; sentence++)
      this.readSentence(tokens, lexicon, sentenceStarts[sentence], sentenceStarts[sentence + 1]);
  }

  private readSentence(tokens: Tokens, { cues, valences: byId, stems }: Lexicon, start: number, end: number): void {
    const { terms, valences, learned } = this;
    const { ids } = tokens;
    const { firstNodes } = cues;
    let negatedUntil = -1;
    for (let token = start; token < end; token++) {
      const id = ids[token];
      let negated = token <= negatedUntil;
      if (id === UNKNOWN) {
        terms[token] = UNKNOWN;
        valences[token] = stems ? (valenceOf(stems, tokens.word(token)) ?? 0) * (negated ? NEGATED_VALENCE : 1) : 0;
        continue;
      }
      const cue = firstNodes[id] === UNKNOWN ? undefined : cues.at(ids, token, end);
      if (cue === undefined) {
        terms[token] = id < learned ? 2 * id + Number(negated) : UNKNOWN;
        valences[token] = negated ? NEGATED_VALENCE * byId[id] : byId[id];
        continue;
      }
      const last = token + cue.length - 1;
      if (cue.reach > 0) {
        negatedUntil = last + cue.reach;
        this.negators++;
      } else if (cue.reach === ENDS) {
        negatedUntil = negated ? cues.endOfAlternatives(ids, last, end) : -1;
        negated = false;
      }
      this.readCue(ids, token, last, negated, cue.valence ?? (cue.length === 1 ? byId[id] : 0));
      token = last;
    }
  }

  /** A phrase's valence is spread over its words. */
  private readCue(ids: Int32Array, first: number, last: number, negated: boolean, valence: number): void {
    for (let token = first; token <= last; token++) {
      this.terms[token] = ids[token] < this.learned ? 2 * ids[token] + Number(negated) : UNKNOWN;
      this.valences[token] = ((negated ? NEGATED_VALENCE : 1) * valence) / (last - first + 1);
    }
  }

  /** Adds the review that was last read as one row. */
  addReview(tokens: Tokens, pairs: PairTable, bags: Bags): void {
    const { terms, layout, count, opening, pairIds } = this;
    this.findPairs(tokens, pairs);
    bags.reserve(2 * count + opening);
    for (let token = 0; token < count; token++) {
      const term = terms[token];
      if (term === UNKNOWN) continue;
      bags.add(term);
      if (token < opening && term < layout.common) bags.add(layout.opening + term);
      // An unknown pair adds the word again, which changes nothing and spares a branch that cannot be guessed.
      const unknown = pairIds[token] >> 31;
      bags.add((term & unknown) | ((layout.pairs + pairIds[token]) & ~unknown));
    }
    bags.endRow();
  }

  /** In a loop of its own, the processor can wait for many pairs' memory at once. */
  private findPairs({ sentenceStarts, sentenceCount }: Tokens, pairs: PairTable): void {
    const { terms, count, pairIds } = this;
    for (let token = 1; token < count; token++) pairIds[token] = pairs.find(terms[token - 1], terms[token]);
    for (let sentence = 0; sentence < sentenceCount; sentence++) pairIds[sentenceStarts[sentence]] = UNKNOWN;
  }
}
