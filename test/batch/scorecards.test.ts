import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { SAMPLE_EVIDENCE, SAMPLE_SIZE } from '../../shared/insights/sample.ts';
import { scorecardSchema } from '../../shared/insights/scorecard.ts';
import { createScorer } from '../../shared/insights/scorer.ts';
import { Tallies } from '../../shared/insights/tally.ts';
import { tallyReviews } from '../../shared/insights/tally-reviews.ts';
import { loadModel } from '../../shared/model/model.ts';
import { rateRows } from '../../shared/results/rate-rows.ts';
import { jsonLines } from '../flow/reviews.ts';
import { openText, trainExample } from './example-model.ts';

let model;
let score;
beforeAll(async () => {
  model = await loadModel(await trainExample());
  score = await createScorer(model);
});

async function scorecards(reviews: (string | object)[], scorer = score) {
  const file = jsonLines(reviews.map((text, at) => (typeof text === 'string' ? { id: `r${at}`, text } : text)));
  const { tallies } = await tallyReviews(model, (await openText(file, model.facets)).batches);
  return [...tallies.items.values()].map((tally) => scorecardSchema.parse(scorer(tally)));
}
const facetOf = (card, name: string) => card.facets.find((facet) => facet.name === name);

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
  expect(items).toEqual(['__proto__', 'constructor', expect.any(String), expect.any(String), '(no item)']);
  expect(items[2].length).toBeLessThanOrEqual(200);
});

test('a large item has figures from every review, and phrases from a sample of the whole file', async () => {
  const count = 5 * SAMPLE_SIZE;
  const texts = Array.from({ length: count }, (_, at) => (at < count / 2 ? 'Friendly staff.' : 'Rude staff.'));
  const [card] = await scorecards(texts);
  expect(card).toMatchObject({ reviews: count, sampled: SAMPLE_SIZE });
  const { mentions, phrases } = facetOf(card, 'service');
  expect(mentions).toBe(count);
  expect(phrases.positive[0].count + phrases.negative[0].count).toBe(SAMPLE_SIZE);
  expect(phrases.positive[0].count / SAMPLE_SIZE).toBeCloseTo(0.5, 1);
});

test('a model of another language gives snippets and no phrases', async () => {
  const [card] = await scorecards(['The staff were wonderful.'], await createScorer({ ...model, language: 'de' }));
  expect(card.phrases).toEqual({ positive: [], negative: [] });
  expect(facetOf(card, 'service').snippets.positive).toHaveLength(1);
});

test('a scorecard is the same wherever the file is cut, and in whichever order the parts are merged', async () => {
  const rows = [];
  for await (const batch of (await openText(readFileSync('examples/hotels.csv', 'utf8'), model.facets)).batches) {
    rows.push(...batch.map((row) => ({ ...row, item: 'one', text: row.text.slice(0, 60) })));
  }
  const all = [...rows, ...rows.map((row) => ({ ...row, row: row.row + rows.length }))];
  const results = await rateRows(model, all, { evidence: SAMPLE_EVIDENCE });
  const tally = (start: number, end: number) => {
    const tallies = new Tallies(model);
    tallies.addRows(all.slice(start, end), results.slice(start, end));
    return tallies;
  };
  const whole = score(tally(0, all.length).items.get('one'));
  fc.assert(
    fc.property(fc.nat(all.length), (cut) => {
      const merged = tally(cut, all.length);
      merged.merge([...tally(0, cut).items.values()]);
      expect(score(merged.items.get('one'))).toEqual(whole);
    }),
    { numRuns: 4 },
  );
});
