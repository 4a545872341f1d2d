/** Questions asked of a dataset's store, or of one batch's own reviews. */
import { FacetrateError } from '../../errors.ts';
import type { Answer, Query, Question } from '../../insights/schemas/questions.ts';
import type { ReviewStore } from '../../insights/store/review-store.ts';
import type { BatchRecord } from '../../storage/batch-record.ts';
import { correctionsOf } from '../../storage/correction-record.ts';
import { type DatasetRecord, getDatasetRecord } from '../../storage/dataset-record.ts';
import { getStoreRecord, type Member, sizeOf } from '../../storage/store-record.ts';
import { formatCount } from '../../wording.ts';
import { ownReviewsKey, storeKey } from '../batch/places.ts';
import type { Storage } from '../services.ts';
import { indices } from '../work-store.ts';
import type { OpenStores, StoreFiles } from './open-stores.ts';

/** The largest store that one function has the memory and the disk for. */
const MOST_ROWS = 2_000_000;
const MOST_CHARACTERS = 2 * 1024 ** 3;

export type AskingContext = Storage & { stores: OpenStores };

export function isTooLarge(members: Member[]): boolean {
  const { rows, characters } = sizeOf(members);
  return rows > MOST_ROWS || characters > MOST_CHARACTERS;
}

/** In the order of the batches' ids, which begin with the time of upload. */
export function storeFiles(
  { name: dataset, createdAt }: DatasetRecord,
  version: number,
  members: Member[],
): StoreFiles {
  const keys = members
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([id, parts]) => indices(parts).map((part) => storeKey({ dataset, id }, version, part)));
  // A dataset that is deleted and made again counts its versions from 1.
  return { name: `${dataset}/${createdAt}/${version}`, keys, rows: sizeOf(members).rows };
}

/** Opens files with the dataset's corrections as they are now, so that every function shows a new one at once. */
export async function withCorrected<Result>(
  { stores, registry }: AskingContext,
  dataset: string,
  files: StoreFiles,
  work: (store: ReviewStore) => Promise<Result>,
): Promise<Result> {
  const corrected = await registry.list(correctionsOf(dataset));
  return stores.use(files, async (store) => {
    await store.correct(new Map(corrected.map(({ key, corrections }) => [key, corrections])));
    return work(store);
  });
}

async function ask<Name extends Question>(
  context: AskingContext,
  dataset: string,
  files: StoreFiles,
  question: Name,
  query?: Query<Name>,
): Promise<Answer<Name>> {
  const { answer } = await import('../../insights/answer.ts');
  return withCorrected(context, dataset, files, (store) => answer(store, question, query));
}

export async function askStore<Name extends Question>(
  context: AskingContext,
  dataset: string,
  question: Name,
  query?: Query<Name>,
): Promise<Answer<Name> & { version: number }> {
  const record = await getDatasetRecord(context, dataset);
  const { version, batches } = await getStoreRecord(context.registry, dataset);
  if (version === undefined || batches.length === 0) {
    const mend = `Upload a batch, or add the training files: facetrate store ${dataset} --add-training-files`;
    throw new FacetrateError('empty-store', `The store of "${dataset}" has no reviews yet. ${mend}`);
  }
  if (isTooLarge(batches)) {
    const limit = `${formatCount(MOST_ROWS)} rows or 2 GiB of text, the most that can be asked about here`;
    throw new FacetrateError('store-too-large', `The store has over ${limit}. Delete old batches, or use Athena.`);
  }
  try {
    return { version, ...(await ask(context, dataset, storeFiles(record, version, batches), question, query)) };
  } catch (error) {
    // A file is missing for good reason if its batch has just left, or the store's version has just moved.
    if (!(error instanceof FacetrateError && error.code === 'damaged-data')) throw error;
    const now = await getStoreRecord(context.registry, dataset);
    if (now.version === version && String(now.batches) === String(batches)) throw error;
    return askStore(context, dataset, question, query);
  }
}

/** For a batch that has succeeded, and has `parts`. */
export function askBatch<Name extends Question>(
  context: AskingContext,
  batch: BatchRecord,
  question: Name,
  query?: Query<Name>,
): Promise<Answer<Name>> {
  const keys = indices(batch.parts ?? 0).map((part) => ownReviewsKey(batch, part));
  // A file that is moved back in after its batch was deleted has the same id, and may meet another model.
  const name = `${batch.dataset}/${batch.id}/${batch.startedAt}`;
  return ask(context, batch.dataset, { name, keys, rows: batch.reviews }, question, query);
}
