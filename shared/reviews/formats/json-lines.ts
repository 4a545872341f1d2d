import { mendJson } from './exact-json.ts';
import { lineParser } from './lines.ts';
import { recordReader } from './records.ts';
import type { Cell, RowParser } from './row.ts';

export function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

const isRounded = (cell: Cell): boolean => typeof cell === 'number' && Math.abs(cell) > Number.MAX_SAFE_INTEGER;

export function jsonLinesParser(headers: string[]): RowParser {
  const toRow = recordReader(headers);
  return lineParser((written, number) => {
    // Trimming also drops the byte order marks that joined files bring along.
    const line = written.trim();
    const record = parseJson(line) ?? parseJson(mendJson(line));
    if (record === undefined) return { number, cells: [], fault: 'is not valid JSON' };
    const row = toRow(record, number);
    return row.cells.some(isRounded) ? toRow(parseJson(mendJson(line)), number) : row;
  });
}
