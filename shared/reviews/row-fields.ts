/** A review's fields, from its row and the columns' roles. Training and rating both read them here. */
import type { Columns } from './columns.ts';
import { cellText, isBlank, type Row } from './formats/row.ts';
import type { ReviewRecord } from './review.ts';

const LONGEST_SEGMENT = 100;

/**
 * A review's text. One column's is as it was sent. Of several, a headline is a line and each other a paragraph, by
 * which a recipe can tell the pros from the cons.
 */
export function textOf({ cells }: Row, { text, headlines }: Columns): string {
  if (text.length === 1) return cellText(cells[text[0]]);
  let [joined, separator] = ['', ''];
  for (const column of text) {
    if (isBlank(cells[column])) continue;
    joined += separator + cellText(cells[column]);
    separator = headlines.includes(column) ? '\n' : '\n\n';
  }
  return joined;
}

export const itemIn = ({ cells }: Row, { item }: Columns): string =>
  item === undefined ? '' : cellText(cells[item]).trim();

export function idIn({ cells, fault }: Row, { id }: Columns): ReviewRecord['id'] {
  // A row's first cell is in its place whatever went wrong after it.
  const cell = id === undefined || (fault && id > 0) ? undefined : cells[id];
  return typeof cell === 'number' || (typeof cell === 'string' && cell) ? cell : undefined;
}

export function segmentsIn({ cells }: Row, { segments }: Columns): ReviewRecord['segments'] {
  if (segments.length === 0) return undefined;
  return segments
    .filter(({ column }) => !isBlank(cells[column]))
    .map(({ name, column }) => [name, cellText(cells[column]).trim().slice(0, LONGEST_SEGMENT)]);
}
