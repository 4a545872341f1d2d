import { Unzip, UnzipInflate } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import type { ColumnSettings } from '../../config/column-settings.ts';
import { FacetrateError } from '../../errors.ts';
import { formatCount, inConfig, quoteAll } from '../../wording.ts';
import { totalOf } from '../tally.ts';
import { bodyReader, findLayout, headersOf, LAYOUT_ROWS } from './grid.ts';
import { type Cell, isBlank, type Row } from './row.ts';

/** A workbook is read whole, so it has lower limits than the formats that stream. */
const WORKBOOK_BYTES = 128 * 1024 ** 2;
const WORKBOOK_CELLS = 20_000_000;
const SHEET_ROWS = 2 ** 20;
/** Deflate expands a thousandfold at most, so a slice of this size cannot overshoot the limit by much. */
const SLICE_BYTES = 8 * 1024;
/** The address of a row or a cell, and whether it is empty. */
const ADDRESS = /<(?:\w+:)?(?:row|c)\s[^<>]{0,200}?\br=["']([A-Z]*)(\d+)["'][^<>]{0,200}?(\/?)>/g;

const tooLarge = (): FacetrateError =>
  new FacetrateError(
    'file-too-large',
    `a workbook may hold ${WORKBOOK_BYTES / 1024 ** 2} MiB once unzipped, and span ${formatCount(WORKBOOK_CELLS)} cells. Save it as CSV.`,
  );

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** Gathers a workbook's bytes, measuring on the way what it would take to open: a few kilobytes can claim gigabytes. */
async function gather(bytes: AsyncIterable<Uint8Array>): Promise<Buffer> {
  let [zipped, unzipped, cells] = [0, 0, 0];
  const unzip = new Unzip((entry) => {
    if ((entry.originalSize ?? 0) > WORKBOOK_BYTES) throw tooLarge();
    let [rows, columns, tail] = [0, 1, ''];
    entry.ondata = (error, data) => {
      if (error) throw error;
      unzipped += data.length;
      const xml = tail + Buffer.from(data).toString('latin1');
      tail = xml.slice(-500);
      cells -= rows * columns;
      for (const [, letters, digits, empty] of xml.matchAll(ADDRESS)) {
        if (Number(digits) > SHEET_ROWS) throw tooLarge();
        if (empty || !letters) continue;
        rows = Math.max(rows, Number(digits));
        columns = Math.max(columns, columnNumber(letters));
      }
      cells += rows * columns;
      if (unzipped > WORKBOOK_BYTES || cells > WORKBOOK_CELLS) throw tooLarge();
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  const chunks: Uint8Array[] = [];
  for await (const chunk of bytes) {
    zipped += chunk.length;
    if (zipped > WORKBOOK_BYTES) throw tooLarge();
    chunks.push(chunk);
    for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
      await unlessDamaged(() => unzip.push(chunk.subarray(start, start + SLICE_BYTES)));
    }
  }
  return Buffer.concat(chunks);
}

async function unlessDamaged<T>(read: () => T): Promise<Awaited<T>> {
  try {
    return await read();
  } catch (cause) {
    if (cause instanceof FacetrateError) throw cause;
    const message = 'it is a zip archive, but no sound xlsx workbook. Unzip it, or save it as xlsx or CSV.';
    throw new FacetrateError('damaged-file', message, { cause });
  }
}

const toCell = (value: unknown): Cell => (value instanceof Date ? value.toJSON() : (value as Cell));

/** The sheet of a workbook that holds the reviews. Undefined if every sheet is empty. */
export async function readWorkbook(
  bytes: AsyncIterable<Uint8Array>,
  settings: ColumnSettings,
): Promise<{ headers: string[]; rows: Row[] } | undefined> {
  const workbook = await gather(bytes);
  const sheets = (await unlessDamaged(() => readXlsxFile(workbook, { trim: false }))).flatMap(({ sheet, data }) => {
    // Any number of cells can share one long string.
    const characters = totalOf(
      data.map((cells) => totalOf(cells.map((cell) => (typeof cell === 'string' ? cell.length : 0)))),
    );
    if (characters > WORKBOOK_BYTES) throw tooLarge();
    const rows = data
      .map((cells, index) => ({ number: index + 1, cells: cells.map(toCell) }))
      .filter(({ cells }) => !cells.every(isBlank));
    const layout = findLayout(rows.slice(0, LAYOUT_ROWS), settings);
    return layout ? [{ name: sheet, layout, rows }] : [];
  });
  if (sheets.length === 0) return undefined;
  const chosen = sheets.filter(({ name }) => name === settings.sheet);
  const named = sheets.filter(({ layout }) => layout.named);
  const [{ name, layout, rows }, ...others] = [chosen, named].find((some) => some.length > 0) ?? sheets;
  if (others.length > 0) {
    const names = quoteAll([name, ...others.map((other) => other.name)]);
    const mend = `Save each as a file, or choose one ${inConfig({ sheet: name })}`;
    throw new FacetrateError('ambiguous-sheet', `the sheets ${names} could each hold the reviews. ${mend}`);
  }
  return { headers: headersOf(layout), rows: bodyReader(layout)(rows) };
}
