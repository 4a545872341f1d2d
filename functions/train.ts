/** The steps of a training run that read reviews or learn. */

import { runTrainingStep, type TrainingEvent } from '../shared/flow/training/training-steps.ts';
import { encoders } from './runtime/encoders.ts';
import { loggingStep } from './runtime/log.ts';
import { collectGarbage } from './runtime/memory.ts';
import { setting, storage } from './runtime/storage.ts';

const context = { ...storage, encoders, memoryBytes: Number(setting('AWS_LAMBDA_FUNCTION_MEMORY_SIZE')) * 1024 ** 2 };

export async function handler(event: TrainingEvent): Promise<object> {
  await collectGarbage();
  return loggingStep(event, () => runTrainingStep(context, event));
}
