import { expect, test } from 'vitest';
import { getRanking, getScorecard } from '../../shared/flow/batch/scorecards.ts';
import { getStoreStatus } from '../../shared/flow/store/management.ts';
import { jsonLines } from '../flow/reviews.ts';
import { DATASET, dieInEveryTask } from '../flow/world.ts';
import { createBatchWorld, unrated } from './batch-world.ts';
import { parseLines } from './example-model.ts';

const FILE = jsonLines(unrated(12));

async function outcomeOf(world, batch) {
  const { id, status, reviews, errors, items } = batch;
  return {
    counts: { status, reviews, errors, items },
    result: await world.result(batch),
    ranking: await getRanking(world.services, DATASET, id, 'rooms'),
    scorecard: await getScorecard(world.services, DATASET, id, 'Inn 1'),
    stored: (await world.stored()).filter((key) => key.includes(id)).length,
    reviews: (await world.ask('summary')).reviews,
    work: await world.store.list('work/'),
    pins: (await world.record()).pins,
  };
}

async function expectNoRemains(world) {
  for (const prefix of ['work/', 'results/', 'store/', `reports/${DATASET}/batches/`]) {
    expect(await world.store.list(prefix)).toEqual([]);
  }
  expect(await getStoreStatus(world.services, DATASET)).toMatchObject({ batches: 0 });
  expect((await world.record())?.pins ?? []).toEqual([]);
}

async function startAndPause(world, step: string) {
  const pause = world.pauseAt(step);
  await world.start('a.jsonl', FILE);
  await pause.reached;
  return pause;
}

test('events that come twice, at once or late make one batch, rated once', async () => {
  const world = await createBatchWorld();
  const steps = [];
  world.hooks.step = (event, go) => steps.push(event.step) && go();
  await world.putBatch('a.jsonl', FILE);
  await Promise.all([1, 2, 3].map(() => world.notifyBatch('a.jsonl')));
  const batches = await world.ended();
  await world.notifyBatch('a.jsonl');
  expect(await world.ended()).toEqual(batches);
  expect(batches).toMatchObject([{ status: 'succeeded' }]);
  expect(steps.filter((step) => step === 'rate')).toHaveLength(1);
});

test('a trigger that dies before it starts the execution is made up for by its retry', async () => {
  const world = await createBatchWorld();
  world.hooks.write = (what, go) => (what.startsWith('start') ? Promise.reject(new Error('died')) : go());
  await expect(world.start('a.jsonl', FILE)).rejects.toThrow('died');
  world.heal();
  await world.notifyBatch('a.jsonl');
  expect(await world.ended()).toMatchObject([{ status: 'succeeded' }]);
});

test('odd names work, and like names keep their own results', async () => {
  const world = await createBatchWorld();
  const names = ['año 2026+50%.jsonl', 'x/a.jsonl', 'y/a.jsonl', 'a.json', 'no-ending', `${'é'.repeat(124)}.jsonl`];
  await Promise.all(names.map((name, id) => world.start(name, jsonLines([{ id, text: 'The room was good.' }]))));
  await world.start('.DS_Store', 'noise');
  const batches = await world.ended();
  expect(batches).toHaveLength(names.length);
  for (const batch of batches) expect(names[parseLines(await world.result(batch))[0].id]).toBe(batch.file);
});

test.each([
  ['split', { status: 'failed', error: { code: 'files-changed' } }],
  ['rate', { status: 'succeeded', reviews: 12 }],
])('a file replaced before "%s" is never mixed with the new one, which has its own batch', async (step, first) => {
  const world = await createBatchWorld();
  const { release } = await startAndPause(world, step);
  await world.start('a.jsonl', jsonLines(unrated(4)));
  await release();
  const batches = await world.ended();
  expect(batches).toMatchObject([first, { status: 'succeeded', reviews: 4 }]);
  expect(parseLines(await world.result(batches[1]))).toHaveLength(4);
  expect(world.stops).toEqual([]);
});

