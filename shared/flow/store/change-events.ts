/** The batch flow's step that runs in the insights function, once the batch has succeeded. */
import { PERIODS } from '../../insights/schemas/questions.ts';
import { batchesOf } from '../../storage/batch-record.ts';
import { getDatasetRecord } from '../../storage/dataset-record.ts';
import { getStoreRecord, type Member } from '../../storage/store-record.ts';
import { batchOf } from '../batch/lifecycle.ts';
import type { Services } from '../services.ts';
import { type AskingContext, isTooLarge, storeFiles, withCorrected } from './asking.ts';

export interface ChangesEvent {
  step: 'changes';
  execution: string;
  input: unknown;
}

/**
 * Announces the changes that the batches up to this one have, and those before it do not. Both are found with the
 * store's one version, so a new model brings none, and a step that runs twice finds the same.
 */
export async function announceChanges(
  context: AskingContext & Pick<Services, 'announceChanges'>,
  { input, execution }: ChangesEvent,
): Promise<object> {
  const id = batchOf(input);
  const batch = id && (await context.registry.get(batchesOf(id.dataset), id.id));
  if (!batch?.dated || batch.execution !== execution) return {};
  const { dataset } = batch;
  const { version, batches } = await getStoreRecord(context.registry, dataset);
  const place = batches.findIndex(([other]) => other === batch.id);
  if (place < 0 || version === undefined || isTooLarge(batches)) return {};

  const record = await getDatasetRecord(context, dataset);
  const { findChanges } = await import('../../insights/questions/changes.ts');
  async function changesOf(members: Member[]): Promise<Map<string, { item: string; facet: string }>> {
    const changes = new Map<string, { item: string; facet: string }>();
    if (members.length === 0) return changes;
    await withCorrected(context, dataset, storeFiles(record, version as number, members), async (store) => {
      for (const length of PERIODS) {
        for (const { item, facet, period, before, after } of (await findChanges(store, length)).found)
          changes.set(JSON.stringify([item, facet, period, after > before]), { item, facet });
      }
    });
    return changes;
  }
  const known = await changesOf(batches.slice(0, place));
  const itemsByFacet = new Map<string, Set<string>>();
  for (const [key, { item, facet }] of await changesOf(batches.slice(0, place + 1))) {
    if (!known.has(key)) itemsByFacet.set(facet, (itemsByFacet.get(facet) ?? new Set<string>()).add(item));
  }
  for (const [facet, items] of itemsByFacet)
    await context.announceChanges({ dataset, batch: batch.id, facet, count: items.size });
  return {};
}
