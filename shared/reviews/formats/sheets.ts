/** Reads the cells of a workbook's sheets. */
import { posix } from 'node:path';
import { decodeXML } from 'entities/decode';
import { type Cell, isBlank, type Row } from './row.ts';
import { type ReadPart, tooLarge, WORKBOOK_BYTES, WORKBOOK_CELLS } from './workbook-parts.ts';

export interface Sheet {
  name: string;
  /** Without the blank ones. */
  rows: Row[];
}

interface Workbook {
  strings: string[];
  /** For each style, whether it shows a number as a date or a time. */
  dateStyles: boolean[];
  /** The moment of day 0. */
  epoch: number;
  characters: number;
}

const BUILT_IN_DATE_FORMAT = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;
const isDateFormat = (code: string): boolean => /[dmyhs]/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ''));

/** Characters that XML cannot hold are written as `_x000D_`. */
const unescaped = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

const columnOf = (address: string): number =>
  [...address.replace(/\d+/, '')].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1;

async function readDateStyles(readPart: ReadPart, path: string): Promise<boolean[]> {
  const codes = new Map<string, string>();
  const styles: boolean[] = [];
  let inCellStyles = false;
  await readPart(path, {
    open(name, attributes) {
      const { numFmtId: id, formatCode = '' } = attributes();
      inCellStyles ||= name === 'cellXfs';
      if (name === 'numFmt') codes.set(id, decodeXML(formatCode));
      if (name === 'xf' && inCellStyles)
        styles.push(BUILT_IN_DATE_FORMAT.test(id) || isDateFormat(codes.get(id) ?? ''));
    },
  });
  return styles;
}

function cellOf(text: string, { t: type = 'n', s: style }: Record<string, string>, workbook: Workbook): Cell {
  if (type === 's') return workbook.strings[Number(text)];
  if (type === 'b') return text === '1';
  if (type !== 'n' || text === '') return unescaped(text);
  const value = Number(text);
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return text;
  if (!workbook.dateStyles[Number(style)]) return value;
  const moment = new Date(workbook.epoch + Math.round(value * 86_400_000)).toJSON();
  return value < 1 ? moment?.slice(11, 19) : moment;
}

/** A row or a cell may leave out its address, and then follows the one before it. */
async function readRows(readPart: ReadPart, path: string, workbook: Workbook): Promise<Row[]> {
  const rows: Row[] = [];
  let row: Row = { number: 0, cells: [] };
  let [column, width] = [-1, 0];
  let cellAttributes: Record<string, string> = {};
  await readPart(path, {
    open(name, attributes) {
      if (name === 'c') cellAttributes = attributes();
      if (name === 'row') [row, column] = [{ number: Number(attributes().r ?? row.number + 1), cells: [] }, -1];
    },
    close(name, text) {
      if (name === 'row' && !row.cells.every(isBlank)) rows.push(row);
      if (name !== 'c') return;
      column = cellAttributes.r ? columnOf(cellAttributes.r) : column + 1;
      const cell = cellOf(text, cellAttributes, workbook);
      if (cell === '') return;
      width = Math.max(width, column + 1);
      // Any number of cells can share one long string.
      workbook.characters += typeof cell === 'string' ? cell.length : 0;
      if (width * row.number > WORKBOOK_CELLS || workbook.characters > WORKBOOK_BYTES) throw tooLarge();
      row.cells[column] = cell;
    },
  });
  return rows.map(({ number, cells }) => ({
    number,
    cells: Array.from({ length: width }, (_, at) => cells[at] ?? null),
  }));
}

export async function readSheets(readPart: ReadPart): Promise<Sheet[]> {
  const paths = new Map<string, string>();
  await readPart('xl/_rels/workbook.xml.rels', {
    open(_, attributes) {
      const { Id: id, Type: type = '', Target: target = '' } = attributes();
      const kind = posix.basename(type);
      // A sheet that is a chart is not a worksheet.
      paths.set(kind === 'worksheet' ? id : kind, posix.resolve('/xl', target).slice(1));
    },
  });
  const dateStyles = await readDateStyles(readPart, paths.get('styles') ?? '');
  const workbook: Workbook = { strings: [], dateStyles, epoch: Date.UTC(1899, 11, 30), characters: 0 };
  await readPart(paths.get('sharedStrings') ?? '', {
    close: (name, text) => name === 'si' && workbook.strings.push(unescaped(text)),
  });
  const listed: Record<string, string>[] = [];
  await readPart('xl/workbook.xml', {
    open(name, attributes) {
      if (name === 'sheet') listed.push(attributes());
      if (name === 'workbookPr' && /^(1|true)$/.test(attributes().date1904)) workbook.epoch = Date.UTC(1904, 0, 1);
    },
  });
  if (listed.length === 0) throw new Error('The archive lists no sheet');
  const sheets: Sheet[] = [];
  for (const attributes of listed) {
    const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '';
    sheets.push({ name: decodeXML(attributes.name), rows: await readRows(readPart, paths.get(id) ?? '', workbook) });
  }
  return sheets;
}
