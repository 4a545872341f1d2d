import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { parseConfig } from '../../shared/config/config.ts';
import { leastStrength, strengthOf } from '../../shared/insights/change-test.ts';
import { sum } from '../../shared/learn/metrics.ts';
import { facetOf, insightsOf, sharedModel, times } from './reviews.ts';

let model;
beforeAll(async () => {
  model = await sharedModel();
});

const GOOD = [
  'Spotless room and friendly staff.',
  'A very clean room. The staff were helpful.',
  'Lovely hotel, very clean.',
];
const DIRTY = [
  'The bathroom was filthy and the carpet was dirty.',
  'Dirty carpet and stained sheets. The staff were helpful.',
];

/** Thirty reviews in the month that starts on `day`. */
const month = (item: string, day: string, texts: string[], more = {}) =>
  times(30, (at) => ({ id: `${item} ${day} ${at}`, item, date: day, text: texts[at % texts.length], ...more }));

describe('breakdown and filters', () => {
  const reviews = () => [
    ...month('A', '2025-12-31', GOOD, { cabin: 'Business' }),
    ...month('A', '2026-01-01', DIRTY, { cabin: 'Economy' }),
    ...month('B', '2026-03-31', GOOD, { cabin: 'Economy' }),
    { id: 'undated', item: 'B', text: GOOD[0] },
  ];

  test('periods come in order, with their days, and reviews with no date are counted as left out', async () => {
    const { ask } = await insightsOf(model, reviews());
    expect(await ask('breakdown', { by: 'quarter' })).toMatchObject({
      groups: [
        { group: '2025-Q4', from: '2025-10-01', to: '2025-12-31', reviews: 30 },
        { group: '2026-Q1', from: '2026-01-01', to: '2026-03-31', reviews: 60 },
      ],
      leftOut: 1,
    });
    const months = (await ask('breakdown', { by: 'month', item: 'A' })).groups;
    expect(months.map((group) => [group.group, facetOf(group, 'cleanliness').complaints])).toEqual([
      ['2025-12', 0],
      ['2026-01', 1],
    ]);
    expect((await ask('breakdown', { by: 'Cabin' })).groups).toMatchObject([
      { group: 'Economy', reviews: 60 },
      { group: 'Business', reviews: 30 },
    ]);

    const count = async (filter) => (await ask('summary', filter)).reviews;
    expect(await count({ from: '2026-01-01' })).toBe(60);
    expect(await count({ to: '2026-01-01', item: ['a', 'B'] })).toBe(60);
    expect(await count({ segment: 'cabin=economy', item: 'A' })).toBe(30);
    expect(await count({ segment: ['cabin=Economy', 'cabin=Business'] })).toBe(90);
  });

  test('what nothing has is refused by name, with what there is', async () => {
    const { ask } = await insightsOf(model, reviews());
    const cases = [
      ['summary', { item: 'C' }, 'unknown-item', '"A", "B"'],
      ['summary', { segment: 'seat=1' }, 'unknown-segment', '"cabin"'],
      ['summary', { segment: 'cabin=First' }, 'unknown-segment', '"Business"'],
      ['summary', { segment: 'cabin' }, 'bad-request', 'NAME=VALUE'],
      ['summary', { from: '31/12/2025' }, 'bad-request', 'YYYY-MM-DD'],
      ['summary', { from: '2026-02-01', to: '2026-01-01' }, 'bad-request', 'backwards'],
      ['summary', { form: '2026-01-01' }, 'bad-request', 'form'],
      ['breakdown', { by: 'week' }, 'unknown-segment', '"cabin"'],
      ['changes', { facet: 'pool' }, 'unknown-facet', '"rooms"'],
      ['reviews', { rating: 6 }, 'bad-request', '1, 2, 3, 4, 5'],
      ['scorecard', { from: '2030-01-01' }, 'no-reviews', 'No review matches'],
    ];
    for (const [question, query, code, words] of cases)
      await expect(ask(question, query)).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
    await expect((await insightsOf(model, [{ text: GOOD[0] }])).ask('changes')).rejects.toMatchObject({
      code: 'no-dates',
    });
  });
});

