import { mkdir, statfs } from 'node:fs/promises';
import { DiskFull } from '../errors.ts';

/** Objects leave this much of a disk to the table, which must still be able to record that a run has failed. */
export const TABLE_ROOM = 4 * 1024 ** 2;

export async function freeBytes(path: string): Promise<number> {
  const { bavail, bsize } = await statfs(path);
  return bavail * bsize;
}

/** Runs a write of about `bytes` below `folder`, and fails with `DiskFull` if there is no room for it. */
export async function writeIfRoom(bytes: number, folder: string, write: () => Promise<void>): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    if ((await freeBytes(folder)) < bytes + TABLE_ROOM) throw new DiskFull();
    await write();
  } catch (error) {
    throw ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '') ? new DiskFull() : error;
  }
}
