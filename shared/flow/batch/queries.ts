/** Batches as users see them. */
import { LRUCache } from 'lru-cache';
import pMap from 'p-map';
import { z } from 'zod';
import { FacetrateError } from '../../errors.ts';
import { type BatchRecord, batchesOf, batchRecordSchema, isBatchId } from '../../storage/batch-record.ts';
import { getDatasetRecord } from '../../storage/dataset-record.ts';
import { checkDatasetName } from '../../storage/layout.ts';
import type { Services, Storage } from '../services.ts';
import { endBatch } from './lifecycle.ts';

export const batchSchema = batchRecordSchema
  .omit({
    etag: true,
    execution: true,
    tasks: true,
    finished: true,
    parts: true,
    dated: true,
    deleting: true,
    folios: true,
  })
  .extend({ progress: z.object({ done: z.int(), total: z.int() }).describe("The step's tasks.") });

export type Batch = z.infer<typeof batchSchema>;

function viewOf(record: BatchRecord): Batch {
  return batchSchema.parse({ ...record, progress: { done: record.finished.length, total: record.tasks } });
}

/** The executions that were asked after in the last minute. Clients poll, and Step Functions' quota is the account's. */
const recentlyChecked = new LRUCache<string, true>({ max: 10_000, ttl: 60_000 });

/** Gives the record. If its execution has stopped without ending the batch, the batch is ended first. */
async function settled(services: Services, record: BatchRecord): Promise<BatchRecord> {
  const { dataset, id, status, execution } = record;
  if (status !== 'running' || !execution || recentlyChecked.has(execution)) return record;
  recentlyChecked.set(execution, true);
  // This only makes up for a lost event, so if it fails it can wait for the next minute.
  if (await services.executions.isRunning(execution, record.startedAt).catch(() => true)) return record;
  await endBatch(services, record, execution);
  return (await services.registry.get(batchesOf(dataset), id)) ?? record;
}

/** The latest upload first. */
export async function listBatches(
  services: Services,
  dataset: string,
  { limit = 50, before }: { limit?: number; before?: string } = {},
): Promise<Batch[]> {
  checkDatasetName(dataset);
  if (before !== undefined && !isBatchId(before))
    throw new FacetrateError('bad-cursor', '"before" is no id of a batch.');
  const records = await services.registry.list(batchesOf(dataset), { limit, after: before, descending: true });
  // An unknown dataset is an error, and not an empty list.
  if (records.length === 0) await getDatasetRecord(services, dataset);
  return pMap(records, async (record) => viewOf(await settled(services, record)), { concurrency: 8 });
}

export async function getRecord({ registry }: Storage, dataset: string, id: string): Promise<BatchRecord> {
  checkDatasetName(dataset);
  const record = isBatchId(id) && (await registry.get(batchesOf(dataset), id));
  if (!record) throw new FacetrateError('unknown-batch', `The dataset "${dataset}" has no batch "${id}".`);
  return record;
}

export async function getSucceeded(storage: Storage, dataset: string, id: string): Promise<BatchRecord> {
  const record = await getRecord(storage, dataset, id);
  if (record.status === 'succeeded') return record;
  const reason = record.error ? `failed. ${record.error.message}` : 'is under way. Try again when it has ended.';
  throw new FacetrateError('batch-not-finished', `The batch ${id} ${reason}`);
}

export async function getBatch(services: Services, dataset: string, id: string): Promise<Batch> {
  return viewOf(await settled(services, await getRecord(services, dataset, id)));
}

/** The rated file's key in the bucket. */
export async function resultKey(services: Services, dataset: string, id: string): Promise<string> {
  return (await getSucceeded(services, dataset, id)).result as string;
}
