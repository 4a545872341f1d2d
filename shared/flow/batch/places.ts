/** Where a batch keeps things in the bucket. No two batches share a key, so none can overwrite another's results. */
import { posix } from 'node:path';
import type { BatchId, BatchRecord } from '../../storage/batch-record.ts';
import { prefixOf } from '../../storage/layout.ts';

export const sourceKeyOf = ({ dataset, file, training }: Pick<BatchRecord, 'dataset' | 'file' | 'training'>): string =>
  prefixOf(training ? 'uploads' : 'batches', dataset) + file;

export const workFolder = ({ dataset, id }: BatchId): string => `${prefixOf('work', dataset)}batches/${id}/`;

export const reportsFolder = ({ dataset, id }: BatchId): string => `${prefixOf('reports', dataset)}batches/${id}/`;

/** Padded, so that the files of a batch list in the order of its rows. */
const partName = (part: number): string => `${String(part).padStart(4, '0')}.parquet`;

/** A shard's reviews, as the batch's own version rated them. */
export const ownReviewsKey = (batch: BatchId, part: number): string =>
  `${reportsFolder(batch)}reviews/${partName(part)}`;

/** The keys of a batch's reviews, which tell whether it holds one without a read of its Parquet files. */
export const reviewKeysKey = (batch: BatchId): string => `${reportsFolder(batch)}review-keys`;

/** The store's files for one version, or those of one batch among them. */
export const storeFolder = (dataset: string, version: number, batch?: string): string =>
  `${prefixOf('store', dataset)}${version}/${batch ? `${batch}/` : ''}`;

export const storeKey = ({ dataset, id }: BatchId, version: number, part: number): string =>
  storeFolder(dataset, version, id) + partName(part);

/** "exports/may.xlsx" gives results/DATASET/may.ID.csv. The name is cut to fit any file system. */
export function resultKeyOf({ dataset, id, file }: BatchRecord, format: string): string {
  const { name } = posix.parse(file.replace(/\.gz$/i, ''));
  return `${prefixOf('results', dataset)}${[...name].slice(0, 50).join('')}.${id}.${format}`;
}
