/** The bucket's events. The folder is polled, which misses nothing on any kind of disk and needs no catching up. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isPassedOver } from '../shared/reviews/review-file.ts';
import type { FolderStore } from '../shared/storage/folder-store.ts';
import { parseKey, prefixOf } from '../shared/storage/layout.ts';
import type { ObjectInfo } from '../shared/storage/object-store.ts';
import { isBeingWritten } from './open-files.ts';

/** The pause between looks, unless files need be still for less. */
const POLL_MILLISECONDS = 200;
/** Polling slows down rather than take more of the time than this. */
const POLL_SHARE = 0.05;
/** A new batch file is reported after this share of the usual wait. early-batches.ts does the rest of the waiting. */
const EARLY_SHARE = 0.1;

/** A program that keeps a file open for longer than this without writing is no longer waited for. */
const LONGEST_STALL_MILLISECONDS = 600_000;

type Folder = Pick<FolderStore, 'root' | 'list'>;

/** A file may still be being copied if it was written to less than `milliseconds` ago, or is open for writing. */
async function isStill({ root }: Folder, objects: ObjectInfo[], milliseconds: number): Promise<boolean> {
  const since = (age: number): ObjectInfo[] =>
    objects.filter(({ modifiedAt }) => Math.abs(Date.now() - Date.parse(modifiedAt)) < age);
  if (since(milliseconds).length > 0) return false;
  const recent = since(LONGEST_STALL_MILLISECONDS).map(({ key }) => join(root, key));
  return recent.length === 0 || !(await isBeingWritten(recent));
}

export async function untilStill(store: Folder, prefix: string, milliseconds: number): Promise<void> {
  while (!(await isStill(store, await store.list(prefix), milliseconds)))
    await sleep(Math.min(POLL_MILLISECONDS, milliseconds));
}

/** A dataset's uploads make one event together. Any other object makes its own. */
async function listGroups(store: Folder): Promise<Map<string, ObjectInfo[]>> {
  const groups = new Map<string, ObjectInfo[]>();
  for (const object of [...(await store.list('uploads/')), ...(await store.list('batches/'))]) {
    if (isPassedOver(object.key)) continue;
    const place = parseKey(object.key);
    const name = place?.area === 'uploads' ? prefixOf('uploads', place.dataset) : object.key;
    const group = groups.get(name) ?? [];
    groups.set(name, group);
    group.push(object);
  }
  return groups;
}

export interface Watcher {
  stillMilliseconds: number;
  /** How long to pause after a failure. */
  retryMilliseconds?: number;
  /** Something has begun to change. */
  onChanging(): void;
  /** Also called at the start, for all that is there. If it fails, it is called again. */
  onChanged(key: string): Promise<void>;
  /** Called at the start, and once an hour after that. It never runs beside `onChanged`. */
  onHour(): Promise<void>;
  onError(error: unknown): void;
}

export function watchBucket(store: Folder, watcher: Watcher): { close(): Promise<void> } {
  const told = new Map<string, { key: string; state: string }>();
  const stop = new AbortController();

  async function tell(name: string, objects: ObjectInfo[]): Promise<void> {
    const state = JSON.stringify(objects);
    const before = told.get(name);
    if (state === before?.state || stop.signal.aborted) return;
    const share = !before && name.startsWith('batches/') ? EARLY_SHARE : 1;
    if (!(await isStill(store, objects, share * watcher.stillMilliseconds))) return watcher.onChanging();
    const key = objects[0]?.key ?? before?.key;
    await watcher.onChanged(key);
    if (objects.length > 0) told.set(name, { key, state });
    else told.delete(name);
  }

  async function poll(): Promise<void> {
    for (let nextHour = 0; !stop.signal.aborted; ) {
      if (Date.now() >= nextHour) {
        nextHour = Date.now() + 3_600_000;
        await watcher.onHour().catch(watcher.onError);
      }
      let pause = Math.min(POLL_MILLISECONDS, watcher.stillMilliseconds);
      const fail = (error: unknown): void => {
        watcher.onError(error);
        pause = watcher.retryMilliseconds ?? 5000;
      };
      const start = performance.now();
      const groups = await listGroups(store).catch(fail);
      pause = Math.max(pause, Math.min(2000, (performance.now() - start) / POLL_SHARE));
      if (groups) {
        for (const name of new Set([...groups.keys(), ...told.keys()]))
          await tell(name, groups.get(name) ?? []).catch(fail);
      }
      await sleep(pause, undefined, { signal: stop.signal }).catch(() => {});
    }
  }

  const polling = poll();
  return {
    close() {
      stop.abort();
      return polling;
    },
  };
}
