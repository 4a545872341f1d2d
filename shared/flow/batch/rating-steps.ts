/** Rates a batch's shards, and joins their results in order. */
import pMap, { pMapIterable } from 'p-map';
import { SAMPLE_EVIDENCE } from '../../insights/sample.ts';
import { type ItemTally, Tallies } from '../../insights/tally.ts';
import { sum } from '../../learn/metrics.ts';
import type { Result } from '../../model/result.ts';
import { countErrors, rateRows } from '../../results/rate-rows.ts';
import { resultHeader, resultRows } from '../../results/result-file.ts';
import type { BatchRecord } from '../../storage/batch-record.ts';
import { loadVersion } from '../../storage/stored-models.ts';
import { noteProgress, updateBatch } from '../progress.ts';
import type { Storage } from '../services.ts';
import { indices, TRANSFERS } from '../work-store.ts';
import { partitionOf, resultKeyOf } from './places.ts';
import { batchWork } from './work.ts';

/** The evidence is for the scorecards. Without it, the results are those of `facetrate rate`. */
function dropEvidence(results: Result[]): void {
  for (const result of results) {
    if ('facets' in result) for (const facet of Object.values(result.facets)) facet.evidence = undefined;
  }
}

export async function rateShard({ store, registry }: Storage, batch: BatchRecord, shard: number): Promise<void> {
  const work = batchWork(store, batch);
  const [{ layout, shards, groups, partitions }, rows, model] = await Promise.all([
    work.get('plan'),
    work.get(`rows/${shard}`),
    loadVersion(store, batch.dataset, batch.version as number),
  ]);
  await noteProgress(registry, batch, 'rate', shards);
  // A missing rating comes back from the bucket as null.
  for (const row of rows) row.given = row.given.map((rating) => rating ?? undefined);
  const results = await rateRows(model, rows, { evidence: SAMPLE_EVIDENCE });

  const tallies = new Tallies(model);
  tallies.addRows(rows, results);
  const byGroup = indices(groups).map((): ItemTally[] => []);
  for (const tally of tallies.items.values()) byGroup[partitionOf(tally.item, partitions) % groups].push(tally);
  await pMap(byGroup, (own, group) => work.put(`tallies/${group}/${shard}`, own), TRANSFERS);

  dropEvidence(results);
  await work.put(`results/${shard}`, { bytes: resultRows(rows, results, layout), errors: countErrors(results) });
  await noteProgress(registry, batch, 'rate', shards, shard);
}

/** The last step: once the record names the result, the batch has succeeded. */
export async function joinResults({ store, registry }: Storage, batch: BatchRecord): Promise<void> {
  await noteProgress(registry, batch, 'finish', 1);
  const work = batchWork(store, batch);
  const { layout, shards, groups } = await work.get('plan');
  const items = sum(await pMap(indices(groups), (group) => work.get(`items/${group}`), TRANSFERS));
  let errors = 0;
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield resultHeader(layout);
    for await (const part of pMapIterable(indices(shards), (shard) => work.get(`results/${shard}`), TRANSFERS)) {
      errors += part.errors;
      yield part.bytes;
    }
  }
  const result = resultKeyOf(batch, layout.format);
  await store.put(result, bytes());
  await updateBatch(registry, batch, () => ({ result, errors, items, finished: [0] }));
}
