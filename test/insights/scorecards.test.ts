import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { SAMPLE_SIZE } from '../../shared/insights/questions/scorecard.ts';
import { train } from '../../shared/training/train.ts';
import { parseCsv } from '../batch/example-model.ts';
import { makeReviews } from '../flow/reviews.ts';
import { facetOf, insightsOf, sharedModel, times } from './reviews.ts';

let model;
beforeAll(async () => {
  model = await sharedModel();
});

async function scorecards(reviews: (string | object)[], rater = model) {
  const { ask } = await insightsOf(
    rater,
    reviews.map((text, at) => (typeof text === 'string' ? { id: `r${at}`, text } : text)),
  );
  return (await ask('scorecards', { limit: 100 })).scorecards;
}

test('phrases are counted in canonical form, once a review, each way and under their own facet', async () => {
  const [card] = await scorecards([
    'The staff were very friendly. Friendly staff! Sadly the room was small.',
    'Friendly and helpful staff at the front desk.',
    'We were disappointed by the small rooms, and the bathroom was not clean.',
    'FRIENDLY STAFF, but a terribly small room. The bed was too soft.',
  ]);
  expect(facetOf(card, 'service').phrases).toEqual({
    positive: [
      { phrase: 'friendly staff', count: 3 },
      { phrase: 'helpful staff', count: 1 },
    ],
    negative: [],
  });
  expect(facetOf(card, 'rooms').phrases.negative[0]).toEqual({ phrase: 'small room', count: 3 });
  const faults = card.phrases.negative.map(({ phrase }) => phrase);
  expect(faults).toEqual(expect.arrayContaining(['not clean bathroom', 'too soft bed']));
  expect(JSON.stringify(card.phrases)).not.toContain('front');
});

test('snippets go each way, name their reviews, and leave out near-duplicates', async () => {
  const texts = [
    'The staff were wonderful and so helpful.',
    'The staff were really wonderful and helpful!',
    'the staff were wonderful and so helpful',
    'Excellent service from a charming concierge.',
    'The room was lovely but the manager was rude.',
  ];
  const { snippets } = facetOf((await scorecards(texts))[0], 'service');
  expect(snippets.positive.map(({ text }) => /wonderful|concierge/.exec(text)[0]).sort()).toEqual([
    'concierge',
    'wonderful',
  ]);
  expect(snippets.negative).toMatchObject([{ id: 'r4', row: 5, text: 'the manager was rude.' }]);
  for (const { id, text } of snippets.positive) expect(texts[Number(id.slice(1))]).toContain(text);
});

test('a passage is not quoted as a complaint if its review, as a whole or by its stars, says otherwise', async () => {
  const [card] = await scorecards([
    { text: 'We had our dirty clothes washed. Spotless room, immaculate bathroom. Wonderfully clean. So clean!' },
    { text: 'Try the dirty monkey, a filthy good cocktail.', ratings: { cleanliness: 5 } },
    { text: 'The carpet was filthy.', ratings: { cleanliness: 2 } },
  ]);
  expect(facetOf(card, 'cleanliness').snippets.negative).toMatchObject([{ text: 'The carpet was filthy.' }]);
});

test('a facet may have any name', async () => {
  const names = ['a.b', 'x"; DROP TABLE reviews; --', 'Rooms', 'rooms'];
  const reviews = makeReviews(60).map(({ text, ratings }) => ({
    text,
    ratings: { ...ratings, w: ratings.rooms, z: ratings.service },
  }));
  const { model: plain } = await train(reviews);
  const renamed = (results) =>
    results.map(({ facets }) => ({
      facets: Object.fromEntries(Object.values(facets).map((result, at) => [names[at], result])),
    }));
  const odd = {
    facets: plain.facets.map((facet, at) => ({ ...facet, name: names[at] })),
    report: plain.report,
    readRecords: (rows, options) =>
      plain.readRecords(rows, options).then((resultsOf) => () => renamed(resultsOf(false))),
  };
  const means = async (rater) =>
    (await scorecards(['The room was superb. The staff were awful.'], rater))[0].facets.map(({ mean }) => mean);
  expect(await means(odd)).toEqual(await means(plain));
});

test('given ratings count as they are, even with no text, and a row with neither does not', async () => {
  const cards = await scorecards([
    { item: 'Inn', text: 'The staff were horrible and rude.', ratings: { service: 5 } },
    { item: 'Inn', text: '', ratings: { service: 4 } },
    { item: 'Inn', text: '' },
    { item: 'Motel', text: '', ratings: { value: 2 } },
    { item: 'Nothing', text: '' },
  ]);
  expect(cards).toMatchObject([
    { item: 'Inn', reviews: 2 },
    { item: 'Motel', reviews: 1, sampled: 0, facets: [{ name: 'value', mean: 2 }] },
  ]);
  expect(facetOf(cards[0], 'service')).toMatchObject({
    mean: 4.5,
    given: 2,
    mentions: 1,
    distribution: [0, 0, 0, 1, 1],
  });
  expect(facetOf(cards[0], 'location')).toMatchObject({ reviews: 1, given: 0, mentions: 0 });
});

