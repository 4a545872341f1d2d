import { existsSync, promises } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Level } from 'level';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { connect } from '../../local/connection.ts';
import { startTable } from '../../local/table.ts';
import { failureOf } from '../../shared/api/failure.ts';
import { retrain } from '../../shared/flow/runs.ts';
import { DATASETS, newDataset } from '../../shared/storage/dataset-record.ts';
import { makeReviews } from '../flow/reviews.ts';
import { createWorld, DATASET } from '../flow/world.ts';

const disk = { free: undefined };
beforeEach(() => {
  disk.free = undefined;
  vi.spyOn(promises, 'statfs').mockImplementation(async () => ({ bsize: 1, bavail: disk.free?.() ?? 1e9 }));
  syncBuiltinESMExports();
});
afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

async function tableOnDisk() {
  const folder = await mkdtemp(join(tmpdir(), 'facetrate-'));
  const table = await startTable(folder);
  onTestFinished(() => table.close().then(() => rm(folder, { recursive: true })));
  const { registry } = connect(folder, table.address);
  const put = (name) => registry.put(DATASETS, name, newDataset(name));
  await put('first');
  return { folder, put, names: async () => (await registry.list(DATASETS)).map(({ name }) => name) };
}

test('a run that meets a full disk names it, and the next succeeds once there is room', async () => {
  const world = await createWorld();
  await world.upload('a.jsonl', makeReviews(100));
  disk.free = () => 1_000_000;
  await retrain(world.services, DATASET);
  expect(await world.idle()).toMatchObject({ liveVersion: 1, latestRun: { error: { code: 'disk-full' } } });
  expect(failureOf(await world.put('b.jsonl', 'more').catch((error) => error)).status).toBe(507);
  disk.free = undefined;
  await retrain(world.services, DATASET);
  expect((await world.idle()).liveVersion).toBe(3);
});

test('the table gives up its reserve when the disk fills, and then refuses writes but goes on answering', async () => {
  const { folder, put, names } = await tableOnDisk();
  disk.free = () => (existsSync(join(folder, 'reserve')) ? 0 : 4_000_000);
  await put('second');
  disk.free = () => 0;
  await expect(put('third')).rejects.toMatchObject({ name: 'DiskFull' });
  expect(await names()).toEqual(['first', 'second']);
});

test('a write that LevelDB fails is answered with an error, and does not end the process', async () => {
  const { put, names } = await tableOnDisk();
  vi.spyOn(Level.prototype, '_put').mockRejectedValueOnce(new Error('IO error: 000003.log: No space left on device'));
  await expect(put('second')).rejects.toMatchObject({ name: 'DiskFull' });
  expect(await names()).toEqual(['first']);
});
