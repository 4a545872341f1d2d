/** Reads a batch's file, once, into shards. */
import type { Config } from '../../config/config.ts';
import { FacetrateError } from '../../errors.ts';
import { FILE_CHARACTERS, FILE_ROWS, type KeyedRow } from '../../insights/store/store-file.ts';
import { isTable, resultLayout, trimRows } from '../../results/result-file.ts';
import { reviewIdentifier } from '../../reviews/review.ts';
import type { ReviewFile } from '../../reviews/review-file.ts';
import { openReviews, type ReviewRow } from '../../reviews/review-reader.ts';
import type { BatchRecord } from '../../storage/batch-record.ts';
import type { ObjectStore } from '../../storage/object-store.ts';
import { formatCount } from '../../wording.ts';
import { datasetConfig, readUpload } from '../dataset-files.ts';
import { updateBatch } from '../progress.ts';
import type { Storage } from '../services.ts';
import { type BatchPlan, batchWork } from './work.ts';

/** With the limit on a file's size, these keep the shards under 1,000, and the history well under its 25,000 events. */
const MOST_ROWS = 2_000_000;

const sizeOf = ({ text, cells }: ReviewRow): number =>
  cells.reduce<number>((size, cell) => size + (typeof cell === 'string' ? cell.length : 0) + 4, text.length);

async function writeShards(
  store: ObjectStore,
  batch: BatchRecord,
  file: ReviewFile,
  config?: Config,
): Promise<BatchPlan & { reviews: number; dated: boolean }> {
  const work = batchWork(store, batch);
  const input = await openReviews(file, { facets: batch.facets, config });
  const layout = resultLayout(isTable(input) ? 'csv' : 'jsonl', input, batch.facets);
  const identify = reviewIdentifier();
  let [shards, reviews, characters, size, dated] = [0, 0, 0, 0, false];
  let shard: KeyedRow[] = [];
  for await (const rows of input.batches) {
    reviews += rows.length;
    if (reviews > MOST_ROWS) {
      throw new FacetrateError(
        'too-many-reviews',
        `${file.name} has over ${formatCount(MOST_ROWS)} rows, the most in a batch. Split it.`,
      );
    }
    for (const row of rows) {
      characters += row.text.length;
      dated ||= row.date !== undefined;
      size += sizeOf(row);
      if (shard.push({ ...row, key: identify(row) }) < FILE_ROWS && size < FILE_CHARACTERS) continue;
      await work.put(`rows/${shards++}`, trimRows(shard, layout));
      [shard, size] = [[], 0];
    }
  }
  if (shard.length > 0) await work.put(`rows/${shards++}`, trimRows(shard, layout));
  return { layout, shards, characters, reviews, dated };
}

export async function splitFile({ store, registry }: Storage, batch: BatchRecord): Promise<BatchPlan> {
  const config = await datasetConfig(store, batch.dataset);
  const upload = { name: batch.file, etag: batch.etag };
  const area = batch.training ? 'uploads' : 'batches';
  const read = readUpload(store, batch.dataset, upload, (file) => writeShards(store, batch, file, config), area);
  const { reviews, dated, ...plan } = await read.catch((error) => {
    if (error.code !== 'files-changed') throw error;
    const message = `${batch.file} was replaced or removed before it had been read. Each upload has a batch of its own.`;
    throw new FacetrateError('files-changed', message);
  });
  await batchWork(store, batch).put('plan', plan);
  await updateBatch(registry, batch, () => ({ reviews, dated, parts: plan.shards }));
  return plan;
}
