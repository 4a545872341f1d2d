import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { train } from '../../shared/index.ts';
import { pack, unpack } from '../../shared/packing.ts';
import { extractFeatures, finishTraining, fitFacet, prepareTraining, trainModel } from '../../shared/training/steps.ts';
import { datasetOf, madeUpReviews, reviewText } from './made-up-reviews.ts';

const facetsOf = async (model, text, options) => (await model.rate([{ text }], options))[0].facets;
const stars = fc.noBias(fc.integer({ min: 1, max: 5 }));

describe('trained on the example dataset', () => {
  let model;
  beforeAll(async () => {
    ({ model } = await train('examples/hotels.csv'));
  });

  test.each([
    ['cleanliness', 'The room was clean.', 'The room was not clean.'],
    ['overall', "The hotel wasn't bad at all.", 'The hotel was bad.'],
    ['service', 'The staff were helpful.', 'The staff were never helpful.'],
    ['location', 'Horrible hotel in a great area.', 'Great hotel in a horrible area.'],
    ['rooms', 'Lovely room, awful staff.', 'Awful room, lovely staff.'],
    ['value', 'Nice room. Great value for money.', 'Nice room. Terrible value for money.'],
  ])('%s is higher in "%s" than in "%s"', async (facet, better, worse) => {
    expect((await facetsOf(model, better))[facet].score).toBeGreaterThan(
      (await facetsOf(model, worse))[facet].score + 0.2,
    );
  });

  test('each side of a contrast is evidence for its own facet, with its own sign', async () => {
    const { rooms, service, location } = await facetsOf(model, 'The room was lovely but the staff were rude', {
      evidence: 2,
    });
    expect(rooms.evidence).toMatchObject([{ text: 'The room was lovely', start: 0, end: 19 }]);
    expect(service.evidence).toMatchObject([{ text: 'but the staff were rude', start: 20, end: 43 }]);
    expect(rooms.evidence[0].sentiment).toBeGreaterThan(0.3);
    expect(service.evidence[0].sentiment).toBeLessThan(-0.3);
    expect([rooms.mentioned, service.mentioned, location.mentioned, location.evidence]).toEqual([
      true,
      true,
      false,
      [],
    ]);
  });

  test.each([
    ['Great room, rude staff.', 'rooms', 'service'],
    ['Terrible room in a great location.', 'location', 'rooms'],
  ])('within the one clause "%s", %s is praised and %s blamed', async (text, praised, blamed) => {
    const facets = await facetsOf(model, text, { evidence: 1 });
    expect([praised, blamed].map((facet) => Math.sign(facets[facet].evidence[0].sentiment))).toEqual([1, -1]);
  });

  test('the strongest evidence comes first, and offsets are into the text as sent', async () => {
    const text = '😀 Our room was on floor 3.<br>The room wasn&#39;t clean, it was filthy and disgusting!';
    const { evidence } = (await facetsOf(model, text, { evidence: 1 })).rooms;
    expect(evidence).toMatchObject([{ start: text.indexOf('The room'), end: text.length }]);
  });

  test('the report beats both baselines, and lists telling terms', () => {
    for (const { errors, baselines, terms, confusion, reviews } of model.report.facets) {
      expect(errors.micro).toBeLessThan(baselines.median.micro);
      expect(baselines.median.micro).toBeLessThanOrEqual(baselines.majority.micro);
      expect(confusion.flat().reduce((a, b) => a + b)).toBe(reviews);
      expect(Math.sign(terms.positive[0].weight) - Math.sign(terms.negative[0].weight)).toBe(2);
    }
  });
});

test('the model has the same bytes whatever the order, the shards, or the packing between steps', async () => {
  const reviews = madeUpReviews(300).map(({ text, ratings }) => ({
    text,
    ratings: { ...ratings, nook: ratings.rooms },
  }));
  const whole = await datasetOf(reviews);
  const expected = (await trainModel(whole.shards, whole.task)).bytes;
  const relay = (value) => unpack(pack(value));
  const shuffled = fc.shuffledSubarray(reviews, { minLength: reviews.length });
  await fc.assert(
    fc.asyncProperty(shuffled, fc.nat(300), async (reordered, cut) => {
      const {
        task,
        shards: [{ texts, rows }],
      } = await datasetOf(reordered);
      const shards = [
        [cut, 300],
        [0, cut],
      ].map((range) => ({ texts: texts.slice(...range), rows: rows.slice(...range) }));
      const features = await Promise.all(shards.map((shard) => extractFeatures(shard, relay(task))));
      const prepared = relay(await prepareTraining(relay(features), task));
      const fits = await Promise.all(task.set.facets.map((_, facet) => fitFacet(prepared, facet, task)));
      expect(Buffer.compare((await finishTraining(prepared, relay(fits), task)).bytes, expected)).toBe(0);
    }),
    { numRuns: 5 },
  );
});

