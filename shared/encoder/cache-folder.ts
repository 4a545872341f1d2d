/** The folder where the command line and the library keep encoders and vectors. */
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { BlobStore } from './encoders.ts';

/** Past this, the vectors that were last used longest ago are deleted. It is about 170,000 hotel reviews. */
export const MOST_VECTOR_BYTES = 1024 ** 3;

export const cachePath = ({ FACETRATE_CACHE, XDG_CACHE_HOME } = process.env): string =>
  resolve(FACETRATE_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'facetrate'));

/** Another process may delete any file at any time. */
export function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** Vectors can be made again, so a folder that is full or read-only, as in a container, does not stop the work. */
function unlessUnwritable(error: NodeJS.ErrnoException): undefined {
  if (!['ENOENT', 'ENOSPC', 'EROFS', 'EACCES', 'EPERM'].includes(error.code ?? '')) throw error;
}

export class CacheFolder implements BlobStore {
  readonly path: string;
  private readonly mostVectorBytes: number;

  constructor(path = cachePath(), mostVectorBytes = MOST_VECTOR_BYTES) {
    this.path = path;
    this.mostVectorBytes = mostVectorBytes;
  }

  get(key: string): Promise<Uint8Array | undefined> {
    return readFile(join(this.path, key)).catch(unlessMissing);
  }

  async put(key: string, bytes: Uint8Array): Promise<void> {
    if (!key.startsWith('vectors/')) return this.write(key, bytes);
    await this.write(key, bytes).then(() => this.trimVectors(), unlessUnwritable);
  }

  async touch(key: string): Promise<void> {
    await utimes(join(this.path, key), new Date(), new Date()).catch(unlessUnwritable);
  }

  /** The newest first. */
  async list(prefix: string): Promise<{ key: string; size: number }[]> {
    const folder = join(this.path, prefix);
    const names = (await readdir(folder, { recursive: true }).catch(unlessMissing)) ?? [];
    const found = await Promise.all(
      names.map(async (name) => {
        const path = join(folder, name);
        const info = await stat(path).catch(unlessMissing);
        const key = relative(this.path, path).replaceAll(sep, '/');
        return info?.isFile() ? { key, size: info.size, time: info.mtimeMs } : [];
      }),
    );
    return found.flat().sort((a, b) => b.time - a.time);
  }

  async remove(keyOrPrefix: string): Promise<void> {
    await rm(join(this.path, keyOrPrefix), { recursive: true, force: true });
  }

  private async write(key: string, bytes: Uint8Array): Promise<void> {
    const path = join(this.path, key);
    const unfinished = `${path}.${randomUUID()}`;
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    try {
      await writeFile(unfinished, bytes);
      await rename(unfinished, path);
    } finally {
      await rm(unfinished, { force: true });
    }
  }

  private async trimVectors(): Promise<void> {
    let total = 0;
    for (const { key, size } of await this.list('vectors/')) {
      total += size;
      if (total > this.mostVectorBytes) await this.remove(key);
    }
  }
}
