/** Rates a batch's shards, and joins their results in order. */
import { pMapIterable } from 'p-map';
import { encodeStoreFile, isRated, itemNameOf, STORED_EVIDENCE } from '../../insights/store/store-file.ts';
import { sum } from '../../learn/metrics.ts';
import type { Result } from '../../model/result.ts';
import { readRows } from '../../results/rate-rows.ts';
import { resultFile, resultRows } from '../../results/result-file.ts';
import { itemKeyOf } from '../../reviews/review.ts';
import type { BatchRecord } from '../../storage/batch-record.ts';
import type { EncodingStorage } from '../../storage/storage.ts';
import { loadVersion } from '../../storage/stored-models.ts';
import { noteProgress, updateBatch } from '../progress.ts';
import type { Storage } from '../services.ts';
import { indices, TRANSFERS } from '../work-store.ts';
import { ownReviewsKey, resultKeyOf } from './places.ts';
import { shardEncoders } from './shard-encoders.ts';
import { batchWork, type Reason } from './work.ts';

/** The evidence is for the store. Without it, the results are those of `facetrate rate`. */
function dropEvidence(results: Result[]): void {
  for (const result of results) {
    if ('facets' in result) for (const facet of Object.values(result.facets)) facet.evidence = undefined;
  }
}

function byCode(reasons: Reason[]): Reason[] {
  const merged = new Map<string, Reason>();
  for (const reason of reasons) {
    const first = merged.get(reason.code);
    merged.set(reason.code, first ? { ...first, count: first.count + reason.count } : reason);
  }
  return [...merged.values()].sort((a, b) => b.count - a.count);
}

export async function rateShard(storage: EncodingStorage, batch: BatchRecord, shard: number): Promise<void> {
  const { store, registry } = storage;
  const work = batchWork(store, batch);
  const [{ layout, shards, balanced }, rows, model] = await Promise.all([
    work.get('plan'),
    work.get(`rows/${shard}`),
    loadVersion(store, batch.dataset, batch.version as number, shardEncoders(storage, batch, shard)),
  ]);
  await noteProgress(registry, batch, 'rate', shards);
  // A missing rating comes back from the bucket as null.
  for (const row of rows) row.given = row.given.map((rating) => rating ?? undefined);
  const resultsOf = await readRows(model, rows, { evidence: STORED_EVIDENCE });
  // The store keeps the plain ratings, whose distribution is nearer the reviewers'.
  const results = resultsOf(false);
  const written = balanced ? resultsOf(true) : results;
  await store.put(ownReviewsKey(batch, shard), encodeStoreFile(rows, results, { model, batch: batch.id }));

  dropEvidence(written);
  const rated = rows.filter((row, at) => isRated(row, results[at]));
  const bytes = resultRows(rows, written, layout);
  await work.put(`results/${shard}`, {
    // As a Buffer, it would be turned into an array of numbers on its way into JSON.
    bytes: new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length),
    errors: byCode(results.flatMap((result) => ('error' in result ? { ...result.error, count: 1 } : []))),
    keys: rated.map(({ key }) => key),
    items: [...new Set(rated.map((row) => itemKeyOf(itemNameOf(row))))],
  });
  await noteProgress(registry, batch, 'rate', shards, shard);
}

/** The last step: once the record names the result, the batch has succeeded. */
export async function joinResults({ store, registry }: Storage, batch: BatchRecord): Promise<void> {
  await noteProgress(registry, batch, 'finish', 1);
  const work = batchWork(store, batch);
  const { layout, shards } = await work.get('plan');
  const [keys, items] = [new Set<number>(), new Set<string>()];
  let [reasons, rated]: [Reason[], number] = [[], 0];
  async function* runs(): AsyncGenerator<Uint8Array> {
    for await (const part of pMapIterable(indices(shards), (shard) => work.get(`results/${shard}`), TRANSFERS)) {
      reasons = byCode([...reasons, ...part.errors]);
      rated += part.keys.length;
      for (const key of part.keys) keys.add(key);
      for (const item of part.items) items.add(item);
      yield part.bytes;
    }
  }
  const result = resultKeyOf(batch, layout.format);
  await store.put(result, resultFile(runs(), layout));
  const errors = sum(reasons.map(({ count }) => count));
  await updateBatch(registry, batch, () => ({
    result,
    errors,
    reasons,
    items: items.size,
    repeats: rated - keys.size,
    finished: [0],
  }));
}
