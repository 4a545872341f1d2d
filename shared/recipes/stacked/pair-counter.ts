import { ensureCapacity } from '../../learn/capacity.ts';
import { UNKNOWN } from '../../text/pair-table.ts';
import type { Tokens } from '../../text/scanner.ts';

/** Pairs that more reviews have than this are not told apart. */
const MOST_COUNT = 2047;
/** Stand among the terms. */
const [SENTENCE_END, REVIEW_END] = [UNKNOWN, UNKNOWN - 1];

/**
 * Counts the reviews that have each pair of neighbouring terms. A counting sort groups the pairs by their first term,
 * and each group is counted in one small array: a hash table of all pairs would miss the cache at every token.
 */
export class PairCounter {
  private readonly termCount: number;
  /** The terms of all the reviews, end to end. */
  private terms = new Int32Array(0);
  private size = 0;

  constructor(termCount: number) {
    this.termCount = termCount;
  }

  addReview({ sentenceStarts, sentenceCount }: Tokens, terms: Int32Array): void {
    const all = ensureCapacity(this.terms, this.size + sentenceStarts[sentenceCount] + sentenceCount + 1);
    let { size } = this;
    for (let sentence = 0; sentence < sentenceCount; sentence++) {
      for (let token = sentenceStarts[sentence], end = sentenceStarts[sentence + 1]; token < end; token++)
        all[size++] = terms[token];
      all[size++] = SENTENCE_END;
    }
    all[size] = REVIEW_END;
    this.terms = all;
    this.size = size + 1;
  }

  /** Up to `most` of the pairs that two reviews or more have, as `PairTable.of` takes them, the commonest first. */
  commonest(most: number): Int32Array {
    const { starts, followers } = this.groupByFirst();
    const [counts, lastReviews] = [new Int32Array(this.termCount), new Int32Array(this.termCount)];
    const byCount: number[][] = Array.from({ length: MOST_COUNT + 1 }, () => []);
    for (let first = 0; first < this.termCount; first++) {
      for (let at = starts[first]; at < starts[first + 1]; at += 2) {
        const second = followers[at];
        counts[second] += Number(lastReviews[second] !== followers[at + 1]);
        lastReviews[second] = followers[at + 1];
      }
      for (let at = starts[first]; at < starts[first + 1]; at += 2) {
        const second = followers[at];
        if (counts[second] >= 2) byCount[Math.min(MOST_COUNT, counts[second])].push(first, second);
        counts[second] = 0;
        lastReviews[second] = 0;
      }
    }
    return new Int32Array(([] as number[]).concat(...byCount.reverse()).slice(0, 2 * most));
  }

  /** From `starts[term]` on, `followers` has each term that follows it, and then its review's number, from 1. */
  private groupByFirst(): { starts: Int32Array; followers: Int32Array } {
    const { terms, size, termCount } = this;
    const starts = new Int32Array(termCount + 1);
    for (let at = 1; at < size; at++) if ((terms[at - 1] | terms[at]) >= 0) starts[terms[at - 1] + 1] += 2;
    for (let term = 0; term < termCount; term++) starts[term + 1] += starts[term];
    const [next, followers] = [starts.slice(), new Int32Array(starts[termCount])];
    for (let at = 1, review = 1; at < size; at++) {
      const first = terms[at - 1];
      if (first === REVIEW_END) review++;
      if ((first | terms[at]) < 0) continue;
      followers[next[first]] = terms[at];
      followers[next[first] + 1] = review;
      next[first] += 2;
    }
    return { starts, followers };
  }
}
