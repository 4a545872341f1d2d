/** The encoders of the command line and the library. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CacheFolder, cachePath, unlessMissing } from './cache-folder.ts';
import type { Encoders } from './encoders.ts';
import { storedEncoders } from './stored-encoders.ts';
import { cachingVectors } from './vector-cache.ts';

/** A smaller call, such as a server's for one review, is over before the cache is searched, and would litter it. */
const FEWEST_CACHED = 100;

const byPath = new Map<string, Encoders>();

function open(path: string): Encoders {
  const store = new CacheFolder(path);
  const encoders = storedEncoders({
    store,
    downloads: join(path, 'encoders', 'downloads'),
    openFolder: (folder) => (file) => readFile(join(folder, file)).catch(unlessMissing),
  });
  const cached = cachingVectors(encoders, store, 'vectors/');
  return {
    install: encoders.install,
    encode: (id, texts, onProgress) => (texts.length < FEWEST_CACHED ? encoders : cached).encode(id, texts, onProgress),
  };
}

/** All the models of a process share them. */
export function localEncoders(): Encoders {
  const path = cachePath();
  const encoders = byPath.get(path) ?? open(path);
  byPath.set(path, encoders);
  return encoders;
}
