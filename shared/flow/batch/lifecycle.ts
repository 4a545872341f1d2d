/**
 * One batch for each upload. Its id comes from the object as it lies in the bucket, so events may come twice, late
 * or out of order, and a file that is put there again, changed or not, is a new batch.
 */

import { createHash } from 'node:crypto';
import { FacetrateError } from '../../errors.ts';
import { RESULT_FORMATS } from '../../results/result-formats.ts';
import { type BatchId, type BatchRecord, batchesOf, isBatchId } from '../../storage/batch-record.ts';
import { DATASETS } from '../../storage/dataset-record.ts';
import { isDatasetName } from '../../storage/layout.ts';
import type { ObjectInfo } from '../../storage/object-store.ts';
import { getStoreRecord, hasBatch } from '../../storage/store-record.ts';
import { isUndecided, updateBatch } from '../progress.ts';
import type { Services, Storage } from '../services.ts';
import type { JobError } from '../step-errors.ts';
import { leaveStore } from '../store/leaving.ts';
import { releasePins } from '../version-pins.ts';
import { reportsFolder, resultKeyOf, sourceKeyOf, workFolder } from './places.ts';

const LOST: JobError = {
  code: 'interrupted',
  message: 'The execution stopped before the batch was over. Upload the file again.',
};

export function batchIdOf({ key, etag, modifiedAt }: ObjectInfo): string {
  const digest = createHash('sha256')
    .update(JSON.stringify([key, etag, modifiedAt]))
    .digest('hex');
  return `${modifiedAt.slice(0, 19).replace(/\W/g, '')}Z-${digest.slice(0, 12)}`;
}

/**
 * Starts the batch for batches/DATASET/FILE, or for a `training` file, unless an execution has claimed it. Returns its
 * id, or undefined if the file has gone.
 */
export async function startBatch(
  { store, registry, executions }: Services,
  dataset: string,
  file: string,
  training?: true,
): Promise<string | undefined> {
  const object = await store.head(sourceKeyOf({ dataset, file, training }));
  if (!object || (await registry.get(DATASETS, dataset))?.deleting) return undefined;
  const id = batchIdOf(object);
  const counts = { facets: [], reviews: 0, errors: 0, items: 0, tasks: 1, finished: [] };
  const startedAt = new Date().toISOString();
  const batch: BatchRecord = {
    id,
    dataset,
    file,
    training,
    etag: object.etag,
    status: 'running',
    step: 'wait',
    startedAt,
    ...counts,
  };
  // A training file cannot be uploaded again without retraining, so its batch is what starts afresh after a failure.
  const record = await registry.update(batchesOf(dataset), id, (found) =>
    !found || (training && found.status === 'failed') ? batch : undefined,
  );
  if (isUndecided(record) && !record.execution) await executions.start('batch', { dataset, id });
  return id;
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

  // A batch that succeeded is outside the store if its file has gone, and may have left copies there.
  const isStored = record.result && hasBatch(await getStoreRecord(registry, batch.dataset), batch.id);
  if (!isStored) await leaveStore(storage, batch.dataset, [batch.id]);
  const remains = record.result
    ? []
    : [reportsFolder(batch), ...RESULT_FORMATS.map((format) => resultKeyOf(record, format))];
  for (const place of [workFolder(batch), ...remains]) await store.purge(place);
  await releasePins(storage, batch.dataset, [execution]).catch((error) => {
    if (!(error instanceof FacetrateError && error.code === 'unknown-dataset')) throw error;
  });
  const status: BatchRecord['status'] = record.result ? 'succeeded' : 'failed';
  await registry.update(batchesOf(batch.dataset), batch.id, (found) =>
    found?.status === 'running' ? { ...found, status, endedAt: new Date().toISOString() } : undefined,
  );
}
