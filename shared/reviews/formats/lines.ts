import { OVERLONG_ROW, ROW_CHARACTERS, type Row, type RowParser } from './row.ts';

/** A parser for a format that has a row on each line. */
export function lineParser(toRow: (line: string, number: number) => Row): RowParser {
  let pending = '';
  let number = 0;
  // A CRLF that is cut in two is still one line end.
  let afterReturn = false;

  function read(text: string): Row[] {
    const fresh = afterReturn && text.startsWith('\n') ? text.slice(1) : text;
    afterReturn = text.endsWith('\r');
    const lines = fresh.split(fresh.includes('\r') ? /\r\n?|\n/ : '\n');
    lines[0] = pending + lines[0];
    pending = lines.pop() as string;
    const rows: Row[] = [];
    for (const line of lines) {
      number++;
      if (line.length > ROW_CHARACTERS) rows.push({ number, cells: [], fault: OVERLONG_ROW });
      else if (line.trim()) rows.push(toRow(line, number));
    }
    return rows;
  }

  return { read, end: () => read('\n') };
}