describe('changes', () => {
  const history = (item: string) => ['2026-01-15', '2026-02-15'].flatMap((day) => month(item, day, GOOD));

  test('a fall is found, with the phrases that rose and quotes, and steady items are not', async () => {
    const { ask } = await insightsOf(model, [
      ...history('Steady'),
      ...month('Steady', '2026-03-02', GOOD),
      ...history('Falling'),
      ...month('Falling', '2026-03-02', DIRTY),
    ]);
    const { compared, changes } = await ask('changes', { period: 'month' });
    expect([compared, new Set(changes.map(({ item }) => item))]).toEqual([2, new Set(['Falling'])]);
    const change = changes.find(({ facet }) => facet === 'cleanliness');
    expect(change).toMatchObject({
      period: '2026-03',
      reviews: { before: 60, after: 30 },
      complaints: { before: 0, after: 1 },
    });
    expect(change.before - change.after).toBeGreaterThan(1);
    expect(change.phrases[0]).toEqual({ phrase: 'dirty carpet', count: 30, before: 0, after: 1 });
    expect(change.quotes[0].text).toMatch(/dirty/i);
    // The location's score falls with the tone, but no review says anything of it.
    expect(changes.map(({ facet }) => facet)).not.toContain('location');
    expect((await ask('changes', { to: '2026-02-28' })).changes).toEqual([]);
  });

  test('a run of complaints is found, although those who make them still give good stars', async () => {
    const stay = (day: string, text: string, stars: number[]) =>
      times(20, (at) => ({ id: `${day} ${at}`, item: 'A', date: day, text, ratings: { cleanliness: stars[at % 4] } }));
    const { ask } = await insightsOf(model, [
      ...stay('2026-02-15', GOOD[0], [5, 5, 4, 3]),
      ...stay('2026-03-15', DIRTY[0], [5, 4, 4, 2]),
    ]);
    const { changes } = await ask('changes', { period: 'month', facet: 'cleanliness' });
    expect(changes).toMatchObject([{ before: 4.25, after: 3.75 }]);
  });

  test('a change that is long past is no news, unless the dates are limited to then', async () => {
    const { ask } = await insightsOf(model, [
      ...history('Old'),
      ...month('Old', '2026-03-02', DIRTY),
      ...month('New', '2026-06-01', GOOD),
    ]);
    expect((await ask('changes')).total).toBe(0);
    expect((await ask('changes', { to: '2026-03-31' })).total).toBeGreaterThan(0);
  });

  test('among hundreds of items with few and lopsided ratings, chance alone seldom makes a change', () => {
    const stars = fc.constantFrom(1, 2, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5);
    const drawn = fc.sample(stars, { numRuns: 20 * 200 * 45, unbiased: true });
    const sumsOf = (count: number) => {
      const scores = drawn.splice(-count);
      return { reviews: count, total: sum(scores), squares: sum(scores.map((score) => score ** 2)) };
    };
    const strongest = times(20, () =>
      Math.max(...times(200, () => strengthOf(sumsOf(40), sumsOf(5), { points: [1, 5] }))),
    );
    expect(strongest.filter((strength) => strength >= leastStrength(200)).length).toBeLessThanOrEqual(2);
  });
});

test('drivers blame each facet for its own cost, and not for the complaints that come with it', async () => {
  // A dirty room costs two stars. Rude staff cost nothing, but mostly come with one.
  const kinds = [
    [120, false, false],
    [20, true, false],
    [50, true, true],
    [10, false, true],
  ];
  const reviews = kinds.flatMap(([count, dirty, rude]) =>
    times(count, (at) => ({
      id: `${dirty} ${rude} ${at}`,
      text: `${dirty ? 'Everything was filthy and dirty.' : 'Spotlessly clean.'} ${rude ? 'The staff were rude and unhelpful.' : 'The staff were lovely.'}`,
      ratings: { overall: (dirty ? 2 : 4) + (at % 2) },
    })),
  );
  const { drivers } = await (await insightsOf(model, reviews)).ask('drivers');
  expect(drivers[0]).toMatchObject({ facet: 'cleanliness', complaints: 70, share: 0.35 });
  expect(drivers[0].interval.low).toBeLessThan(0.7);
  expect(drivers[0].interval.high).toBeGreaterThan(0.7);
  expect(drivers[0].cost).toBeCloseTo(0.7, 1);
  const service = drivers.find(({ facet }) => facet === 'service');
  expect([service.complaints, service.interval.low < 0, service.interval.high > 0]).toEqual([60, true, true]);
});

