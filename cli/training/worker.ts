import { TRAINING_JOBS } from '../../shared/training/jobs.ts';
import { inSharedMemory } from './shared-memory.ts';

export interface Call {
  /** Its place in `TRAINING_JOBS`. */
  job: number;
  args: unknown[];
}

export const run = async ({ job, args }: Call): Promise<unknown> =>
  inSharedMemory(await TRAINING_JOBS[job](...(args as never[])));
