import type { Encoders } from '../encoder/encoders.ts';
import type { ObjectStore } from './object-store.ts';
import type { Registry } from './registry.ts';

export interface Storage {
  store: ObjectStore;
  registry: Registry;
}

/** What a step needs to train or rate with any recipe. */
export interface EncodingStorage extends Storage {
  encoders: Encoders;
}
