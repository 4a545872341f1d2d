import { expect, test } from 'vitest';
import { contrast, facetErrors, guessOf, mentionF1, sideFound, stance } from '../../bench/accuracy/measures.ts';

const rated = (...ratings) => ratings.map((given) => ({ ratings: given }));

test('macro error counts each star once, and a half star with the star above', () => {
  const reviews = rated({ food: 5 }, { food: 5 }, { food: 4.5 }, { food: 1 }, {});
  expect(facetErrors(reviews, () => 4, 'food')).toEqual({ micro: 5.5 / 4, macro: (2.5 / 3 + 3) / 2 });
});

test('a declined review counts as the median rating', () => {
  const guess = guessOf(rated({ food: 1 }, { food: 4 }, { food: 5 }), [undefined, { food: { rating: 2 } }, undefined]);
  expect([0, 1].map((row) => guess(row, 'food'))).toEqual([4, 2]);
});

test('contrast passes over the overall facet and near ratings, and counts a tie as half', () => {
  const reviews = rated({ overall: 1, food: 5, staff: 3, view: 1, price: 4 });
  const guesses = { overall: 5, food: 4, staff: 4, view: 2, price: 1 };
  // food ties with staff; food and staff beat view; price loses to view.
  expect(contrast(reviews, (_, facet) => guesses[facet])).toBe(2.5 / 4);
});

test('a declined sentence mentions nothing', () => {
  const sentences = [{ food: 'p' }, { food: 'x' }, { food: 'n' }, {}].map((labels) => ({ labels }));
  const answers = [
    { food: { mentioned: true } },
    undefined,
    { food: { mentioned: false } },
    { food: { mentioned: true } },
  ];
  expect(mentionF1(sentences, answers, 'food')).toBe(2 / 5);
});

test('stance is the mean of the shares of complaints and of praise that are found on their side', () => {
  const cases = [['p', 0.5], ['in', -0.1], ['ip', -0.2], ['n', 0], ['x', 0.9], ['p']];
  const sentences = cases.map(([label]) => ({ labels: { food: label, other: 'p' } }));
  const answers = cases.map(([, sentiment]) => ({ food: { sentiment } }));
  expect([-1, 1].map((sign) => sideFound(sentences, answers, ['food'], sign))).toEqual([1 / 2, 1 / 3]);
  expect(stance(sentences, answers, ['food'])).toBeCloseTo(5 / 12);
});
