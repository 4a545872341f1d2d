import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseConfig } from '../../shared/config/config.ts';
import { comparePredictions } from '../../shared/evaluation/comparison.ts';
import { reasonToHold } from '../../shared/flow/promotion.ts';

const FIVE = { points: [1, 2, 3, 4, 5] };

function facet(given: number[], predicted: number[], { name = 'rooms', scale = FIVE, firstKey = 0 } = {}) {
  const textKeys = Float64Array.from(given, (_, index) => firstKey + index);
  return { name, scale, textKeys, given: Int8Array.from(given), predicted: Int8Array.from(predicted) };
}

const coverage = (changes = {}) => ({
  reviews: 1000,
  facets: [
    { name: 'rooms', columns: ['Rooms rating'], ratings: 400 },
    { name: 'overall', columns: ['Stars'], ratings: 1000 },
    { name: 'pool', columns: [], ratings: 0 },
  ],
  languages: [
    { language: 'en', reviews: 660 },
    { language: 'es', reviews: 300 },
    { language: 'fr', reviews: 40 },
  ],
  anyLanguage: false,
  ...changes,
});

/** A version that is one point out on the first `wrong` of 1,000 reviews. `stride` is a star's worth of points. */
function version(wrong: number, { stride = 1, ...more } = {}) {
  const given = Array.from({ length: 1000 }, (_, index) => (index % 4) * stride);
  const predicted = given.map((point, index) => point + stride * Number(index < wrong));
  return { version: 1, coverage: coverage(), predictions: [facet(given, predicted, more)] };
}

const judge = (candidate, live?, settings = {}) => reasonToHold(candidate, parseConfig(settings), live);
const range = (first, last, step = 1) => ({
  points: Array.from({ length: (last - first) / step + 1 }, (_, index) => first + index * step),
});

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
  ['worse, with half stars', version(400, { scale: range(1, 5, 0.5), stride: 2 }), '0.400 against 0.300'],
  ['as good, with half stars', version(300, { scale: range(1, 5, 0.5), stride: 2 }), undefined],
  ['worse, with each rating doubled', version(400, { scale: range(2, 10), stride: 2 }), '0.800 against 0.600'],
  ['as good, with each rating doubled', version(300, { scale: range(2, 10), stride: 2 }), undefined],
  ['worse, on a scale that was only widened', version(400, { scale: range(1, 10) }), 'worse than version 1'],
  ['worse, on 99 shared reviews', version(400, { firstKey: 901 }), 'shares few reviews'],
  ['worse, on other reviews', version(400, { firstKey: 5000 }), "40% of the median baseline's, against 30%"],
  ['as good, on other reviews', version(310, { firstKey: 5000 }), undefined],
  ['level with the baseline', version(1000), 'median baseline'],
  ['ahead of the baseline by 1%', version(990), 'median baseline'],
])('a version that is %s', (_, candidate, reason) => {
  expect(judge(candidate, version(300))).toEqual(reason && expect.stringContaining(reason));
});

const [rooms, overall, pool] = coverage().facets;
const [en, es] = coverage().languages;

test.each([
  ['a facet', { facets: [overall, pool] }, {}, 'has lost "rooms"'],
  ['a facet that has no ratings', { facets: [rooms, overall] }, {}, 'has lost "pool"'],
  ["a facet's ratings", { facets: [{ ...rooms, ratings: 0 }, overall, pool] }, {}, 'the ratings for "rooms"'],
  ['an ignored facet', { facets: [overall, pool] }, { ignore: ['Rooms'] }, undefined],
  ['an ignored column', { facets: [overall, pool] }, { ignore: ['rooms_rating'] }, undefined],
  ['one facet more than is ignored', { facets: [overall] }, { ignore: ['rooms'] }, 'has lost "pool"'],
  ['a renamed facet', { facets: [overall, pool] }, { facets: { bed: { column: 'Rooms rating' } } }, undefined],
  ['a facet that the config names', { facets: [overall, pool] }, { facets: { rooms: { column: 'rooms' } } }, 'lost'],
  ['an ignored facet and its reviews', { facets: [rooms, pool], reviews: 400 }, { ignore: ['Stars'] }, undefined],
  ['a language', { languages: [es] }, {}, 'no longer rates the language "en"'],
  ['a language that the config lists', { languages: [es] }, { language: ['es', 'en'] }, 'the language "en"'],
  ['a language of few reviews', { languages: [en, es] }, {}, undefined],
  ['a language, but declines none', { languages: [es], anyLanguage: true }, {}, undefined],
  ['an unlisted language and its reviews', { languages: [es], reviews: 300 }, { language: 'es' }, undefined],
  ['half of its reviews', { reviews: 500 }, {}, undefined],
  ['most of its reviews', { reviews: 499 }, {}, '499 are left of 1,000'],
])('a better version that loses %s', (_, changes, settings, reason) => {
  const candidate = { ...version(100), coverage: coverage(changes) };
  expect(judge(candidate, version(300), settings)).toEqual(reason && expect.stringContaining(reason));
});

test('a version in which nothing can be measured goes live, first or after another like it', () => {
  const unmeasured = { version: 1, coverage: coverage({ facets: [pool] }), predictions: [] };
  expect(judge(unmeasured)).toBeUndefined();
  expect(judge(unmeasured, unmeasured)).toBeUndefined();
  expect(judge(version(300), unmeasured)).toBeUndefined();
});

test.each([
  [280, 'better'],
  [295, 'unclear'],
  [305, 'unclear'],
  [320, 'worse'],
])('%i errors against 300 are %s to the user, as they are to the test for going live', (wrong, verdict) => {
  const [live, candidate] = [version(300), version(wrong)];
  expect(comparePredictions(live.predictions, candidate.predictions).verdict).toBe(verdict);
  expect(judge(candidate, live) !== undefined).toBe(verdict === 'worse');
});

test('a lead over the baseline that luck could give replaces no proven model, but is better than none', () => {
  const facets = [facet([0, 2, 2, 4, 4, 0], [1, 2, 2, 3, 1, 2])];
  const unproven = { version: 1, coverage: coverage(), predictions: facets };
  expect(judge(unproven, version(300))).toContain('1.167 against 1.333');
  expect(judge(unproven, unproven)).toBeUndefined();
  expect(judge(unproven)).toBeUndefined();
  expect(judge(version(990))).toContain('median baseline');
});