test.each(['before', 'after'])('a step that dies %s any one of its writes runs again to the same end', async (when) => {
  const world = await createBatchWorld();
  const expected = await outcomeOf(world, await world.rate('a.jsonl', FILE));
  expect(expected).toMatchObject({ stored: 1, work: [], pins: [] });
  let deaths = 0;
  for (let target = 0, earlier = -1; deaths > earlier; target++) {
    earlier = deaths;
    dieInEveryTask(world, target, when, () => deaths++);
    const batch = await world.rate(`${target}.jsonl`, FILE);
    expect(await getStoreStatus(world.services, DATASET)).toMatchObject({ batches: target + 2 });
    expect(await outcomeOf(world, batch)).toEqual(expected);
  }
  expect(deaths).toBeGreaterThan(20);
});

test('every step can run twice', async () => {
  const world = await createBatchWorld();
  const expected = await outcomeOf(world, await world.rate('a.jsonl', FILE));
  world.hooks.step = (_, go) => go().then(go);
  expect(await outcomeOf(world, await world.rate('b.jsonl', FILE))).toEqual(expected);
});

test.each(['split', 'rate', 'enter', 'copy', 'finish'])('"%s" failing for good leaves nothing behind', async (step) => {
  const world = await createBatchWorld();
  world.hooks.step = (event, go) => (event.step === step ? Promise.reject(new RangeError('secret')) : go());
  expect(await world.rate('a.jsonl', FILE)).toMatchObject({ status: 'failed', error: { code: 'step-failed' } });
  expect(world.stops).toEqual(['FAILED']);
  await expectNoRemains(world);
});

test('a last step that always fails is made up for by the event of the failed execution', async () => {
  const world = await createBatchWorld();
  world.hooks.step = (event, go) => (event.step === 'end' ? Promise.reject(new Error('denied')) : go());
  expect(await world.rate('a.jsonl', FILE)).toMatchObject({ status: 'succeeded' });
  expect((await world.record()).pins).toEqual([]);
});

test('an aborted execution fails its batch, and its step can no longer finish it', async () => {
  const world = await createBatchWorld();
  const { release } = await startAndPause(world, 'finish');
  await world.executions.abort((await world.records())[0].execution);
  await release();
  expect(await world.ended()).toMatchObject([{ status: 'failed', error: { code: 'aborted' } }]);
  await expectNoRemains(world);
});

test('an execution that is aborted as it writes the result leaves none', async () => {
  const world = await createBatchWorld();
  const { release } = await startAndPause(world, 'finish');
  world.hooks.write = async (what, go) => {
    if (!what.startsWith('put results/')) return go();
    await go();
    await world.executions.abort((await world.records())[0].execution);
  };
  await release();
  expect(await world.ended()).toMatchObject([{ status: 'failed' }]);
  await expectNoRemains(world);
});

test('a batch does not show as running for ever if the event of its end is lost', async () => {
  const world = await createBatchWorld();
  await startAndPause(world, 'enter');
  world.hooks.stopped = async () => {};
  await world.executions.abort((await world.records())[0].execution);
  expect(await world.batches()).toMatchObject([{ status: 'failed', error: { code: 'interrupted' } }]);
  await expectNoRemains(world);
});

test.each([
  ['', 'empty-file'],
  ['secret,count\n1,2\n', 'no-text'],
])('the file %j fails its batch with %s, and only the code reaches the logs', async (body, code) => {
  const world = await createBatchWorld();
  const thrown = [];
  world.hooks.step = (_, go) => go().catch((error) => thrown.push(error.message) && Promise.reject(error));
  const batch = await world.rate('bad.csv', body);
  expect(batch).toMatchObject({ status: 'failed', error: { code, message: expect.stringContaining('bad.csv') } });
  expect(thrown).toEqual([code]);
  await expectNoRemains(world);
});

test('with no model and none coming, the batch fails and says so', async () => {
  const world = await createBatchWorld({ trained: false });
  expect(await world.rate('a.jsonl', FILE)).toMatchObject({ status: 'failed', error: { code: 'unknown-dataset' } });
  await world.upload('a.jsonl', '');
  expect(await world.rate('a.jsonl', FILE)).toMatchObject({ status: 'failed', error: { code: 'not-ready' } });
});

test('an execution started by hand with any other input fails, and touches nothing', async () => {
  const world = await createBatchWorld();
  await world.executions.start('batch', { dataset: '..', id: 1 });
  expect([await world.ended(), world.stops]).toEqual([[], ['FAILED']]);
});
