import { parquetReadObjects } from 'hyparquet';
import { expect, test } from 'vitest';
import { deleteBatch } from '../../shared/flow/batch/deletion.ts';
import { ownReviewsKey } from '../../shared/flow/batch/places.ts';
import { getScorecard } from '../../shared/flow/batch/scorecards.ts';
import { correct, listCorrections } from '../../shared/flow/corrections.ts';
import { deleteDataset } from '../../shared/flow/datasets.ts';
import { MOST_BATCHES } from '../../shared/flow/store/entering.ts';
import { addTrainingFiles, getStoreStatus } from '../../shared/flow/store/management.ts';
import { bufferOf } from '../../shared/insights/store/format.ts';
import { updateStore } from '../../shared/storage/store-record.ts';
import { jsonLines, makeReviews } from '../flow/reviews.ts';
import { DATASET } from '../flow/world.ts';
import { times } from '../insights/reviews.ts';
import { createBatchWorld, unrated } from './batch-world.ts';

const REVIEWS = unrated(30);
const [MAY, JUNE] = [REVIEWS.slice(0, 20), REVIEWS.slice(10)].map(jsonLines);

/** The footer, which lists the columns, stays whole. */
const withDamagedPages = (file: Uint8Array) => Buffer.from(file).fill(0xff, 4, 200);

test('every batch adds to the store, where a review counts once, and a batch keeps its own figures', async () => {
  const world = await createBatchWorld();
  await expect(world.ask('summary')).rejects.toMatchObject({ code: 'empty-store' });
  const may = await world.rate('may.jsonl', MAY + MAY);
  expect(may).toMatchObject({ reviews: 40, repeats: 20 });
  expect(await world.ask('summary')).toMatchObject({ version: 1, reviews: 20, repeats: 20 });

  const read = [];
  const { get } = world.store;
  world.store.get = (key) => read.push(key) && get.call(world.store, key);
  await world.rate('june.jsonl', JUNE);
  expect(await world.ask('summary')).toMatchObject({ reviews: 30, repeats: 30 });
  expect(read.filter((key) => key.includes(may.id))).toEqual([]);
  expect(await getScorecard(world.services, DATASET, may.id, 'Inn 0')).toMatchObject({ reviews: 7, repeats: 7 });
});

test('the store is plain Parquet, with the documented columns', async () => {
  const world = await createBatchWorld();
  const text = 'The room was awful.';
  const { id } = await world.rate(
    'a.jsonl',
    jsonLines([{ id: 7, item: 'Sea View', date: '2026-05-01', text, ratings: { service: 4.5 } }]),
  );
  expect(await world.stored()).toEqual([`store/hotels/1/${id}/0000.parquet`]);
  const [row] = await parquetReadObjects({ file: bufferOf(await world.store.get((await world.stored())[0])) });
  expect(row).toMatchObject({
    ...{ batch: id, file_row: 1, id: '7', item: 'Sea View', item_key: 'seaview', date: new Date('2026-05-01'), text },
    ...{
      rooms_rating: expect.toBeOneOf([1, 2]),
      rooms_source: 'predicted',
      rooms_mentioned: true,
      rooms_passages: [{ start: 0, end: text.length }],
    },
    ...{
      service_rating: 5,
      service_score: 4.5,
      service_source: 'given',
      service_mentioned: false,
      service_sentiment: null,
    },
  });
});

test('deleting a batch, or removing its file, removes the reviews that only it supplied', async () => {
  const world = await createBatchWorld();
  const [may, june] = [await world.rate('may.jsonl', MAY), await world.rate('june.jsonl', JUNE)];
  await world.ask('reviews');
  await world.store.remove(`batches/${DATASET}/may.jsonl`);
  await world.notifyBatch('may.jsonl');
  expect((await world.ask('reviews', { limit: 30 })).reviews.map(({ id }) => id).sort()).toEqual(
    times(20, (at) => at + 10),
  );
  expect(await world.stored()).toEqual([expect.stringContaining(june.id)]);
  expect(await world.result(may)).not.toBe('');

  for (const { id } of [may, june]) await deleteBatch(world.services, DATASET, id);
  for (const area of ['store/', 'batches/', 'results/', `reports/${DATASET}/batches/`])
    expect(await world.store.list(area)).toEqual([]);
  expect(await world.batches()).toEqual([]);
  await expect(world.ask('summary')).rejects.toMatchObject({ code: 'empty-store' });
});

