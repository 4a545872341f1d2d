import { FacetrateError } from '../errors.ts';

/** The format of the registry's records and of the bucket's stored values. Model files have their own. */
export const FORMAT = 1;

export const damaged = (name: string): FacetrateError =>
  new FacetrateError('damaged-data', `${name} is damaged. Restore it from a backup, or retrain.`);

/** For a `catch`, where what is damaged can count as missing. */
export function unlessDamaged(error: unknown): undefined {
  if (!(error instanceof FacetrateError && error.code === 'damaged-data')) throw error;
}

export function checkFormat(format: number, name: string): void {
  if (format === FORMAT) return;
  if (!(format > FORMAT)) throw damaged(name);
  throw new FacetrateError(
    'newer-data',
    `${name} has format ${format}, and this facetrate reads format ${FORMAT}. Upgrade facetrate.`,
  );
}
