/** What a batch's steps hand to one another. */
import type { KeyedRow } from '../../insights/store/store-file.ts';
import type { ResultLayout } from '../../results/result-file.ts';
import type { BatchId, BatchRecord } from '../../storage/batch-record.ts';
import type { ObjectStore } from '../../storage/object-store.ts';
import { type WorkStore, workStore } from '../work-store.ts';
import { workFolder } from './places.ts';

export interface BatchPlan {
  layout: ResultLayout;
  shards: number;
  balanced?: boolean;
  /** The length of all the texts together. */
  characters: number;
}

export type Reason = NonNullable<BatchRecord['reasons']>[number];

interface RatedShard {
  bytes: Uint8Array;
  errors: Reason[];
  /** Of the rows that have a rating: each one's identity, and the keys of their items. */
  keys: number[];
  items: string[];
}

interface Work {
  plan: BatchPlan;
  [shard: `rows/${number}`]: KeyedRow[];
  [shard: `results/${number}`]: RatedShard;
}

export const batchWork = (store: ObjectStore, batch: BatchId): WorkStore<Work> => workStore(store, workFolder(batch));
