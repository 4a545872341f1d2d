import { describe, expect, test } from 'vitest';
import { loadModel } from '../../shared/model/model.ts';
import { pack, unpack } from '../../shared/packing.ts';
import {
  extractFeatures,
  finishTraining,
  fitFacet,
  planTraining,
  prepareTraining,
  trainModel,
} from '../../shared/training/steps.ts';
import { inquirerFile } from '../text/inquirer-file.ts';
import { datasetOf, madeUpReviews, reviewText } from './made-up-reviews.ts';

const reviews = madeUpReviews(300);
const svr = (settings = {}) => ({ recipe: 'svr', svr: settings });
const bayes = (settings = {}) => ({ recipe: 'bayes', bayes: settings });

async function train(config, rated = reviews) {
  const { task, shards } = await datasetOf(rated, config, [inquirerFile]);
  return loadModel((await trainModel(shards, task)).bytes);
}
const rate = async (model, text, options = {}) => (await model.rate([{ text }], options))[0];

/** As the flow trains: each step's outcome travels as bytes. The reviews are dealt into shards, backwards. */
async function trainInShards(shards, task, count) {
  const travel = async (outcome) => unpack(pack(await outcome));
  const all = shards.flatMap(({ texts, rows }) => texts.map((text, place) => ({ text, row: rows[place] }))).reverse();
  const features = [];
  for (let shard = 0; shard <= count; shard++) {
    const own = all.filter((_, index) => index % count === shard);
    const texts = own.map(({ text }) => text);
    features.push(await travel(extractFeatures({ texts, rows: Int32Array.from(own, ({ row }) => row) }, task)));
  }
  const prepared = await travel(prepareTraining(features, task));
  const fits = [];
  for (const facet of [...task.set.facets.keys()].reverse())
    fits[facet] = await travel(fitFacet(prepared, facet, task));
  return finishTraining(prepared, fits, task);
}

describe.each([
  svr(),
  svr({ representation: 'words' }),
  svr({ lexicon: inquirerFile.name }),
  svr({ selection: 'mv' }),
  svr({ selection: 'rrmv', share: 0.2 }),
  svr({ kernel: 'rbf', c: 4 }),
  bayes(),
  bayes({ sentences: 'filter', stem: true }),
  bayes({ sentences: 'score', addedKeywords: 5, features: 10 }),
  bayes({ classifier: 'svm' }),
  bayes({ task: 'good-bad' }),
  bayes({ task: 'good-bad', classifier: 'svm', sample: 50 }),
])('%j', (config) => {
  test('tells the facets apart', async () => {
    const model = await train(config);
    const [first, second] = await model.rate([{ text: reviewText(5, 1) }, { text: reviewText(1, 5) }]);
    expect(Math.min(first.facets.rooms.rating, second.facets.service.rating)).toBeGreaterThanOrEqual(4);
    expect(Math.max(first.facets.service.rating, second.facets.rooms.rating)).toBeLessThanOrEqual(2);
    const { errors, baselines } = model.report.mean;
    expect(errors.micro).toBeLessThan(baselines.median.micro);
  });

  test('gives the same bytes however the reviews are sharded', async () => {
    const { task, shards } = await datasetOf(reviews, config, [inquirerFile]);
    const whole = await trainModel(shards, task);
    expect(Buffer.compare((await trainInShards(shards, task, 7)).bytes, whole.bytes)).toBe(0);
  });
});

