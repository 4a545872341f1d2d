import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { train } from '../../shared/index.ts';
import { mixedReviews } from './opinions.ts';

let model;
beforeAll(async () => {
  ({ model } = await train('examples/hotels.csv'));
});

// Model-written and model-labelled.
test.each([
  ["The porter wasn't polite and was lazy.", { service: -1 }],
  ['The concierge never complained and was marvellous.', { service: 1 }],
  ['Superb location, grubby bathroom, charming staff, poor value.', { location: 1, rooms: -1, service: 1, value: -1 }],
  ['A shabby suite and a delightful host.', { rooms: -1, service: 1 }],
  ['We cannot fault the staff.', { service: 1 }],
  ["The location couldn't have been better.", { location: 1 }],
  ['Nothing was too much trouble for the staff.', { service: 1 }],
  ['Nothing in the room was worn, stained or broken.', { cleanliness: 1 }],
  ['The room was never noisy, cramped or smelly.', { rooms: 1 }],
  ['The staff could have been friendlier.', { service: -1 }],
  ['The service needs to improve.', { service: -1 }],
  ['I wish the bed had been more comfortable.', { rooms: -1 }],
  ['The staff were anything but welcoming.', { service: -1 }],
  ['The bed was lovely though, right under the skylight.', { rooms: 1 }],
  ['The bed was big but it was so lumpy and uncomfortable.', { rooms: -1 }],
])('"%s" takes the sides %j', async (text, sides) => {
  const [{ facets }] = await model.rate([{ text }]);
  expect(Object.fromEntries(Object.keys(sides).map((name) => [name, Math.sign(facets[name].sentiment)]))).toEqual(
    sides,
  );
});

test("a facet's sentiment does not follow the review's tone or its stars", async () => {
  const tones = fc.array(fc.constantFrom('Wonderful!', 'We loved it.', 'Horrible.', 'Never again.'));
  const [alone] = await model.rate([{ text: 'The staff were slow.' }]);
  await fc.assert(
    fc.asyncProperty(tones, fc.integer({ min: 1, max: 5 }), async (others, overall) => {
      const [result] = await model.rate([
        { text: [...others, 'The staff were slow.'].join(' '), ratings: { overall } },
      ]);
      expect(result.facets.service.sentiment).toBe(alone.facets.service.sentiment);
    }),
  );
});

test('one plain complaint among two praises gets three stars or fewer', async () => {
  const reviews = mixedReviews(2);
  const results = await model.rate(reviews);
  expect(reviews.filter(({ faulted }, at) => results[at].facets[faulted].rating > 3)).toEqual([]);
});

test.each(['the', 'N/A', 'n/a.', 'it is', 'Hotel schrecklich', 'Service épouvantable', 'Pésimo hotel, nada limpio'])(
  'declines "%s", of which it knows too little',
  async (text) => {
    expect((await model.rate([{ text }]))[0].error?.code).toBe('no-known-word');
  },
);

test.each(['Great!', 'Awful', 'Lovely Zakopane', 'Too noisy.', 'Good locaton', 'ok', '👍'])(
  'rates "%s"',
  async (text) => {
    expect((await model.rate([{ text }]))[0].facets.overall.rating).toBeGreaterThan(0);
  },
);

test('a built-in keyword that the ratings do not bear out is dropped, unless the config gives it', async () => {
  const words = ['awful', 'poor', 'fine', 'good', 'superb'];
  const stars = fc.noBias(fc.integer({ min: 1, max: 5 }));
  // Those who write of a signal mean the railway's, and do not rate the wifi.
  const reviews = fc.sample(fc.tuple(stars, stars), 450).map(([overall, own], at) => ({
    text: `The trip was ${words[overall - 1]} on day ${at}. The ${['internet', 'signal', 'driver'][at % 3]} was ${words[own - 1]}.`,
    ratings: { overall, wifi: at % 3 === 0 ? own : null },
  }));
  const keywordsWith = async (config) => (await train(reviews, { config })).report.facets[1].keywords;
  const kept = await keywordsWith({});
  expect(['wifi', 'internet', 'signal'].map((word) => kept.includes(word))).toEqual([true, true, false]);
  expect(await keywordsWith({ keywords: { add: { wifi: ['signal'] } } })).toContain('signal');
});
