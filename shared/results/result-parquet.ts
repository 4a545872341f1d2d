import { ByteWriter, ParquetWriter, schemaFromColumnData } from 'hyparquet-writer';
import type { Cell, ColumnType } from '../reviews/formats/row.ts';
import { nameGiver, type TableLayout, tableColumns } from './result-table.ts';

const GROUP_BYTES = 32_000_000;

const AS_TYPE: Record<ColumnType, (cell: NonNullable<Cell>) => unknown> = {
  STRING: String,
  DOUBLE: Number,
  BOOLEAN: Boolean,
  INT64: BigInt,
  TIMESTAMP: (cell) => new Date(String(cell)),
};

/** A Parquet file, a row group at a time, from runs of a table's rows, each as JSON. */
export async function* parquetFile(runs: AsyncIterable<Uint8Array>, layout: TableLayout): AsyncGenerator<Uint8Array> {
  // Unlike a sheet, Parquet has no room for two columns of one name, or for one with none.
  const distinct = nameGiver();
  const columns = tableColumns(layout).map(({ name, type }) => ({ name: distinct(name || 'column'), type, data: [] }));
  const bytes = new ByteWriter();
  const writer = new ParquetWriter({ writer: bytes, schema: schemaFromColumnData({ columnData: columns }) });
  let rows: Cell[][] = [];
  let size = 0;

  function takeBytes(): Uint8Array {
    const written = new Uint8Array(bytes.getBuffer());
    bytes.index = 0;
    return written;
  }

  async function writeGroup(): Promise<void> {
    const columnData = columns.map(({ name, type }, column) => ({
      name,
      data: rows.map(({ [column]: cell }) => (cell === null || cell === undefined ? null : AS_TYPE[type](cell))),
    }));
    if (rows.length > 0) await writer.write({ columnData, rowGroupSize: rows.length });
    [rows, size] = [[], 0];
  }

  for await (const run of runs) {
    rows = rows.concat(JSON.parse(new TextDecoder().decode(run)));
    size += run.length;
    if (size < GROUP_BYTES) continue;
    await writeGroup();
    yield takeBytes();
  }
  await writeGroup();
  await writer.finish();
  yield takeBytes();
}
