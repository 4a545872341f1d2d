import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PairCounter } from '../../shared/recipes/stacked/pair-counter.ts';

const TERMS = 5;
const sentence = fc.array(fc.integer({ min: -1, max: TERMS - 1 }), { minLength: 1 });

test('it gives the pairs within sentences that two reviews have, the commonest first', () => {
  fc.assert(
    fc.property(fc.array(fc.array(sentence)), (reviews) => {
      const counter = new PairCounter(TERMS);
      const counts = new Map();
      for (const sentences of reviews) {
        const sentenceStarts = [0, ...sentences.map((_, at) => sentences.slice(0, at + 1).flat().length)];
        counter.addReview({ sentenceStarts, sentenceCount: sentences.length }, sentences.flat());
        const pairs = sentences.flatMap((terms) => terms.slice(1).map((term, at) => `${terms[at]},${term}`));
        for (const pair of new Set(pairs)) if (!pair.includes('-')) counts.set(pair, (counts.get(pair) ?? 0) + 1);
      }
      const flat = counter.commonest(8);
      const chosen = Array.from({ length: flat.length / 2 }, (_, at) => flat.slice(2 * at, 2 * at + 2).join());
      const greatest = [...counts.values()].filter((count) => count >= 2).sort((a, b) => b - a);
      expect([...new Set(chosen)].map((pair) => counts.get(pair))).toEqual(greatest.slice(0, 8));
    }),
  );
});
