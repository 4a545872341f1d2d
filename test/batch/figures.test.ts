import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addRating, emptyFacetTally } from '../../shared/insights/facet-tally.ts';
import { figuresOf } from '../../shared/insights/figures.ts';
import { facetProfiles } from '../../shared/insights/profile.ts';
import { rankItems } from '../../shared/insights/ranking.ts';

const STARS = { points: [1, 2, 3, 4, 5] };

const profile = (explained = 0.5, scale = STARS) => ({ name: 'any', scale, mean: 3, variance: 1, explained });

/** The figures of an item whose every review gets these scores, one for each facet. */
function predicted(reviews: number, scores: number[], explained?: number, given?: number) {
  const tallies = scores.map((score) => {
    const tally = emptyFacetTally(STARS);
    for (const _ of times(reviews, 0))
      addRating(tally, STARS, given, { rating: Math.round(score), score, mentioned: true });
    return tally;
  });
  return figuresOf(
    tallies,
    scores.map(() => profile(explained)),
  );
}
const means = (...args: Parameters<typeof predicted>) => predicted(...args).map(({ mean }) => mean);

function figures(ratings: number[], scale = STARS) {
  const tally = emptyFacetTally(scale);
  for (const rating of ratings) addRating(tally, scale, rating);
  return figuresOf([tally], [profile(0.5, scale)])[0];
}

const times = (count: number, ...ratings: number[]) => Array.from({ length: count }, () => ratings).flat();
const order = (items: Record<string, number[]>) =>
  rankItems(Object.entries(items).map(([item, ratings]) => ({ item, ...figures(ratings) }))).map(({ item }) => item);

test('the interval is the normal one after a review is added at each end of the scale', () => {
  // With 1 and 5 added: mean 3.875, variance 1.609375, margin 1.96 * sqrt(1.609375 / 8).
  expect(figures([3, 4, 4, 4, 5, 5])).toEqual({
    reviews: 6,
    mean: 4.167,
    interval: { low: 2.996, high: 4.754 },
    mentions: 0,
  });
});

test('two glowing reviews do not outrank two hundred good ones, but fifty do', () => {
  const ranked = order({ two: [5, 5], steady: times(200, 4), mixed: times(50, 3, 4, 4, 4), fifty: times(50, 5) });
  expect(ranked).toEqual(['fifty', 'steady', 'mixed', 'two']);
});

test('items that tie are in order of name', () => {
  expect(order({ b: [4], c: [4], a: [4] })).toEqual(['a', 'b', 'c']);
});

test('a given rating counts as given, whatever the model says', () => {
  const tally = emptyFacetTally(STARS);
  addRating(tally, STARS, 4.5, { rating: 1, score: 1.2, mentioned: true });
  addRating(tally, STARS, undefined, { rating: 2, score: 2.5, mentioned: false });
  expect(tally).toMatchObject({ distribution: [0, 1, 0, 0, 1], given: 1 });
  expect(figuresOf([tally], [profile(1)])[0]).toMatchObject({ reviews: 2, mean: 3.5, mentions: 1 });
});

test("a poor model's interval stays wide, however many reviews there are", () => {
  const width = ([{ interval }]) => interval.high - interval.low;
  expect(width(predicted(10_000, [3], 1))).toBeLessThan(0.01);
  expect(width(predicted(10_000, [3], 0.5))).toBeGreaterThan(0.5);
});

test('a contrast between facets is stretched when many reviews show it', () => {
  // Each is 0.5 from the level of 3.5, and 7 reviews give half of 1.5 times the unexplained half.
  expect(means(7, [4, 3])).toEqual([4.188, 2.813]);
  expect(means(1000, [4.9, 1.1])).toEqual([5, 1]);
});

test.each([
  ['one review', [1, [4, 3]], [4, 3]],
  ['one facet', [50, [4]], [4]],
  ['facets that agree', [50, [4, 4]], [4, 4]],
  ['a perfect model', [50, [4, 3], 1], [4, 3]],
  ['a model that explains nothing', [50, [4, 3], 0], [4, 3]],
  ['given ratings', [50, [4, 3], 0.5, 2], [2, 2]],
])('nothing is stretched for %s', (_, args, expected) => {
  expect(means(...args)).toEqual(expected);
});

test.each([
  [
    [
      [3, 1],
      [1, 3],
    ],
    0.25,
  ],
  [
    [
      [0, 4],
      [0, 4],
    ],
    0,
  ],
  [
    [
      [1, 3],
      [3, 1],
    ],
    0,
  ],
])('the confusion matrix %j explains %d of the variance', (confusion, explained) => {
  const facet = { name: 'any', scale: { points: [1, 3] } };
  const model = { facets: [facet], report: { facets: [{ ...facet, confusion }] } };
  expect(facetProfiles(model)).toEqual([{ ...facet, mean: 2, variance: 1, explained }]);
});

test('no ratings give no figures', () => {
  expect(figures([])).toBeUndefined();
});

test.each([[[1, 2, 3, 4, 5]], [[-2, -1, 0, 1, 2]], [[0, 50, 100]]])(
  'on the scale %j, the interval holds the mean and stays on the scale',
  (points) => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...points), { minLength: 1, maxLength: 60 }), (ratings) => {
        const { mean, interval } = figures(ratings, { points });
        const ascending = [points[0], interval.low, mean, interval.high, points.at(-1)];
        expect(ascending).toEqual(ascending.toSorted((a, b) => a - b));
        expect(interval.high).toBeGreaterThan(interval.low);
      }),
    );
  },
);
