import type { Storage } from '../storage/storage.ts';

export type { Storage };

export type Machine = 'training' | 'batch';

/** The state machines' executions: Step Functions on AWS, or local mode's own. */
export interface Executions {
  start(machine: Machine, input: object): Promise<void>;
  /** `execution` is the `$$.Execution.Id` that a step was given, and `since` a time at which it was running. */
  isRunning(execution: string, since?: string): Promise<boolean>;
}

/** Sent at least once for each run. It holds no text from any file. */
export interface RunEnded {
  dataset: string;
  run: number;
  status: 'succeeded' | 'failed' | 'superseded';
  seconds: number;
  version?: number;
  live: boolean;
  errorCode?: string;
}

/** Sent at least once for each facet in which a batch brings new changes. It names no item, and quotes nothing. */
export interface ChangesFound {
  dataset: string;
  batch: string;
  facet: string;
  /** How many items changed. */
  count: number;
}

export interface Services extends Storage {
  executions: Executions;
  announce(event: RunEnded): Promise<void>;
  announceChanges(event: ChangesFound): Promise<void>;
}
