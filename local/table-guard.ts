/**
 * Keeps the table alive on a full disk. dynalite ends the process when LevelDB fails a write, and LevelDB can lose what
 * is written after a write that was cut short. So no write starts without room, and a file holds room in reserve.
 */
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Items } from 'dynalite/db/index.js';
import { DiskFull } from '../shared/errors.ts';
import { freeBytes, TABLE_ROOM } from '../shared/storage/disk.ts';

/** More than the largest record. */
const WRITE_BYTES = 512 * 1024;

/** As dynalite sends an error to its client, whose SDK then throws one of the same name. */
function asReply(error: Error): Error {
  const { name, message } = /No space left|quota exceeded/i.test(error.message) ? new DiskFull() : error;
  return Object.assign(error, { statusCode: 400, body: { __type: name, message } });
}

/** Gives a function that guards the writes to the items of the table in the folder `path`. */
export function writeGuard(path: string): (items: Items) => Items {
  const reserve = join(path, 'reserve');
  let isReserved = false;

  async function makeRoom(): Promise<void> {
    const free = await freeBytes(path);
    if (free > 3 * TABLE_ROOM && !isReserved) {
      isReserved = true;
      await writeFile(reserve, new Uint8Array(TABLE_ROOM));
    }
    if (free >= WRITE_BYTES) return;
    isReserved = false;
    await rm(reserve, { force: true });
    if ((await freeBytes(path)) < WRITE_BYTES) throw new DiskFull();
  }

  function guarded(write: (done: (error?: Error) => void) => void, done: (error?: Error) => void): void {
    const finish = (error?: Error): void => done(error && asReply(error));
    makeRoom().then(() => write(finish), finish);
  }

  return (items) => ({
    ...items,
    put: (key, value, done) => guarded((finish) => items.put(key, value, finish), done),
    del: (key, done) => guarded((finish) => items.del(key, finish), done),
  });
}
