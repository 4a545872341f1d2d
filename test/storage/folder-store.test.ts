import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FolderStore } from '../../shared/storage/folder-store.ts';

test('no two writes get the same time, however quick, since ETags and the order of old copies go by it', async () => {
  const store = new FolderStore(await mkdtemp(join(tmpdir(), 'facetrate-')));
  onTestFinished(() => rm(store.root, { recursive: true }));
  await Promise.all(Array.from({ length: 50 }, (_, at) => store.put(`work/${at}`, Buffer.from('a'))));
  expect(new Set((await store.list('work/')).map(({ modifiedAt }) => modifiedAt)).size).toBe(50);
});
