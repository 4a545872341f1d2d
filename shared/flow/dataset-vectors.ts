/**
 * A dataset's cached vectors, under `vectors/DATASET/`. Once the run that follows a deletion has ended, none is left
 * that only the deleted file supplied. A run that gets through its shards keeps just the packs that they used. One that
 * fails cannot tell which those would be, so if a file has gone since the packs were written, it keeps none.
 */
import pMap from 'p-map';
import { CONFIG_NAME } from '../config/config.ts';
import type { Encoders } from '../encoder/encoders.ts';
import { cachingVectors, packOf } from '../encoder/vector-cache.ts';
import { unlessDamaged } from '../storage/format.ts';
import { prefixOf } from '../storage/layout.ts';
import type { ObjectStore } from '../storage/object-store.ts';
import type { EncodingStorage } from '../storage/storage.ts';
import { findValue, putValue } from '../storage/values.ts';
import { type DatasetFile, listFiles } from './dataset-files.ts';
import { TRANSFERS } from './work-store.ts';

/** Lists the uploads that any pack may come from. */
const sourcesKey = (dataset: string): string => `${prefixOf('vectors', dataset)}sources`;
const sourcesOf = (files: DatasetFile[]): string[] =>
  files.filter(({ name }) => name !== CONFIG_NAME).map(({ name, etag }) => `${etag} ${name}`);

/** A damaged list must not stop training. It counts as one with a file that has gone. */
const readSources = (store: ObjectStore, dataset: string): Promise<string[] | undefined> =>
  findValue<string[]>(store, sourcesKey(dataset)).catch((error) => unlessDamaged(error) ?? ['unknown']);

export const withVectorsOf = (
  { encoders, store }: EncodingStorage,
  dataset: string,
  options: Parameters<typeof cachingVectors>[3],
): Pick<Encoders, 'encode'> => cachingVectors(encoders, store, prefixOf('vectors', dataset), options);

/** Comes before any pack of these files is written. */
export async function addSources(store: ObjectStore, dataset: string, files: DatasetFile[]): Promise<void> {
  const before = (await readSources(store, dataset)) ?? [];
  await putValue(store, sourcesKey(dataset), [...new Set([...before, ...sourcesOf(files)])]);
}

/** `packs` are those of a whole run over `files`. A recipe with no encoder has none. */
export async function keepPacks(
  store: ObjectStore,
  dataset: string,
  packs: string[],
  files: DatasetFile[],
): Promise<void> {
  const kept = new Set(packs.length > 0 ? [...packs, sourcesKey(dataset)] : []);
  const unused = (await store.list(prefixOf('vectors', dataset))).filter(({ key }) => !kept.has(packOf(key)));
  await pMap(unused, ({ key }) => store.purge(key), TRANSFERS);
  if (packs.length > 0) await putValue(store, sourcesKey(dataset), sourcesOf(files));
}

/** For the end of a run that failed. */
export async function dropVectorsIfStale(store: ObjectStore, dataset: string): Promise<void> {
  const sources = await readSources(store, dataset);
  if (!sources) return;
  const present = new Set(sourcesOf(await listFiles(store, dataset)));
  if (sources.some((source) => !present.has(source))) await store.purge(prefixOf('vectors', dataset));
}
