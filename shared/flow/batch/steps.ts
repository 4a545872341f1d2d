/** The batch state machine's steps. What each writes depends only on the file and the version, so any can run again. */
import type { BatchRecord } from '../../storage/batch-record.ts';
import type { EncodingStorage } from '../../storage/storage.ts';
import { loadVersion } from '../../storage/stored-models.ts';
import { datasetOf } from '../events.ts';
import { isUndecided, noteProgress, updateBatch } from '../progress.ts';
import type { Storage } from '../services.ts';
import { type CaughtError, explainFailure, Refused, recordingRefusal } from '../step-errors.ts';
import { copyIntoStore, enterStore } from '../store/entering.ts';
import { endRerating, planRerating, rerateFiles } from '../store/rerating.ts';
import { pinLiveVersion } from '../version-pins.ts';
import { indices } from '../work-store.ts';
import { batchOf, claimBatch, endBatch } from './lifecycle.ts';
import { joinResults, rateShard } from './rating-steps.ts';
import { splitFile } from './split-step.ts';

export interface BatchEvent {
  step: keyof typeof STEPS | 'close' | 'plan-rerating' | 'rerate' | 'end';
  execution: string;
  /** The execution's input: `{"dataset": NAME, "id": ID}`, or `{"dataset": NAME, "rerate": true}` with no batch. */
  input: unknown;
  /** In a Map, the index of the task. */
  task?: number;
  state?: { failure?: CaughtError };
}

/** The tasks of a Map. With none, there is nothing to do. */
type BatchState = { shards?: number[]; copies?: number[] };

async function split(storage: Storage, batch: BatchRecord): Promise<BatchState> {
  const { store, registry } = storage;
  const version = await pinLiveVersion(storage, batch.dataset, batch.execution as string);
  const { facets, tokensPerSecond } = await loadVersion(store, batch.dataset, version);
  await updateBatch(registry, batch, () => ({ version, facets }));
  await noteProgress(registry, batch, 'split', 1);
  const { shards } = await splitFile(storage, { ...batch, version, facets }, tokensPerSecond);
  return { shards: indices(shards) };
}

const STEPS = { split, rate: rateShard, enter: enterStore, copy: copyIntoStore, finish: joinResults };

export async function runBatchStep(storage: EncodingStorage, event: BatchEvent): Promise<BatchState> {
  const { step, input, execution, task = 0, state } = event;
  const [id, dataset] = [batchOf(input), datasetOf(input)];
  if (step === 'close' || step === 'end') {
    const cause = state?.failure && explainFailure(state.failure);
    await endBatch(storage, input, execution, cause);
    if (dataset && step === 'end') await endRerating(storage, dataset, execution, cause);
    return {};
  }
  if (!dataset || !(id || Object.hasOwn(input as object, 'rerate')))
    throw new Refused('A batch is started by putting a file under batches/DATASET/ in the bucket.');
  if (step === 'plan-rerating' || step === 'rerate') {
    const run = step === 'rerate' ? rerateFiles : planRerating;
    return recordingRefusal(
      async () => (await run(storage, dataset, execution, task)) ?? {},
      (error) => endRerating(storage, dataset, execution, error),
    );
  }
  if (!id) return {};
  const batch = await claimBatch(storage, id, execution);
  if (!isUndecided(batch)) return {};
  return recordingRefusal(
    async () => (await STEPS[step](storage, batch, task)) ?? {},
    (error) => updateBatch(storage.registry, batch, () => ({ error })),
  );
}