test("an export that takes the name of yesterday's adds to it, and deleting the old batch leaves the new file", async () => {
  const world = await createBatchWorld();
  const first = await world.rate('latest.jsonl', MAY);
  await world.rate('latest.jsonl', JUNE);
  expect(await world.ask('summary')).toMatchObject({ reviews: 30 });
  await deleteBatch(world.services, DATASET, first.id);
  await world.notifyBatch('latest.jsonl');
  expect(await world.ask('summary')).toMatchObject({ reviews: 20 });
});

test('a file that is removed while it is being rated does not stay in the store', async () => {
  const world = await createBatchWorld();
  const { reached, release } = world.pauseAt('copy');
  await world.start('may.jsonl', MAY);
  await reached;
  await world.store.remove(`batches/${DATASET}/may.jsonl`);
  await world.notifyBatch('may.jsonl');
  await release();
  await world.ended();
  expect([await getStoreStatus(world.services, DATASET), await world.stored()]).toMatchObject([{ batches: 0 }, []]);
});

test('the training files are added in one step, once, and leave with their files', async () => {
  const world = await createBatchWorld();
  await world.put('facetrate.json', '{}');
  await world.upload('b.jsonl', makeReviews(10, 2));
  const ids = await addTrainingFiles(world.services, DATASET);
  expect(await addTrainingFiles(world.services, DATASET)).toEqual(ids);
  expect(await world.ended()).toMatchObject(times(2, () => ({ status: 'succeeded', training: true })));
  expect((await world.ask('scorecard')).facets[0]).toMatchObject({ reviews: 110, given: 110 });
  await world.store.remove(`uploads/${DATASET}/b.jsonl`);
  await world.notify('b.jsonl');
  await world.idle();
  expect(await world.ask('summary')).toMatchObject({ reviews: 100 });
});

test('a batch that brings a new change sends an event with no item or quote, and later ones do not', async () => {
  const world = await createBatchWorld();
  const month = (date: string, word: string) =>
    jsonLines(
      times(20, (at) => ({
        id: `${date}${at}`,
        item: 'Inn',
        date,
        text: `The room was ${word}. The staff were ${at % 2 ? 'good' : 'poor'}.`,
      })),
    );
  await world.rate('april.jsonl', month('2026-04-01', 'superb'));
  const may = await world.rate('may.jsonl', month('2026-05-01', 'awful'));
  await world.rate('more.jsonl', month('2026-05-02', 'awful'));
  expect(world.changes).toEqual([{ dataset: DATASET, batch: may.id, facet: 'rooms', count: 1 }]);
  await world.upload('b.jsonl', makeReviews(100, 2));
  expect([(await world.ask('changes')).version, world.changes.length]).toEqual([2, 1]);
});

test("a day's dates, which could be read either way, are read as an earlier batch wrote them", async () => {
  const world = await createBatchWorld();
  const day = (date: string) => `date,text\n${date},The room was superb.\n`;
  expect(await world.rate('a.csv', day('02/01/2026'))).toMatchObject({
    notes: expect.arrayContaining([expect.stringContaining('dateOrder')]),
  });
  await world.rate('b.csv', day('31/01/2026'));
  await world.rate('c.csv', day('03/02/2026'));
  expect(await world.ask('summary')).toMatchObject({ undated: 1, from: '2026-01-31', to: '2026-02-03' });
});

