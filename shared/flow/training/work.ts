/** What a run's steps hand to one another. */
import type { Config } from '../../config/config.ts';
import type { PartSummary } from '../../dataset/part.ts';
import type { FileReport } from '../../dataset/report.ts';
import type { TrainingTask } from '../../recipes/recipe.ts';
import { workPrefix } from '../../storage/layout.ts';
import type { ObjectStore } from '../../storage/object-store.ts';
import type { RunId } from '../../storage/run-record.ts';
import type { DatasetFile } from '../dataset-files.ts';
import type { Reading } from '../runs.ts';
import { type WorkStore, workStore } from '../work-store.ts';

/** The run's input, as it stood when the lock was taken. */
export interface RunPlan {
  files: DatasetFile[];
  config: Config;
  attachments: DatasetFile[];
  /** The files of reviews that each import task reads. */
  groups: DatasetFile[][];
}

/** Some of a file's rows. `texts` names the work that holds them. */
export interface StoredPart {
  texts: `texts/${string}`;
  characters: number;
  summary: PartSummary;
}

/** Some of a part's texts: those whose row is not -1. */
export interface ShardPart {
  texts: StoredPart['texts'];
  rows: Int32Array;
}

export interface Imported {
  read: { report: FileReport; parts: StoredPart[] }[];
  refused: Reading['refused'];
}

interface Work {
  plan: RunPlan;
  [texts: `texts/${string}`]: string[];
  [imported: `imported/${number}`]: Imported;
  /** Of each import task's texts, to suggest facets from. */
  [sample: `sample/${number}`]: string[];
  task: TrainingTask;
  /** The uploads that the training set comes from. */
  used: DatasetFile[];
  [shard: `shard/${number}`]: ShardPart[];
  /** The packs that hold a shard's vectors, if the recipe has an encoder. */
  [packs: `packs/${number}`]: string[];
  [features: `features/${number}`]: unknown;
  prepared: unknown;
  [fit: `fit/${number}`]: unknown;
}

export const workOf = (store: ObjectStore, { dataset, run }: RunId): WorkStore<Work> =>
  workStore(store, workPrefix(dataset, run));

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
