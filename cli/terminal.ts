import { toJson } from '../shared/results/control-characters.ts';
import { colors } from './colors.ts';

/** Users' text with the control characters that a terminal would obey turned into spaces. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ');

/** The same, for a message of several lines. */
export const printableLines = (text: string): string => text.split('\n').map(printable).join('\n');

/** Shows one line of progress on a terminal, over the last one, and nothing in a pipe. '' clears it. */
export function showProgress(line: string): void {
  if (process.stderr.isTTY)
    process.stderr.write(`\r\x1b[K${printable(line).slice(0, (process.stderr.columns || 80) - 1)}`);
}

/** Says on standard error how a file's columns were read, where that is not plain. */
export function printNotes(file: string, notes: string[]): void {
  for (const note of notes) console.error(printable(`${file}: ${note}`));
}

export function printJson(value: unknown): void {
  console.log(toJson(value, 2));
}

/** Rows under a bold header, in columns. A column that holds only figures is aligned to the right. */
export function formatTable(header: string[], rows: (string | number)[][]): string {
  const cells = [header, ...rows].map((row) => row.map((cell) => printable(String(cell))));
  const widths = header.map((_, column) => cells.reduce((most, row) => Math.max(most, row[column].length), 0));
  const numeric = header.map((_, column) => cells.slice(1).every((row) => /^[-+\d.,% ]*$/.test(row[column])));
  const pad = (cell: string, column: number): string => cell[numeric[column] ? 'padStart' : 'padEnd'](widths[column]);
  const [first, ...rest] = cells.map((row) => row.map(pad).join('  ').trimEnd());
  return [colors.bold(first), ...rest].join('\n');
}

/** The "Examples" section of a command's help. */
export const examples = (...commands: string[]): string =>
  `\nExamples:\n${commands.map((command) => `  ${command}`).join('\n')}`;