test('a full store takes no more batches, which are still rated, and one too large to ask about says so', async () => {
  const world = await createBatchWorld();
  const batches = times(MOST_BATCHES, (at) => [
    `20260101T000000Z-${String(at).padStart(12, '0')}`,
    100,
    500_000,
    999_999_999,
  ]);
  await updateStore(world.services.registry, DATASET, () => ({ version: 1, batches }));
  expect(await world.rate('may.jsonl', MAY)).toMatchObject({ status: 'succeeded' });
  expect(await getStoreStatus(world.services, DATASET)).toMatchObject({ batches: MOST_BATCHES, full: true });
  await expect(world.ask('summary')).rejects.toMatchObject({ code: 'store-too-large' });
});

test.each([
  ['damaged-data', (bytes) => bytes.subarray(0, -20)],
  ['newer-data', (bytes) => Buffer.from(bytes.toString('latin1').replace('"format":1', '"format":2'), 'latin1')],
])('a file of the store is refused by name, with %s', async (code, spoil) => {
  const world = await createBatchWorld();
  await world.rate('may.jsonl', MAY);
  const [key] = await world.stored();
  await world.store.put(key, spoil(Buffer.from(await world.store.get(key))));
  await expect(world.ask('summary')).rejects.toMatchObject({ code, message: expect.stringContaining(key) });
});

test('a file whose pages are damaged is refused by name, and read again once it has been put right', async () => {
  const world = await createBatchWorld();
  await world.rate('may.jsonl', MAY);
  const { id } = await world.rate('june.jsonl', JUNE);
  const key = (await world.stored()).find((one) => one.includes(id));
  const good = await world.store.get(key);
  await world.store.put(key, withDamagedPages(good));
  const message = `${key} is damaged or missing. Delete its batch, and upload the file again.`;
  await expect(world.ask('summary')).rejects.toMatchObject({ code: 'damaged-data', message });
  await world.store.put(key, good);
  expect(await world.ask('summary')).toMatchObject({ reviews: 30 });
});

test('rating the store again names a file whose pages are damaged', async () => {
  const world = await createBatchWorld();
  const key = ownReviewsKey(await world.rate('may.jsonl', MAY), 0);
  await world.store.put(key, withDamagedPages(await world.store.get(key)));
  await world.upload('b.jsonl', makeReviews(100, 2));
  expect((await getStoreStatus(world.services, DATASET)).rerating).toMatchObject({
    status: 'failed',
    error: { code: 'damaged-data', message: expect.stringContaining(key) },
  });
});

test('a correction, with its copy of the text, goes with the last batch that holds its review', async () => {
  const world = await createBatchWorld();
  const [may, june] = [await world.rate('may.jsonl', MAY), await world.rate('june.jsonl', JUNE)];
  const { reviews } = await world.ask('reviews', { limit: 30 });
  const keys = [0, 15, 29].map((id) => reviews.find((review) => review.id === id).key);
  for (const review of keys) await correct(world.services, DATASET, { review, facet: 'rooms', rating: 1 });
  const corrected = async () =>
    new Set((await listCorrections(world.services, DATASET)).corrections.map(({ review }) => review));

  await deleteBatch(world.services, DATASET, june.id);
  expect(await corrected()).toEqual(new Set(keys.slice(0, 2)));
  await deleteBatch(world.services, DATASET, may.id);
  expect(await corrected()).toEqual(new Set());
});

test("a dataset that is deleted and made again shows nothing of the first one's store", async () => {
  const world = await createBatchWorld();
  await world.rate('may.jsonl', MAY);
  await world.ask('summary');
  await deleteDataset(world.services, DATASET);
  await world.upload(
    'a.jsonl',
    makeReviews(100).map(({ text, ratings: { rooms } }) => ({ text, ratings: { rooms } })),
  );
  await world.rate('june.jsonl', JUNE);
  expect(await world.ask('summary')).toMatchObject({ version: 1, reviews: 20, facets: [{ name: 'rooms' }] });
});
