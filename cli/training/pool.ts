import { availableParallelism } from 'node:os';
import type { Shard } from '../../shared/dataset/training-set.ts';
import { machineMemory } from '../../shared/machine-memory.ts';
import type { TrainingTask } from '../../shared/recipes/recipe.ts';
import type { Threads } from '../../shared/recipes/threads.ts';
import { TRAINING_JOBS } from '../../shared/training/jobs.ts';
import { planTraining, type TrainedModel, trainModel } from '../../shared/training/steps.ts';
import { inSharedMemory } from './shared-memory.ts';
import type { Call } from './worker.ts';

/** With less text, starting the threads and compiling the code in each takes as long as they save. */
const LEAST_CHARACTERS = 4_000_000;
const MOST_THREADS = 8;
/** Of the machine's memory. */
const MEMORY_SHARE = 0.6;

async function threadCount(task: TrainingTask): Promise<number> {
  // An encoder has threads of its own.
  if (task.config.recipe === 'encoder' || task.set.characters < LEAST_CHARACTERS) return 1;
  const fitting = Math.floor((MEMORY_SHARE * machineMemory()) / (await planTraining(task)));
  return Math.min(availableParallelism(), MOST_THREADS, fitting);
}

/** As `trainModel`, and gives the same model, with shards, folds and facets side by side. */
export async function trainOnEveryCore(
  shards: Shard[],
  task: TrainingTask,
  onProgress: (step: string) => void,
): Promise<TrainedModel> {
  const count = await threadCount(task);
  if (count <= 1) return trainModel(shards, task, onProgress);
  const { Piscina } = await import('piscina');
  const filename = new URL('train-worker.js', import.meta.resolve('facetrate')).href;
  const pool = new Piscina<Call>({ filename, name: 'run', minThreads: count, maxThreads: count });
  const threads: Threads = {
    count,
    run: (job, ...args) => pool.run({ job: TRAINING_JOBS.indexOf(job), args: args.map(inSharedMemory) }),
  };
  return trainModel(shards, task, onProgress, threads).finally(() => pool.destroy());
}