describe.each([svr(), bayes(), bayes({ classifier: 'svm' })])('%j', (config) => {
  test('reports no skill where the ratings have nothing to do with the texts', async () => {
    // Each review has a word of its own, which a model could learn by heart.
    const noise = reviews.map(({ ratings }, index) => ({
      text: `We stayed in room ${`x${index} `.repeat(5)}`,
      ratings,
    }));
    const { errors, baselines } = (await train(config, noise)).report.mean;
    expect(errors.micro).toBeGreaterThan(0.9 * baselines.median.micro);
  });

  test('rates on a scale of 0 to 100 as it does on stars', async () => {
    const model = await train(
      config,
      madeUpReviews(300, (stars) => 25 * (stars - 1)),
    );
    const { rooms, service } = (await rate(model, reviewText(5, 1))).facets;
    expect(rooms.rating).toBeGreaterThanOrEqual(75);
    expect(service.rating).toBeLessThanOrEqual(25);
  });

  test('declines a text of which it knows no word', async () => {
    expect((await rate(await train(config), 'Zzyzx 12.')).error.code).toBe('no-known-word');
  });

  test("gives each facet's sentence as its evidence", async () => {
    const { rooms, service } = (await rate(await train(config), reviewText(5, 1), { evidence: 1 })).facets;
    expect([rooms.evidence[0].text, service.evidence[0].text]).toEqual([
      'The room was superb.',
      'The staff were rude.',
    ]);
    expect([rooms, service].map(({ evidence }) => Math.sign(evidence[0].sentiment))).toEqual([1, -1]);
  });

  test('trains on reviews that all say the same', async () => {
    const same = reviews.map(({ ratings }, item) => ({ text: 'The room was fine.', item: `hotel ${item}`, ratings }));
    const model = await train(config, same);
    expect((await rate(model, 'The room was fine.')).facets.rooms.score).toBeCloseTo(3, 0);
    expect(model.report.mean.balanced.micro).toBeLessThan(4);
  });
});

test('with `balanced`, svr leans less towards the common ratings', async () => {
  const skewed = madeUpReviews(600).filter(({ ratings }, index) => ratings.rooms > 3 || index % 8 === 0);
  const { errors, balanced } = (await train(svr({ c: 0.1 }), skewed)).report.facets.find(
    ({ name }) => name === 'rooms',
  );
  expect(balanced.macro).toBeLessThan(errors.macro);
});

test('good against bad never answers the middle of the scale', async () => {
  const { rooms } = (await rate(await train(bayes({ task: 'good-bad' })), reviewText(3, 3))).facets;
  expect(rooms.probabilities[2]).toBe(0);
  expect(rooms.rating).not.toBe(3);
});

test('with stemming, an ending never seen in training still counts', async () => {
  const model = await train(bayes({ stem: true }));
  expect((await rate(model, 'Such rudeness from the staff')).facets.service.rating).toBe(1);
});

describe('before any work, training refuses', () => {
  test.each([svr(), bayes({ classifier: 'svm' })])('more ratings than LIBSVM can take: %j', async (config) => {
    const { task } = await datasetOf(reviews, config);
    const withRatings = (count) => ({
      ...task,
      set: { ...task.set, ratings: task.set.ratings.map(() => new Int8Array(count)) },
    });
    expect(await planTraining(withRatings(20_000))).toBeLessThan(2 * 1024 ** 3);
    await expect(planTraining(withRatings(20_001))).rejects.toThrow(/20,001 ratings.*at most 20,000.*stacked/);
  });

  test('a lexicon that is missing', async () => {
    const { task } = await datasetOf(reviews, svr({ lexicon: 'lost.csv' }));
    await expect(planTraining(task)).rejects.toThrow(/lost.csv, which is missing/);
  });

  test('good against bad where nothing is bad', async () => {
    const happy = reviews.filter(({ ratings }) => ratings.rooms > 2);
    const { task } = await datasetOf(happy, bayes({ task: 'good-bad' }));
    await expect(planTraining(task)).rejects.toThrow(/"rooms" has no bad ratings/);
  });
});

test.each(['svr', 'bayes'])('a stored %s model of format 1 still rates', async (recipe) => {
  const model = await loadModel(`test/fixtures/${recipe}-1.model`);
  const { rooms, service } = (await rate(model, reviewText(5, 1))).facets;
  expect([model.recipe, rooms.rating, service.rating]).toEqual([recipe, 5, 1]);
});
