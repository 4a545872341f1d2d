/** One batch's scorecards and rankings, from its own rows and version. */
import { crc32 } from 'node:zlib';
import { FacetrateError } from '../../errors.ts';
import { facetIndex } from '../../insights/filter.ts';
import { pageOf, startOf } from '../../insights/paging.ts';
import type { Query } from '../../insights/schemas/questions.ts';
import type { RankingPage, Scorecard } from '../../insights/schemas/scorecard.ts';
import type { BatchRecord } from '../../storage/batch-record.ts';
import type { ObjectStore } from '../../storage/object-store.ts';
import { getValue } from '../../storage/values.ts';
import { type AskingContext, askBatch } from '../store/asking.ts';
import { reportsFolder } from './places.ts';
import { getSucceeded } from './queries.ts';

/**
 * A batch of facetrate 0.1 has no `parts`. It stored its figures and not its reviews, so they are read as they lie:
 * scorecards in partitions by a hash of the item, and each facet's ranking in pages of this many items.
 */
const STORED_PAGE = 1000;

async function storedScorecard(store: ObjectStore, batch: BatchRecord, item: string): Promise<Scorecard | undefined> {
  const key = `${reportsFolder(batch)}scorecards/${crc32(item) % (batch.folios ?? 1)}`;
  return (await getValue<Scorecard[]>(store, key)).find((other) => other.item === item);
}

async function storedRanking(
  store: ObjectStore,
  batch: BatchRecord,
  facet: number,
  limit: number,
  cursor?: string,
): Promise<RankingPage> {
  const readPage = (page: number): Promise<RankingPage> =>
    getValue(store, `${reportsFolder(batch)}rankings/${facet}/${page}`);
  const head = await readPage(0);
  const start = startOf(cursor, head.total);
  const end = Math.min(start + limit, head.total);
  const items: RankingPage['items'] = [];
  for (let page = Math.floor(start / STORED_PAGE); page * STORED_PAGE < end; page++) {
    items.push(...(page === 0 ? head : await readPage(page)).items.filter(({ rank }) => rank > start && rank <= end));
  }
  return { ...head, items, ...pageOf(cursor, items.length, head.total) };
}

export async function getScorecard(
  context: AskingContext,
  dataset: string,
  id: string,
  item: string,
): Promise<Scorecard> {
  const batch = await getSucceeded(context, dataset, id);
  if (batch.items > 0 && batch.parts) return askBatch(context, batch, 'scorecard', { item });
  const scorecard = batch.items > 0 && (await storedScorecard(context.store, batch, item));
  if (scorecard) return scorecard;
  throw new FacetrateError('unknown-item', `The batch ${id} has no item "${item}".`);
}

export async function getRanking(
  context: AskingContext,
  dataset: string,
  id: string,
  facet: string,
  query: Pick<Query<'ranking'>, 'cursor' | 'limit' | 'order' | 'search' | 'minReviews'> = {},
): Promise<RankingPage> {
  const batch = await getSucceeded(context, dataset, id);
  const { cursor, limit = 50, order, search, minReviews = 1 } = query;
  const at = facetIndex(batch.facets, facet);
  if (batch.items === 0) return { facet, items: [], ...pageOf(cursor, 0, 0) };
  if (batch.parts) return askBatch(context, batch, 'ranking', { ...query, facet });
  if (order === 'worst' || search || minReviews > 1) {
    const mend = 'Upload its file again to search it, or to rank it another way.';
    throw new FacetrateError('bad-request', `The batch ${id} has only the ranking that facetrate 0.1 stored. ${mend}`);
  }
  return storedRanking(context.store, batch, at, limit, cursor);
}
