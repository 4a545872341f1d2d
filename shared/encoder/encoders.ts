/** What the rest of the product knows of sentence encoders: texts in, vectors out. */
import type { EncoderSettings } from '../config/encoder-settings.ts';

/** Names an encoder in a model file. */
export interface EncoderId {
  /** The SHA-256 of its file. */
  hash: string;
  /** Where that file was made from. The revision is a commit, and the folder a bare name. */
  source: EncoderSettings;
  /** How many numbers a vector has. */
  width: number;
  /** How many multiplications a token takes. */
  cost: number;
}

/** Told of long work as it goes. */
export type OnProgress = (done: number, total: number) => void;

export interface Encoders {
  /** Fetches and stores an encoder, unless that has been done. Progress is in bytes. */
  install(settings: EncoderSettings, onProgress?: OnProgress): Promise<EncoderId>;
  /**
   * A run of `id.width` numbers for each text. Only its direction has meaning, and it depends on that text alone.
   * Progress is in texts.
   */
  encode(id: EncoderId, texts: readonly string[], onProgress?: OnProgress): Promise<Int8Array>;
}

/** Where encoders and vectors are kept: the cache folder, or the bucket. */
export interface BlobStore {
  get(key: string): Promise<Uint8Array | undefined>;
  put(key: string, bytes: Uint8Array): Promise<void>;
  /** Everything below a prefix that ends in a slash. */
  list(prefix: string): Promise<{ key: string }[]>;
  /** Notes a use, in a store that drops what goes unused. */
  touch?(key: string): Promise<void>;
}
