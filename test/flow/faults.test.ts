import { describe, expect, test, vi } from 'vitest';
import { getRun, retrain } from '../../shared/flow/runs.ts';
import { explainFailure } from '../../shared/flow/step-errors.ts';
import { listVersions, promote, prune, rollBack } from '../../shared/flow/versions.ts';
import { modelKey } from '../../shared/storage/layout.ts';
import { createModelCache } from '../../shared/storage/stored-models.ts';
import { makeReviews } from './reviews.ts';
import { createTrainedWorld, DATASET, dieInEveryTask, modelOf } from './world.ts';

const [first, second] = [makeReviews(100, 1), makeReviews(100, 2)];
const modelOfBoth = modelOf([...first, ...second]);

/** A cold rating function's answer. */
async function servedVersion(world) {
  const { version, model } = await createModelCache(world.services).find(DATASET);
  expect((await model.rate([{ text: 'The room was superb.' }]))[0]).toHaveProperty('facets.rooms.rating');
  return version;
}

async function startSecondRun(world, pauseAt: string) {
  const pause = world.pauseAt(pauseAt);
  await world.put('b.jsonl', second);
  await world.notify('b.jsonl');
  await pause.reached;
  return { ...pause, execution: (await world.record()).run.execution };
}

test.each(['before', 'after'])('a step that dies %s any one of its writes runs again to the same end', async (when) => {
  const world = await createTrainedWorld();
  const expected = await world.model(1);
  const failedAt = new Set<string>();
  for (let target = 0, hasFailed = true; hasFailed; target++) {
    const live = (await world.record()).live;
    const served = [];
    hasFailed = false;
    await world.put('a.jsonl', first);
    dieInEveryTask(world, target, when, async (what) => {
      hasFailed = true;
      failedAt.add(what.replace(/\d+/g, 'N').trim());
      served.push(await servedVersion(world).catch((error) => error));
    });
    await world.notify('a.jsonl');
    const { liveVersion, latestRun, pending } = await world.idle();
    expect({ liveVersion, pending, status: latestRun.status }).toEqual({
      liveVersion: live + 1,
      pending: false,
      status: 'succeeded',
    });
    expect(latestRun.steps.every(({ done, total }) => done === total)).toBe(true);
    expect((await world.model(liveVersion)).equals(expected)).toBe(true);
    expect(served.filter((version) => version !== live && version !== live + 1)).toEqual([]);
    expect(world.announced.at(-1)).toMatchObject({ run: liveVersion, live: true });
    expect(await world.store.list('work/')).toEqual([]);
  }
  expect([...failedAt]).toEqual(
    expect.arrayContaining([
      'update',
      'update version/',
      'put models/hotels/N',
      'purge work/hotels/runs/N/',
      'announce',
    ]),
  );
});

test.each(['before', 'after'])('a run that dies %s starting the next one loses no upload', async (when) => {
  const world = await createTrainedWorld();
  const { release } = await startSecondRun(world, 'train');
  await world.put('c.jsonl', makeReviews(20, 3));
  world.hooks.write = async (what, go) => {
    if (!what.startsWith('start')) return go();
    world.heal();
    if (when === 'after') await go();
    throw new Error('The function died');
  };
  await release();
  expect(await world.idle()).toMatchObject({ liveVersion: 3, pending: false, latestRun: { id: 3 } });
});

test('every step can run twice', async () => {
  const world = await createTrainedWorld();
  world.hooks.step = (_, go) => go().then(go);
  await world.executions.start('training', { dataset: DATASET });
  expect(await world.idle()).toMatchObject({ liveVersion: 2, pending: false, latestRun: { id: 2 } });
  expect((await world.model(2)).equals(await world.model(1))).toBe(true);
});

test.each(['import', 'assemble', 'extract', 'prepare', 'train', 'publish'])(
  '"%s" failing for good fails the run, frees the dataset and keeps the live model',
  async (step) => {
    const world = await createTrainedWorld();
    world.hooks.step = (event, go) => (event.step === step ? Promise.reject(new RangeError('secret text')) : go());
    const { latestRun, pending } = await world.upload('b.jsonl', second);
    expect(pending).toBe(false);
    expect(latestRun).toMatchObject({ status: 'failed', error: { message: expect.stringContaining('RangeError') } });
    expect(world.announced.at(-1)).toMatchObject({ run: 2, status: 'failed', live: false, errorCode: 'step-failed' });
    expect(await servedVersion(world)).toBe(1);
    world.heal();
    await retrain(world.services, DATASET);
    expect((await world.idle()).liveVersion).toBe(3);
    expect((await world.model(3)).equals(await modelOfBoth)).toBe(true);
  },
);

test('a first step that always fails does not start executions for ever', async () => {
  const world = await createTrainedWorld();
  world.hooks.step = (event, go) => (event.step === 'begin' ? Promise.reject(new Error('denied')) : go());
  expect(await world.upload('b.jsonl', second)).toMatchObject({ pending: true, latestRun: { id: 1 } });
  expect(world.stops).toEqual(['FAILED']);
});

