import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { train } from '../../shared/index.ts';
import { madeUpReviews, reviewText } from './made-up-reviews.ts';

const stars = fc.noBias(fc.integer({ min: 1, max: 5 }));

// The text says nothing of the pool, whose rating is the overall one, or of the spa, whose rating is random.
let model;
beforeAll(async () => {
  const random = fc.sample(fc.tuple(stars, stars), { numRuns: 600, seed: 17 });
  const reviews = madeUpReviews(600).map(({ text, ratings: { rooms } }, at) => {
    const [overall, spa] = random[at];
    return { text, ratings: { overall, pool: overall, rooms, spa } };
  });
  ({ model } = await train(reviews));
});

const rate = async (ratings, options) => (await model.rate([{ text: reviewText(5, 1), ratings }], options))[0];

test.each(['overall', 'Stars'])(
  'a rating sent as %s informs the other facets, and the result says so',
  async (name) => {
    const [low, high] = [await rate({ [name]: 1 }), await rate({ [name]: '5' })];
    expect([low.facets.pool.rating, high.facets.pool.rating, low.facets.rooms.rating]).toEqual([1, 5, 5]);
    expect(low.informedBy).toEqual(['overall']);
  },
);

test("another facet's rating informs the overall one", async () => {
  const [low, high] = [await rate({ pool: 1 }), await rate({ pool: 5 })];
  expect(high.facets.overall.score).toBeGreaterThan(low.facets.overall.score + 0.5);
});

test("a facet's own rating never informs its estimate", async () => {
  const names = ['overall', 'pool', 'rooms', 'spa'];
  const ratings = fc.record(Object.fromEntries(names.map((name) => [name, stars])), { requiredKeys: [] });
  await fc.assert(
    fc.asyncProperty(ratings, fc.constantFrom(...names), stars, async (given, name, own) => {
      const without = await rate({ ...given, [name]: null });
      expect((await rate({ ...given, [name]: own })).facets[name]).toEqual(without.facets[name]);
    }),
  );
});

test.each([
  [{ overall: 1 }, { textOnly: true }],
  [{ overall: 0, rooms: null, parking: 2 }, {}],
])('%j with %j gives what the text alone does', async (ratings, options) => {
  expect(await rate(ratings, options)).toEqual(await rate(undefined));
});

test.each([9, 'good'])('a rating of %j is an error for that review', async (overall) => {
  expect((await rate({ overall })).error).toEqual({ code: 'bad-rating', message: expect.stringContaining('1 to 5') });
});

test('the report gives both errors', () => {
  const { errors, informed } = model.report.facets.find(({ name }) => name === 'pool');
  expect(errors.micro).toBeGreaterThan(1);
  expect(informed.micro).toBeLessThan(0.1);
});

test('a facet that is no better than guessing says so, in the report and in results', async () => {
  const { facets } = await rate(undefined);
  expect([facets.spa.caveat, facets.rooms.caveat]).toEqual(['no-better-than-guessing', undefined]);
  expect(model.report.facets.find(({ name }) => name === 'spa').caveat).toBe('no-better-than-guessing');
});
