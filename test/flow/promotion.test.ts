import fc from 'fast-check';
import { expect, test } from 'vitest';
import { comparePredictions } from '../../shared/evaluation/comparison.ts';
import { reasonToHold } from '../../shared/flow/promotion.ts';

const FIVE = { points: [1, 2, 3, 4, 5] };

function facet(given: number[], predicted: number[], { name = 'rooms', scale = FIVE, firstKey = 0 } = {}) {
  const textKeys = Float64Array.from(given, (_, index) => firstKey + index);
  return { name, scale, textKeys, given: Int8Array.from(given), predicted: Int8Array.from(predicted) };
}

/** A version that is one point out on the first `wrong` of 1,000 reviews. */
function version(wrong: number, { recipe = 'stacked', files = ['a'], ...more } = {}) {
  const given = Array.from({ length: 1000 }, (_, index) => index % 4);
  const predicted = given.map((point, index) => point + Number(index < wrong));
  const facets = [facet(given, predicted, more)];
  return { version: 1, predictions: { recipe, facets }, files: files.map((name) => ({ name })) };
}

test('a worked comparison uses shared texts only, and the current ratings', () => {
  const base = facet([0, 0, 0, 0], [4, 0, 1, 4]);
  const candidate = facet([2, 2, 2, 2], [2, 2, 3, 0], { firstKey: 1 });
  // The base errs by 2, 1 and 2, and the candidate by 0, 0 and 1: differences of -2, -1 and -1.
  expect(comparePredictions([base], [candidate])).toMatchObject({
    reviews: 3,
    base: expect.closeTo(5 / 3),
    candidate: expect.closeTo(1 / 3),
    standardError: expect.closeTo(Math.sqrt(6 / 9) / 3),
  });
});

test('facets that err together are no more evidence than one', () => {
  const points = fc.array(fc.nat(4), { minLength: 20, maxLength: 20 });
  fc.assert(
    fc.property(points, points, points, (given, a, b) => {
      const twice = (predicted) => ['x', 'y'].map((name) => facet(given, predicted, { name }));
      const once = comparePredictions([facet(given, a)], [facet(given, b)]);
      expect(comparePredictions(twice(a), twice(b)).standardError).toBeCloseTo(once.standardError);
    }),
  );
});

test.each([
  ['better', version(100), undefined],
  ['worse by under 2%', version(305), undefined],
  ['clearly worse', version(400), 'worse than version 1'],
  ['clearly worse, with a file added', version(400, { files: ['a', 'b'] }), 'worse than version 1'],
  ['worse, after a deleted file', version(400, { files: ['b'] }), undefined],
  ['worse, with another recipe', version(400, { recipe: 'bayes' }), undefined],
  ['worse, on another scale', version(400, { scale: { points: [0, 1, 2, 3, 4] } }), undefined],
  ['worse, on 99 shared reviews', version(400, { firstKey: 901 }), undefined],
  ['level with the baseline, after a deleted file', version(1000, { files: ['b'] }), 'median baseline'],
  ['ahead of the baseline by 1%', version(990, { files: ['b'] }), 'median baseline'],
])('a version that is %s', (_, candidate, reason) => {
  expect(reasonToHold(candidate, version(300))).toEqual(reason && expect.stringContaining(reason));
});

test.each([
  [280, 'better'],
  [295, 'unclear'],
  [305, 'unclear'],
  [320, 'worse'],
])('%i errors against 300 are %s to the user, as they are to the test for going live', (wrong, verdict) => {
  const [live, candidate] = [version(300), version(wrong)];
  expect(comparePredictions(live.predictions.facets, candidate.predictions.facets).verdict).toBe(verdict);
  expect(reasonToHold(candidate, live) !== undefined).toBe(verdict === 'worse');
});

test('a lead over the baseline that luck could give replaces no proven model, but is better than none', () => {
  const facets = [facet([0, 2, 2, 4, 4, 0], [1, 2, 2, 3, 1, 2])];
  const unproven = { version: 1, predictions: { recipe: 'stacked', facets }, files: [] };
  expect(reasonToHold(unproven, version(300))).toContain('1.167 against 1.333');
  expect(reasonToHold(unproven, unproven)).toBeUndefined();
  expect(reasonToHold(unproven)).toBeUndefined();
  expect(reasonToHold(version(990))).toContain('median baseline');
});
