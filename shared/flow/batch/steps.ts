/** The batch state machine's steps. What each writes depends only on the file and the version, so any can run again. */
import type { BatchRecord } from '../../storage/batch-record.ts';
import { loadVersion } from '../../storage/stored-models.ts';
import { getDataset } from '../datasets.ts';
import { isUndecided, noteProgress, updateBatch } from '../progress.ts';
import type { Storage } from '../services.ts';
import { type CaughtError, explainFailure, Refused, recordingRefusal } from '../step-errors.ts';
import { pinLiveVersion } from '../version-pins.ts';
import { indices } from '../work-store.ts';
import { batchOf, claimBatch, endBatch } from './lifecycle.ts';
import { joinResults, rateShard } from './rating-steps.ts';
import { rankFacet, scoreGroup } from './scorecard-steps.ts';
import { splitFile } from './split-step.ts';

export interface BatchEvent {
  step: keyof typeof STEPS | 'end';
  execution: string;
  /** The execution's input: `{"dataset": NAME, "id": ID}`. */
  input: unknown;
  /** In a Map, the index of the shard, group or facet. */
  task?: number;
  state?: { failure?: CaughtError };
}

/** Either how long to wait before splitting again, or the tasks of each Map. With neither, there is nothing to do. */
type BatchState = { seconds?: number } | Record<'shards' | 'groups' | 'facets', number[]>;

const LONGEST_WAIT_SECONDS = 2 * 3600;

/** A batch that comes before its dataset's first model waits for that training, looking less and less often. */
async function secondsToWait(storage: Storage, { dataset, startedAt }: BatchRecord): Promise<number | undefined> {
  const waited = (Date.now() - Date.parse(startedAt)) / 1000;
  const { liveVersion, pending } = await getDataset(storage, dataset);
  if (liveVersion !== undefined || !pending || waited > LONGEST_WAIT_SECONDS) return undefined;
  return Math.min(60, 1 + Math.floor(Math.max(0, waited) / 10));
}

async function split(storage: Storage, batch: BatchRecord): Promise<BatchState> {
  const { store, registry } = storage;
  const seconds = await secondsToWait(storage, batch);
  if (seconds) return { seconds };
  const version = await pinLiveVersion(storage, batch.dataset, batch.execution as string);
  const { facets } = await loadVersion(store, batch.dataset, version);
  await updateBatch(registry, batch, () => ({ version, facets }));
  await noteProgress(registry, batch, 'split', 1);
  const { shards, groups } = await splitFile(storage, { ...batch, version, facets });
  return { shards: indices(shards), groups: indices(groups), facets: indices(facets.length) };
}

const STEPS = { split, rate: rateShard, score: scoreGroup, rank: rankFacet, finish: joinResults };

export async function runBatchStep(storage: Storage, event: BatchEvent): Promise<BatchState> {
  const { step, input, execution, task = 0, state } = event;
  if (step === 'end') {
    await endBatch(storage, input, execution, state?.failure && explainFailure(state.failure));
    return {};
  }
  const id = batchOf(input);
  if (!id) throw new Refused('A batch is started by putting a file under batches/DATASET/ in the bucket.');
  const batch = await claimBatch(storage, id, execution);
  if (!isUndecided(batch)) return {};
  return recordingRefusal(
    async () => (await STEPS[step](storage, batch, task)) ?? {},
    (error) => updateBatch(storage.registry, batch, () => ({ error })),
  );
}
