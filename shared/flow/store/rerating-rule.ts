/** When the store is rated again, with a version that has gone live since. */
import type { RecipeName } from '../../config/recipe-settings.ts';
import { DATASETS } from '../../storage/dataset-record.ts';
import { getStoreRecord, type StoreRecord, sizeOf } from '../../storage/store-record.ts';
import { versionsOf } from '../../storage/version-record.ts';
import type { Services, Storage } from '../services.ts';

/** A store is rated again by itself if that costs no more than this, and otherwise on request. */
const AUTOMATIC_DOLLARS = 0.05;
/** The batch function's 3,008 MB, at Lambda's price for arm64. */
const DOLLARS_A_SECOND = 2.94 * 0.0000133334;
/** Rough, and on the slow side: reading a file of the store, rating it with evidence, and writing it. */
const CHARACTERS_A_SECOND: Record<RecipeName, number> = {
  stacked: 1_000_000,
  bayes: 1_000_000,
  svr: 400_000,
  encoder: 100_000,
};
/** The same where the store's vectors have yet to be made, counting the encoder function's seconds too. */
const ENCODED_CHARACTERS_A_SECOND = 3_000;
/** What a row costs beside its text, in characters of text. */
const ROW_CHARACTERS = 200;

export interface Rerating {
  version: number;
  dollars: number;
  /** Whether it goes ahead with no further request. */
  isDue: boolean;
}

/** Undefined if the store is empty or has the live version. */
export async function pendingRerating(
  { registry }: Storage,
  dataset: string,
  record: StoreRecord,
): Promise<Rerating | undefined> {
  const version = record.batches.length > 0 ? (await registry.get(DATASETS, dataset))?.live : undefined;
  if (version === undefined || version === record.version) return undefined;
  const recipeOf = async (own = version): Promise<RecipeName> =>
    (await registry.get(versionsOf(dataset), own))?.recipe ?? 'stacked';
  const recipe = await recipeOf(version);
  const mustEncode = recipe === 'encoder' && (await recipeOf(record.version)) !== 'encoder';
  const rate = mustEncode ? ENCODED_CHARACTERS_A_SECOND : CHARACTERS_A_SECOND[recipe];
  const { rows, characters } = sizeOf(record.batches);
  const dollars = ((characters + ROW_CHARACTERS * rows) / rate) * DOLLARS_A_SECOND;
  const isDue = record.failure?.version !== version && (dollars <= AUTOMATIC_DOLLARS || record.requested === version);
  return { version, dollars, isDue };
}

/** Called whenever the live version has moved. An execution that holds the lock looks again as it lets go. */
export async function rerateIfDue(services: Services, dataset: string): Promise<void> {
  const record = await getStoreRecord(services.registry, dataset);
  if (record.rerating || !(await pendingRerating(services, dataset, record))?.isDue) return;
  await services.executions.start('batch', { dataset, rerate: true });
}
