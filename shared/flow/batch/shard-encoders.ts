import type { Encoders } from '../../encoder/encoders.ts';
import { cachingVectors } from '../../encoder/vector-cache.ts';
import type { BatchId } from '../../storage/batch-record.ts';
import type { EncodingStorage } from '../../storage/storage.ts';
import { withVectorsOf } from '../dataset-vectors.ts';
import { reportsFolder } from './places.ts';

/**
 * Encodes one shard of a batch. It takes what it can from the training reviews' vectors, and keeps its own beside the
 * batch's reviews, so that a later version rates them without the encoder, and they are deleted with the batch.
 */
export function shardEncoders(storage: EncodingStorage, batch: BatchId, shard: number): Pick<Encoders, 'encode'> {
  const ofTraining = withVectorsOf(storage, batch.dataset, { readOnly: true });
  return cachingVectors(ofTraining, storage.store, `${reportsFolder(batch)}vectors/${shard}/`);
}
