import { lazyEncoders } from '../../shared/encoder/lazy-encoders.ts';
import { FacetrateError } from '../../shared/errors.ts';

export const encoders = lazyEncoders(async () => {
  const name = process.env.ENCODER_FUNCTION;
  if (name) return (await import('../../shared/flow/encoder-function.ts')).encoderFunction(name);
  const mend = 'Deploy it again with `encoder: true`, or use the default recipe.';
  throw new FacetrateError('no-runtime', `This stack has no function for the encoder recipe. ${mend}`);
});
