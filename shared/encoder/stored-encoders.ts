/**
 * Encoders that run in this process. The store holds each once, at `encoders/files/HASH`, and under
 * `encoders/pins/` which of them a name on the hub first led to, so that the hub is asked only once.
 */
import { basename } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { EncoderSettings } from '../config/encoder-settings.ts';
import { FacetrateError } from '../errors.ts';
import { pack, unpack } from '../packing.ts';
import { withDefaults } from './default-encoder.ts';
import { makeEncoderFile, type ReadSource, readEncoderFile, sha256 } from './encoder-file.ts';
import type { BlobStore, EncoderId, Encoders, OnProgress } from './encoders.ts';
import { openHubModel } from './hub.ts';
import { loadRuntime } from './runtime.ts';
import { Session } from './session.ts';
import { costOf } from './weights.ts';

/** Each takes some 400 MB. */
const MOST_LOADED = 2;

export interface EncoderPlaces {
  store: BlobStore;
  /** A folder on disk for unfinished downloads. */
  downloads: string;
  /** Reads the folder that a config names. */
  openFolder(folder: string): ReadSource;
}

export const fileKey = (hash: string): string => `encoders/files/${hash}`;
const pinKey = ({ model, revision }: EncoderSettings): string => `encoders/pins/${sha256(`${model}@${revision}`)}`;

export function storedEncoders({ store, downloads, openFolder }: EncoderPlaces): Encoders {
  async function make(wanted: EncoderSettings, onProgress?: OnProgress): Promise<{ id: EncoderId; bytes: Uint8Array }> {
    const { folder, model = '', revision = '' } = wanted;
    const hub = folder ? undefined : await openHubModel(model, revision, downloads, onProgress);
    const bytes = await makeEncoderFile(hub?.read ?? openFolder(folder as string), folder ?? model);
    const { weights } = readEncoderFile(bytes);
    // A model file may travel, so it holds no path of this machine.
    const source = hub ? { model, revision: hub.commit } : { folder: basename(folder as string) };
    const id = { hash: sha256(bytes), source, width: weights.width, cost: costOf(weights) };
    if (!(await find(id.hash))) await store.put(fileKey(id.hash), bytes);
    return { id, bytes };
  }

  /** A damaged file counts as none. */
  async function find(hash: string): Promise<Uint8Array | undefined> {
    const bytes = await store.get(fileKey(hash));
    return bytes && sha256(bytes) === hash ? bytes : undefined;
  }

  /** For a model that was trained on another machine, or before the store was cleared. */
  async function restore({ hash, source }: EncoderId): Promise<Uint8Array> {
    const { id, bytes } = await make(source).catch((error) => {
      if (!(error instanceof FacetrateError)) throw error;
      throw new FacetrateError(error.code, `The model's encoder is not stored here. ${error.message}`, {
        cause: error,
      });
    });
    if (id.hash === hash) return bytes;
    const cause = `The encoder ${source.folder ?? source.model} is no longer the one that the model was trained with.`;
    throw new FacetrateError('bad-encoder', `${cause} Restore it, or train again.`);
  }

  // An evicted session is left to the garbage collector, since a call may still be using it.
  const sessions = new LRUCache<string, Session, EncoderId>({
    max: MOST_LOADED,
    ignoreFetchAbort: true,
    async fetchMethod(hash, _stale, { context: id }) {
      await loadRuntime();
      return Session.open(readEncoderFile((await find(hash)) ?? (await restore(id))));
    },
  });

  return {
    async install(settings, onProgress) {
      // Without the runtime, a download would be in vain.
      await loadRuntime();
      const wanted = withDefaults(settings);
      const pinned = wanted.folder ? undefined : await store.get(pinKey(wanted));
      if (pinned) return unpack<EncoderId>(pinned);
      const { id } = await make(wanted, onProgress);
      if (!wanted.folder) await store.put(pinKey(wanted), pack(id));
      return id;
    },
    async encode(id, texts, onProgress) {
      if (texts.length === 0) return new Int8Array(0);
      return (await sessions.forceFetch(id.hash, { context: id })).encode(texts, onProgress);
    },
  };
}
