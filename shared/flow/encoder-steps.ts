/** What the encoder function does. */
import type { EncoderSettings } from '../config/encoder-settings.ts';
import type { EncoderId, Encoders } from '../encoder/encoders.ts';
import { FacetrateError } from '../errors.ts';
import type { JobError } from './step-errors.ts';

export type EncoderEvent =
  { step: 'install'; settings: EncoderSettings } | { step: 'encode'; id: EncoderId; texts: string[] };

/** One of these. The vectors are in base 64. */
export interface EncoderAnswer {
  id?: EncoderId;
  vectors?: string;
  refusal?: JobError;
}

export async function runEncoderStep(encoders: Encoders, event: EncoderEvent): Promise<EncoderAnswer> {
  try {
    if (event.step === 'install') return { id: await encoders.install(event.settings) };
    return { vectors: Buffer.from(await encoders.encode(event.id, event.texts)).toString('base64') };
  } catch (error) {
    if (!(error instanceof FacetrateError)) throw error;
    return { refusal: { code: error.code, message: error.message } };
  }
}
