/** What a batch's steps hand to one another. It lies in the bucket, since a state holds only 256 KiB. */

import type { Standing } from '../../insights/ranking.ts';
import type { ItemTally } from '../../insights/tally.ts';
import type { ResultLayout } from '../../results/result-file.ts';
import type { ReviewRow } from '../../reviews/review-reader.ts';
import type { BatchId } from '../../storage/batch-record.ts';
import type { ObjectStore } from '../../storage/object-store.ts';
import { getValue, putValue } from '../../storage/values.ts';
import { workFolder } from './places.ts';

/**
 * Rows are rated by shard, and items are scored by group. Folio f belongs to group `f % groups`, so each folio is
 * written by one task.
 */
export interface Plan {
  layout: ResultLayout;
  shards: number;
  groups: number;
  folios: number;
}

interface Work {
  plan: Plan;
  [shard: `rows/${number}`]: ReviewRow[];
  [shard: `results/${number}`]: { bytes: Uint8Array; errors: number };
  [groupAndShard: `tallies/${number}/${number}`]: ItemTally[];
  [facetAndGroup: `standings/${number}/${number}`]: Standing[];
  [group: `items/${number}`]: number;
}

export interface BatchWork {
  get<Name extends keyof Work>(name: Name): Promise<Work[Name]>;
  put<Name extends keyof Work>(name: Name, value: Work[Name]): Promise<void>;
}

export function batchWork(store: ObjectStore, batch: BatchId): BatchWork {
  const folder = workFolder(batch);
  return { get: (name) => getValue(store, folder + name), put: (name, value) => putValue(store, folder + name, value) };
}

export const indices = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
