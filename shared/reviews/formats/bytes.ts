import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { FacetrateError } from '../../errors.ts';
import { formatCount } from '../../wording.ts';
import { type ReviewFile, throwAsItIs } from '../review-file.ts';
import { lengthOf, peek } from './peek.ts';

export const CHUNK_BYTES = 64 * 1024;
const GZIP_SIGNATURE = '1f8b';

/** Whether some chunks start with a signature, given in hexadecimal. */
export const startsWith = (head: Uint8Array[], signature: string): boolean =>
  Buffer.concat(head, signature.length / 2).toString('hex') === signature;

const tooLarge = (limit: number): FacetrateError =>
  new FacetrateError(
    'file-too-large',
    `it is larger than ${formatCount(limit / 1024 ** 2)} MiB once decompressed. Split it into smaller files.`,
  );

async function* bytesOf(file: ReviewFile): AsyncGenerator<Uint8Array> {
  try {
    yield* await file.open();
  } catch (error) {
    throwAsItIs(error);
  }
}

/** A file's bytes, decompressed if gzipped, in chunks of at most CHUNK_BYTES. */
export async function* readBytes(file: ReviewFile, limit: number): AsyncGenerator<Uint8Array> {
  const { head, all } = await peek(bytesOf(file), 2, lengthOf);
  // An error anywhere in the pipeline also ends the loop below, so its callback has nothing to do.
  const chunks: AsyncIterable<Uint8Array> = startsWith(head, GZIP_SIGNATURE)
    ? pipeline(all, createGunzip({ chunkSize: 4 * CHUNK_BYTES }), () => {})
    : all;
  let size = 0;
  try {
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > limit) throw tooLarge(limit);
      for (let start = 0; start < chunk.length; start += CHUNK_BYTES) yield chunk.subarray(start, start + CHUNK_BYTES);
    }
  } catch (cause) {
    if (!String((cause as NodeJS.ErrnoException).code).startsWith('Z_')) throw cause;
    throw new FacetrateError('damaged-file', 'its gzip data is damaged or cut short. Compress it again.', { cause });
  }
}
