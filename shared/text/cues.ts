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

/** Stands for the node of a word whose phrases are not in the trie yet. */
const UNBUILT = -2;

/** A grammar's cues, as a trie over word ids. A word's phrases go in when it first turns up, for a short cold start. */
export class Cues {
  /** By word id: UNKNOWN if no cue begins with the word, and otherwise the node that it leads to from the root. */
  readonly firstNodes: Int32Array;
  private readonly vocabulary: Vocabulary;
  private readonly alternatives: number[];
  private readonly edges = new PairTable();
  private readonly byNode: (Cue | undefined)[] = [];
  /** By first word. */
  private readonly phrases = new Map<string, [phrase: string, effect: Partial<Cue>][]>();

  constructor(grammar: Grammar, vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
    this.firstNodes = new Int32Array(vocabulary.words.length).fill(UNKNOWN);
    this.alternatives = grammar.alternatives.map((word) => vocabulary.find(word));
    for (const phrase of grammar.negators) this.list(phrase, { reach: NEGATOR_REACH });
    for (const phrase of grammar.clauseNegators) this.list(phrase, { reach: CLAUSE_NEGATOR_REACH });
    for (const phrase of grammar.negationEnds) this.list(phrase, { reach: ENDS });
    for (const idiom of grammar.idioms) this.list(idiom[0], { valence: idiom[1] });
    for (const word of this.phrases.keys()) this.firstNodes[vocabulary.find(word)] = UNBUILT;
  }

  private list(phrase: string, effect: Partial<Cue>): void {
    const first = phrase.split(' ', 1)[0];
    if (!this.phrases.has(first)) this.phrases.set(first, []);
    this.phrases.get(first)?.push([phrase, effect]);
  }

  private build(first: number): void {
    for (const [phrase, effect] of this.phrases.get(this.vocabulary.words[first]) ?? []) {
      const words = phrase.split(' ');
      const node = words.reduce((parent, word) => this.edges.add(parent, this.vocabulary.find(word)), ROOT);
      while (this.byNode.length <= node) this.byNode.push(undefined);
      this.byNode[node] ??= { length: words.length, reach: 0, valence: undefined };
      Object.assign(this.byNode[node], effect);
    }
    this.firstNodes[first] = this.edges.find(ROOT, first);
  }

  /** The last token of a list of alternatives that goes on after the token `comma`, or -1 if none does. */
  endOfAlternatives(ids: Int32Array, comma: number, end: number): number {
    for (let token = comma + 1; token < end && token <= comma + LIST_REACH; token++)
      if (this.alternatives.includes(ids[token])) return token + 1;
    return -1;
  }

  /** The longest cue that begins at `token`, whose word has a first node, and ends before the token `end`. */
  at(ids: Int32Array, token: number, end: number): Cue | undefined {
    if (this.firstNodes[ids[token]] === UNBUILT) this.build(ids[token]);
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
