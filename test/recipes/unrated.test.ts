import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { beforeAll, describe, expect, test } from 'vitest';
import { train } from '../../shared/index.ts';
import { mean } from '../../shared/learn/metrics.ts';
import { madeUpReviews, reviewText } from './made-up-reviews.ts';
import { mixedReviews, OPINIONS } from './opinions.ts';

const FACETS = Object.keys(OPINIONS);
const ROWS = Papa.parse(readFileSync('examples/hotels.csv', 'utf8').trim(), { header: true, dynamicTyping: true }).data;
const [TRAINING, TEST] = [ROWS.slice(0, 500), ROWS.slice(500, 1100)];
const ratingsOf = (row, names) => Object.fromEntries(names.map((name) => [name, row[name]]));
const reportOf = (report, name) => report.facets.find((facet) => facet.name === name);

async function errorOf(model) {
  const results = await model.rate(TEST);
  const errors = (name) =>
    TEST.flatMap((row, at) => (row[name] ? Math.abs(results[at].facets[name].rating - row[name]) : []));
  return mean(FACETS.map((name) => mean(errors(name))));
}

describe.each([
  ['overall stars', ['overall'], 'other-ratings'],
  ['no ratings', [], 'text'],
])('trained with %s', (_, kept, source) => {
  let model;
  beforeAll(async () => {
    const reviews = TRAINING.map((row) => ({ text: row.text, ratings: ratingsOf(row, kept) }));
    ({ model } = await train(reviews, { facets: [...FACETS, 'helipad'] }));
  });

  test.each([undefined, 1, 5])(
    'a praised facet is two stars above a faulted one, given %s overall',
    async (overall) => {
      const reviews = [
        ...mixedReviews(1),
        { text: 'the room was delightful but the waiter was rude', praised: ['rooms'], faulted: 'service' },
      ];
      const results = await model.rate(reviews.map(({ text }) => ({ text, ratings: { overall } })));
      const gap = ({ praised, faulted }, at) =>
        results[at].facets[praised[0]].rating - results[at].facets[faulted].rating;
      expect(reviews.filter((review, at) => gap(review, at) < 2)).toEqual([]);
    },
  );

  test('it beats always answering four stars', async () => {
    const guessing = {
      rate: (rows) => rows.map(() => ({ facets: Object.fromEntries(FACETS.map((name) => [name, { rating: 4 }])) })),
    };
    expect(await errorOf(model)).toBeLessThan(0.9 * (await errorOf(guessing)));
  });

  test('a result has evidence and sentiment, says that it is unmeasured, and has no probabilities', async () => {
    const [{ facets }] = await model.rate([{ text: 'The staff were rude.' }], { evidence: 1 });
    expect(facets.service).toEqual({
      rating: expect.toBeOneOf([1, 2]),
      score: expect.any(Number),
      mentioned: true,
      sentiment: expect.toSatisfy((sentiment) => sentiment < -0.5),
      caveat: 'unmeasured',
      evidence: [expect.objectContaining({ text: 'The staff were rude.' })],
    });
  });

  test('the report gives the source and no error, and names a facet that nobody mentions', () => {
    const service = reportOf(model.report, 'service');
    expect(service).toMatchObject({ reviews: 0, learnedFrom: source, scale: { points: [1, 2, 3, 4, 5] } });
    expect([service.errors, service.confusion, service.informed, service.warning]).toEqual(Array(4).fill(undefined));
    expect(reportOf(model.report, 'helipad').warning).toMatch(/only 0 of 500 reviews.*"add":\{"helipad"/);
    expect(model.report.mean?.errors).toEqual(reportOf(model.report, 'overall')?.errors);
  });
});

test('the first few ratings do no harm, and more do good', async () => {
  const errorWith = async (count, offset = 0) => {
    const rated = (at) => ['overall', ...(at >= offset && at < offset + count ? FACETS : [])];
    const reviews = TRAINING.map((row, at) => ({ text: row.text, ratings: ratingsOf(row, rated(at)) }));
    return errorOf((await train(reviews, { facets: FACETS })).model);
  };
  const none = await errorWith(0);
  expect(mean([await errorWith(4), await errorWith(4, 100), await errorWith(4, 200)])).toBeLessThan(1.02 * none);
  expect(await errorWith(300)).toBeLessThan(0.95 * none);
});

test('a facet that needs no ratings uses a column of them, and takes a scale', async () => {
  const config = { facets: { rooms: { unrated: true }, staff: { unrated: true, scale: { min: 0, max: 10 } } } };
  const { model, report } = await train(madeUpReviews(200), { config });
  expect(reportOf(report, 'rooms')).toMatchObject({ learnedFrom: 'ratings', reviews: 200, caveat: undefined });
  const [bad, good] = await model.rate([{ text: reviewText(1, 1) }, { text: reviewText(5, 5) }]);
  expect(bad.facets.staff.rating).toBeLessThanOrEqual(3);
  expect(good.facets.staff.rating).toBeGreaterThanOrEqual(8);
});

test('a column of that name which holds no ratings is left alone', async () => {
  const reviews = madeUpReviews(60).map(({ text }, at) => ({ text, location: ['Leeds', 'Porto', 'Graz'][at % 3] }));
  expect((await train(reviews, { facets: ['location'] })).report.facets).toMatchObject([{ learnedFrom: 'text' }]);
});

test('a facet that is not declared unrated must have its column', async () => {
  await expect(train(madeUpReviews(30), { config: { facets: { servcie: {} } } })).rejects.toThrow(/"servcie"/);
});

test.each(['svr', 'bayes'])('the %s recipe refuses a facet with no ratings', async (recipe) => {
  await expect(train(madeUpReviews(30), { facets: ['food'], config: { recipe } })).rejects.toThrow(
    /"food".*default recipe/,
  );
});

test('text alone is refused in a language that has no lexicon', async () => {
  const reviews = madeUpReviews(30).map((_, at) => ({
    text: `Это был очень хороший отель, номер ${at}, только если нет шума.`,
  }));
  await expect(train(reviews, { facets: ['сервис'] })).rejects.toThrow(/Russian.*overall stars/);
});

test('however few reviews rate a facet, every figure is a number', async () => {
  const reviews = madeUpReviews(24);
  await fc.assert(
    fc.asyncProperty(fc.nat(12), fc.nat(24), async (rated, starred) => {
      const some = reviews.map(({ text, ratings }, at) => ({
        text,
        ratings: { rooms: at < rated ? ratings.rooms : null, overall: at < starred ? ratings.overall : null },
      }));
      const { model, report } = await train(some, { facets: ['rooms', 'overall'] });
      const results = await model.rate([
        { text: reviewText(5, 1) },
        { text: reviewText(1, 5), ratings: { overall: 3 } },
      ]);
      expect(JSON.stringify([report, results])).not.toContain('null');
      expect(results[0].facets.rooms.score).toBeGreaterThan(results[1].facets.rooms.score);
      expect(reportOf(report, 'rooms').caveat === 'unmeasured').toBe(rated < 10);
    }),
    { numRuns: 12 },
  );
});
