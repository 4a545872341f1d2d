import { beforeAll, expect, test } from 'vitest';
import { correctionsOf } from '../../shared/storage/correction-record.ts';
import { jsonLines, makeReviews } from '../flow/reviews.ts';
import { eventually } from '../local/fixture.ts';
import { facetrate } from '../stack/facetrate.ts';
import { refusal, useServer } from './server.ts';

const server = useServer();
const D = '/v1/datasets/hotels';
const TEXT = 'The room was awful. The room was superb. The staff were nice.';
let key;

const correct = (body) => server.call('POST', `${D}/corrections`, { review: key, facet: 'rooms', ...body });
const undo = ({ id }) => server.call('DELETE', `${D}/corrections/${id}`);
const scorecard = async () => (await server.call('GET', `${D}/insights/scorecard?item=Inn`)).facets[0];
const stored = async () => (await server.call('GET', `${D}/insights/reviews?key=${key}`)).reviews[0].facets[0];

async function addBatch(name, reviews) {
  await server.local.upload(`batches/hotels/${name}`, jsonLines(reviews));
  await eventually(async () =>
    (await server.call('GET', `${D}/batches`)).batches.some(
      ({ file, status }) => file === name && status === 'succeeded',
    ),
  );
}

beforeAll(async () => {
  await addBatch('new.jsonl', [
    { hotel: 'Inn', text: TEXT },
    ...makeReviews(50, 2).map(({ text }) => ({ hotel: 'Lodge', text })),
  ]);
  [{ key }] = (await server.call('GET', `${D}/insights/reviews?item=Inn`)).reviews;
});

test('a rating shows at once, is replaced by the next, outlasts a new batch, and is undone without a trace', async () => {
  const before = await scorecard();
  await correct({ rating: 5 });
  const made = await correct({ rating: 1 });
  expect(await scorecard()).toMatchObject({ mean: 1, given: 1 });
  await addBatch('again.jsonl', [{ hotel: 'Inn', text: TEXT }]);
  expect(await stored()).toMatchObject({ score: 1, source: 'corrected' });
  expect(await server.call('GET', `${D}/corrections`)).toMatchObject({
    total: 1,
    untrained: 1,
    corrections: [{ id: made.id, excerpt: TEXT }],
  });
  expect(await server.call('GET', D)).toMatchObject({ pending: false, latestRun: { id: 1 } });

  await undo(made);
  expect(await scorecard()).toMatchObject({ mean: before.mean, interval: before.interval, given: 0 });
  expect(await server.local.services.registry.list(correctionsOf('hotels'))).toEqual([]);
  expect(await undo(made)).toMatchObject(refusal(404, 'unknown-correction'));
});

test('a passage that is not about a facet leaves its evidence, its sentiment and at last its mentions', async () => {
  const before = await stored();
  const [complaint, praise] = before.passages.toSorted((a, b) => a.start - b.start);
  const first = await correct({ passage: { start: 4, end: 8 } });
  expect(complaint.sentiment).toBeLessThan(0);
  expect(await stored()).toMatchObject({ sentiment: praise.sentiment, passages: [praise] });
  const second = await correct({ passage: { start: praise.start, end: praise.end } });
  expect(await scorecard()).toMatchObject({ mentions: 0, snippets: { positive: [], negative: [] } });
  await Promise.all([first, second].map(undo));
  expect(await stored()).toEqual(before);
});

test('the command line makes a correction from the words of a passage, lists it and undoes it', async () => {
  const run = (...args) => facetrate(args, { env: { FACETRATE_URL: server.local.url } });
  const made = JSON.parse(
    (await run('correct', 'hotels', String(key), 'rooms', '--not-about', 'was superb', '--json')).stdout,
  );
  expect(made.passage).toEqual({ start: 29, end: 39 });
  expect((await run('corrections', 'hotels')).stdout).toMatch(/rooms +not about it +was superb/);
  await run('corrections', 'hotels', '--undo', made.id);
  expect((await server.call('GET', `${D}/corrections`)).total).toBe(0);
});

