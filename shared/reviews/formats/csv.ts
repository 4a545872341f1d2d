import Papa from 'papaparse';
import type { ColumnSettings } from '../../config/column-settings.ts';
import { bodyReader, findLayout, LAYOUT_ROWS, type Layout } from './grid.ts';
import { isBlank, OVERLONG_ROW, ROW_CHARACTERS, type Row, type RowParser } from './row.ts';

const DELIMITERS = [',', ';', '\t', '|'];

/**
 * Papa Parse lets one stray quote swallow the rows after it. So a row with a fault in its quotes is taken to be one
 * line, and parsing starts again under it.
 */
function csvParser(delimiter: string, newline: '\n' | '\r'): RowParser {
  let pending = '';
  let number = 0;
  let rows: Row[] = [];
  /** While a quoted cell runs on, the text is parsed again only once it has grown to this length. */
  let awaited = 0;

  function add(cells: string[], fault?: string): void {
    number++;
    // Splitting at LF alone reads CRLF too, and files that mix the two.
    if (cells.at(-1)?.endsWith('\r')) cells.push((cells.pop() as string).slice(0, -1));
    if (fault || !cells.every(isBlank)) rows.push({ number, cells, fault });
  }

  /** Adds the sound rows at the start of `text`. Returns their length, and whether a fault in quotes ended them. */
  function addSoundRows(text: string): { length: number; stopped: boolean } {
    let length = 0;
    const step = ({ data, errors, meta }: Papa.ParseStepResult<string[][]>): void => {
      if (errors.length > 0) parser.abort();
      else {
        if (meta.cursor - length > ROW_CHARACTERS) add([], OVERLONG_ROW);
        else add(data[0]);
        length = meta.cursor;
      }
    };
    const parser = new Papa.Parser({ delimiter, newline, step, fastMode: false });
    const { errors, meta } = parser.parse(text, 0, true) as Papa.ParseResult<string[]>;
    return { length, stopped: meta.aborted || errors.length > 0 };
  }

  /** Paired quotes in a line that was never quoted, as in `"Great" stay`, are part of the text. */
  function addLine(line: string): void {
    if (line.length > ROW_CHARACTERS) add([], OVERLONG_ROW);
    else add(line.split(delimiter), line.split('"').length % 2 ? undefined : 'has a quote that is not closed');
  }

  function takeRows(atEnd: boolean): Row[] {
    // After a fault the reach starts small, or many faults would each have the rest of the text searched.
    for (let reach = Number.POSITIVE_INFINITY; ; ) {
      const whole = pending.lastIndexOf(newline) + 1;
      const end = pending.lastIndexOf(newline, reach) + 1;
      const { length, stopped } = addSoundRows(pending.slice(0, end));
      pending = pending.slice(length);
      if (stopped || (atEnd && end === whole && length < whole)) {
        const lineEnd = pending.indexOf(newline);
        addLine(pending.slice(0, lineEnd));
        pending = pending.slice(lineEnd + 1);
        reach = lineEnd + 1;
      } else if (end === whole) break;
      else reach *= 2;
    }
    awaited = pending.length + Math.min(pending.length, ROW_CHARACTERS);
    const taken = rows;
    rows = [];
    return taken;
  }

  return {
    read(text) {
      pending += text;
      return text.includes(newline) && pending.length >= awaited ? takeRows(false) : [];
    },
    end() {
      pending += newline;
      return takeRows(true);
    },
  };
}

/** How well a delimiter explains the top of a file: by the header that it finds, then by rows of that width. */
function fitOf({ header, named }: Layout, rows: Row[]): number {
  const split = header.cells.length > 1;
  const even = rows.filter(({ cells, fault }) => !fault && cells.length === header.cells.length).length / rows.length;
  return (named ? 4 : 0) + (split ? (named ? 2 : 0.6) : 0) + even;
}

/** A parser for the CSV file that starts with `head`. Undefined if that has no rows. */
export function openCsv(
  head: string,
  settings: ColumnSettings,
): { delimiter: string; layout: Layout; parser: RowParser } | undefined {
  const newline = Papa.parse(head, { preview: 1, delimiter: ',' }).meta.linebreak === '\r' ? '\r' : '\n';
  const readings = DELIMITERS.flatMap((delimiter) => {
    const trial = csvParser(delimiter, newline);
    const rows = trial.read(head + newline).slice(0, LAYOUT_ROWS);
    const layout = findLayout(rows, settings);
    return layout ? [{ delimiter, layout, fit: fitOf(layout, rows) }] : [];
  });
  if (readings.length === 0) return undefined;
  const { delimiter, layout } = readings.reduce((best, reading) => (reading.fit > best.fit ? reading : best));
  const { read, end } = csvParser(delimiter, newline);
  const body = bodyReader(layout);
  return {
    delimiter,
    layout,
    parser: { read: (text) => body(read(text)), end: () => body(end()) },
  };
}
