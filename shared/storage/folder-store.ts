import { createHmac, randomBytes, randomUUID, timingSafeEqual } from 'node:crypto';
import { link, mkdir, open, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import pLimit from 'p-limit';
import { FacetrateError } from '../errors.ts';
import { writeIfRoom } from './disk.ts';
import { COPIES, copyUpload, listOldCopies, restoreCopy } from './folder-copies.ts';
import { isRelativePath } from './layout.ts';
import {
  byKey,
  type ObjectInfo,
  type ObjectStore,
  type OldCopy,
  PRESIGNED_SECONDS,
  type PresignedRequest,
} from './object-store.ts';

/** The path at which local mode answers a folder's presigned requests. */
export const PRESIGNED_PATH = '/bucket';

/** What a presigned URL allows. */
export type Grant = { key: string } & ({ method: 'PUT'; overwrite: boolean } | { method: 'GET'; fileName: string });

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code === 'ENOENT' || error.code === 'ENOTDIR' || error.code === 'EISDIR') return undefined;
  throw error;
}

/** A folder as the bucket. Objects are written under `incoming`, on the same disk, and then renamed into place. */
export class FolderStore implements ObjectStore {
  readonly root: string;
  readonly incoming: string;
  readonly #secret = randomBytes(32);
  readonly #inTurn = pLimit(1);
  /** In milliseconds since 1970. */
  #lastWrite = 0;

  constructor(root: string) {
    this.root = root;
    this.incoming = join(root, '.incoming');
  }

  #path(key: string): string {
    if (isRelativePath(key.replace(/\/$/, ''))) return join(this.root, key);
    throw new FacetrateError('bad-name', `${JSON.stringify(key)} is no path inside the bucket.`);
  }

  async head(key: string): Promise<ObjectInfo | undefined> {
    const found = await stat(this.#path(key)).catch(unlessMissing);
    if (!found?.isFile()) return undefined;
    return { key, size: found.size, etag: `${found.size}-${found.mtimeMs}`, modifiedAt: found.mtime.toISOString() };
  }

  get(key: string): Promise<Uint8Array | undefined> {
    return readFile(this.#path(key)).catch(unlessMissing);
  }

  async open(key: string): Promise<Readable | undefined> {
    return (await open(this.#path(key)).catch(unlessMissing))?.createReadStream();
  }

  async put(key: string, body: Uint8Array | AsyncIterable<Uint8Array>, { overwrite = true } = {}): Promise<void> {
    const [draft, path] = [join(this.incoming, randomUUID()), this.#path(key)];
    try {
      await writeIfRoom(body instanceof Uint8Array ? body.length : 0, this.incoming, () => writeFile(draft, body));
      await this.#stamp(draft);
      if (overwrite) await copyUpload(this, key);
      await mkdir(dirname(path), { recursive: true });
      // Unlike a rename, a link fails if the name is taken.
      await (overwrite ? rename : link)(draft, path);
    } catch (error) {
      if (!['EEXIST', 'EISDIR', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      throw new FacetrateError('file-exists', `The bucket has a file or a folder in the place of ${key} already.`);
    } finally {
      await rm(draft, { force: true });
    }
  }

  /** A file system's clock ticks every few milliseconds, so two quick writes would get one time, and maybe one ETag. */
  #stamp(path: string): Promise<void> {
    this.#lastWrite = Math.max(Date.now(), this.#lastWrite + 1);
    return utimes(path, new Date(), new Date(this.#lastWrite));
  }

  /** A file system has no conditional rename, so these writes take turns. One server has the folder to itself. */
  putIfUnchanged(key: string, body: Uint8Array, etag: string | undefined): Promise<boolean> {
    return this.#inTurn(async () => {
      if ((await this.head(key))?.etag !== etag) return false;
      await this.put(key, body);
      return true;
    });
  }

  async list(prefix: string): Promise<ObjectInfo[]> {
    const entries = (await readdir(this.#path(prefix), { withFileTypes: true }).catch(unlessMissing)) ?? [];
    const found = await Promise.all(
      entries
        .filter(({ name }) => isRelativePath(name))
        .map((entry) => (entry.isDirectory() ? this.list(`${prefix}${entry.name}/`) : this.head(prefix + entry.name))),
    );
    return found.flatMap((info) => info ?? []).sort(byKey);
  }

  async remove(key: string): Promise<void> {
    await copyUpload(this, key);
    await this.#unlink(key);
  }

  async #unlink(key: string): Promise<void> {
    if (await this.head(key)) await rm(this.#path(key), { force: true });
  }

  listOldCopies(prefix: string): Promise<OldCopy[]> {
    return listOldCopies(this, prefix);
  }

  restore(key: string, id: string): Promise<void> {
    return restoreCopy(this, key, id);
  }

  async purge(keyOrPrefix: string): Promise<void> {
    if (keyOrPrefix.startsWith('uploads/'))
      await rm(this.#path(COPIES + keyOrPrefix), { recursive: true, force: true });
    if (!keyOrPrefix.endsWith('/')) return this.#unlink(keyOrPrefix);
    // With its last slash, the path of a link would name the folder that it leads to.
    await rm(this.#path(keyOrPrefix.slice(0, -1)), { recursive: true, force: true, maxRetries: 3 });
  }

  async presignUpload(key: string, { overwrite }: { overwrite: boolean }): Promise<PresignedRequest> {
    return { url: this.#presign({ key, method: 'PUT', overwrite }), headers: {} };
  }

  async presignDownload(key: string, fileName: string): Promise<string> {
    return this.#presign({ key, method: 'GET', fileName });
  }

  #sign(grant: string): string {
    return createHmac('sha256', this.#secret).update(grant).digest('hex');
  }

  #presign(allowed: Grant): string {
    const expires = Date.now() + PRESIGNED_SECONDS * 1000;
    const grant = Buffer.from(JSON.stringify({ ...allowed, expires })).toString('base64url');
    return `${PRESIGNED_PATH}?grant=${grant}&signature=${this.#sign(grant)}`;
  }

  /** What a URL allows, if this store signed it and it has not expired. */
  grantOf(url: URL): Grant | undefined {
    const grant = url.searchParams.get('grant') ?? '';
    const [given, expected] = [Buffer.from(url.searchParams.get('signature') ?? ''), Buffer.from(this.#sign(grant))];
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) return undefined;
    const { expires, ...allowed } = JSON.parse(Buffer.from(grant, 'base64url').toString());
    return Date.now() < expires ? allowed : undefined;
  }
}
