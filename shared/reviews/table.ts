import type { ColumnSettings } from '../config/column-settings.ts';
import { FacetrateError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { formatCount } from '../wording.ts';
import { CHUNK_BYTES, readBytes, startsWith } from './formats/bytes.ts';
import { decode } from './formats/decoding.ts';
import { gatherLists } from './formats/flattened-lists.ts';
import { headersOf, type Layout } from './formats/grid.ts';
import { findJsonLayout } from './formats/json-layout.ts';
import { jsonLinesParser } from './formats/json-lines.ts';
import { lengthOf, peek } from './formats/peek.ts';
import { isPlainText, plainTextParser } from './formats/plain-text.ts';
import { type ColumnType, cellText, type Format, type Row, type RowParser } from './formats/row.ts';
import { aboutFile, type ReviewFile } from './review-file.ts';

/** A file in any format, as rows of cells under headers. */
export interface Table {
  format: Format;
  delimiter?: string;
  /** This grows when a row brings a new key. */
  headers: string[];
  /** The headers as a sheet or a CSV file has them. */
  written?: string[];
  /** The number of the row under them. */
  firstRow?: number;
  /** The name of a workbook's sheet. */
  sheet?: string;
  /** What a Parquet file's columns hold, by header. */
  types?: Map<string, ColumnType>;
  /** The first sound rows. They come again in `chunks`. */
  sample: Row[];
  chunks: AsyncGenerator<Row[]>;
}
type Unsampled = Omit<Table, 'sample'>;

const SAMPLE_ROWS = 1_000;
/** Very long rows count as several, which bounds the memory that a sample takes. */
const SAMPLE_ROW_CHARACTERS = 16_000;
/** Enough for the million rows of bare commas that a spreadsheet can leave under its data. */
const ROWLESS_CHARACTERS = 32_000_000;

const ZIP_SIGNATURE = '504b0304';
const PARQUET_SIGNATURE = '50415231';

const emptyFile = (): FacetrateError => new FacetrateError('empty-file', 'it is empty. Export the reviews again.');

async function* parse(texts: AsyncIterable<string>, parser: RowParser): AsyncGenerator<Row[]> {
  let rowless = 0;
  for await (const text of texts) {
    const rows = text ? parser.read(text) : [];
    rowless = rows.length > 0 ? 0 : rowless + text.length;
    if (rowless > ROWLESS_CHARACTERS) {
      const message = `no row ends in ${formatCount(ROWLESS_CHARACTERS)} characters. Put each review on its own line.`;
      throw new FacetrateError('malformed-file', message);
    }
    if (rows.length > 0) yield rows;
  }
  yield parser.end();
}

function grid(layout: Layout, chunks: AsyncGenerator<Row[]>): Omit<Unsampled, 'format'> {
  const written = headersOf(layout);
  const headers = [...written];
  return { written, headers, firstRow: layout.header.number + 1, chunks: gatherLists(chunks, headers) };
}

async function openText(bytes: AsyncGenerator<Uint8Array>, settings: ColumnSettings, name: string): Promise<Unsampled> {
  const texts = await peek(decode(bytes, settings.encoding), CHUNK_BYTES, lengthOf);
  const head = texts.head.join('').slice(0, CHUNK_BYTES);
  const headers: string[] = [];
  const json = await findJsonLayout(head, settings);
  if (json === 'lines') return { format: 'jsonl', headers, chunks: parse(texts.all, jsonLinesParser(headers)) };
  if (json) {
    const { jsonDocumentParser } = await import('./formats/json-document.ts');
    return { format: 'json', headers, chunks: parse(texts.all, jsonDocumentParser(headers, json)) };
  }
  const { openCsv } = await import('./formats/csv.ts');
  const csv = openCsv(head, settings);
  if (!csv) throw emptyFile();
  const { layout, delimiter, parser } = csv;
  if (!isPlainText(name, head, layout, delimiter))
    return { format: 'csv', delimiter, ...grid(layout, parse(texts.all, parser)) };
  return {
    format: 'text',
    headers: ['text'],
    written: ['text'],
    firstRow: 1,
    chunks: parse(texts.all, plainTextParser()),
  };
}

async function openWorkbook(bytes: AsyncGenerator<Uint8Array>, settings: ColumnSettings): Promise<Unsampled> {
  const { readWorkbook } = await import('./formats/xlsx.ts');
  const sheet = await readWorkbook(bytes, settings);
  if (!sheet) throw emptyFile();
  async function* chunks(rows: Row[]): AsyncGenerator<Row[]> {
    while (rows.length > 0) yield rows.splice(0, SAMPLE_ROWS);
  }
  return { format: 'xlsx', sheet: sheet.name, ...grid(sheet.layout, chunks(sheet.rows)) };
}

async function openParquet(bytes: AsyncGenerator<Uint8Array>): Promise<Unsampled> {
  const { readParquet } = await import('./formats/parquet.ts');
  const headers: string[] = [];
  const types = new Map<string, ColumnType>();
  return { format: 'parquet', headers, types, chunks: readParquet(bytes, headers, types) };
}

function openerFor(head: Uint8Array[]): typeof openText {
  if (startsWith(head, ZIP_SIGNATURE)) return openWorkbook;
  return startsWith(head, PARQUET_SIGNATURE) ? openParquet : openText;
}

const weigh = (rows: Row[]): number =>
  rows.reduce((sum, { cells }) => sum + Math.max(1, cells.map(cellText).join('').length / SAMPLE_ROW_CHARACTERS), 0);

/** Opens a file as a table and hands it to `use`. If either fails, the file is closed, and named in the refusal. */
export async function withTable<T>(
  file: ReviewFile,
  settings: ColumnSettings,
  use: (table: Table) => T | Promise<T>,
): Promise<T> {
  const source = readBytes(file, LIMITS.fileBytes);
  let rows: AsyncGenerator<Row[]> | undefined;
  try {
    const bytes = await peek(source, CHUNK_BYTES, lengthOf);
    const table = await openerFor(bytes.head)(bytes.all, settings, file.name);
    rows = table.chunks;
    const { head, all } = await peek(table.chunks, SAMPLE_ROWS, weigh);
    const first = head.flat().slice(0, SAMPLE_ROWS);
    if (first.length === 0) throw new FacetrateError('empty-file', 'it has no rows of reviews. Export them again.');
    const sample = first.filter(({ fault }) => !fault);
    if (sample.length === 0) throw mostlyMalformed(first[0]);
    return await use({ ...table, sample, chunks: all });
  } catch (error) {
    await rows?.return(undefined);
    await source.return(undefined);
    throw aboutFile(file, error);
  }
}

export const mostlyMalformed = ({ number, fault }: Row): FacetrateError =>
  new FacetrateError(
    'malformed-file',
    `most of its rows are malformed: row ${number} ${fault}. Export it again as CSV, JSON Lines, JSON, xlsx or Parquet.`,
  );
