/** From the shards' tallies to stored scorecards and rankings. */
import pMap, { pMapIterable } from 'p-map';
import { rankItems } from '../../insights/ranking.ts';
import type { RankingPage } from '../../insights/scorecard.ts';
import { createScorer } from '../../insights/scorer.ts';
import { type ItemTally, Tallies } from '../../insights/tally.ts';
import type { BatchRecord } from '../../storage/batch-record.ts';
import { loadVersion } from '../../storage/stored-models.ts';
import { putValue } from '../../storage/values.ts';
import { noteProgress } from '../progress.ts';
import type { Storage } from '../services.ts';
import { indices, TRANSFERS } from '../work-store.ts';
import { partitionKey, partitionOf, RANKING_PAGE, rankingKey } from './places.ts';
import { batchWork } from './work.ts';

export async function scoreGroup({ store, registry }: Storage, batch: BatchRecord, group: number): Promise<void> {
  const work = batchWork(store, batch);
  const { shards, groups, partitions } = await work.get('plan');
  await noteProgress(registry, batch, 'score', groups);
  const model = await loadVersion(store, batch.dataset, batch.version as number);
  const tallies = new Tallies(model);
  const parts = pMapIterable(indices(shards), (shard) => work.get(`tallies/${group}/${shard}`), TRANSFERS);
  for await (const part of parts) tallies.merge(part);

  const score = await createScorer(model);
  const own = new Map(indices(partitions / groups).map((turn) => [turn * groups + group, [] as ItemTally[]]));
  for (const tally of tallies.items.values()) own.get(partitionOf(tally.item, partitions))?.push(tally);
  await pMap(own, ([partition, items]) => putValue(store, partitionKey(batch, partition), items.map(score)), TRANSFERS);

  await pMap(tallies.standings(), (standings, facet) => work.put(`standings/${facet}/${group}`, standings), TRANSFERS);
  await work.put(`items/${group}`, tallies.items.size);
  await noteProgress(registry, batch, 'score', groups, group);
}

export async function rankFacet({ store, registry }: Storage, batch: BatchRecord, facet: number): Promise<void> {
  const work = batchWork(store, batch);
  const { groups } = await work.get('plan');
  const standings = await pMap(indices(groups), (group) => work.get(`standings/${facet}/${group}`), TRANSFERS);
  const ranked = rankItems(standings.flat());
  const putPage = (page: number): Promise<void> => {
    const items = ranked.slice(page * RANKING_PAGE, (page + 1) * RANKING_PAGE);
    const stored: RankingPage = { facet: batch.facets[facet].name, total: ranked.length, items };
    return putValue(store, rankingKey(batch, facet, page), stored);
  };
  await pMap(indices(Math.ceil(ranked.length / RANKING_PAGE) || 1), putPage, TRANSFERS);
  await noteProgress(registry, batch, 'rank', batch.facets.length, facet);
}
