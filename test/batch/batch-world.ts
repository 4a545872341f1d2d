import { listBatches } from '../../shared/flow/batch/queries.ts';
import { onObjectChanged } from '../../shared/flow/events.ts';
import { askStore } from '../../shared/flow/store/asking.ts';
import { batchesOf } from '../../shared/storage/batch-record.ts';
import { makeReviews } from '../flow/reviews.ts';
import { createTrainedWorld, createWorld, DATASET } from '../flow/world.ts';
import { eventually } from '../local/fixture.ts';

export const unrated = (count: number, items = 3) =>
  makeReviews(count, 9).map(({ text }, id) => ({ id, item: `Inn ${id % items}`, text }));

/** The training flow's world, with a live model and the means to run batches. */
export async function createBatchWorld({ trained = true } = {}) {
  const base = await (trained ? createTrainedWorld() : createWorld());
  const world = {
    ...base,
    putBatch: (name: string, body: string | Uint8Array) =>
      base.store.put(`batches/${DATASET}/${name}`, Buffer.from(body)),
    notifyBatch: (name: string) => onObjectChanged(base.services, `batches/${DATASET}/${name}`),
    batches: () => listBatches(base.services, DATASET),
    /** As stored, in the order in which they were started. Unlike `batches`, this mends nothing. */
    records: async () =>
      (await base.services.registry.list(batchesOf(DATASET))).sort((a, b) => a.startedAt.localeCompare(b.startedAt)),
    ask: (question, query = {}) => askStore(base.services, DATASET, question, query),
    stored: async () => (await base.store.list('store/')).map(({ key }) => key),
    result: async ({ result }) => Buffer.from(await base.store.get(result)).toString(),
    async start(name: string, body: string | Uint8Array) {
      await world.putBatch(name, body);
      await world.notifyBatch(name);
    },
    async ended() {
      await eventually(() => base.executions.count === 0);
      return world.records();
    },
    async rate(name: string, body: string | Uint8Array) {
      await world.start(name, body);
      return (await world.ended()).at(-1);
    },
  };
  return world;
}
