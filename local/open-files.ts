/** Tells a copy that has stalled from one that is over. */
import { lstat, readdir, readlink, realpath } from 'node:fs/promises';

const [READABLE, WRITABLE] = [0o400, 0o200];

/**
 * Whether a program has one of these files open for writing alone, as `cp`, `curl` and a shell's `>` do, and an editor
 * does not. Only Linux tells, in /proc, and only of the programs that this user may look at.
 */
export async function isBeingWritten(paths: string[]): Promise<boolean> {
  const wanted = new Set(await Promise.all(paths.map((path) => realpath(path).catch(() => path))));
  const names = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);
  const writes = async (link: string): Promise<boolean> =>
    wanted.has(await readlink(link)) && ((await lstat(link)).mode & (READABLE | WRITABLE)) === WRITABLE;
  for (const id of (await names('/proc')).filter((name) => /^\d+$/.test(name))) {
    const links = (await names(`/proc/${id}/fd`)).map((descriptor) => `/proc/${id}/fd/${descriptor}`);
    if ((await Promise.all(links.map((link) => writes(link).catch(() => false)))).includes(true)) return true;
  }
  return false;
}
