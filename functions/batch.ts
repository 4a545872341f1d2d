/** Every step of a batch. */
import { type BatchEvent, runBatchStep } from '../shared/flow/batch/steps.ts';
import { datasetOf } from '../shared/flow/events.ts';
import { encoders } from './runtime/encoders.ts';
import { loggingStep } from './runtime/log.ts';
import { storage } from './runtime/storage.ts';

export const handler = (event: BatchEvent): Promise<object> =>
  loggingStep({ ...event, dataset: datasetOf(event.input) }, () => runBatchStep({ ...storage, encoders }, event));
