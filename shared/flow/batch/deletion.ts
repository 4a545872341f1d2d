import { FacetrateError } from '../../errors.ts';
import { batchesOf } from '../../storage/batch-record.ts';
import type { Services } from '../services.ts';
import { leaveStore } from '../store/leaving.ts';
import { batchIdOf } from './lifecycle.ts';
import { reportsFolder, sourceKeyOf } from './places.ts';
import { getRecord } from './queries.ts';

/**
 * Removes a batch with its result, its reviews and its upload, unless that trains or has been replaced. The record
 * goes last, so a deletion that is cut short can be repeated.
 */
export async function deleteBatch(services: Services, dataset: string, id: string): Promise<void> {
  const { store, registry } = services;
  const batch = await getRecord(services, dataset, id);
  if (batch.status === 'running')
    throw new FacetrateError('batch-not-finished', `The batch ${id} is under way. Delete it once it has ended.`);
  await leaveStore(services, dataset, [id]);
  await registry.update(batchesOf(dataset), id, (found) => found && { ...found, deleting: true });
  const upload = batch.training ? undefined : await store.head(sourceKeyOf(batch));
  if (upload && batchIdOf(upload) === id) await store.remove(upload.key);
  for (const place of [reportsFolder(batch), ...(batch.result ? [batch.result] : [])]) await store.purge(place);
  await registry.remove(batchesOf(dataset), id);
}
