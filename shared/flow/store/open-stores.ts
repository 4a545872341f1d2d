/** Keeps the stores that were last asked about open in DuckDB, so that a question reads only the files that are new. */
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import pMap from 'p-map';
import { FacetrateError } from '../../errors.ts';
import { damagedFile } from '../../insights/store/format.ts';
import { ReviewStore } from '../../insights/store/review-store.ts';
import type { ObjectStore } from '../../storage/object-store.ts';

const DOWNLOADS = 16;
const MOST_STORES = 4;
/** The most rows in all open stores together. A larger store is kept alone, since it may take most of the memory. */
const SHARED_ROWS = 200_000;
/** After this a store's copy leaves the disk, whether or not its dataset still exists. */
const IDLE_MILLISECONDS = 15 * 60_000;

/** Files of rated reviews that one version rated, the oldest first. */
export interface StoreFiles {
  /** Stands for the dataset and its version, or for the batch. */
  name: string;
  keys: string[];
  rows: number;
}

export class OpenStores {
  readonly #bucket: ObjectStore;
  readonly #memoryBytes: number | undefined;
  /** DuckDB uses every core for one question, so nothing is lost by taking them in turn. */
  readonly #inTurn = pLimit(1);
  readonly #stores = new LRUCache<string, ReviewStore>({
    max: MOST_STORES,
    maxSize: SHARED_ROWS,
    ttl: IDLE_MILLISECONDS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: (store) => void this.#inTurn(() => store.close()),
  });

  constructor(bucket: ObjectStore, memoryBytes?: number) {
    this.#bucket = bucket;
    this.#memoryBytes = memoryBytes;
  }

  use<Result>({ name, keys, rows }: StoreFiles, work: (store: ReviewStore) => Promise<Result>): Promise<Result> {
    const store = this.#stores.get(name) ?? new ReviewStore(this.#memoryBytes);
    // This comes first, so that a store which makes way is closed before the new one is filled.
    this.#stores.set(name, store, { size: Math.min(Math.max(1, rows), SHARED_ROWS) });
    const download = async (key: string): Promise<void> => {
      const bytes = await this.#bucket.get(key);
      if (!bytes) throw damagedFile(key);
      await store.add(key, bytes);
    };
    return this.#inTurn(async () => {
      try {
        const missing = keys.filter((key) => !store.has(key));
        await pMap(missing, download, { concurrency: DOWNLOADS, stopOnError: false });
        await store.show(keys);
        return await work(store);
      } catch (error) {
        // DuckDB's own errors, such as running out of memory, may leave its tables half made.
        const cause = error instanceof AggregateError ? error.errors[0] : error;
        if (!(cause instanceof FacetrateError) && this.#stores.peek(name) === store) this.#stores.delete(name);
        throw cause;
      }
    });
  }

  async close(): Promise<void> {
    this.#stores.clear();
    await this.#inTurn(() => undefined);
  }
}
