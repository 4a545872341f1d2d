import { gzipSync } from 'node:zlib';
import { parquetReadObjects } from 'hyparquet';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { expect, onTestFinished, test, vi } from 'vitest';
import { getBatch, resultKey } from '../../shared/flow/batch/queries.ts';
import { getRanking, getScorecard } from '../../shared/flow/batch/scorecards.ts';
import { deleteDataset } from '../../shared/flow/datasets.ts';
import { prune } from '../../shared/flow/versions.ts';
import { loadModel, Model } from '../../shared/model/model.ts';
import { jsonLines, makeReviews } from '../flow/reviews.ts';
import { DATASET } from '../flow/world.ts';
import { insightsOf } from '../insights/reviews.ts';
import { eventually } from '../local/fixture.ts';
import { xlsx } from '../reviews/workbook.ts';
import { createBatchWorld, unrated } from './batch-world.ts';
import { parseCsv, parseLines } from './example-model.ts';

test('a file of many shards and items gives what one process gives, in order and in pages', async () => {
  const world = await createBatchWorld();
  const reviews = unrated(21_000, 1100);
  const batch = await world.rate('big.jsonl.gz', gzipSync(jsonLines(reviews)));
  expect(batch).toMatchObject({ status: 'succeeded', version: 1, reviews: 21_000, errors: 0, items: 1100 });
  expect(batch.result).toBe(`results/hotels/big.${batch.id}.jsonl`);

  const model = await loadModel(await world.model(1));
  const results = (await model.rate(reviews)).map((result, at) => ({ row: at + 1, item: reviews[at].item, ...result }));
  expect((await world.result(batch)) === jsonLines(results)).toBe(true);

  const { ask } = await insightsOf(model, reviews);
  for (const item of ['Inn 0', 'Inn 1', 'Inn 2', 'Inn 3', 'Inn 1099']) {
    expect(await getScorecard(world.services, DATASET, batch.id, item)).toEqual(await ask('scorecard', { item }));
  }
  const pages = [await getRanking(world.services, DATASET, batch.id, 'service', { limit: 450 })];
  for (let cursor = pages[0].next; cursor; cursor = pages.at(-1).next) {
    pages.push(await getRanking(world.services, DATASET, batch.id, 'service', { cursor, limit: 450 }));
  }
  expect(pages.map(({ items }) => items.length)).toEqual([450, 450, 200]);
  expect(pages.flatMap(({ items }) => items)).toEqual((await ask('ranking', { facet: 'service', limit: 2000 })).items);
  expect(await world.store.list('work/')).toEqual([]);
});

test('a CSV comes back as a CSV, with given ratings kept and one error for one bad row', async () => {
  const world = await createBatchWorld();
  const file = 'hotel,text,rooms\nA,The room was awful.,5\nA,,\nB,=The room was superb.,\n';
  const batch = await world.rate('may.csv', file);
  expect(batch).toMatchObject({ reviews: 3, errors: 1, items: 2, result: expect.stringMatching(/\.csv$/) });
  expect(parseCsv(await world.result(batch))).toMatchObject([
    { hotel: 'A', rooms_rating: '5', rooms_source: 'given', service_source: 'predicted', error: '' },
    { rooms_rating: '', rooms_source: '', error: expect.stringContaining('empty-text') },
    { text: "'=The room was superb.", rooms_source: 'predicted' },
  ]);
  const { facets } = await getScorecard(world.services, DATASET, batch.id, 'A');
  expect(facets[0]).toMatchObject({ name: 'rooms', mean: 5, given: 1 });
});

test('a spreadsheet comes back as a CSV', async () => {
  const world = await createBatchWorld();
  const batch = await world.rate(
    'may.xlsx',
    xlsx({
      Reviews: [
        ['nights', 'review', 'service'],
        [2, 'The room was awful.', 4],
      ],
    }),
  );
  expect(parseCsv(await world.result(batch))).toMatchObject([
    { nights: '2', rooms_rating: expect.stringMatching(/^[12]$/), service_rating: '4' },
  ]);
});

test('Parquet comes back as Parquet', async () => {
  const world = await createBatchWorld();
  const columnData = [
    { name: 'id', data: [2n ** 62n + 1n] },
    { name: 'text', data: ['The room was awful.'] },
  ];
  const { result } = await world.rate('may.parquet', Buffer.from(parquetWriteBuffer({ columnData })));
  expect(result).toMatch(/\.parquet$/);
  const file = new Uint8Array(await world.store.get(result)).buffer;
  expect(await parquetReadObjects({ file })).toMatchObject([{ id: 2n ** 62n + 1n, rooms_rating: 1 }]);
});

