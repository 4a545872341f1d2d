/** Batches, their scorecards and their rankings, as users see them. */
import pMap from 'p-map';
import { z } from 'zod';
import { FacetrateError } from '../../errors.ts';
import { facetIndex } from '../../insights/ranking.ts';
import type { RankingPage, Scorecard } from '../../insights/scorecard.ts';
import { type BatchRecord, batchesOf, batchRecordSchema, isBatchId } from '../../storage/batch-record.ts';
import { getDatasetRecord } from '../../storage/dataset-record.ts';
import { checkDatasetName } from '../../storage/layout.ts';
import { getValue } from '../../storage/values.ts';
import type { Services } from '../services.ts';
import { endBatch } from './lifecycle.ts';
import { partitionKey, partitionOf, RANKING_PAGE, rankingKey } from './places.ts';

export const batchSchema = batchRecordSchema
  .omit({ etag: true, execution: true, tasks: true, finished: true, folios: true })
  .extend({ progress: z.object({ done: z.int(), total: z.int() }).describe("The step's tasks.") });

export type Batch = z.infer<typeof batchSchema>;

function viewOf(record: BatchRecord): Batch {
  return batchSchema.parse({ ...record, progress: { done: record.finished.length, total: record.tasks } });
}

/** The record, once a batch whose execution has gone without a word is ended. */
async function settled(services: Services, record: BatchRecord): Promise<BatchRecord> {
  const { dataset, id, status, execution } = record;
  if (status !== 'running' || !execution || (await services.executions.isRunning(execution))) return record;
  await endBatch(services, record, execution);
  return (await services.registry.get(batchesOf(dataset), id)) ?? record;
}

/** The latest upload first. */
export async function listBatches(
  services: Services,
  dataset: string,
  { limit = 50, before }: { limit?: number; before?: string } = {},
): Promise<Batch[]> {
  checkDatasetName(dataset);
  if (before !== undefined && !isBatchId(before))
    throw new FacetrateError('bad-cursor', '"before" is no id of a batch.');
  const records = await services.registry.list(batchesOf(dataset), { limit, after: before, descending: true });
  // An unknown dataset is an error, and not an empty list.
  if (records.length === 0) await getDatasetRecord(services, dataset);
  return pMap(records, async (record) => viewOf(await settled(services, record)), { concurrency: 8 });
}

async function getRecord(services: Services, dataset: string, id: string): Promise<BatchRecord> {
  checkDatasetName(dataset);
  const record = isBatchId(id) && (await services.registry.get(batchesOf(dataset), id));
  if (!record) throw new FacetrateError('unknown-batch', `The dataset "${dataset}" has no batch "${id}".`);
  return settled(services, record);
}

async function getSucceeded(services: Services, dataset: string, id: string): Promise<BatchRecord> {
  const record = await getRecord(services, dataset, id);
  if (record.status === 'succeeded') return record;
  const reason = record.error ? `failed. ${record.error.message}` : 'is under way. Try again when it has ended.';
  throw new FacetrateError('batch-not-finished', `The batch ${id} ${reason}`);
}

export async function getBatch(services: Services, dataset: string, id: string): Promise<Batch> {
  return viewOf(await getRecord(services, dataset, id));
}

/** The rated file's key in the bucket. */
export async function resultKey(services: Services, dataset: string, id: string): Promise<string> {
  return (await getSucceeded(services, dataset, id)).result as string;
}

export async function getScorecard(services: Services, dataset: string, id: string, item: string): Promise<Scorecard> {
  const batch = await getSucceeded(services, dataset, id);
  const { store } = services;
  const partition =
    batch.items > 0 ? await getValue<Scorecard[]>(store, partitionKey(batch, partitionOf(item, batch.folios))) : [];
  const scorecard = partition.find((other) => other.item === item);
  if (!scorecard) throw new FacetrateError('unknown-item', `The batch ${id} has no item "${item}".`);
  return scorecard;
}

/** Up to `limit` items, at most a stored page's worth. A cursor is the number of items that come before. */
export async function getRanking(
  services: Services,
  dataset: string,
  id: string,
  facetName: string,
  { cursor = '0', limit = 50 }: { cursor?: string; limit?: number } = {},
): Promise<RankingPage> {
  const batch = await getSucceeded(services, dataset, id);
  const facet = facetIndex(batch.facets, facetName);
  const readPage = (page: number): Promise<RankingPage> => getValue(services.store, rankingKey(batch, facet, page));
  const head = await readPage(0);
  const start = Number(cursor);
  if (!/^\d+$/.test(cursor) || (start > 0 && start >= head.total)) {
    throw new FacetrateError('bad-cursor', 'The cursor is not from this ranking. Send the "next" of the page before.');
  }
  const end = Math.min(start + Math.min(limit, RANKING_PAGE), head.total);
  const items: RankingPage['items'] = [];
  for (let page = Math.floor(start / RANKING_PAGE); page * RANKING_PAGE < end; page++) {
    items.push(...(page === 0 ? head : await readPage(page)).items.filter(({ rank }) => rank > start && rank <= end));
  }
  return { ...head, items, next: end < head.total ? String(end) : undefined };
}
