import type { FileHandle } from 'node:fs/promises';
import { deserialize, serialize } from 'node:v8';
import type { Row } from './formats/row.ts';
import { openTemporaryFile, readRange } from './formats/temporary-file.ts';

const HELD_CHARACTERS = 32_000_000;
/** What a cell costs in memory beside its text. */
const CELL_CHARACTERS = 24;

function sizeOf(rows: Row[]): number {
  let size = 0;
  for (const { cells } of rows)
    for (const cell of cells) size += CELL_CHARACTERS + (typeof cell === 'string' ? cell.length : 0);
  return size;
}

/**
 * The same chunks, but only once the last has been read, for what must be settled from a whole file. Standard input
 * cannot be read twice, so what does not fit in memory waits in a temporary file.
 */
export async function* afterTheLast(
  chunks: AsyncIterable<Row[]>,
  heldCharacters = HELD_CHARACTERS,
): AsyncGenerator<Row[]> {
  const held: Row[][] = [];
  const ends = [0];
  let size = 0;
  let file: FileHandle | undefined;
  try {
    for await (const rows of chunks) {
      size += sizeOf(rows);
      if (size <= heldCharacters) {
        held.push(rows);
        continue;
      }
      file ??= await openTemporaryFile();
      const bytes = serialize(rows);
      await file.appendFile(bytes);
      ends.push(ends[ends.length - 1] + bytes.length);
    }
    while (held.length > 0) yield held.shift() as Row[];
    for (let at = 1; file && at < ends.length; at++) yield deserialize(await readRange(file, ends[at - 1], ends[at]));
  } finally {
    await file?.close();
  }
}
