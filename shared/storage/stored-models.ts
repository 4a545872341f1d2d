import { LRUCache } from 'lru-cache';
import { FacetrateError } from '../errors.ts';
import { loadModel, type Model } from '../model/model.ts';
import type { RaterContext } from '../recipes/recipe.ts';
import { checkVersion, type DatasetRecord, getDatasetRecord } from './dataset-record.ts';
import { modelKey } from './layout.ts';
import type { ObjectStore } from './object-store.ts';
import { notReady } from './readiness.ts';
import type { EncodingStorage } from './storage.ts';

/** How long a dataset's live pointer is trusted. */
const POINTER_MILLISECONDS = 2000;
/** Counted in model file bytes. A loaded model takes a few times as much. */
const CACHE_BYTES = 128 * 1024 ** 2;

/** Only a model that is to rate needs `encoders`. */
export async function loadVersion(
  store: ObjectStore,
  dataset: string,
  version: number,
  encoders?: RaterContext['encoders'],
): Promise<Model> {
  const key = modelKey(dataset, version);
  const mend = 'Promote another version, or retrain.';
  const bytes = await store.get(key);
  if (!bytes) throw new FacetrateError('damaged-model', `${key} is missing from the bucket. ${mend}`);
  try {
    return await loadModel(bytes, key, encoders);
  } catch (error) {
    throw error instanceof FacetrateError ? new FacetrateError(error.code, `${error.message} ${mend}`) : error;
  }
}

export interface ModelCache {
  /** The live version, or the one asked for. */
  find(dataset: string, version?: number): Promise<{ version: number; model: Model }>;
  /** Makes the next request read its dataset's live pointer anew. */
  forgetPointers(): void;
}

/** Keeps the models that were last used in memory. Requests that arrive during a load share it. */
export function createModelCache(
  { store, registry, encoders }: EncodingStorage,
  { maxBytes = CACHE_BYTES, pointerMilliseconds = POINTER_MILLISECONDS } = {},
): ModelCache {
  // ignoreFetchAbort: a load that is evicted while under way still answers those who wait for it.
  const records = new LRUCache<string, DatasetRecord>({
    max: 1000,
    ttl: pointerMilliseconds,
    ignoreFetchAbort: true,
    fetchMethod: (dataset) => getDatasetRecord({ store, registry }, dataset),
  });
  const models = new LRUCache<string, Model, { dataset: string; version: number }>({
    max: 200,
    maxSize: maxBytes,
    // A model larger than the cache takes all of it, rather than being loaded for every request.
    sizeCalculation: (model) => Math.min(model.byteLength, maxBytes),
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context }) => loadVersion(store, context.dataset, context.version, encoders),
  });

  return {
    forgetPointers: () => records.clear(),
    async find(dataset, asked) {
      const known = records.peek(dataset);
      const lacksIt = known && (asked === undefined ? known.live === undefined : !known.versions.includes(asked));
      const record = await records.forceFetch(dataset, { forceRefresh: lacksIt });
      const version = asked ?? record.live;
      if (version === undefined) throw await notReady(registry, record);
      checkVersion(record, version);
      // A dataset that is deleted and made again counts its versions from 1.
      const key = `${dataset}/${record.createdAt}/${version}`;
      return { version, model: await models.forceFetch(key, { context: { dataset, version } }) };
    },
  };
}
