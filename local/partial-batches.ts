/** Takes back the batch of a file that turns out to have been half copied, where its writer could not be seen. */
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { deleteBatch } from '../shared/flow/batch/deletion.ts';
import { batchIdOf } from '../shared/flow/batch/lifecycle.ts';
import { updateBatch } from '../shared/flow/progress.ts';
import type { Services } from '../shared/flow/services.ts';
import type { FolderStore } from '../shared/storage/folder-store.ts';

const TAIL_BYTES = 256;
export const PARTIAL = {
  code: 'files-changed',
  message: 'Its file was still being copied. The whole file has its own batch.',
};

/** Gives the function to call whenever a file under batches/ has changed, before its new batch starts. */
export function partialBatches(
  services: Services & { store: FolderStore },
): (dataset: string, key: string) => Promise<void> {
  const { store, registry } = services;
  /** The files that did not end at a line's end when they were last seen. */
  const unfinished = new Map<string, { id: string; size: number; tail: string }>();
  const read = (key: string, size: number, more: number): Promise<string> =>
    text(
      createReadStream(join(store.root, key), {
        encoding: 'latin1',
        start: Math.max(0, size - TAIL_BYTES),
        end: size - 1 + more,
      }),
    );

  return async (dataset, key) => {
    const [before, object] = [unfinished.get(key), await store.head(key)];
    const now = before && object ? await read(key, before.size, 1) : '';
    // It has gone on from the same bytes, in the middle of a line.
    if (before && now.slice(0, -1) === before.tail && /[^\r\n]$/.test(now)) {
      const batch = await updateBatch(registry, { dataset, id: before.id }, () => ({ error: PARTIAL }));
      if (batch?.result) await deleteBatch(services, dataset, before.id);
    }
    const tail = object?.size ? await read(key, object.size, 0) : '';
    if (object && /[^\r\n]$/.test(tail)) unfinished.set(key, { id: batchIdOf(object), size: object.size, tail });
    else unfinished.delete(key);
  };
}
