import type { Encoders } from '../encoder/encoders.ts';
import { storedEncoders } from '../encoder/stored-encoders.ts';
import { FacetrateError } from '../errors.ts';
import { ENCODERS, isRelativePath } from './layout.ts';
import type { ObjectStore } from './object-store.ts';

/**
 * Encoders that lie in the bucket and run in this process. A config comes from an upload, so a folder that it names is
 * one of the bucket's, and never one of this machine's. `downloads` is a folder on disk.
 */
export function bucketEncoders(store: ObjectStore, downloads: string): Encoders {
  const openFolder = (folder: string) => async (path: string) => {
    const prefix = `${ENCODERS}/folders/${folder}/`;
    const isName = isRelativePath(folder) && !folder.includes('/');
    if (isName && (await store.list(prefix)).length > 0) return store.get(prefix + path);
    const mend = `Copy the encoder's files to ${ENCODERS}/folders/NAME/ in the bucket, and set "folder" to NAME.`;
    throw new FacetrateError('bad-encoder', `The bucket has no encoder folder "${folder}". ${mend}`);
  };
  return storedEncoders({ store, downloads, openFolder });
}
