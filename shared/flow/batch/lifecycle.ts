/**
 * One batch for each upload. Its id comes from the object as it lies in the bucket, so events may come twice, late
 * or out of order, and a file that is put there again, changed or not, is a new batch.
 */
import { createHash } from 'node:crypto';
import { FacetrateError } from '../../errors.ts';
import { type BatchId, type BatchRecord, batchesOf, isBatchId } from '../../storage/batch-record.ts';
import { DATASETS } from '../../storage/dataset-record.ts';
import { isDatasetName, prefixOf } from '../../storage/layout.ts';
import type { ObjectInfo } from '../../storage/object-store.ts';
import { isUndecided, updateBatch } from '../progress.ts';
import type { Services, Storage } from '../services.ts';
import type { JobError } from '../step-errors.ts';
import { releasePins } from '../version-pins.ts';
import { resultKeyOf, scorecardsFolder, workFolder } from './places.ts';

const LOST: JobError = {
  code: 'interrupted',
  message: 'The execution stopped before the batch was over. Upload the file again.',
};

function newBatch(dataset: string, file: string, { key, etag, modifiedAt }: ObjectInfo): BatchRecord {
  const digest = createHash('sha256')
    .update(JSON.stringify([key, etag, modifiedAt]))
    .digest('hex');
  const id = `${modifiedAt.slice(0, 19).replace(/\W/g, '')}Z-${digest.slice(0, 12)}`;
  const counts = { reviews: 0, errors: 0, items: 0, folios: 0, tasks: 1 };
  const startedAt = new Date().toISOString();
  return { id, dataset, file, etag, status: 'running', step: 'wait', startedAt, facets: [], finished: [], ...counts };
}

/** Starts the batch for batches/DATASET/FILE, unless an execution has claimed it or the file has gone. */
export async function startBatch(
  { store, registry, executions }: Services,
  dataset: string,
  file: string,
): Promise<void> {
  const object = await store.head(prefixOf('batches', dataset) + file);
  if (!object || (await registry.get(DATASETS, dataset))?.deleting) return;
  const batch = newBatch(dataset, file, object);
  const record = await registry.update(batchesOf(dataset), batch.id, (found) => (found ? undefined : batch));
  if (isUndecided(record) && !record.execution) await executions.start('batch', { dataset, id: batch.id });
}

/** The batch that an execution's input names. Anyone who may start an execution can send any input. */
export function batchOf(input: unknown): BatchId | undefined {
  const { dataset, id } = (input ?? {}) as Record<string, unknown>;
  return typeof dataset === 'string' && isDatasetName(dataset) && isBatchId(id) ? { dataset, id } : undefined;
}

/** Undefined if the batch is another execution's, or there is no such batch. */
export async function claimBatch(
  { registry }: Storage,
  batch: BatchId,
  execution: string,
): Promise<BatchRecord | undefined> {
  const record = await updateBatch(registry, batch, (found) => (found.execution ? undefined : { execution }));
  return record?.execution === execution ? record : undefined;
}

/**
 * Ends an execution's batch: well if it has its result, and else with `cause`, leaving no part of one. The status is
 * written last, so whatever fails before it is done again by the next caller.
 */
export async function endBatch(storage: Storage, input: unknown, execution: string, cause = LOST): Promise<void> {
  const { store, registry } = storage;
  const batch = batchOf(input);
  if (!batch || !(await claimBatch(storage, batch, execution))) return;
  const record = await updateBatch(registry, batch, () => ({ error: cause }));
  if (record?.status !== 'running') return;

  const remains = record.result
    ? []
    : [scorecardsFolder(batch), resultKeyOf(record, 'csv'), resultKeyOf(record, 'jsonl')];
  for (const place of [workFolder(batch), ...remains]) await store.purge(place);
  await releasePins(storage, batch.dataset, [execution]).catch((error) => {
    if (!(error instanceof FacetrateError && error.code === 'unknown-dataset')) throw error;
  });
  const status: BatchRecord['status'] = record.result ? 'succeeded' : 'failed';
  await registry.update(batchesOf(batch.dataset), batch.id, (found) =>
    found?.status === 'running' ? { ...found, status, endedAt: new Date().toISOString() } : undefined,
  );
}
