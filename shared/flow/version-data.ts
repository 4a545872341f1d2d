/** What the bucket holds for a version, beside its model file. */

import type { RecipeName } from '../config/recipe-settings.ts';
import type { FacetPredictions } from '../evaluation/comparison.ts';
import type { Report } from '../model/report.ts';
import { modelKey, reportsPrefix } from '../storage/layout.ts';
import type { ObjectStore } from '../storage/object-store.ts';
import { findValue, putValue } from '../storage/values.ts';
import type { DatasetFile } from './dataset-files.ts';

export interface VersionData {
  report: Report;
  predictions: { recipe: RecipeName; facets: FacetPredictions[] };
  /** The uploads that it was made from. A refused file is not among them. */
  files: DatasetFile[];
}

const folderOf = (dataset: string, version: number): string => `${reportsPrefix(dataset, version)}version/`;

export function findVersionData<Field extends keyof VersionData>(
  store: ObjectStore,
  dataset: string,
  version: number,
  field: Field,
): Promise<VersionData[Field] | undefined> {
  return findValue(store, folderOf(dataset, version) + field);
}

export async function putVersionData(
  store: ObjectStore,
  dataset: string,
  version: number,
  model: Uint8Array,
  data: VersionData,
): Promise<void> {
  await store.put(modelKey(dataset, version), model);
  for (const [field, value] of Object.entries(data)) await putValue(store, folderOf(dataset, version) + field, value);
}

export async function purgeVersionData(store: ObjectStore, dataset: string, version: number): Promise<void> {
  await store.purge(modelKey(dataset, version));
  await store.purge(folderOf(dataset, version));
}
