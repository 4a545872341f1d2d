import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { distributionOf } from '../../shared/insights/figures.ts';
import { errorVarianceOf } from '../../shared/insights/store/profile.ts';
import { sum } from '../../shared/learn/metrics.ts';
import { facetOf, insightsOf, sharedModel, times } from './reviews.ts';

let model;
beforeAll(async () => {
  model = await sharedModel();
});

/** Reviews with stars and no text. */
const starred = (items: Record<string, number[]>) =>
  Object.entries(items).flatMap(([item, ratings]) =>
    ratings.map((overall, at) => ({ id: `${item}-${at}`, item, text: '', ratings: { overall } })),
  );
const repeated = (count: number, ...ratings: number[]) => times(count, () => ratings).flat();
const names = ({ items }) => items.map(({ item }) => item);

test('the interval is the normal one after a review is added at each end of the scale', async () => {
  const { ask } = await insightsOf(model, starred({ Inn: [3, 4, 4, 4, 5, 5] }));
  // With 1 and 5 added: mean 3.875, variance 1.609375, margin 1.96 * sqrt(1.609375 / 8).
  expect((await ask('ranking')).items).toEqual([
    { rank: 1, item: 'Inn', reviews: 6, mean: 4.167, interval: { low: 2.996, high: 4.754 }, mentions: 0 },
  ]);
});

test('each end of a ranking is cautious, and ties go by name', async () => {
  const items = {
    two: [5, 5],
    steady: repeated(200, 4),
    fifty: repeated(50, 5),
    one: [1],
    poor: repeated(40, 2),
    b: [4],
    a: [4],
  };
  const { ask } = await insightsOf(model, starred(items));
  expect(names(await ask('ranking'))).toEqual(['fifty', 'steady', 'two', 'poor', 'a', 'b', 'one']);
  expect(names(await ask('ranking', { order: 'worst' })).slice(0, 3)).toEqual(['poor', 'steady', 'one']);
  expect(names(await ask('ranking', { minReviews: 40 }))).toEqual(['fifty', 'steady', 'poor']);
  expect(await ask('ranking', { search: 'OO' })).toMatchObject({ total: 1, items: [{ item: 'poor', rank: 4 }] });
  expect(await ask('ranking', { limit: 2, cursor: '2' })).toMatchObject({
    total: 7,
    next: '4',
    items: [{ rank: 3 }, { rank: 4 }],
  });
  await expect(ask('ranking', { cursor: '7' })).rejects.toMatchObject({ code: 'bad-cursor' });
});

test("a mean is the plain mean of its reviews' scores, and its histogram's too", async () => {
  const texts = [
    'Great location, but the room was filthy.',
    'Perfect location. Rude staff.',
    'A fine spot, with a tiny, noisy room.',
  ];
  const { ask } = await insightsOf(
    model,
    times(60, (at) => ({ id: `r${at}`, text: texts[at % 3] })),
  );
  const [{ facets }, { reviews }] = [await ask('scorecard'), await ask('reviews', { limit: 60 })];
  expect(facets).toHaveLength(8);
  for (const { name, mean, distribution } of facets) {
    expect(mean).toBeCloseTo(sum(reviews.map((review) => facetOf(review, name).score)) / 60, 2);
    expect(Math.abs(mean - sum(distribution.map((count, point) => count * (point + 1))) / 60)).toBeLessThan(0.01);
  }
});

test('a histogram has whole counts, every review, and the total of stars to within a half', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1000, max: 5000 }), { minLength: 1 }), (thousandths) => {
      const above = [1, 2, 3, 4].map(
        (point) => sum(thousandths.map((score) => Math.min(1000, Math.max(0, score - 1000 * point)))) / 1000,
      );
      const counts = distributionOf(thousandths.length, above);
      expect(counts.every((count) => Number.isInteger(count) && count >= 0)).toBe(true);
      expect(sum(counts)).toBe(thousandths.length);
      expect(Math.abs(sum(counts.map((count, at) => count * (at + 1))) - sum(thousandths) / 1000)).toBeLessThan(0.501);
    }),
  );
});

test('the interval holds the mean, and stays on the scale', async () => {
  const lists = fc.sample(fc.array(fc.constantFrom(1, 2, 3, 4, 5), { minLength: 1, maxLength: 30 }), 100);
  const { ask } = await insightsOf(model, starred(Object.fromEntries(lists.map((list, at) => [`Inn ${at}`, list]))));
  const { items } = await ask('ranking', { limit: 100 });
  expect(items).toHaveLength(100);
  for (const { mean, interval } of items) {
    const ascending = [1, interval.low, mean, interval.high, 5];
    expect(ascending).toEqual(ascending.toSorted((a, b) => a - b));
    expect(interval.high).toBeGreaterThan(interval.low);
  }
});

test("predictions keep an interval open by the model's error, however many there are", async () => {
  const review = (item, ratings) => (at) => ({ id: `${item}${at}`, item, text: 'The room was fine.', ratings });
  const { ask } = await insightsOf(model, [
    ...times(1000, review('given', { rooms: 3 })),
    ...times(1000, review('predicted', {})),
  ]);
  const widths = new Map(
    (await ask('ranking', { facet: 'rooms' })).items.map(({ item, interval }) => [item, interval.high - interval.low]),
  );
  expect(widths.get('given')).toBeLessThan(0.02);
  expect(widths.get('predicted')).toBeGreaterThan(0.3);
});

test('a facet that no review speaks of says so, and ranks last from both ends', async () => {
  const { ask } = await insightsOf(model, [
    { item: 'Silent', text: 'Wonderful staff and a superb room.' },
    { item: 'Spoken', text: 'The location was bad, far from everything.' },
  ]);
  expect(facetOf(await ask('scorecard', { item: 'Silent' }), 'location')).toMatchObject({
    mentions: 0,
    caveat: 'unmentioned',
  });
  for (const order of ['best', 'worst'])
    expect(names(await ask('ranking', { facet: 'location', order }))).toEqual(['Spoken', 'Silent']);
});

test("the model's doubts about a facet show wherever its predictions count", async () => {
  const facets = model.report.facets.map((facet) =>
    facet.name === 'rooms' ? { ...facet, caveat: 'unmeasured' } : facet,
  );
  const doubtful = Object.assign(Object.create(model), { report: { facets } });
  const { ask } = await insightsOf(doubtful, [
    { item: 'Predicted', text: 'The room was awful.' },
    { item: 'Given', text: 'The room was awful.', ratings: { rooms: 1 } },
  ]);
  expect(facetOf(await ask('scorecard'), 'rooms').caveat).toBe('unmeasured');
  expect(facetOf(await ask('scorecard', { item: 'Given' }), 'rooms').caveat).toBeUndefined();
  expect((await ask('drivers')).drivers.find(({ facet }) => facet === 'rooms').caveat).toBe('unmeasured');
});

test.each([
  [0.75, [3, 1], [1, 3]],
  [1, [0, 4], [0, 4]],
  [1, [1, 3], [3, 1]],
  [0, [4, 0], [0, 4]],
])('%d of a variance of 1 is left unexplained by the confusion matrix %j, %j', (expected, ...confusion) => {
  expect(errorVarianceOf([1, 3], confusion)).toBe(expected);
});
