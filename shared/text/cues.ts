import type { Grammar } from './grammar.ts';
import { PairTable, UNKNOWN } from './pair-table.ts';
import type { Vocabulary } from './vocabulary.ts';

/** A word or a phrase that negates, ends a negation or is an idiom: the triggers of NegEx (Chapman et al. 2001). */
export interface Cue {
  length: number;
  /** How many tokens after it are negated, or ENDS, or RESUMES, or 0 to leave negation as it is. */
  reach: number;
  /** An idiom's, in place of its words'. */
  valence: number | undefined;
}

export const ENDS = -1;
export const RESUMES = -2;
const NEGATOR_REACH = 4;
const COUNTERFACTUAL_REACH = 8;
const ROOT = -1;

/** A grammar's cues, as a trie over word ids. */
export class Cues {
  /** By word id: the node of the trie that the word leads to from the root, or UNKNOWN. */
  readonly firstNodes: Int32Array;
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
    for (const phrase of grammar.counterfactuals) cueOf(phrase).reach = COUNTERFACTUAL_REACH;
    for (const phrase of grammar.negationEnds) cueOf(phrase).reach = ENDS;
    for (const phrase of grammar.alternatives) cueOf(phrase).reach = RESUMES;
    for (const [phrase, valence] of grammar.idioms) cueOf(phrase).valence = valence;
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
