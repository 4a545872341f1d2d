import { workerData } from 'node:worker_threads';
import { withoutReviews } from '../shared/api/request-log.ts';
import type { BatchEvent } from '../shared/flow/batch/steps.ts';
import { isRefusal } from '../shared/flow/step-errors.ts';
import { runTrainingStep, type TrainingEvent } from '../shared/flow/training/training-steps.ts';
import { connect } from './connection.ts';
import type { StepAnswer, WorkerSetting } from './worker-pool.ts';

const { bucket, table, memoryBytes } = workerData as WorkerSetting;
const context = { ...connect(bucket, table), memoryBytes };

/** An error is sent as data, since the state machine needs its name, which a copy between threads would lose. */
const answer = (step: Promise<object>): Promise<StepAnswer> =>
  step.then(
    (result) => ({ result }),
    (error: Error) => {
      const { name, message, stack } = isRefusal(error) ? error : withoutReviews(error);
      return { error: { name, message, stack } };
    },
  );

export const train = (event: TrainingEvent): Promise<StepAnswer> => answer(runTrainingStep(context, event));

export const batch = (event: BatchEvent): Promise<StepAnswer> =>
  answer(import('../shared/flow/batch/steps.ts').then(({ runBatchStep }) => runBatchStep(context, event)));

/** Does nothing but make the pool start a thread. */
export function warm(): void {}