test('themes are what no facet covers, with their trend, and a setting that a config accepts', async () => {
  const stay = (day: string, remark: (at: number) => string) =>
    times(40, (at) => ({
      id: `${day} ${at}`,
      date: day,
      text: `The room was clean on night ${at}. ${remark(at)} The hotel staff were friendly.`,
    }));
  const { ask, add } = await insightsOf(model, [
    ...stay('2026-01-10', (at) => (at < 10 ? 'The parking was excellent.' : '')),
    ...stay('2026-04-10', (at) => (at < 30 ? 'The parking was terrible.' : '')),
  ]);
  const { themes } = await ask('themes');
  expect(themes).toMatchObject([
    {
      name: 'parking',
      reviews: 40,
      share: 0.5,
      praise: 0.25,
      complaints: 0.75,
      trend: [{ period: '2026-Q1', share: 0.25 }, { reviews: 30 }],
    },
  ]);
  expect(themes[0].quotes.map(({ text }) => text)).toEqual(['The parking was terrible.', 'The parking was excellent.']);
  expect(parseConfig(themes[0].setting).facets.parking).toEqual({ unrated: true });
  expect((await ask('reviews', { word: themes[0].terms })).total).toBe(40);

  expect((await ask('themes', { from: '2026-04-01' })).themes[0].reviews).toBe(30);
  await add(stay('2026-05-10', () => 'The parking was terrible.'));
  expect((await ask('themes')).themes[0].reviews).toBe(80);
});

describe('reviews', () => {
  test('the reviews behind a figure are as many as it says, and a quote leads to its review', async () => {
    const { ask } = await insightsOf(model, [
      ...month('A', '2026-01-01', GOOD),
      ...month('A', '2026-02-01', [...DIRTY, GOOD[0]]),
    ]);
    const { mentions, complaints, snippets } = facetOf(await ask('scorecard'), 'cleanliness');
    expect((await ask('reviews', { facet: 'cleanliness', says: 'mention' })).total).toBe(mentions);
    const page = await ask('reviews', { facet: 'cleanliness', says: 'complaint', limit: 15 });
    expect(page).toMatchObject({ total: Math.round(mentions * complaints), next: '15' });
    const [{ key, text }] = snippets.negative;
    expect((await ask('reviews', { key })).reviews).toMatchObject([
      { key, date: '2026-02-01', text: expect.stringContaining(text) },
    ]);
  });

  test('search finds the starts of words in any case and script, and takes what it is given as plain text', async () => {
    const texts = [
      'A great room.',
      'RATS in the room!',
      'Room 100% (really) clean',
      "The room's café'; DROP TABLE reviews; --",
      'Nice room 很干净的房间',
    ];
    const { ask } = await insightsOf(
      model,
      texts.map((text) => ({ text, item: "x' OR 1=1 --", ratings: { overall: 3 } })),
    );
    const found = async (query) => (await ask('reviews', query)).reviews.map(({ text }) => texts.indexOf(text)).sort();
    expect(await found({ search: 'rat' })).toEqual([1]);
    expect(await found({ word: 'rat' })).toEqual([]);
    expect(await found({ search: ['(really)', '干净'] })).toEqual([2, 4]);
    expect(await found({ search: "CAFE\u0301'; drop", item: "x' OR 1=1 --" })).toEqual([3]);
    expect(await found({ search: '.*' })).toEqual([]);
  });

  test('a page of very long reviews ends before it is too large for a reply', async () => {
    const long = times(30, (at) => ({
      id: `r${at}`,
      text: `Room ${at}. ${'x'.repeat(110_000)}`,
      ratings: { overall: 3 },
    }));
    const page = await (await insightsOf(model, long)).ask('reviews', { limit: 30 });
    expect([page.total, page.reviews.length, page.next]).toEqual([30, 18, '18']);
  });
});
