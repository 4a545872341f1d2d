import type { Pool } from './pool.ts';

type Cells = Int8Array | Int32Array;

/**
 * Sorts entries by text, then item, then cells, and drops each that equals the one before it. Of equal entries,
 * one with paragraphs stays before one without, whatever the order of the files; and else the earliest.
 */
export function sortDistinct(
  entries: Int32Array,
  { textKeys, paragraphKeys, itemKeys }: Pool,
  columns: Cells[],
): Int32Array {
  function compare(a: number, b: number): number {
    let difference = textKeys[a] - textKeys[b] || itemKeys[a] - itemKeys[b];
    for (let column = 0; difference === 0 && column < columns.length; column++) {
      difference = columns[column][a] - columns[column][b];
    }
    return difference;
  }
  // An array's sort, unlike a typed array's, takes one pass over entries that are nearly in order already.
  const sorted = Array.from(entries).sort((a, b) => compare(a, b) || paragraphKeys[b] - paragraphKeys[a] || a - b);
  return new Int32Array(sorted.filter((entry, index) => index === 0 || compare(sorted[index - 1], entry) !== 0));
}
