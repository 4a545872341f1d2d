/** A batch enters its dataset's store, at a cost that does not depend on what the store holds. */
import { type BatchRecord, batchesOf } from '../../storage/batch-record.ts';
import type { EncodingStorage } from '../../storage/storage.ts';
import { getStoreRecord, hasBatch, type Member, type StoreRecord, updateStore } from '../../storage/store-record.ts';
import { findValue } from '../../storage/values.ts';
import { sourceKeyOf, storeFolder, workFolder } from '../batch/places.ts';
import { batchWork } from '../batch/work.ts';
import { noteProgress } from '../progress.ts';
import type { Storage } from '../services.ts';
import { indices } from '../work-store.ts';
import { type Copies, copiesWork, makeCopies, missingCopies } from './copies.ts';
import { isSupplied, leaveStore } from './leaving.ts';

/** As many as the store's record has room for. Later batches are rated, and stay out of the store. */
export const MOST_BATCHES = 5000;

/**
 * Returns the tasks that make the batch's files for the store's version, or none once it has entered. It is called
 * again after those tasks, and if the store's version has changed meanwhile, it plans them anew.
 */
export async function enterStore(storage: Storage, batch: BatchRecord): Promise<{ copies?: number[] }> {
  const { store, registry } = storage;
  const { dataset, id } = batch;
  const { shards, characters } = await batchWork(store, batch).get('plan');
  const member: Member = [id, shards, batch.reviews, characters];
  // An empty store takes the version of its first batch.
  const versionOf = ({ batches, version }: StoreRecord): number =>
    (batches.length > 0 ? version : batch.version) as number;
  const isOutside = (record: StoreRecord): boolean => !hasBatch(record, id) && record.batches.length < MOST_BATCHES;

  for (let record = await getStoreRecord(registry, dataset); shards > 0 && isOutside(record); ) {
    const version = versionOf(record);
    const earlier = await findValue<Copies>(store, `${workFolder(batch)}copies`);
    if (earlier && earlier.version !== version) await store.purge(storeFolder(dataset, earlier.version, id));
    const copies = await missingCopies(storage, dataset, version, [member]);
    if (copies.tasks.length > 0) {
      await copiesWork(store, workFolder(batch)).put('copies', copies);
      await noteProgress(registry, batch, 'store', copies.tasks.length);
      return { copies: indices(copies.tasks.length) };
    }
    record = await updateStore(registry, dataset, (found) =>
      isOutside(found) && versionOf(found) === version ? { version, batches: [...found.batches, member] } : undefined,
    );
  }
  // If its file was removed, or it was failed, just before it entered, nobody else will take it out of the store.
  const isFailed = (await registry.get(batchesOf(dataset), id))?.error;
  if (isFailed || !isSupplied(batch, await store.head(sourceKeyOf(batch)))) await leaveStore(storage, dataset, [id]);
  return {};
}

export async function copyIntoStore(storage: EncodingStorage, batch: BatchRecord, task: number): Promise<void> {
  const copies = await copiesWork(storage.store, workFolder(batch)).get('copies');
  await makeCopies(storage, copies, task);
  await noteProgress(storage.registry, batch, 'store', copies.tasks.length, task);
}