test.each([
  [{ rating: 7 }, 400, 'bad-request'],
  [{}, 400, 'bad-request'],
  [{ rating: 1, passage: { start: 0, end: 3 } }, 400, 'bad-request'],
  [{ passage: { start: 3, end: 3000 } }, 400, 'bad-request'],
  [{ rating: 1, facet: 'constructor' }, 404, 'unknown-facet'],
  [{ rating: 1, review: 17 }, 404, 'unknown-review'],
])('%j is refused', async (body, status, code) => {
  expect(await correct(body)).toMatchObject(refusal(status, code));
});

test('a sample has no prediction and goes on where it stopped, and a retrain measures it but no other correction', async () => {
  const draw = () => server.call('GET', `${D}/insights/sample?facet=rooms`);
  const { reviews } = await draw();
  expect(JSON.stringify(reviews)).not.toMatch(/score|sentiment/);
  const [picked, ...sample] = reviews.slice(0, 4);
  for (const review of sample) await correct({ review: review.key, rating: 3, sampled: true });
  await correct({ review: picked.key, rating: 3 });
  const next = await draw();
  expect(next.rated).toBe(3);
  expect(next.reviews.slice(0, 2)).toEqual([picked, reviews[4]]);

  await server.call('POST', `${D}/runs`);
  const { latestRun } = await server.local.settled('hotels');
  const { report } = await server.call('GET', `${D}/versions/${latestRun.version}`);
  expect(report).toMatchObject({ reviews: 204, facets: [{ reviews: 203 }, { reviews: 200 }] });
  expect((await server.call('GET', `${D}/corrections`)).untrained).toBe(0);
});

test('settings are saved only over the revision that was read, and only if they are valid', async () => {
  const save = (settings, revision) => server.call('PUT', `${D}/settings`, { settings, revision });
  expect(await save({ recipe: 'magic' })).toMatchObject(refusal(400, 'bad-config'));
  const settings = { facets: { stay: { unrated: true } }, keywords: { add: { stay: ['there'] } }, ignore: ['stay'] };
  const { revision } = await save(settings);
  expect(await save({})).toMatchObject(refusal(409, 'conflict'));
  expect(await server.call('GET', `${D}/settings`)).toMatchObject({ settings, revision });
  // A facet that is left out keeps its settings.
  expect((await server.local.settled('hotels')).latestRun).toMatchObject({
    status: 'succeeded',
    facets: [{ name: 'rooms' }, { name: 'service' }],
  });
});

test('a preview shows the roles that settings would give, and the columns of a file that they cannot read', async () => {
  const preview = (settings) => server.call('POST', `${D}/settings/preview`, { settings });
  const { file, columns } = await preview({ ignore: ['service'] });
  expect(file).toBe('reviews.jsonl');
  expect(columns.map(({ role }) => role)).toEqual(['text', 'facet', 'ignored']);
  expect(columns[0].cells).toEqual(makeReviews(5).map(({ text }) => text));
  expect(await preview({ ignore: ['text'] })).toMatchObject({
    problem: expect.stringContaining('no column holds'),
    columns: { length: 3 },
  });
});

test('of two who save at once over the same revision, one is refused', async () => {
  await server.call('POST', '/v1/datasets', { name: 'shared' });
  const path = '/v1/datasets/shared/settings';
  for (const names of [
    ['a', 'bb'],
    ['ccc', 'dddd'],
  ]) {
    const { revision } = await server.call('GET', path);
    const replies = await Promise.all(names.map((text) => server.call('PUT', path, { settings: { text }, revision })));
    expect(replies.map(({ http }) => http).sort()).toEqual([200, 409]);
    expect((await server.call('GET', path)).settings).toEqual({
      text: names[replies.findIndex(({ http }) => http === 200)],
    });
  }
});

test('a file that the settings name is no file of reviews, however its path is written', async () => {
  await server.local.upload('uploads/shared/words.csv', 'Entry,Positiv,Negativ\n');
  const settings = { svr: { lexicon: './words.csv' } };
  expect(await server.call('POST', '/v1/datasets/shared/settings/preview', { settings })).toMatchObject({ files: [] });
});
