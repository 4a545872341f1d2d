/** What was replaced or deleted among a dataset's uploads, and bringing it back. */
import { z } from 'zod';
import { FacetrateError } from '../errors.ts';
import { isPassedOver } from '../reviews/review-file.ts';
import { checkNotDeleting, getDatasetRecord } from '../storage/dataset-record.ts';
import { fileKey, prefixOf } from '../storage/layout.ts';
import { KEPT_DAYS } from '../storage/object-store.ts';
import { listFiles } from './dataset-files.ts';
import type { Storage } from './services.ts';
import { checkFileCount } from './uploads.ts';

export const oldFileSchema = z.object({
  name: z.string(),
  id: z.string().describe('Tells this copy from the others of the same file.'),
  size: z.int(),
  modifiedAt: z.string().describe('When it was uploaded.'),
});

export type OldFile = z.infer<typeof oldFileSchema>;

/** In order of name, and the latest copy of each file first. */
export async function listOldFiles(storage: Storage, dataset: string): Promise<OldFile[]> {
  await getDatasetRecord(storage, dataset);
  const prefix = prefixOf('uploads', dataset);
  return (await storage.store.listOldCopies(prefix))
    .filter(({ key }) => !isPassedOver(key))
    .map(({ key, ...copy }) => ({ name: key.slice(prefix.length), ...copy }));
}

/** Uploads an old copy again: the latest, unless `id` names another. What it replaces becomes an old copy in turn. */
export async function restoreFile(storage: Storage, dataset: string, name: string, id?: string): Promise<OldFile> {
  const { store } = storage;
  const key = fileKey('uploads', dataset, name);
  checkNotDeleting(await getDatasetRecord(storage, dataset));
  const copy = (await listOldFiles(storage, dataset)).find((old) => old.name === name && (id ?? old.id) === old.id);
  if (!copy) {
    const what = id === undefined ? 'no old copy' : 'no such copy';
    const message = `"${dataset}" has ${what} of ${name}. A file that is replaced or deleted is kept for ${KEPT_DAYS} days.`;
    throw new FacetrateError('unknown-file', message);
  }
  if (!(await store.head(key))) checkFileCount(dataset, (await listFiles(store, dataset)).length + 1);
  await store.restore(key, copy.id);
  return copy;
}
