/** Reads a batch's file, once, into shards. */
import type { DateOrder } from '../../config/column-settings.ts';
import { FacetrateError } from '../../errors.ts';
import { FILE_CHARACTERS, FILE_ROWS, type KeyedRow } from '../../insights/store/store-file.ts';
import { formatFor, resultLayout, trimRows } from '../../results/result-file.ts';
import { reviewIdentifier } from '../../reviews/review.ts';
import type { ReviewFile } from '../../reviews/review-file.ts';
import { openReviews, type ReviewRow } from '../../reviews/review-reader.ts';
import type { ReadingOptions } from '../../reviews/row-reader.ts';
import type { BatchRecord } from '../../storage/batch-record.ts';
import type { ObjectStore } from '../../storage/object-store.ts';
import { getStoreRecord, updateStore } from '../../storage/store-record.ts';
import { findValue, putValue } from '../../storage/values.ts';
import { formatCount } from '../../wording.ts';
import { datasetConfig, readUpload } from '../dataset-files.ts';
import { updateBatch } from '../progress.ts';
import { type Reading, readingKey } from '../runs.ts';
import type { Storage } from '../services.ts';
import { reviewKeysKey } from './places.ts';
import { tokenMeter } from './token-meter.ts';
import { type BatchPlan, batchWork } from './work.ts';

/** With the limit on a file's size, these keep the shards under 1,000, and the history well under its 25,000 events. */
const MOST_ROWS = 2_000_000;
const MOST_NOTES = 20;

const sizeOf = ({ text, cells }: ReviewRow): number =>
  cells.reduce<number>((size, cell) => size + (typeof cell === 'string' ? cell.length : 0) + 4, text.length);

async function writeShards(
  store: ObjectStore,
  batch: BatchRecord,
  file: ReviewFile,
  options: Partial<ReadingOptions>,
  tokensPerSecond: number | undefined,
): Promise<BatchPlan & Pick<BatchRecord, 'reviews' | 'dated' | 'notes'>> {
  const work = batchWork(store, batch);
  const input = await openReviews(file, { facets: batch.facets, ...options });
  const layout = resultLayout(formatFor(input), input, batch.facets);
  const identify = reviewIdentifier();
  const fillsShard = tokensPerSecond ? tokenMeter(tokensPerSecond) : () => false;
  let [shards, reviews, characters, size, dated] = [0, 0, 0, 0, false];
  let shard: KeyedRow[] = [];
  const keys: number[] = [];
  for await (const rows of input.chunks) {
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
      const isFull = fillsShard(row.text) || size >= FILE_CHARACTERS;
      const key = identify(row);
      keys.push(key);
      if (shard.push({ ...row, key }) < FILE_ROWS && !isFull) continue;
      await work.put(`rows/${shards++}`, trimRows(shard, layout));
      [shard, size] = [[], 0];
    }
  }
  if (shard.length > 0) await work.put(`rows/${shards++}`, trimRows(shard, layout));
  await putValue(store, reviewKeysKey(batch), Float64Array.from(keys));
  const notes = [...input.notes, ...(input.itemHint ? [input.itemHint] : [])].slice(0, MOST_NOTES);
  return { layout, shards, characters, reviews, dated, notes };
}

/** A day's reviews seldom show whether 03/01/2026 is in March, so earlier batches decide, or else the training files. */
async function earlierDateOrder(
  { store, registry }: Storage,
  { dataset, version }: BatchRecord,
): Promise<DateOrder | undefined> {
  const { dateOrder } = await getStoreRecord(registry, dataset);
  return dateOrder ?? (await findValue<Reading>(store, readingKey(dataset, version as number)))?.report?.dateOrder;
}

/** `tokensPerSecond` is the model's. */
export async function splitFile(
  { store, registry }: Storage,
  batch: BatchRecord,
  tokensPerSecond?: number,
): Promise<BatchPlan> {
  const config = await datasetConfig(store, batch.dataset);
  const known = await earlierDateOrder({ store, registry }, batch);
  const earlier = { dateOrder: known };
  const upload = { name: batch.file, etag: batch.etag };
  const area = batch.training ? 'uploads' : 'batches';
  const read = readUpload(
    store,
    batch.dataset,
    upload,
    (file) => writeShards(store, batch, file, { config, earlier }, tokensPerSecond),
    area,
  );
  const { reviews, dated, notes, ...plan } = await read.catch((error) => {
    if (error.code !== 'files-changed') throw error;
    const message = `${batch.file} was replaced or removed before it had been read. Each upload has a batch of its own.`;
    throw new FacetrateError('files-changed', message);
  });
  if (earlier.dateOrder !== known) await updateStore(registry, batch.dataset, () => earlier);
  await batchWork(store, batch).put('plan', { ...plan, balanced: config?.balanced });
  await updateBatch(registry, batch, () => ({ reviews, dated, notes, parts: plan.shards }));
  return plan;
}
