import { parquetMetadata } from 'hyparquet';
import { FacetrateError } from '../../errors.ts';
import type { Profile } from './profile.ts';

/** The format of the store's Parquet files. */
export const FORMAT = 1;
export const METADATA_KEY = 'facetrate';

export type StoreMetadata = Profile & { format: number };

export const damagedFile = (name: string, cause?: unknown): FacetrateError =>
  new FacetrateError('damaged-data', `${name} is damaged or missing. Delete its batch, and upload the file again.`, {
    cause,
  });

export const bufferOf = (bytes: Uint8Array): ArrayBuffer => new Uint8Array(bytes).buffer;

/** The profile in a file of the store. A file that is damaged, or of a newer format, is refused by name. */
export function readProfile(file: ArrayBuffer, name: string): Profile {
  let metadata: StoreMetadata;
  try {
    metadata = JSON.parse(
      parquetMetadata(file).key_value_metadata?.find(({ key }) => key === METADATA_KEY)?.value ?? '',
    );
  } catch (cause) {
    throw damagedFile(name, cause);
  }
  if (metadata.format === FORMAT) return metadata;
  if (!(metadata.format > FORMAT)) throw damagedFile(name);
  throw new FacetrateError(
    'newer-data',
    `${name} has format ${metadata.format}, and this facetrate reads format ${FORMAT}. Upgrade facetrate.`,
  );
}
