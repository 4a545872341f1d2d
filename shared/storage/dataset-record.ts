// The rating function reads this record, so it is written in zod/mini, which loads in a fraction of the time.
import * as z from 'zod/mini';
import { FacetrateError } from '../errors.ts';
import { isPassedOver } from '../reviews/review-file.ts';
import { checkDatasetName, prefixOf } from './layout.ts';
import type { Collection, Place, Registry } from './registry.ts';
import type { Storage } from './storage.ts';

/** Whatever must be decided together is in this one record, so that one conditional write decides it. */
const datasetRecordSchema = z.object({
  name: z.string(),
  createdAt: z.string(),
  /** The latest run. */
  run: z.optional(
    z.object({
      id: z.int(),
      execution: z.string(),
      /** When it took the lock. */
      since: z.optional(z.string()),
      /** The fingerprint of the uploads that it covers. */
      files: z.string(),
      /** It answers a request to retrain. */
      asked: z.boolean(),
      /** Its execution holds the dataset's lock. */
      open: z.boolean(),
      /** It can no longer publish a version. */
      closing: z.boolean(),
    }),
  ),
  /** A run is wanted even if the uploads have not changed. */
  retrain: z.boolean(),
  deleting: z.boolean(),
  /** The versions that exist, oldest first. Each is whole in the bucket. */
  versions: z.array(z.int()),
  live: z.optional(z.int()),
  /** The versions that were live before, the latest last. */
  previous: z.array(z.int()),
  /** Versions that cannot be pruned while an execution runs. */
  pins: z.array(z.object({ version: z.int(), execution: z.string(), since: z.optional(z.string()) })),
});

export type DatasetRecord = z.infer<typeof datasetRecordSchema>;

export const DATASETS: Collection<DatasetRecord> = { partition: 'datasets', prefix: '', schema: datasetRecordSchema };

/** The partition of every other record of a dataset. */
export const partitionOf = (dataset: string): string => `dataset/${dataset}`;

export const placeOfRuns = (dataset: string): Place => ({ partition: partitionOf(dataset), prefix: 'run/' });

export function newDataset(name: string): DatasetRecord {
  const createdAt = new Date().toISOString();
  return { name, createdAt, retrain: false, deleting: false, versions: [], previous: [], pins: [] };
}

export const unknownDataset = (name: string): FacetrateError =>
  new FacetrateError('unknown-dataset', `There is no dataset "${name}". Upload a file of reviews to start one.`);

/** A dataset exists from its first upload on, though its record is written only when its first run begins. */
export async function getDatasetRecord({ store, registry }: Storage, name: string): Promise<DatasetRecord> {
  const uploads = prefixOf('uploads', name);
  const record = await registry.get(DATASETS, name);
  if (record) return record;
  if ((await store.list(uploads)).every(({ key }) => isPassedOver(key))) throw unknownDataset(name);
  return newDataset(name);
}

/** `Registry.update` for a dataset that must exist. */
export async function updateDataset(
  registry: Registry,
  name: string,
  change: (record: DatasetRecord) => DatasetRecord | undefined,
): Promise<DatasetRecord> {
  checkDatasetName(name);
  const record = await registry.update(DATASETS, name, (found) => found && change(found));
  if (!record) throw unknownDataset(name);
  return record;
}

export function checkVersion({ name, versions }: DatasetRecord, version: number): void {
  if (versions.includes(version)) return;
  const known = versions.length > 0 ? `Its latest are ${versions.slice(-10).join(', ')}.` : 'It has none yet.';
  throw new FacetrateError('unknown-version', `The dataset "${name}" has no version ${version}. ${known}`);
}

export function checkNotDeleting({ name, deleting }: DatasetRecord): void {
  if (!deleting) return;
  throw new FacetrateError('conflict', `The dataset "${name}" is being deleted. If that has stopped, delete it again.`);
}