test('a last step that always fails is made up for by the event of the failed execution', async () => {
  const world = await createTrainedWorld();
  world.hooks.step = (event, go) => (event.step === 'end' ? Promise.reject(new Error('denied')) : go());
  expect(await world.upload('b.jsonl', second)).toMatchObject({ pending: false, latestRun: { status: 'succeeded' } });
});

test('pruning sweeps up a version that was never published', async () => {
  const world = await createTrainedWorld();
  world.hooks.write = (what, go) => (what.endsWith('predictions') ? Promise.reject(new Error('down')) : go());
  await world.upload('b.jsonl', second);
  expect(await listVersions(world.services, DATASET)).toMatchObject([{ version: 1 }]);
  await expect(promote(world.services, DATASET, 2)).rejects.toMatchObject({ code: 'unknown-version' });
  expect(await prune(world.services, DATASET, 5)).toEqual([2]);
  expect(await world.store.list('models/')).toMatchObject([{ key: modelKey(DATASET, 1) }]);
});

describe('an execution that is stopped from outside', () => {
  test('shows as aborted, and its step can no longer publish', async () => {
    const world = await createTrainedWorld();
    const { execution, release } = await startSecondRun(world, 'publish');
    await world.executions.abort(execution);
    await release();
    expect(await world.idle()).toMatchObject({
      pending: false,
      latestRun: { status: 'failed', error: { code: 'aborted' } },
    });
    expect((await world.record()).versions).toEqual([1]);
  });

  test('cannot publish even if it was stopped in the middle of doing so', async () => {
    const world = await createTrainedWorld();
    const { execution, release } = await startSecondRun(world, 'publish');
    world.hooks.write = async (what, go) => {
      if (what.startsWith('put models/')) await world.executions.abort(execution);
      return go();
    };
    await release();
    expect(await world.idle()).toMatchObject({ liveVersion: 1, latestRun: { status: 'failed' } });
  });

  test('shows as timed out, and the upload that came meanwhile gets its run', async () => {
    const world = await createTrainedWorld();
    const timers = vi.spyOn(globalThis, 'setTimeout');
    await startSecondRun(world, 'import');
    const [timeOut] = timers.mock.calls.find(([, delay]) => delay === world.definitions.training.TimeoutSeconds * 1000);
    timers.mockRestore();
    await world.put('c.jsonl', makeReviews(20, 3));
    await world.notify('c.jsonl');
    timeOut();
    expect((await world.idle()).liveVersion).toBe(3);
    expect(await getRun(world.services, DATASET, 2)).toMatchObject({ status: 'failed', error: { code: 'timed-out' } });
  });

  test('does not keep the lock even if its event is lost', async () => {
    const world = await createTrainedWorld();
    const { execution } = await startSecondRun(world, 'prepare');
    world.hooks.stopped = async () => {};
    await world.executions.abort(execution);
    expect((await world.upload('c.jsonl', makeReviews(20, 3))).liveVersion).toBe(3);
    expect(await getRun(world.services, DATASET, 2)).toMatchObject({
      status: 'failed',
      error: { code: 'interrupted' },
    });
  });
});

test.each([
  ['Sandbox.Timedout', '', 'timed-out'],
  ['Lambda.Unknown', 'Task timed out after 900.00 seconds', 'timed-out'],
  ['Runtime.OutOfMemory', '', 'out-of-memory'],
  ['Error', 'Worker terminated due to reaching memory limit', 'out-of-memory'],
  ['TimeoutError', 'socket hang up', 'step-failed'],
  ['AccessDenied', '', 'step-failed'],
])('the failure %s %s is explained as %s', (name, cause, code) => {
  expect(explainFailure({ Error: name, Cause: cause }).code).toBe(code);
});

describe('a damaged model file', () => {
  const damage = async (world, version) =>
    world.store.put(modelKey(DATASET, version), (await world.model(version)).subarray(0, -10));

  test('cannot be promoted or rolled back to, and the live model goes on serving', async () => {
    const world = await createTrainedWorld();
    await world.upload('b.jsonl', second);
    await damage(world, 1);
    const refusal = { code: 'damaged-model', message: expect.stringContaining('models/hotels/1') };
    await expect(promote(world.services, DATASET, 1)).rejects.toMatchObject(refusal);
    await expect(rollBack(world.services, DATASET)).rejects.toMatchObject(refusal);
    expect(await servedVersion(world)).toBe(2);
  });

  test('that is live serves on from memory, is refused by name when cold, and is mended by retraining', async () => {
    const world = await createTrainedWorld();
    const warm = createModelCache(world.services);
    await warm.find(DATASET);
    await damage(world, 1);
    await world.store.put('reports/hotels/1/version/predictions', Buffer.from('noise'));
    warm.forgetPointers();
    expect((await warm.find(DATASET)).version).toBe(1);
    await expect(servedVersion(world)).rejects.toThrow('models/hotels/1');
    await retrain(world.services, DATASET);
    await world.idle();
    expect(await servedVersion(world)).toBe(2);
  });
});
