import type { Grammar } from './grammar.ts';
import { PairTable, UNKNOWN } from './pair-table.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A word or a phrase that negates, ends a negation or is an idiom: the triggers of NegEx (Chapman et al. 2001). */
export interface Cue {
  length: number;
  /** How many tokens after it are negated, or ENDS, or 0 to leave negation as it is. */
  reach: number;
  /** An idiom's, in place of its words'. */
  valence: number | undefined;
}

export const ENDS = -1;
const NEGATOR_REACH = 4;
const CLAUSE_NEGATOR_REACH = 8;
/** How far past a comma an "or" shows that a list goes on. */
const LIST_REACH = 3;
const ROOT = -1;

/** A grammar's cues, as a trie over word ids. */
export class Cues {
  /** By word id: the node of the trie that the word leads to from the root, or UNKNOWN. */
  readonly firstNodes: Int32Array;
  private readonly alternatives: number[];
  private readonly edges = new PairTable();
  private readonly byNode: (Cue | undefined)[] = [];

  constructor(grammar: Grammar, vocabulary: Vocabulary) {
    this.firstNodes = new Int32Array(vocabulary.words.length).fill(UNKNOWN);
    const cueOf = (phrase: string): Cue => {
      const ids = phrase.split(' ').map((word) => vocabulary.find(word));
      const node = ids.reduce((parent, id) => this.edges.add(parent, id), ROOT);
      this.firstNodes[ids[0]] = this.edges.find(ROOT, ids[0]);
      while (this.byNode.length <= node) this.byNode.push(undefined);
      this.byNode[node] ??= { length: ids.length, reach: 0, valence: undefined };
      return this.byNode[node];
    };
    for (const phrase of grammar.negators) cueOf(phrase).reach = NEGATOR_REACH;
    for (const phrase of grammar.clauseNegators) cueOf(phrase).reach = CLAUSE_NEGATOR_REACH;
    for (const phrase of grammar.negationEnds) cueOf(phrase).reach = ENDS;
    this.alternatives = grammar.alternatives.map((word) => vocabulary.find(word));
    for (const [phrase, valence] of grammar.idioms) cueOf(phrase).valence = valence;
  }

  /** The last token of a list of alternatives that goes on after the token `comma`, or -1 if none does. */
  endOfAlternatives(ids: Int32Array, comma: number, end: number): number {
    for (let token = comma + 1; token < end && token <= comma + LIST_REACH; token++)
      if (this.alternatives.includes(ids[token])) return token + 1;
    return -1;
  }

  /** The longest cue that begins at `token`, whose word has a first node, and ends before the token `end`. */
  at(ids: Int32Array, token: number, end: number): Cue | undefined {
    let node = this.firstNodes[ids[token]];
    let cue = this.byNode[node];
    for (let next = token + 1; next < end; next++) {
      node = this.edges.find(node, ids[next]);
      if (node === UNKNOWN) break;
      cue = this.byNode[node] ?? cue;
    }
    return cue;
  }
}
