import {
  type FileMetaData,
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
  type SchemaElement,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { FacetrateError } from '../../errors.ts';
import { LIMITS } from '../../limits.ts';
import { formatCount } from '../../wording.ts';
import { totalOf } from '../tally.ts';
import { recordReader } from './records.ts';
import type { ColumnType, Row } from './row.ts';
import { openTemporaryFile, readRange } from './temporary-file.ts';

/** A row group is read whole. */
const GROUP_BYTES = 1024 ** 3;
const GROUP_CELLS = 50_000_000;
const CHUNK_ROWS = 200;

function checkSize({ row_groups: groups }: FileMetaData): void {
  const sizes = groups.map(({ columns }) =>
    totalOf(columns.map(({ meta_data: column }) => Number(column?.total_uncompressed_size))),
  );
  const isTooWide = groups.some(({ num_rows: rows, columns }) => Number(rows) * columns.length > GROUP_CELLS);
  if (totalOf(sizes) <= LIMITS.fileBytes && !isTooWide && sizes.every((size) => size <= GROUP_BYTES)) return;
  const limits = `2 GiB once decompressed, and a row group 1 GiB and ${formatCount(GROUP_CELLS)} cells`;
  throw new FacetrateError('file-too-large', `a Parquet file may hold ${limits}. Write it in smaller pieces.`);
}

function typeOf({ type, logical_type: logical, converted_type: converted }: SchemaElement): ColumnType {
  const kind = logical?.type ?? converted ?? '';
  if (type === 'INT96' || /^(TIMESTAMP|DATE)/.test(kind)) return 'TIMESTAMP';
  if (type === 'FLOAT' || type === 'DOUBLE' || kind === 'DECIMAL') return 'DOUBLE';
  if (type === 'BOOLEAN') return type;
  return type?.startsWith('INT') && converted !== 'UINT_64' ? 'INT64' : 'STRING';
}

function damaged(cause: unknown): never {
  if (cause instanceof Error && 'syscall' in cause) throw cause;
  throw new FacetrateError('damaged-file', 'its Parquet data is damaged or cut short. Export it again.', { cause });
}

/** Fills `headers` and `types` as it goes. Parquet is read from its end, so the bytes go to a temporary file first. */
export async function* readParquet(
  bytes: AsyncIterable<Uint8Array>,
  headers: string[],
  types: Map<string, ColumnType>,
): AsyncGenerator<Row[]> {
  const copy = await openTemporaryFile();
  try {
    for await (const chunk of bytes) await copy.appendFile(chunk);
    const byteLength = (await copy.stat()).size;
    const slice = async (start: number, end = byteLength): Promise<ArrayBuffer> =>
      (await readRange(copy, start, Math.min(end, byteLength))).buffer;
    const file = { byteLength, slice };
    const metadata = await parquetMetadataAsync(file).catch(damaged);
    checkSize(metadata);
    for (const { element } of parquetSchema(metadata).children) types.set(element.name, typeOf(element));

    const toRow = recordReader(headers);
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      const rowEnd = rowStart + Number(group.num_rows);
      const records = await parquetReadObjects({ file, metadata, compressors, rowStart, rowEnd }).catch(damaged);
      for (let at = 0; at < records.length; at += CHUNK_ROWS) {
        yield records.slice(at, at + CHUNK_ROWS).map((record, index) => toRow(record, rowStart + at + index + 1));
      }
      rowStart = rowEnd;
    }
  } finally {
    await copy.close();
  }
}
