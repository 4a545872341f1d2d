/** What a batch's steps hand to one another. */
import type { Standing } from '../../insights/ranking.ts';
import type { ItemTally } from '../../insights/tally.ts';
import type { ResultLayout } from '../../results/result-file.ts';
import type { ReviewRow } from '../../reviews/review-reader.ts';
import type { BatchId } from '../../storage/batch-record.ts';
import type { ObjectStore } from '../../storage/object-store.ts';
import { type WorkStore, workStore } from '../work-store.ts';
import { workFolder } from './places.ts';

/**
 * Rows are rated by shard, and items are scored by group. Partition p belongs to group `p % groups`, so each partition is
 * written by one task.
 */
export interface BatchPlan {
  layout: ResultLayout;
  shards: number;
  groups: number;
  partitions: number;
}

interface Work {
  plan: BatchPlan;
  [shard: `rows/${number}`]: ReviewRow[];
  [shard: `results/${number}`]: { bytes: Uint8Array; errors: number };
  [groupAndShard: `tallies/${number}/${number}`]: ItemTally[];
  [facetAndGroup: `standings/${number}/${number}`]: Standing[];
  [group: `items/${number}`]: number;
}

export const batchWork = (store: ObjectStore, batch: BatchId): WorkStore<Work> => workStore(store, workFolder(batch));
