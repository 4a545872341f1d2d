import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { z } from 'zod';
import { attachmentNames, CONFIG_NAME, type Config } from '../config/config.ts';
import { FacetrateError } from '../errors.ts';
import { readConfig } from '../reviews/config-file.ts';
import { isPassedOver, type ReviewFile } from '../reviews/review-file.ts';
import { prefixOf } from '../storage/layout.ts';
import type { ObjectStore } from '../storage/object-store.ts';

export const datasetFileSchema = z.object({
  name: z.string(),
  size: z.int(),
  etag: z.string(),
  modifiedAt: z.string(),
});

export type DatasetFile = z.infer<typeof datasetFileSchema>;

/** A dataset's uploads in order of name, its config included. */
export async function listFiles(store: ObjectStore, dataset: string): Promise<DatasetFile[]> {
  const prefix = prefixOf('uploads', dataset);
  return (await store.list(prefix))
    .filter(({ key }) => !isPassedOver(key))
    .map(({ key, size, etag, modifiedAt }) => ({ name: key.slice(prefix.length), size, etag, modifiedAt }));
}

/** All but the config, and the files that it names. */
export function reviewFilesAmong(files: DatasetFile[], config: Config | undefined): DatasetFile[] {
  const others = [CONFIG_NAME, ...(config ? attachmentNames(config) : [])].map(posix.normalize);
  return files.filter(({ name }) => !others.includes(name));
}

export async function datasetConfig(store: ObjectStore, dataset: string): Promise<Config | undefined> {
  const bytes = await store.get(prefixOf('uploads', dataset) + CONFIG_NAME);
  return bytes && readConfig({ name: CONFIG_NAME, open: () => Readable.from([bytes]) });
}

/** Changes when a file is added, removed or uploaded again. */
export const fingerprint = (files: DatasetFile[]): string =>
  createHash('sha256').update(JSON.stringify(files)).digest('base64url');

/** This error makes a run superseded. */
export const filesChanged = (): FacetrateError =>
  new FacetrateError('files-changed', 'A file changed while it was being read, so the next run takes over.');

/**
 * Reads an upload as it was listed. If the file has changed since, or the bucket fails in mid-stream, that is what is
 * thrown, whatever `read` made of it: neither is a fault of the file.
 */
export async function readUpload<T>(
  store: ObjectStore,
  dataset: string,
  { name, etag }: Pick<DatasetFile, 'name' | 'etag'>,
  read: (file: ReviewFile) => Promise<T>,
  area: 'uploads' | 'batches' = 'uploads',
): Promise<T> {
  const key = prefixOf(area, dataset) + name;
  let bucketFault: unknown;
  const fault = (error: unknown): never => {
    bucketFault = error;
    throw error;
  };
  async function* open(): AsyncGenerator<Uint8Array> {
    const stream = await store.open(key).catch(fault);
    if (!stream) return fault(new Error('An upload was missing when it was opened'));
    const chunks = stream[Symbol.asyncIterator]();
    try {
      // Only `next` is watched: a reader that gives up throws its own error into this generator.
      for (let next = await chunks.next().catch(fault); !next.done; next = await chunks.next().catch(fault)) {
        yield next.value;
      }
    } finally {
      stream.destroy();
    }
  }
  const [outcome] = await Promise.allSettled([read({ name, open })]);
  if ((await store.head(key))?.etag !== etag) throw filesChanged();
  if (bucketFault) throw bucketFault;
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}
