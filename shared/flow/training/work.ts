/** What a run's steps hand to one another. It lies in the bucket, since a state holds only 256 KiB. */

import type { Config } from '../../config/config.ts';
import type { PartSummary } from '../../dataset/part.ts';
import type { FileReport } from '../../dataset/report.ts';
import type { TrainingTask } from '../../recipes/recipe.ts';
import { workPrefix } from '../../storage/layout.ts';
import type { ObjectStore } from '../../storage/object-store.ts';
import { getValue, putValue } from '../../storage/values.ts';
import type { DatasetFile } from '../dataset-files.ts';
import type { RunId } from '../run-progress.ts';
import type { Reading } from '../runs.ts';

/** The run's input, as it stood when the lock was taken. */
export interface Plan {
  files: DatasetFile[];
  config: Config;
  attachments: DatasetFile[];
  /** The files of reviews that each import task reads. */
  groups: DatasetFile[][];
}

/** Some of a file's rows. `texts` names the work that holds them. */
export interface Part {
  texts: `texts/${string}`;
  characters: number;
  summary: PartSummary;
}

export interface Imported {
  read: { report: FileReport; parts: Part[] }[];
  refused: Reading['refused'];
}

interface Work {
  plan: Plan;
  [texts: `texts/${string}`]: string[];
  [imported: `imported/${number}`]: Imported;
  task: TrainingTask;
  /** The uploads that the training set comes from. */
  used: DatasetFile[];
  [shard: `shard/${number}`]: { texts: Part['texts']; rows: Int32Array }[];
  [features: `features/${number}`]: unknown;
  prepared: unknown;
  [fit: `fit/${number}`]: unknown;
}

export interface RunWork {
  get<Name extends keyof Work>(name: Name): Promise<Work[Name]>;
  put<Name extends keyof Work>(name: Name, value: Work[Name]): Promise<void>;
}

export function workOf(store: ObjectStore, { dataset, run }: RunId): RunWork {
  const prefix = workPrefix(dataset, run);
  return { get: (name) => getValue(store, prefix + name), put: (name, value) => putValue(store, prefix + name, value) };
}

/** Cuts a list into runs of at most `most` things, each ended as soon as it reaches `size`. */
export function groupBySize<T>(things: T[], sizeOf: (thing: T) => number, size: number, most: number): T[][] {
  const groups: T[][] = [];
  let filled = Number.POSITIVE_INFINITY;
  for (const thing of things) {
    if (filled >= size || groups[groups.length - 1].length >= most) {
      groups.push([]);
      filled = 0;
    }
    groups[groups.length - 1].push(thing);
    filled += sizeOf(thing);
  }
  return groups;
}
