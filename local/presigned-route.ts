import { Readable } from 'node:stream';
import type { Context } from 'hono';
import { FacetrateError } from '../shared/errors.ts';
import { LIMITS } from '../shared/limits.ts';
import type { FolderStore } from '../shared/storage/folder-store.ts';
import { attachment } from '../shared/storage/object-store.ts';

async function* limited(body: AsyncIterable<Uint8Array> | Uint8Array[]): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) {
      throw new FacetrateError('file-too-large', `The file is over ${LIMITS.fileBytes / 1024 ** 3} GiB. Split it.`);
    }
    yield chunk;
  }
}

/** Answers the folder's presigned URLs, as S3 answers its own. The signature stands in for a key. */
export async function answerPresigned(store: FolderStore, context: Context): Promise<Response> {
  const grant = store.grantOf(new URL(context.req.url));
  if (grant?.method !== context.req.method) {
    throw new FacetrateError('bad-signature', 'This link has expired. Ask for a new one.');
  }
  if (grant.method === 'GET') {
    const stream = await store.open(grant.key);
    if (!stream) throw new FacetrateError('unknown-file', 'The file is gone.');
    return context.body(Readable.toWeb(stream) as ReadableStream, 200, {
      'content-type': 'application/octet-stream',
      'content-disposition': attachment(grant.fileName),
      'x-content-type-options': 'nosniff',
    });
  }
  try {
    const body = context.req.raw.body as AsyncIterable<Uint8Array> | null;
    await store.put(grant.key, limited(body ?? []), grant);
    return context.body(null, 200);
  } catch (error) {
    if ((error as FacetrateError).code !== 'file-exists') throw error;
    return context.json({ error: { code: 'file-exists', message: (error as Error).message } }, 412);
  }
}
