/** Versions as users see them. */
import { z } from 'zod';
import { FacetrateError } from '../errors.ts';
import { type Comparison, comparePredictions } from '../evaluation/comparison.ts';
import { reportSchema } from '../model/report.ts';
import { checkVersion, type DatasetRecord, getDatasetRecord, updateDataset } from '../storage/dataset-record.ts';
import { damaged } from '../storage/format.ts';
import { getStoreRecord } from '../storage/store-record.ts';
import { loadVersion } from '../storage/stored-models.ts';
import { versionRecordSchema, versionsOf } from '../storage/version-record.ts';
import { datasetFileSchema } from './dataset-files.ts';
import type { Services, Storage } from './services.ts';
import { rerateIfDue } from './store/rerating-rule.ts';
import { findVersionData, purgeVersionData, type VersionData } from './version-data.ts';
import { releaseEndedPins } from './version-pins.ts';

export const versionSchema = versionRecordSchema.extend({ live: z.boolean() });
export const versionDetailSchema = versionSchema.extend({ report: reportSchema, files: z.array(datasetFileSchema) });

export type Version = z.infer<typeof versionSchema>;
export type VersionDetail = z.infer<typeof versionDetailSchema>;

/** The latest first. */
export async function listVersions({ store, registry }: Storage, dataset: string): Promise<Version[]> {
  const { versions, live } = await getDatasetRecord({ store, registry }, dataset);
  const existing = new Set(versions);
  return (await registry.list(versionsOf(dataset), { descending: true }))
    .filter(({ version }) => existing.has(version))
    .map((record) => ({ ...record, live: record.version === live }));
}

async function getVersionData<Field extends keyof VersionData>(
  { store }: Storage,
  dataset: DatasetRecord,
  version: number,
  field: Field,
): Promise<VersionData[Field]> {
  checkVersion(dataset, version);
  const found = await findVersionData(store, dataset.name, version, field);
  if (!found) throw damaged(`Version ${version} of "${dataset.name}"`);
  return found;
}

export async function getVersion(storage: Storage, name: string, version: number): Promise<VersionDetail> {
  const dataset = await getDatasetRecord(storage, name);
  const [report, files, record] = await Promise.all([
    getVersionData(storage, dataset, version, 'report'),
    getVersionData(storage, dataset, version, 'files'),
    storage.registry.get(versionsOf(name), version),
  ]);
  if (!record) throw damaged(`Version ${version} of "${name}"`);
  return { ...record, live: dataset.live === version, report, files };
}

/** On the reviews that both saw, against the candidate's ratings. */
export async function compareVersions(
  storage: Storage,
  name: string,
  base: number,
  candidate: number,
): Promise<Comparison> {
  const dataset = await getDatasetRecord(storage, name);
  const [first, second] = await Promise.all(
    [base, candidate].map((version) => getVersionData(storage, dataset, version, 'predictions')),
  );
  return comparePredictions(first.facets, second.facets);
}

/** The record with its live pointer moved, and the way back remembered. */
export function withLive(record: DatasetRecord, version: number): DatasetRecord {
  const previous = [...record.previous, record.live ?? version].filter((other) => other !== version);
  return { ...record, live: version, previous };
}

/** Makes a version live, held or not, once its model file has been seen to load. */
export async function promote(services: Services, dataset: string, version: number): Promise<void> {
  const { store, registry } = services;
  checkVersion(await getDatasetRecord({ store, registry }, dataset), version);
  await loadVersion(store, dataset, version);
  await updateDataset(registry, dataset, (record) => {
    checkVersion(record, version);
    return withLive(record, version);
  });
  await rerateIfDue(services, dataset);
}

/** Goes back to the version that was live before this one, and returns it. With `from`, only if that one is live. */
export async function rollBack(services: Services, dataset: string, from?: number): Promise<number> {
  const { store, registry } = services;
  const { live, previous } = await getDatasetRecord({ store, registry }, dataset);
  if (from !== undefined && from !== live) {
    throw new FacetrateError(
      'conflict',
      `Version ${from} of "${dataset}" is not the live one, so nothing was rolled back.`,
    );
  }
  const version = previous.at(-1);
  if (version === undefined) {
    throw new FacetrateError('conflict', `"${dataset}" has no version left that was live before. Promote one instead.`);
  }
  await loadVersion(store, dataset, version);
  await updateDataset(registry, dataset, (record) => {
    if (record.live === version) return undefined;
    if (record.live !== live || record.previous.at(-1) !== version) {
      throw new FacetrateError('conflict', `The versions of "${dataset}" have just changed. Look at them again.`);
    }
    return { ...record, live: version, previous: record.previous.slice(0, -1) };
  });
  await rerateIfDue(services, dataset);
  return version;
}

/** Removes all but the `keep` latest versions, the live one and those that batches or the store use. Returns those removed. */
export async function prune(services: Services, dataset: string, keep: number): Promise<number[]> {
  const { store, registry } = services;
  await releaseEndedPins(services, dataset);
  const reviews = await getStoreRecord(registry, dataset);
  const stored = reviews.batches.length > 0 ? reviews.version : undefined;
  const { versions, run } = await updateDataset(registry, dataset, (record) => {
    const latest = record.versions.slice(Math.max(0, record.versions.length - keep));
    const kept = new Set([...latest, record.live, stored, ...record.pins.map((pin) => pin.version)]);
    const isKept = (version: number): boolean => kept.has(version);
    return { ...record, versions: record.versions.filter(isKept), previous: record.previous.filter(isKept) };
  });

  // This also sweeps up after a prune or a run that was cut short. A run may yet publish from `firstToCome` on.
  const firstToCome = (run?.id ?? 0) + (run?.open ? 0 : 1);
  const removed = (await registry.list(versionsOf(dataset)))
    .map(({ version }) => version)
    .filter((version) => version < firstToCome && !versions.includes(version));
  for (const version of removed) {
    await purgeVersionData(store, dataset, version);
    await registry.remove(versionsOf(dataset), version);
  }
  return removed;
}
