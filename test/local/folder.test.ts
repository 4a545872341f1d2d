/** What local mode does about a folder that people and programs write to directly. */
import { appendFile, mkdir, open, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test, vi } from 'vitest';
import { listBatches } from '../../shared/flow/batch/queries.ts';
import { deleteDataset } from '../../shared/flow/datasets.ts';
import { listOldFiles, restoreFile } from '../../shared/flow/restore.ts';
import { keepCopies } from '../../shared/storage/folder-copies.ts';
import { jsonLines, makeReviews } from '../flow/reviews.ts';
import { eventually, startTestLocal } from './fixture.ts';

const GOOD = jsonLines(makeReviews(100));
const local = await startTestLocal();
const { services } = local;
afterAll(local.close);

async function pathOf(area: string, dataset: string) {
  await mkdir(join(local.data, 'bucket', area, dataset), { recursive: true });
  return join(local.data, 'bucket', area, dataset, 'a.jsonl');
}

test('a file that is overwritten in place, or removed, can be restored until its dataset is deleted', async () => {
  const path = await pathOf('uploads', 'inns');
  await writeFile(path, GOOD);
  await local.settled('inns');
  await expect(restoreFile(services, 'inns', 'a.jsonl')).rejects.toMatchObject({ code: 'unknown-file' });

  await writeFile(path, '');
  expect((await local.settled('inns')).latestRun.status).toBe('failed');
  const good = await restoreFile(services, 'inns', 'a.jsonl');
  expect(await readFile(path, 'utf8')).toBe(GOOD);
  expect((await local.settled('inns')).liveVersion).toBe(3);

  await rm(path);
  await local.settled('inns');
  expect((await listOldFiles(services, 'inns')).map(({ size }) => size)).toEqual([GOOD.length, 0, GOOD.length]);
  await restoreFile(services, 'inns', 'a.jsonl', good.id);
  expect(await readFile(path, 'utf8')).toBe(GOOD);

  await local.settled('inns');
  await deleteDataset(services, 'inns');
  expect(await services.store.list('.copies/')).toEqual([]);
});

test('a copy is removed 30 days after it was replaced, and not before', async () => {
  const { store } = services;
  for (const text of ['{}', '{"recipe": "stacked"}']) await local.upload('uploads/old/facetrate.json', text);
  const countAfter = async (days: number) => {
    const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + days * 86_400_000);
    await keepCopies(store, 'uploads/old/').finally(() => now.mockRestore());
    return (await store.list('.copies/uploads/old/')).length;
  };
  await eventually(async () => (await store.list('.copies/uploads/old/')).length === 2);
  expect([await countAfter(29), await countAfter(31)]).toEqual([2, 1]);
});

let training;
function trained() {
  training ??= local.upload('uploads/hotels/rated.jsonl', GOOD).then(() => local.settled('hotels'));
  return training;
}
const batchesOf = async (name: string) => (await listBatches(services, 'hotels')).filter(({ file }) => file === name);

test('a file that goes on in mid-line loses its partial batch, and one that gains whole lines keeps its first', async () => {
  await trained();
  const path = (await pathOf('batches', 'hotels')).replace(/a\.jsonl$/, 'b.jsonl');
  const counts = [];
  for (const part of [GOOD.slice(0, 4096), GOOD.slice(4096), jsonLines(makeReviews(5, 2))]) {
    const [last] = await batchesOf('b.jsonl');
    await appendFile(path, part);
    await eventually(async () =>
      (await batchesOf('b.jsonl')).some(({ startedAt, endedAt }) => endedAt && startedAt > (last?.startedAt ?? '')),
    );
    counts.push((await batchesOf('b.jsonl')).map(({ reviews }) => reviews).sort());
  }
  expect(counts.slice(1)).toEqual([[100], [100, 105]]);
});

test.runIf(process.platform === 'linux')('a copy that stalls is waited for, and makes one whole batch', async () => {
  await trained();
  const file = await open(await pathOf('batches', 'hotels'), 'w');
  await file.write(GOOD.slice(0, 4096));
  await sleep(700);
  expect(await batchesOf('a.jsonl')).toEqual([]);
  await file.write(GOOD.slice(4096));
  await file.close();
  await eventually(async () => (await batchesOf('a.jsonl'))[0]?.endedAt);
  expect(await batchesOf('a.jsonl')).toMatchObject([{ status: 'succeeded', reviews: 100, errors: 0 }]);
});