test('facetrate.json can ask for balanced ratings', async () => {
  const world = await createBatchWorld({ trained: false });
  await world.put('facetrate.json', '{"balanced": true}');
  const mostlyFives = makeReviews(150).map(({ text, ratings }, at) => ({
    text,
    ratings: { ...ratings, rooms: at % 3 ? 5 : ratings.rooms },
  }));
  await world.upload('a.jsonl', mostlyFives);
  const reviews = makeReviews(20, 2).map(({ text }) => ({ text }));
  const model = await loadModel(await world.model(1));
  const balanced = await model.rate(reviews, { balanced: true });
  expect(balanced).not.toEqual(await model.rate(reviews));
  const read = vi.spyOn(Model.prototype, 'readRecords');
  onTestFinished(() => read.mockRestore());
  expect(parseLines(await world.result(await world.rate('a.jsonl', jsonLines(reviews))))).toMatchObject(balanced);
  expect(read).toHaveBeenCalledOnce();
});

test('progress counts the shards', async () => {
  const world = await createBatchWorld();
  const { release } = world.pauseAt('rate');
  await world.start('a.jsonl', jsonLines(unrated(5001)));
  const [batch] = await eventually(async () => {
    const batches = await world.batches();
    return batches[0].progress.done > 0 && batches;
  });
  expect(batch).toMatchObject({ status: 'running', step: 'rate', reviews: 5001, progress: { done: 1, total: 2 } });
  await expect(resultKey(world.services, DATASET, batch.id)).rejects.toMatchObject({ code: 'batch-not-finished' });
  await release();
  await world.idle();
});

test('a batch keeps its version through a promotion, and neither pruning nor deletion takes it away', async () => {
  const world = await createBatchWorld();
  const reviews = unrated(20);
  const expected = await (await loadModel(await world.model(1))).rate(reviews);
  const { reached, release } = world.pauseAt('rate');
  await world.start('a.jsonl', jsonLines(reviews));
  await reached;
  for (const seed of [2, 3]) {
    await world.put(`${seed}.jsonl`, makeReviews(100, seed));
    await world.notify(`${seed}.jsonl`);
    await eventually(async () => (await world.record()).live === seed && !(await world.record()).run.open);
  }
  expect(await prune(world.services, DATASET, 1)).toEqual([2]);
  await expect(deleteDataset(world.services, DATASET)).rejects.toMatchObject({ code: 'dataset-in-use' });
  await release();
  const [batch] = await world.ended();
  expect([batch.version, parseLines(await world.result(batch))]).toMatchObject([1, expected]);
  expect(await prune(world.services, DATASET, 1)).toEqual([1]);
});

test('a batch that comes during the first training waits for its model', async () => {
  const world = await createBatchWorld({ trained: false });
  await world.put('a.jsonl', makeReviews(100));
  const { reached, release } = world.pauseAt('turn');
  await world.start('early.jsonl', jsonLines(unrated(5)));
  await reached.then(release);
  await world.notify('a.jsonl');
  expect(await world.ended()).toMatchObject([{ status: 'succeeded', version: 1 }]);
});

test("the dataset's config names the columns of its batches too", async () => {
  const world = await createBatchWorld({ trained: false });
  await world.put('facetrate.json', '{"text": ["remark"]}');
  await world.upload(
    'a.jsonl',
    makeReviews(100).map(({ text, ratings }) => ({ remark: text, ratings })),
  );
  const batch = await world.rate('a.csv', 'text,remark\nThe room was superb.,The room was awful.\n');
  expect(parseCsv(await world.result(batch))).toMatchObject([{ rooms_rating: '1' }]);
});

test('a batch in which no row can be rated has its errors, and empty rankings', async () => {
  const world = await createBatchWorld();
  const batch = await world.rate('a.jsonl', '{"text": "zzzz qqqq"}\n');
  expect(batch).toMatchObject({ status: 'succeeded', errors: 1, items: 0, reasons: [{ count: 1 }] });
  expect(await getRanking(world.services, DATASET, batch.id, 'rooms')).toEqual({ facet: 'rooms', total: 0, items: [] });
});

test('what is not there is refused by name', async () => {
  const { services, rate } = await createBatchWorld();
  const { id } = await rate('a.jsonl', jsonLines(unrated(5)));
  const asked = [
    getBatch(services, DATASET, '../1'),
    getBatch(services, 'other', id),
    getScorecard(services, DATASET, id, '__proto__'),
    getRanking(services, DATASET, id, 'pool'),
    getRanking(services, DATASET, id, 'rooms', { cursor: '5000' }),
    getRanking(services, DATASET, id, 'rooms', { cursor: '-1' }),
  ];
  const codes = await Promise.all(asked.map((answer) => answer.catch(({ code }) => code)));
  expect(codes).toEqual([
    'unknown-batch',
    'unknown-batch',
    'unknown-item',
    'unknown-facet',
    'bad-cursor',
    'bad-cursor',
  ]);
});

test("deleting the dataset removes its batches' files, results and scorecards, and a late event starts none", async () => {
  const world = await createBatchWorld();
  await world.rate('a.jsonl', jsonLines(unrated(5)));
  await deleteDataset(world.services, DATASET);
  await world.notifyBatch('a.jsonl');
  for (const area of ['batches/', 'results/', 'reports/', 'store/']) expect(await world.store.list(area)).toEqual([]);
  await expect(world.batches()).rejects.toMatchObject({ code: 'unknown-dataset' });
});
