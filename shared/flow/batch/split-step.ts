/** Reads a batch's file, once, into shards. */
import { Readable } from 'node:stream';
import { CONFIG_NAME, type Config } from '../../config/config.ts';
import { FacetrateError } from '../../errors.ts';
import { itemOf } from '../../insights/tally.ts';
import { isTable, resultLayout, trimRows } from '../../results/result-file.ts';
import { readConfig } from '../../reviews/config-file.ts';
import type { ReviewFile } from '../../reviews/review-file.ts';
import { openReviews, type ReviewRow } from '../../reviews/review-reader.ts';
import type { BatchRecord } from '../../storage/batch-record.ts';
import { prefixOf } from '../../storage/layout.ts';
import type { ObjectStore } from '../../storage/object-store.ts';
import { formatCount } from '../../wording.ts';
import { readUpload } from '../dataset-files.ts';
import { updateBatch } from '../progress.ts';
import type { Storage } from '../services.ts';
import { type BatchPlan, batchWork } from './work.ts';

/** With the limit on a file's size, these keep the shards under 1,000, and the history well under its 25,000 events. */
const MOST_ROWS = 2_000_000;
const SHARD_ROWS = 5000;
const SHARD_CHARACTERS = 8_000_000;
/** Each shard writes an object for each group, so the groups are few. */
const SHARDS_A_GROUP = 4;
const MOST_GROUPS = 40;
const PARTITION_ITEMS = 100;

const sizeOf = ({ text, cells }: ReviewRow): number =>
  cells.reduce<number>((size, cell) => size + (typeof cell === 'string' ? cell.length : 0) + 4, text.length);

async function datasetConfig(store: ObjectStore, dataset: string): Promise<Config | undefined> {
  const bytes = await store.get(prefixOf('uploads', dataset) + CONFIG_NAME);
  return bytes && readConfig({ name: CONFIG_NAME, open: () => Readable.from([bytes]) });
}

async function writeShards(
  store: ObjectStore,
  batch: BatchRecord,
  file: ReviewFile,
  config?: Config,
): Promise<BatchPlan & { reviews: number }> {
  const work = batchWork(store, batch);
  const input = await openReviews(file, { facets: batch.facets, config });
  const layout = resultLayout(isTable(input) ? 'csv' : 'jsonl', input, batch.facets);
  const items = new Set<string>();
  let [shards, reviews, size] = [0, 0, 0];
  let shard: ReviewRow[] = [];
  for await (const rows of input.batches) {
    reviews += rows.length;
    if (reviews > MOST_ROWS) {
      throw new FacetrateError(
        'too-many-reviews',
        `${file.name} has over ${formatCount(MOST_ROWS)} rows, the most in a batch. Split it.`,
      );
    }
    for (const row of rows) {
      if (!items.has(itemOf(row))) items.add(structuredClone(itemOf(row)));
      size += sizeOf(row);
      if (shard.push(row) < SHARD_ROWS && size < SHARD_CHARACTERS) continue;
      await work.put(`rows/${shards++}`, trimRows(shard, layout));
      [shard, size] = [[], 0];
    }
  }
  if (shard.length > 0) await work.put(`rows/${shards++}`, trimRows(shard, layout));
  const groups = Math.min(items.size, Math.ceil(shards / SHARDS_A_GROUP), MOST_GROUPS);
  return {
    layout,
    shards,
    groups,
    partitions: Math.ceil(items.size / PARTITION_ITEMS / (groups || 1)) * groups,
    reviews,
  };
}

export async function splitFile({ store, registry }: Storage, batch: BatchRecord): Promise<BatchPlan> {
  const config = await datasetConfig(store, batch.dataset);
  const upload = { name: batch.file, etag: batch.etag };
  const read = readUpload(store, batch.dataset, upload, (file) => writeShards(store, batch, file, config), 'batches');
  const { reviews, ...plan } = await read.catch((error) => {
    if (error.code !== 'files-changed') throw error;
    const message = `${batch.file} was replaced or removed before it had been read. Each upload has a batch of its own.`;
    throw new FacetrateError('files-changed', message);
  });
  await batchWork(store, batch).put('plan', plan);
  await updateBatch(registry, batch, () => ({ reviews, folios: plan.partitions }));
  return plan;
}
