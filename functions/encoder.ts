/** Installs and runs sentence encoders, for the functions that train and rate. */
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type EncoderEvent, runEncoderStep } from '../shared/flow/encoder-steps.ts';
import { bucketEncoders } from '../shared/storage/bucket-encoders.ts';
import { loggingStep } from './runtime/log.ts';
import { storage } from './runtime/storage.ts';

const encoders = bucketEncoders(storage.store, join(tmpdir(), 'downloads'));

export const handler = (event: EncoderEvent): Promise<object> =>
  loggingStep({ step: event.step }, () => runEncoderStep(encoders, event));
