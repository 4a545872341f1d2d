import type { Layout } from './grid.ts';
import { lineParser } from './lines.ts';
import { cellText, type RowParser } from './row.ts';

/** A title above a header takes no more rows than this. */
const TITLE_ROWS = 5;
/** Names that are not known, of up to three words each, or a survey's question. */
const MAY_BE_HEADER = /^(?:[^\s,.!，。！]{1,30}(?: [^\s,.!]+){0,2}(?:, |$))+$|[?:]$/;

/** Whether the commas or semicolons that split the first line are those of a sentence, which a space and a word follow. */
const isPunctuation = ({ header }: Layout, delimiter: string): boolean =>
  ',;'.includes(delimiter) && header.cells.slice(1).every((cell) => /^ +\p{L}/u.test(cellText(cell)));

/** Whether a file that has been tried as CSV is a review a line instead, with no header. */
export function isPlainText(name: string, head: string, layout: Layout, delimiter: string): boolean {
  const lines = head.trim().split(/\s*[\r\n]+/, 20);
  const { header, named } = layout;
  const isSentences = isPunctuation(layout, delimiter);
  const isTxt = /\.txt(\.gz)?$/i.test(name);
  const startsAsHeader = header.number <= (isTxt ? 1 : TITLE_ROWS) || !isSentences;
  if ((named && startsAsHeader) || /^".*"$/.test(lines[0])) return false;
  const isTable = lines.filter((line) => line.includes(delimiter)).length > 0.8 * lines.length;
  if (isTable && !isSentences) return false;
  return isTxt || !MAY_BE_HEADER.test(lines[0]);
}

export const plainTextParser = (): RowParser => lineParser((line, number) => ({ number, cells: [line] }));