test('ratings that have nothing to do with the text get no better a report than the baseline, even when texts repeat', async () => {
  const words = fc.array(fc.noBias(fc.nat(400)), { minLength: 12, maxLength: 12 });
  const reviews = fc.sample(fc.tuple(words, stars, stars), 600).flatMap(([numbers, overall, nook]) =>
    ['a', 'b', 'c'].map((item) => ({
      item,
      text: `The nook was ${numbers.map((n) => `w${n}`).join(' ')}`,
      ratings: { overall, nook },
    })),
  );
  const { report } = await train(reviews, { config: { language: 'any' } });
  expect(report.reviews).toBe(1800);
  expect(report.mean.errors.micro).toBeGreaterThan(0.97 * report.mean.baselines.median.micro);
});

test('a dataset in Spanish trains, and learns keywords for facets that have no list', async () => {
  const opinions = ['pésima', 'floja', 'normal', 'agradable', 'magnífica'];
  const reviews = fc.sample(fc.tuple(stars, stars), 800).map(([limpieza, comida], day) => ({
    text: `La higiene del baño es ${opinions[limpieza - 1]}. Fuimos el día ${day}. Vamos con los niños. Hay sol. Llegamos en tren. La paella es muy ${opinions[comida - 1]}.`,
    ratings: { limpieza, comida },
  }));
  const { model } = await train(reviews);
  const { limpieza, comida } = await facetsOf(model, 'La higiene del baño es MAGNÍFICA. La paella es muy pésima.');
  expect([model.language, limpieza.mentioned, comida.mentioned]).toEqual(['es', true, true]);
  expect([limpieza.rating, comida.rating]).toEqual([5, 1]);
  expect(model.report.facets.find(({ name }) => name === 'comida').keywords).not.toContain('niños');
});

test.each([
  ['two points', (value) => (value > 3 ? 2 : 1), 2],
  ['ten points', (value) => 2 * value, 10],
  ['minus two to two', (value) => value - 3, 2],
  ['a missing point', (value) => (value === 2 ? 1 : value), 5],
  ['words', (value) => ['Terrible', 'Poor', 'Average', 'Good', 'Excellent'][value - 1], 5],
])('rates on a scale of %s', async (_, toScale, best) => {
  const { model } = await train(madeUpReviews(600, toScale));
  const { rooms, service } = await facetsOf(model, reviewText(5, 1));
  expect(rooms.rating).toBe(best);
  expect(service.label ?? service.rating).toBe(toScale(1));
});

test('a facet with one value or few ratings is left out, and the others train', async () => {
  const reviews = madeUpReviews(100).map(({ text, ratings }, row) => ({
    text,
    ratings: { rooms: row % 2 ? ratings.rooms : null, pool: 5, spa: row < 3 ? row + 1 : null },
  }));
  const { report } = await train(reviews);
  expect(report.facets.map(({ name }) => name)).toEqual(['rooms']);
  expect(report.leftOut.map(({ name }) => name)).toEqual(['pool', 'spa']);
  expect(report.mean.errors.micro).toBeLessThan(report.mean.baselines.median.micro);
});

test('the last of 32 facets has its own mentions and ratings', async () => {
  const names = Array.from({ length: 32 }, (_, facet) => `part${10 + facet}`);
  const reviews = madeUpReviews(400).map(({ text, ratings }) => ({
    text,
    ratings: Object.fromEntries(names.map((name) => [name, name === 'part41' ? ratings.service : ratings.rooms])),
  }));
  const { model } = await train(reviews, { config: { keywords: { replace: { part41: ['staff'] } } } });
  const { part10, part41 } = await facetsOf(model, reviewText(5, 1), { evidence: 1 });
  expect([part10.rating, part41.rating, part41.evidence[0].text]).toEqual([5, 1, 'The staff were rude.']);
});

test('texts that share no word still train, to the share of each rating', async () => {
  const reviews = Array.from({ length: 20 }, (_, row) => ({ text: `w${row}`, ratings: { overall: row < 15 ? 5 : 1 } }));
  const { model } = await train(reviews);
  expect((await facetsOf(model, 'great')).overall.rating).toBe(5);
});

test('however few, alike or wordless the reviews, every figure is a number', async () => {
  const text = fc.constantFrom('...', '?', 'nice', 'nice room', 'The nook was bad, but the room was nice.');
  const review = fc.record({ text, rooms: stars, nook: stars });
  await fc.assert(
    fc.asyncProperty(fc.array(review, { minLength: 12, maxLength: 20 }), fc.boolean(), async (rows, allAlike) => {
      const reviews = rows.map(({ text, rooms, nook }, row) => ({
        item: `item ${row}`,
        text: allAlike ? rows[0].text : text,
        ratings: { rooms: row < 2 ? row + 1 : rooms, nook },
      }));
      const { model, report } = await train(reviews);
      const results = await model.rate([{ text: 'Nice room, bad nook.' }], { evidence: 1 });
      // JSON has no NaN or Infinity, and writes null in their place.
      expect(JSON.stringify([report, results])).not.toContain('null');
      expect(results[0].facets.rooms.score).toBeGreaterThan(1);
    }),
    { numRuns: 25 },
  );
});
