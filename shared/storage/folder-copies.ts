/**
 * A folder's stand-in for a versioned bucket. A program may overwrite an upload in place, so it is copied as soon as
 * it is seen, to `.copies/KEY/ETAG`. Once the upload has changed or gone, the copy is renamed `ETAG@TIME`, and it is
 * removed `KEPT_DAYS` after that time.
 */
import { randomUUID } from 'node:crypto';
import { constants, copyFile, mkdir, rename, rm, utimes } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { FacetrateError } from '../errors.ts';
import { isPassedOver } from '../reviews/review-file.ts';
import { writeIfRoom } from './disk.ts';
import { KEPT_DAYS, type ObjectInfo, type ObjectStore, type OldCopy } from './object-store.ts';

export const COPIES = '.copies/';

type Folder = ObjectStore & { root: string; incoming: string };

async function listCopies(store: Folder, prefix: string): Promise<OldCopy[]> {
  return (await store.list(COPIES + prefix)).map(({ key, size, modifiedAt }) => ({
    key: posix.dirname(key).slice(COPIES.length),
    id: posix.basename(key),
    size,
    modifiedAt,
  }));
}

async function copy(store: Folder, { key, etag, size, modifiedAt }: ObjectInfo): Promise<void> {
  const [draft, path] = [join(store.incoming, randomUUID()), join(store.root, COPIES, key, etag)];
  if (isPassedOver(key) || (await store.head(`${COPIES}${key}/${etag}`))) return;
  await writeIfRoom(size, store.incoming, async () => {
    try {
      // Where the file system can, the copy shares the file's blocks.
      await copyFile(join(store.root, key), draft, constants.COPYFILE_FICLONE);
      if ((await store.head(key))?.etag !== etag) return;
      await utimes(draft, new Date(), new Date(modifiedAt));
      await mkdir(dirname(path), { recursive: true });
      await rename(draft, path);
    } finally {
      await rm(draft, { force: true });
    }
  });
}

/** Copies an object that is about to be replaced or removed. */
export async function copyUpload(store: Folder, key: string): Promise<void> {
  const object = key.startsWith('uploads/') && (await store.head(key));
  if (object) await copy(store, object);
}

const etagOf = ({ id }: OldCopy): string => id.split('@')[0];
/** A copy with no `@TIME` yet is of an upload that has only just been replaced, so it counts as the latest. */
const replacedAt = ({ id }: OldCopy): number => Number(id.split('@')[1] ?? Number.MAX_SAFE_INTEGER);
const newestFirst = (a: OldCopy, b: OldCopy): number => Date.parse(b.modifiedAt) - Date.parse(a.modifiedAt);
const isExpired = (one: OldCopy): boolean => Date.now() - replacedAt(one) > KEPT_DAYS * 24 * 3600 * 1000;

/** A copy's id is its ETag alone, so that it stays the same when `@TIME` is added to its name. */
export const listOldCopies = async (store: Folder, prefix: string): Promise<OldCopy[]> =>
  (await oldCopies(store, prefix)).map((one) => ({ ...one, id: etagOf(one) }));

export async function restoreCopy(store: Folder, key: string, id: string): Promise<void> {
  const found = (await listCopies(store, `${key}/`)).find((one) => one.key === key && etagOf(one) === id);
  const content = found && (await store.open(`${COPIES}${key}/${found.id}`));
  if (!content) throw new FacetrateError('conflict', `The copies of ${key} have just changed. Try again.`);
  await store.put(key, content).finally(() => content.destroy());
}

async function oldCopies(store: Folder, prefix: string): Promise<OldCopy[]> {
  const etags = new Map((await store.list(prefix)).map(({ key, etag }) => [key, etag]));
  return (await listCopies(store, prefix))
    .filter((one) => etagOf(one) !== etags.get(one.key) && !isExpired(one))
    .sort((a, b) => (a.key === b.key ? replacedAt(b) - replacedAt(a) || newestFirst(a, b) : a.key < b.key ? -1 : 1));
}

/** Brings the copies of the uploads below a prefix up to date. Only one call may run at a time. */
export async function keepCopies(store: Folder, prefix: string): Promise<void> {
  const pathOf = ({ key, id }: OldCopy): string => join(store.root, COPIES, key, id);
  for (const one of (await listCopies(store, prefix)).filter(isExpired)) await rm(pathOf(one), { force: true });
  for (const one of await oldCopies(store, prefix)) {
    if (one.id === etagOf(one)) await rename(pathOf(one), `${pathOf(one)}@${Date.now()}`);
  }
  for (const object of await store.list(prefix)) await copy(store, object);
}
