import pMap from 'p-map';
import { FacetrateError } from '../../errors.ts';
import { type BatchId, batchesOf } from '../../storage/batch-record.ts';
import { correctionsOf } from '../../storage/correction-record.ts';
import { unlessDamaged } from '../../storage/format.ts';
import { findValue } from '../../storage/values.ts';
import type { Services, Storage } from '../services.ts';
import { leaveStore } from '../store/leaving.ts';
import { TRANSFERS } from '../work-store.ts';
import { batchIdOf } from './lifecycle.ts';
import { reportsFolder, reviewKeysKey, sourceKeyOf } from './places.ts';
import { getRecord } from './queries.ts';

/** A correction has a copy of its review's text, so it goes with the last batch that holds the review. */
async function dropCorrections({ store, registry }: Storage, batch: BatchId): Promise<void> {
  const corrections = correctionsOf(batch.dataset);
  const corrected = new Set((await registry.list(corrections)).map(({ key }) => key));
  if (corrected.size === 0) return;
  // A damaged list must not stop a deletion, which is the mend for a damaged batch.
  const keysOf = async (one: BatchId): Promise<Float64Array> =>
    (await findValue<Float64Array>(store, reviewKeysKey(one)).catch(unlessDamaged)) ?? new Float64Array();
  const unheld = new Set((await keysOf(batch)).filter((key) => corrected.has(key)));
  async function spareThoseOf(other: BatchId): Promise<void> {
    if (unheld.size > 0) for (const key of await keysOf(other)) unheld.delete(key);
  }
  const others = (await registry.list(batchesOf(batch.dataset))).filter(({ deleting }) => !deleting);
  await pMap(others, spareThoseOf, TRANSFERS);
  await pMap(unheld, (key) => registry.remove(corrections, String(key)), TRANSFERS);
}

/**
 * Removes a batch with its result, its reviews and its upload. A training file stays, as does a later upload of the
 * same name. The record goes last, so a deletion that is cut short can be repeated.
 */
export async function deleteBatch(services: Services, dataset: string, id: string): Promise<void> {
  const { store, registry } = services;
  const batch = await getRecord(services, dataset, id);
  if (batch.status === 'running')
    throw new FacetrateError('batch-not-finished', `The batch ${id} is under way. Delete it once it has ended.`);
  await leaveStore(services, dataset, [id]);
  await registry.update(batchesOf(dataset), id, (found) => found && { ...found, deleting: true });
  await dropCorrections(services, batch);
  const upload = batch.training ? undefined : await store.head(sourceKeyOf(batch));
  if (upload && batchIdOf(upload) === id) await store.remove(upload.key);
  for (const place of [reportsFolder(batch), ...(batch.result ? [batch.result] : [])]) await store.purge(place);
  await registry.remove(batchesOf(dataset), id);
}
