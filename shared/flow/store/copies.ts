/**
 * Puts batches' reviews into the store as one version rates them. A batch keeps its own files, as its own version
 * rated it, and the store's are made from those: copied if the version is the same, and else rated again.
 */
import { damagedFile } from '../../insights/store/format.ts';
import { readStoredRows } from '../../insights/store/read-rows.ts';
import { encodeStoreFile, FILE_CHARACTERS, FILE_ROWS, STORED_EVIDENCE } from '../../insights/store/store-file.ts';
import type { Model } from '../../model/model.ts';
import { rateRows } from '../../results/rate-rows.ts';
import { batchesOf } from '../../storage/batch-record.ts';
import type { ObjectStore } from '../../storage/object-store.ts';
import type { EncodingStorage } from '../../storage/storage.ts';
import type { Member } from '../../storage/store-record.ts';
import { loadVersion } from '../../storage/stored-models.ts';
import { versionsOf } from '../../storage/version-record.ts';
import { ownReviewsKey, storeFolder, storeKey } from '../batch/places.ts';
import { shardEncoders } from '../batch/shard-encoders.ts';
import type { Storage } from '../services.ts';
import { indices, type WorkStore, workStore } from '../work-store.ts';

/** The most text in one task that needs an encoder, which takes a few minutes over it in any script. */
const ENCODED_CHARACTERS = 700_000;

type Part = [batch: string, part: number];

export interface Copies {
  dataset: string;
  version: number;
  /** The files that each task makes. */
  tasks: Part[][];
}

/** `folder` is the work folder of a batch, or of the run that rates the store again. */
export const copiesWork = (store: ObjectStore, folder: string): WorkStore<{ copies: Copies }> =>
  workStore(store, folder);

/** The files that the store lacks for these batches, in tasks of about one full file's work. */
export async function missingCopies(
  { store, registry }: Storage,
  dataset: string,
  version: number,
  members: Member[],
): Promise<Copies> {
  const folder = storeFolder(dataset, version, members.length === 1 ? members[0][0] : undefined);
  const present = new Set((await store.list(folder)).map(({ key }) => key));
  const { recipe } = (await registry.get(versionsOf(dataset), version)) ?? {};
  const taskCharacters = recipe === 'encoder' ? ENCODED_CHARACTERS : FILE_CHARACTERS;
  const tasks: Part[][] = [];
  let load = Number.POSITIVE_INFINITY;
  for (const [id, parts, rows, characters] of members) {
    const share = Math.max(rows / FILE_ROWS, characters / taskCharacters, 0.01) / parts;
    for (const part of indices(parts)) {
      if (present.has(storeKey({ dataset, id }, version, part))) continue;
      if (load + share > 1) [tasks[tasks.length], load] = [[], 0];
      tasks[tasks.length - 1].push([id, part]);
      load += share;
    }
  }
  return { dataset, version, tasks };
}

export async function makeCopies(storage: EncodingStorage, copies: Copies, task: number): Promise<void> {
  const { store, registry } = storage;
  const { dataset, version } = copies;
  let model: Model | undefined;
  let encoders: ReturnType<typeof shardEncoders>;
  for (const [id, part] of copies.tasks[task]) {
    const own = ownReviewsKey({ dataset, id }, part);
    // The record is read second, since a batch is marked as being deleted before it loses its files.
    let bytes = await store.get(own);
    const batch = await registry.get(batchesOf(dataset), id);
    if (!batch || batch.deleting || batch.error) continue;
    if (!bytes) throw damagedFile(own);
    if (batch.version !== version) {
      encoders = shardEncoders(storage, batch, part);
      model ??= await loadVersion(store, dataset, version, { encode: (id, texts) => encoders.encode(id, texts) });
      const rows = await readStoredRows(bytes, own, model.facets);
      bytes = encodeStoreFile(rows, await rateRows(model, rows, { evidence: STORED_EVIDENCE }), { model, batch: id });
    }
    await store.put(storeKey(batch, version, part), bytes);
  }
}
