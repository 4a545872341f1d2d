import type { Registry } from '../../storage/registry.ts';
import type { RunId } from '../../storage/run-record.ts';
import type { EncodingStorage } from '../../storage/storage.ts';
import { updateRun } from '../progress.ts';
import { recordingRefusal } from '../step-errors.ts';
import { indices } from '../work-store.ts';

/** The whole state between steps. `tasks` counts from 0, one for each turn of the Map that comes next or has just run. */
export interface RunState extends RunId {
  tasks: number[];
}

/** One turn of a Map. */
export interface RunTask extends RunId {
  task: number;
}

export interface StepContext extends EncodingStorage {
  /** The memory that a step may use. */
  memoryBytes: number;
}

export const stateOf = ({ dataset, run }: RunId, tasks: number): RunState => ({ dataset, run, tasks: indices(tasks) });

/** Runs a step of a run, which keeps its first refusal. */
export const inRun = <T>(registry: Registry, id: RunId, step: () => Promise<T>): Promise<T> =>
  recordingRefusal(step, (error) => updateRun(registry, id, (run) => ({ error: run.error ?? error })));
