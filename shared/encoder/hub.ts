/** Downloads from the Hugging Face hub. No file is handed on unless it has the checksum that the hub gave for it. */
import { createHash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { FacetrateError } from '../errors.ts';
import { type ReadSource, sha256 } from './encoder-file.ts';
import type { OnProgress } from './encoders.ts';

const ATTEMPTS = 4;
const MOST_REDIRECTS = 5;
const ANSWER_MILLISECONDS = 60_000;
/** Node reads no larger file whole. */
const MOST_BYTES = 2 ** 31 - 1;

interface HubFile {
  url: URL;
  commit: string;
  /** The SHA-256 of a large file, or Git's SHA-1 of a small one. */
  checksum: string;
  size: number;
}

function failed(url: URL, reason: string, cause?: unknown): FacetrateError {
  const mend = 'Try again, which resumes the download, or set "folder" under "encoder" to a copy of the model.';
  return new FacetrateError('download-failed', `Cannot download ${url}: ${reason}. ${mend}`, { cause });
}

const reasonOf = (error: Error): string => (error.cause instanceof Error ? error.cause : error).message;

async function describe(url: URL, redirects = 0): Promise<HubFile | undefined> {
  const { status, headers } = await fetch(url, {
    method: 'HEAD',
    redirect: 'manual',
    headers: { 'Accept-Encoding': 'identity' },
    signal: AbortSignal.timeout(ANSWER_MILLISECONDS),
  }).catch((error) => {
    throw failed(url, reasonOf(error), error);
  });
  // The hub answers 401 for a model that does not exist.
  if ([401, 403, 404].includes(status)) return undefined;
  const location = headers.get('location');
  if (location?.startsWith('/') && redirects < MOST_REDIRECTS) return describe(new URL(location, url), redirects + 1);
  const commit = headers.get('x-repo-commit');
  const [checksum] = (headers.get('x-linked-etag') ?? headers.get('etag'))?.match(/[\da-f]{64}|[\da-f]{40}/) ?? [];
  if (status >= 400 || !commit || !checksum) throw failed(url, `the hub answered ${status}, with no checksum`);
  return { url, commit, checksum, size: Number(headers.get('x-linked-size') ?? headers.get('content-length')) };
}

function isWhole(bytes: Uint8Array, checksum: string): boolean {
  if (checksum.length === 64) return sha256(bytes) === checksum;
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === checksum;
}

/** Adds what the file at `path` still lacks. */
async function resume({ url, size }: HubFile, path: string, onProgress?: OnProgress): Promise<void> {
  let done = (await stat(path).catch(() => undefined))?.size ?? 0;
  if (done > 0 && done >= size) return;
  const { status, body } = await fetch(url, { headers: done > 0 ? { Range: `bytes=${done}-` } : {} });
  if (status >= 300 || !body) throw new Error(`the hub answered ${status}`);
  if (status !== 206) done = 0;
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    for await (const chunk of chunks) {
      done += chunk.length;
      onProgress?.(done, size);
      yield chunk;
    }
  }
  await pipeline(counted(body), createWriteStream(path, { flags: done > 0 ? 'a' : 'w' }));
}

async function download(file: HubFile, folder: string, onProgress?: OnProgress): Promise<Uint8Array> {
  if (file.size > MOST_BYTES) throw new Error('its weights are over 2 GiB');
  await mkdir(folder, { recursive: true });
  const path = join(folder, file.checksum);
  for (let attempt = 1; ; attempt++) {
    try {
      await resume(file, path, onProgress);
      const bytes = await readFile(path);
      await rm(path, { force: true });
      if (isWhole(bytes, file.checksum)) return bytes;
      throw new Error('its checksum does not match');
    } catch (error) {
      if (attempt === ATTEMPTS) throw failed(file.url, reasonOf(error as Error), error);
    }
  }
}

/** A model's files, all as they are at one commit. Unfinished downloads wait in `folder`. */
export async function openHubModel(
  model: string,
  revision: string,
  folder: string,
  onProgress?: OnProgress,
): Promise<{ commit: string; read: ReadSource }> {
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  const find = (at: string, path: string) => describe(new URL(`${hub}/${model}/resolve/${at}/${path}`));
  const { commit } = (await find(revision, 'config.json')) ?? {};
  if (!commit) {
    const cause = `${hub} has no public model "${model}" at the revision ${revision}.`;
    throw new FacetrateError('bad-encoder', `${cause} Check its name, or set "folder" for one on disk.`);
  }
  async function read(path: string): Promise<Uint8Array | undefined> {
    const file = await find(commit as string, path);
    return file && download(file, folder, onProgress);
  }
  return { commit, read };
}
