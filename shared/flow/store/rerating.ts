/**
 * Rates a dataset's store again with the live version, while the old figures go on serving.
 *
 * One execution at a time holds the lock in the store's record. Each time round, it looks for the files that the live
 * version lacks, so it takes in later promotions and new batches. When none is missing it moves the store's version,
 * in a write that fails if a batch has entered since it looked.
 */
import { prefixOf } from '../../storage/layout.ts';
import type { EncodingStorage } from '../../storage/storage.ts';
import { getStoreRecord, hasBatch, type StoreRecord, updateStore } from '../../storage/store-record.ts';
import { storeFolder } from '../batch/places.ts';
import type { Storage } from '../services.ts';
import type { JobError } from '../step-errors.ts';
import { pinLiveVersion, releasePins } from '../version-pins.ts';
import { indices } from '../work-store.ts';
import { copiesWork, makeCopies, missingCopies } from './copies.ts';
import { listFolders, sweepStore } from './leaving.ts';
import { pendingRerating } from './rerating-rule.ts';

const workFolderOf = (dataset: string): string => `${prefixOf('work', dataset)}store/`;

const isHeldBy = ({ rerating }: StoreRecord, execution: string): boolean => rerating?.execution === execution;

/** Lets go of the lock, if the execution has it. The release comes last, so that what fails before it is done again. */
export async function endRerating(
  storage: Storage,
  dataset: string,
  execution: string,
  cause?: JobError,
): Promise<void> {
  const { store, registry } = storage;
  const record = await getStoreRecord(registry, dataset);
  if (!isHeldBy(record, execution)) return;
  for (const { version, id } of await listFolders(store, dataset)) {
    if (version !== record.version && hasBatch(record, id)) await store.purge(storeFolder(dataset, version, id));
  }
  await sweepStore(storage, dataset);
  await store.purge(workFolderOf(dataset));
  await releasePins(storage, dataset, [execution]);
  await updateStore(registry, dataset, (found) => {
    if (!found.rerating || !isHeldBy(found, execution)) return undefined;
    return { rerating: undefined, failure: cause && { version: found.rerating.version, ...cause } };
  });
}

/** Takes the lock for the version that is due, and pins it. False if another execution has the lock. */
async function takeLock(storage: Storage, dataset: string, execution: string, version: number): Promise<boolean> {
  const record = await updateStore(storage.registry, dataset, (found) =>
    found.rerating && !isHeldBy(found, execution) ? undefined : { rerating: { execution, version } },
  );
  if (!isHeldBy(record, execution)) return false;
  if ((await pinLiveVersion(storage, dataset, execution)) !== version) {
    await releasePins(storage, dataset, [execution]);
    await pinLiveVersion(storage, dataset, execution);
  }
  return true;
}

/** Returns the tasks that make the missing files, or none once the store has the live version or is to wait. */
export async function planRerating(
  storage: Storage,
  dataset: string,
  execution: string,
): Promise<{ copies?: number[] }> {
  const { store, registry } = storage;
  for (;;) {
    const record = await getStoreRecord(registry, dataset);
    const pending = await pendingRerating(storage, dataset, record);
    // A store that grows past the cost on the way is still finished.
    const isBegun = isHeldBy(record, execution) && record.rerating?.version === pending?.version;
    if (!pending || !(pending.isDue || isBegun)) {
      if (!isHeldBy(record, execution)) return {};
      // It then looks again, since a promotion that found the lock taken has started nothing.
      await endRerating(storage, dataset, execution);
      continue;
    }
    const { version } = pending;
    if (!(await takeLock(storage, dataset, execution, version))) return {};
    const copies = await missingCopies(storage, dataset, version, record.batches);
    if (copies.tasks.length > 0) {
      await copiesWork(store, workFolderOf(dataset)).put('copies', copies);
      return { copies: indices(copies.tasks.length) };
    }
    const whole = new Set(record.batches.map(([id]) => id));
    await updateStore(registry, dataset, (found) =>
      isHeldBy(found, execution) && found.batches.every(([id]) => whole.has(id))
        ? { version, requested: undefined }
        : undefined,
    );
  }
}

/** Does nothing once another version is live, so that promotions in quick succession cost little more than one. */
export async function rerateFiles(
  storage: EncodingStorage,
  dataset: string,
  execution: string,
  task: number,
): Promise<void> {
  const record = await getStoreRecord(storage.registry, dataset);
  if (!isHeldBy(record, execution)) return;
  const copies = await copiesWork(storage.store, workFolderOf(dataset)).get('copies');
  if ((await pendingRerating(storage, dataset, record))?.version === copies.version)
    await makeCopies(storage, copies, task);
}
