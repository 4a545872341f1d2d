/** A batch leaves its dataset's store. The reviews that another batch holds too stay, in that batch's files. */
import { type BatchRecord, batchesOf } from '../../storage/batch-record.ts';
import { prefixOf } from '../../storage/layout.ts';
import type { ObjectInfo, ObjectStore } from '../../storage/object-store.ts';
import { getStoreRecord, hasBatch, updateStore } from '../../storage/store-record.ts';
import { sourceKeyOf, storeFolder } from '../batch/places.ts';
import { isUndecided } from '../progress.ts';
import type { Storage } from '../services.ts';

/**
 * Whether a batch's file is still there. An export may take the name of yesterday's, whose reviews then stay. A
 * training file that is replaced no longer supplies anything, as in training.
 */
export const isSupplied = (batch: BatchRecord, file: ObjectInfo | undefined): boolean =>
  file !== undefined && (!batch.training || file.etag === batch.etag);

/** The version and batch of each folder that has files of the store. */
export async function listFolders(store: ObjectStore, dataset: string): Promise<{ version: number; id: string }[]> {
  const prefix = prefixOf('store', dataset);
  const folders = (await store.list(prefix)).flatMap(
    ({ key }) => /^\d+\/[^/]+(?=\/)/.exec(key.slice(prefix.length)) ?? [],
  );
  return [...new Set(folders)].map((folder) => ({ version: Number(folder.split('/')[0]), id: folder.split('/')[1] }));
}

/** Removes the files of batches that are neither in the store nor on their way into it. */
export async function sweepStore({ store, registry }: Storage, dataset: string): Promise<void> {
  const folders = await listFolders(store, dataset);
  const members = new Set((await getStoreRecord(registry, dataset)).batches.map(([id]) => id));
  for (const { version, id } of folders) {
    if (members.has(id) || isUndecided(await registry.get(batchesOf(dataset), id))) continue;
    // It may have entered and ended since the store's record was read.
    if (!hasBatch(await getStoreRecord(registry, dataset), id)) await store.purge(storeFolder(dataset, version, id));
  }
}

export async function leaveStore(storage: Storage, dataset: string, ids: string[]): Promise<void> {
  await updateStore(storage.registry, dataset, ({ batches }) => {
    const kept = batches.filter(([id]) => !ids.includes(id));
    return kept.length < batches.length ? { batches: kept } : undefined;
  });
  await sweepStore(storage, dataset);
}

/** Takes out the batches whose files have gone. Events say only which dataset to look at, so any may come twice. */
export async function dropRemovedFiles(storage: Storage, dataset: string): Promise<void> {
  const { store, registry } = storage;
  const record = await getStoreRecord(registry, dataset);
  if (record.version === undefined) return;
  const batches = await registry.list(batchesOf(dataset));
  const listings = [await store.list(prefixOf('batches', dataset)), await store.list(prefixOf('uploads', dataset))];
  const files = new Map(listings.flat().map((file) => [file.key, file]));
  const gone = batches.filter((batch) => !isSupplied(batch, files.get(sourceKeyOf(batch))));
  await leaveStore(
    storage,
    dataset,
    gone.map(({ id }) => id),
  );
}
