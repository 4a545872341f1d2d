import { ensureCapacity } from '../../learn/capacity.ts';
import { PairTable, UNKNOWN } from '../../text/pair-table.ts';
import type { Tokens } from '../../text/scanner.ts';

/** A tally holds a count of reviews in its low bits, and the number of the last such review above them. */
const COUNT_BITS = 11;
const MOST_COUNT = 2 ** COUNT_BITS - 1;

/** Counts the reviews that have each pair of neighbouring terms. It takes up to a million reviews. */
export class PairCounter {
  private readonly pairs = new PairTable(2 ** 16);
  private tallies = new Int32Array(0);
  private reviews = 0;

  addReview({ sentenceStarts, sentenceCount }: Tokens, terms: Int32Array): void {
    const { pairs } = this;
    const review = ++this.reviews;
    const tallies = ensureCapacity(this.tallies, pairs.size + sentenceStarts[sentenceCount]);
    this.tallies = tallies;
    for (let sentence = 0; sentence < sentenceCount; sentence++) {
      for (let token = sentenceStarts[sentence] + 1, end = sentenceStarts[sentence + 1]; token < end; token++) {
        if (terms[token - 1] === UNKNOWN || terms[token] === UNKNOWN) continue;
        const pair = pairs.add(terms[token - 1], terms[token]);
        const tally = tallies[pair];
        if (tally >> COUNT_BITS !== review)
          tallies[pair] = (review << COUNT_BITS) | Math.min(MOST_COUNT, (tally & MOST_COUNT) + 1);
      }
    }
  }

  /** Up to `most` of the pairs that two reviews or more have, as `PairTable.of` takes them, the commonest first. */
  commonest(most: number): Int32Array {
    const byCount: number[][] = Array.from({ length: MOST_COUNT + 1 }, () => []);
    for (let pair = 0; pair < this.pairs.size; pair++) {
      if ((this.tallies[pair] & MOST_COUNT) >= 2) byCount[this.tallies[pair] & MOST_COUNT].push(pair);
    }
    const chosen = ([] as number[]).concat(...byCount.reverse()).slice(0, most);
    const all = this.pairs.pairs();
    return new Int32Array(2 * chosen.length).map((_, at) => all[2 * chosen[at >> 1] + (at & 1)]);
  }
}
