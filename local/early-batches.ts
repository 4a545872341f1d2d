/**
 * A new file's batch starts before the file has been still for long, so that the wait passes while it is rated. The
 * batch enters the store, and so can succeed, only once the wait is over and the file has not changed.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { batchIdOf, batchOf } from '../shared/flow/batch/lifecycle.ts';
import type { BatchEvent } from '../shared/flow/batch/steps.ts';
import { updateBatch } from '../shared/flow/progress.ts';
import type { Storage } from '../shared/storage/storage.ts';
import { PARTIAL } from './partial-batches.ts';

export interface EarlyBatches {
  /** Call it when a file under batches/ has changed, before its batch starts. */
  watch(key: string): Promise<void>;
  /** Resolves when the step may run. By then the batch has failed, if its file went on. */
  clear(event: BatchEvent): Promise<void>;
}

export function earlyBatches({ store, registry }: Storage, stillMilliseconds: number): EarlyBatches {
  /** By the batch's id: whether its file had changed when the wait was over. */
  const changes = new Map<string, Promise<boolean>>();

  return {
    async watch(key) {
      const object = await store.head(key);
      const left = object ? stillMilliseconds - Math.abs(Date.now() - Date.parse(object.modifiedAt)) : 0;
      if (!object || left <= 0) return;
      const hasChanged = async (): Promise<boolean> => {
        await sleep(left);
        // A file that has gone, or cannot be looked at, is no sign of a copy under way.
        const now = await store.head(key).catch(() => undefined);
        return now !== undefined && now.etag !== object.etag;
      };
      changes.set(batchIdOf(object), hasChanged());
    },
    async clear({ step, input }) {
      const batch = batchOf(input);
      if (!batch) return;
      if (step === 'enter' && (await changes.get(batch.id)))
        await updateBatch(registry, batch, () => ({ error: PARTIAL }));
      if (step === 'end') changes.delete(batch.id);
    },
  };
}
