/** A dataset's store as users see and manage it. */
import pMap from 'p-map';
import { z } from 'zod';
import { checkNotDeleting, getDatasetRecord } from '../../storage/dataset-record.ts';
import { notReady } from '../../storage/readiness.ts';
import { getStoreRecord, sizeOf, updateStore } from '../../storage/store-record.ts';
import { startBatch } from '../batch/lifecycle.ts';
import { storeFolder } from '../batch/places.ts';
import { datasetConfig, listFiles, reviewFilesAmong } from '../dataset-files.ts';
import type { Services, Storage } from '../services.ts';
import { TRANSFERS } from '../work-store.ts';
import { MOST_BATCHES } from './entering.ts';
import { endRerating } from './rerating.ts';
import { pendingRerating, rerateIfDue } from './rerating-rule.ts';

export const storeStatusSchema = z.object({
  version: z.int().optional().describe('The one version that rated every review. Absent while the store is empty.'),
  folder: z.string().optional().describe('Where its Parquet files lie in the bucket.'),
  batches: z.int(),
  rows: z.int().describe("The batches' rows, repeats included."),
  full: z.boolean().describe(`Whether it has ${MOST_BATCHES} batches, so that new ones stay out.`),
  rerating: z
    .object({
      version: z.int().describe('The live version.'),
      status: z.enum(['running', 'awaiting-request', 'failed']),
      dollars: z.number().describe('An estimate of what rating the store again costs on AWS.'),
      error: z.object({ code: z.string(), message: z.string() }).optional(),
    })
    .optional()
    .describe('Present while the store lacks the live version.'),
});

export type StoreStatus = z.infer<typeof storeStatusSchema>;

export async function getStoreStatus(storage: Storage, dataset: string): Promise<StoreStatus> {
  await getDatasetRecord(storage, dataset);
  const record = await getStoreRecord(storage.registry, dataset);
  const { batches, version, failure } = record;
  const status = { batches: batches.length, rows: sizeOf(batches).rows, full: batches.length >= MOST_BATCHES };
  if (batches.length === 0 || version === undefined) return status;
  const pending = await pendingRerating(storage, dataset, record);
  const error =
    failure && failure.version === pending?.version ? { code: failure.code, message: failure.message } : undefined;
  const isRunning = pending?.isDue || record.rerating?.version === pending?.version;
  const rerating: StoreStatus['rerating'] = pending && {
    version: pending.version,
    status: error ? 'failed' : isRunning ? 'running' : 'awaiting-request',
    dollars: Math.ceil(100 * pending.dollars) / 100,
    error,
  };
  return { version, folder: storeFolder(dataset, version), ...status, rerating };
}

/** Rates the store again with the live version, whatever that costs, and after a failure too. */
export async function requestRerating(services: Services, dataset: string): Promise<void> {
  const found = await getDatasetRecord(services, dataset);
  checkNotDeleting(found);
  const { rerating } = await getStoreRecord(services.registry, dataset);
  if (rerating && !(await services.executions.isRunning(rerating.execution)))
    await endRerating(services, dataset, rerating.execution);
  await updateStore(services.registry, dataset, ({ batches, version }) =>
    batches.length > 0 && version !== found.live ? { requested: found.live, failure: undefined } : undefined,
  );
  await rerateIfDue(services, dataset);
}

/** Starts a batch for each training file that has had none, and returns the ids of all their batches. */
export async function addTrainingFiles(services: Services, dataset: string): Promise<string[]> {
  const record = await getDatasetRecord(services, dataset);
  checkNotDeleting(record);
  if (record.live === undefined) throw await notReady(services.registry, record);
  const config = await datasetConfig(services.store, dataset);
  const files = reviewFilesAmong(await listFiles(services.store, dataset), config);
  const ids = await pMap(files, ({ name }) => startBatch(services, dataset, name, true), TRANSFERS);
  return ids.filter((id) => id !== undefined);
}
