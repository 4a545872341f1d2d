import { isAscii } from 'node:buffer';
import { FacetrateError } from '../../errors.ts';
import { inConfig } from '../../wording.ts';
import { CHUNK_BYTES } from './bytes.ts';
import { lengthOf, peek } from './peek.ts';

/** The encodings to choose from, by jschardet's names, each with TextDecoder's. */
const LABELS = new Map([
  ...[1252, 1250, 1251, 1253, 1254, 1255, 1256].map((page) => [`windows-${page}`, `windows-${page}`] as const),
  ['utf-8', 'utf-8'],
  ['utf-8-sig', 'utf-8'],
  ['utf-16', 'utf-16le'],
  ['utf-16-le', 'utf-16le'],
  ['utf-16-be', 'utf-16be'],
  ['cp932', 'shift_jis'],
  ['cp949', 'euc-kr'],
  ['gb18030', 'gb18030'],
  ['big5', 'big5'],
]);

async function detectEncoding(sample: Buffer): Promise<string> {
  const { detect } = await import('jschardet');
  const name = detect(sample, { detectEncodings: [...LABELS.keys()] }).encoding?.toLowerCase() ?? '';
  // jschardet has one name for both of UTF-16's byte order marks.
  const label = LABELS.get(name === 'utf-16' && sample[0] === 0xfe ? 'utf-16-be' : name);
  if (label) return label;
  throw new FacetrateError('unknown-format', 'it is not text. Save it as CSV, JSON Lines, JSON, xlsx or Parquet.');
}

function badEncoding(label: string, cause: unknown): FacetrateError {
  const mend = `Save it as UTF-8, or name its encoding ${inConfig({ encoding: 'windows-1252' })}`;
  return new FacetrateError('bad-encoding', `not all of it can be read as ${label}. ${mend}`, { cause });
}

/**
 * Bytes as text. Plain ASCII says nothing of an encoding, so the detector is shown the file from where that ends,
 * however late. Decoding is strict: a byte that does not fit refuses the file.
 */
export async function* decode(bytes: AsyncGenerator<Uint8Array>, configured?: string): AsyncGenerator<string> {
  for await (const chunk of bytes) {
    if (!configured && isAscii(chunk) && !chunk.includes(0)) {
      yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString('latin1');
      continue;
    }
    const { head, all } = await peek(bytes, CHUNK_BYTES, lengthOf);
    const label = configured ?? (await detectEncoding(Buffer.concat([chunk, ...head])));
    try {
      const decoder = new TextDecoder(label, { fatal: true });
      yield decoder.decode(chunk, { stream: true });
      for await (const later of all) yield decoder.decode(later, { stream: true });
      yield decoder.decode();
    } catch (error) {
      throw String((error as NodeJS.ErrnoException).code).startsWith('ERR_ENCODING')
        ? badEncoding(label, error)
        : error;
    }
  }
}