test('any name is an item, and long ones are shortened and kept apart', async () => {
  const names = ['__proto__', 'constructor', `${'x'.repeat(5000)}a`, `${'x'.repeat(5000)}b`, undefined];
  const items = (await scorecards(names.map((item) => ({ item, text: 'Lovely room.' })))).map(({ item }) => item);
  expect(items).toEqual(['(no item)', '__proto__', 'constructor', expect.any(String), expect.any(String)]);
  expect(items[3].length).toBeLessThanOrEqual(200);
});

test('a large item has figures from every review, and phrases from a sample of the whole file', async () => {
  const count = 4 * SAMPLE_SIZE;
  const texts = Array.from({ length: count }, (_, at) => (at < count / 2 ? 'Friendly staff.' : 'Rude staff.'));
  const [card] = await scorecards(texts);
  expect(card).toMatchObject({ reviews: count, sampled: SAMPLE_SIZE });
  const { mentions, phrases } = facetOf(card, 'service');
  expect(mentions).toBe(count);
  expect(phrases.positive[0].count + phrases.negative[0].count).toBe(SAMPLE_SIZE);
  expect(phrases.positive[0].count / SAMPLE_SIZE).toBeCloseTo(0.5, 1);
});

test('a model of another language gives snippets and no phrases', async () => {
  const [card] = await scorecards(
    ['The staff were wonderful.'],
    Object.assign(Object.create(model), { languages: ['de'], readRecords: model.readRecords.bind(model) }),
  );
  expect(card.phrases).toEqual({ positive: [], negative: [] });
  expect(facetOf(card, 'service').snippets.positive).toHaveLength(1);
});

test('a scorecard is the same however the reviews are spread over files', async () => {
  const reviews = parseCsv(readFileSync('examples/unrated.csv'))
    .slice(0, 60)
    .map(({ text }, at) => ({ id: `r${at}`, text }));
  const cardOf = async (...files) => {
    const card = await (await insightsOf(model, ...files)).ask('scorecard');
    return JSON.stringify(card, (key, value) => (key === 'row' ? undefined : value));
  };
  const whole = await cardOf(reviews);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 59 }), async (cut) => {
      expect(await cardOf(reviews.slice(cut), reviews.slice(0, cut))).toBe(whole);
    }),
    { numRuns: 2 },
  );
});

test('reviews that were exported again and again count once, and the repeats are counted', async () => {
  const few = times(10, (at) => ({
    item: 'Few',
    text: `Visit ${at}: a wonderful hotel with friendly staff and a lovely room.`,
  }));
  const many = times(80, (at) => ({
    item: 'Many',
    text: `Stay ${at}: a wonderful hotel with friendly staff and a lovely room.`,
  }));
  const numbered = [...times(28, () => few).flat(), ...many].map((review, at) => ({ id: at + 1, ...review }));
  const { ask } = await insightsOf(model, numbered, many);
  expect(await ask('summary')).toMatchObject({ reviews: 90, repeats: 350 });
  expect((await ask('scorecards')).scorecards).toMatchObject([
    { item: 'Many', reviews: 80, repeats: 80 },
    { item: 'Few', reviews: 10, repeats: 270 },
  ]);
});

test('an id alone merges no reviews, and two people who write "Great" are two, in however many exports', async () => {
  const may = [
    { id: 1, text: 'Great' },
    { id: 2, text: 'Great' },
    { id: 3, text: 'The room was lovely.' },
  ];
  const { ask } = await insightsOf(model, may, may, [{ id: 3, text: 'The staff were rude.' }]);
  expect(await ask('summary')).toMatchObject({ reviews: 4, repeats: 3 });
});

test('the latest copy of a review counts, and names that differ in case or spacing are one item', async () => {
  const review = { id: 'a', text: 'The room was lovely.' };
  const { ask } = await insightsOf(
    model,
    [{ ...review, item: 'Sea View', ratings: { rooms: 5 } }],
    [{ ...review, item: 'SEA  VIEW', ratings: { rooms: 3 } }],
  );
  const card = await ask('scorecard', { item: 'sea view' });
  expect([card.item, card.reviews, facetOf(card, 'rooms').mean]).toEqual(['Sea View', 1, 3]);
});
