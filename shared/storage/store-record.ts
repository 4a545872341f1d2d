import { z } from 'zod';
import { DATE_ORDERS } from '../config/column-settings.ts';
import { partitionOf } from './dataset-record.ts';
import type { Collection, Registry } from './registry.ts';

/** A tuple, since thousands must fit in one record. `parts` is how many Parquet files the batch has. */
const memberSchema = z.tuple([z.string(), z.int(), z.int(), z.int()]);
export type Member = [batch: string, parts: number, rows: number, characters: number];

/**
 * A dataset's store of rated reviews. Its version and its batches are in one record, so that one conditional write
 * keeps the invariant: every batch that is listed has all its files in the bucket, as `version` rated them.
 */
const storeRecordSchema = z.object({
  version: z.int().optional(),
  /** In the order in which they entered. */
  batches: z.array(memberSchema),
  /** How the latest batch that showed it writes its dates, for later ones that do not. */
  dateOrder: z.enum(DATE_ORDERS).optional(),
  /** The execution that is rating the store again, and with which version. There is at most one. */
  rerating: z.object({ execution: z.string(), version: z.int() }).optional(),
  /** A version with which someone has asked to rate the store, whatever that costs. */
  requested: z.int().optional(),
  /** Why rating the store with that version failed. It is not tried again unasked. */
  failure: z.object({ version: z.int(), code: z.string(), message: z.string() }).optional(),
});

export type StoreRecord = z.infer<typeof storeRecordSchema>;

const storeOf = (dataset: string): Collection<StoreRecord> => ({
  partition: partitionOf(dataset),
  prefix: 'store/',
  schema: storeRecordSchema,
});

const EMPTY: StoreRecord = { batches: [] };

export const getStoreRecord = async (registry: Registry, dataset: string): Promise<StoreRecord> =>
  (await registry.get(storeOf(dataset), 'reviews')) ?? EMPTY;

/** `change` returns the fields to change, or undefined to leave the record as it is. */
export async function updateStore(
  registry: Registry,
  dataset: string,
  change: (record: StoreRecord) => Partial<StoreRecord> | undefined,
): Promise<StoreRecord> {
  const record = await registry.update(storeOf(dataset), 'reviews', (found = EMPTY) => {
    const changes = change(found);
    return changes && { ...found, ...changes };
  });
  return record ?? EMPTY;
}

export const hasBatch = ({ batches }: StoreRecord, id: string): boolean => batches.some(([batch]) => batch === id);

export const sizeOf = (members: Member[]): { rows: number; characters: number } => ({
  rows: members.reduce((total, [, , rows]) => total + rows, 0),
  characters: members.reduce((total, [, , , characters]) => total + characters, 0),
});
