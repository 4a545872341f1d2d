/** Datasets as users see them. */
import pMap from 'p-map';
import { z } from 'zod';
import { FacetrateError } from '../errors.ts';
import {
  DATASETS,
  type DatasetRecord,
  getDatasetRecord,
  newDataset,
  partitionOf,
  unknownDataset,
} from '../storage/dataset-record.ts';
import { AREAS, checkDatasetName, prefixOf } from '../storage/layout.ts';
import type { Registry } from '../storage/registry.ts';
import { runsOf } from '../storage/run-record.ts';
import { datasetFileSchema, listFiles } from './dataset-files.ts';
import { needsRun, reconcile, settledDataset } from './run-lock.ts';
import { runOf, runSchema } from './runs.ts';
import type { Services, Storage } from './services.ts';
import { releaseEndedPins } from './version-pins.ts';

export const datasetSummarySchema = z.object({
  name: z.string(),
  liveVersion: z.int().optional(),
  latestRun: runSchema.optional(),
});

export const datasetSchema = datasetSummarySchema.extend({
  previousVersion: z.int().optional().describe('The version that a rollback would make live.'),
  files: z.array(datasetFileSchema),
  pending: z.boolean().describe('A run is under way or due. Once this is false, the latest run covers these files.'),
});

export type DatasetSummary = z.infer<typeof datasetSummarySchema>;
export type Dataset = z.infer<typeof datasetSchema>;

async function summaryOf(registry: Registry, { name, live }: DatasetRecord): Promise<DatasetSummary> {
  const [latest] = await registry.list(runsOf(name), { limit: 1, descending: true });
  return { name, liveVersion: live, latestRun: latest && runOf(latest) };
}

export async function listDatasets({ registry }: Storage): Promise<DatasetSummary[]> {
  return pMap(await registry.list(DATASETS), (record) => summaryOf(registry, record), { concurrency: 16 });
}

export async function getDataset(storage: Storage, name: string): Promise<Dataset> {
  const files = await listFiles(storage.store, name);
  const record = await getDatasetRecord(storage, name);
  const pending = record.run?.open || needsRun(record, files);
  return { ...(await summaryOf(storage.registry, record)), previousVersion: record.previous.at(-1), files, pending };
}

/** Of two requests for one name, one is refused, so that their files never meet. */
export async function createDataset({ store, registry }: Storage, name: string): Promise<void> {
  const hasFiles = (await listFiles(store, name)).length > 0;
  await registry.update(DATASETS, name, (found) => {
    if (found || hasFiles)
      throw new FacetrateError('conflict', `There is a dataset "${name}" already. Choose another name.`);
    return newDataset(name);
  });
}

/**
 * Removes all of a dataset for good. If it is cut short, no run starts until a repeat has finished it. `revokeKeys` is
 * called before the name is free again.
 */
export async function deleteDataset(services: Services, name: string, revokeKeys?: () => Promise<void>): Promise<void> {
  const { store, registry } = services;
  checkDatasetName(name);
  if (await settledDataset(services, name)) await releaseEndedPins(services, name);
  else if (!(await hasLeftovers(services, name))) throw unknownDataset(name);

  await registry.update(DATASETS, name, (record = newDataset(name)) => {
    if (record.run?.open || record.pins.length > 0) {
      const job = record.run?.open ? `Run ${record.run.id}` : 'A batch';
      throw new FacetrateError('dataset-in-use', `${job} of "${name}" is under way. Delete it once that has ended.`);
    }
    return { ...record, deleting: true, versions: [], live: undefined, previous: [] };
  });
  for (const area of AREAS) await store.purge(prefixOf(area, name));
  await registry.clear({ partition: partitionOf(name), prefix: '' });
  await revokeKeys?.();
  await registry.remove(DATASETS, name);
  // A file uploaded since its folder was purged starts a new dataset.
  await reconcile(services, name);
}

/** Files can lie in the bucket with no record: a batch for a dataset that was never trained, for one. */
async function hasLeftovers({ store }: Storage, name: string): Promise<boolean> {
  const listings = await Promise.all(AREAS.map((area) => store.list(prefixOf(area, name))));
  return listings.some((objects) => objects.length > 0);
}
