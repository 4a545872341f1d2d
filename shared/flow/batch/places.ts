/** Where a batch keeps things in the bucket. No two batches share a key, so none can overwrite another's results. */
import { posix } from 'node:path';
import { crc32 } from 'node:zlib';
import type { BatchId, BatchRecord } from '../../storage/batch-record.ts';
import { prefixOf } from '../../storage/layout.ts';

/** Items to a stored page of a ranking. */
export const RANKING_PAGE = 1000;

export const workFolder = ({ dataset, id }: BatchId): string => `${prefixOf('work', dataset)}batches/${id}/`;

export const scorecardsFolder = ({ dataset, id }: BatchId): string => `${prefixOf('reports', dataset)}batches/${id}/`;

/** A partition is an object that holds about a hundred scorecards, so that one read finds any item's. */
export const partitionOf = (item: string, partitions: number): number => crc32(item) % partitions;

export const partitionKey = (batch: BatchId, partition: number): string =>
  `${scorecardsFolder(batch)}scorecards/${partition}`;

export const rankingKey = (batch: BatchId, facet: number, page: number): string =>
  `${scorecardsFolder(batch)}rankings/${facet}/${page}`;

/** "exports/may.xlsx" gives results/DATASET/may.ID.csv. The name is cut to fit any file system. */
export function resultKeyOf({ dataset, id, file }: BatchRecord, format: string): string {
  const { name } = posix.parse(file.replace(/\.gz$/i, ''));
  return `${prefixOf('results', dataset)}${[...name].slice(0, 50).join('')}.${id}.${format}`;
}
