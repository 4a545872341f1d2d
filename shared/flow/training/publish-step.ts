import pMap from 'p-map';
import type { TrainingSet } from '../../dataset/training-set.ts';
import { FacetrateError } from '../../errors.ts';
import type { FacetPredictions } from '../../evaluation/comparison.ts';
import { type DatasetRecord, getDatasetRecord, updateDataset } from '../../storage/dataset-record.ts';
import type { ObjectStore } from '../../storage/object-store.ts';
import { versionsOf } from '../../storage/version-record.ts';
import { finishTraining } from '../../training/steps.ts';
import { beginStep } from '../progress.ts';
import { reasonToHold } from '../promotion.ts';
import { findVersionData, putVersionData, type VersionData } from '../version-data.ts';
import { withLive } from '../versions.ts';
import { TRANSFERS } from '../work-store.ts';
import type { RunState, StepContext } from './step.ts';
import { workOf } from './work.ts';

function predictionsOf(set: TrainingSet, heldOut: { rows: Int32Array; ratings: Int8Array }[]): FacetPredictions[] {
  return heldOut.map(({ rows, ratings }, facet) => ({
    ...set.facets[facet],
    textKeys: Float64Array.from(rows, (row) => set.textKeys[row]),
    given: Int8Array.from(rows, (row) => set.ratings[facet][row]),
    predicted: ratings,
  }));
}

async function judge(
  store: ObjectStore,
  { name, live }: DatasetRecord,
  data: VersionData,
): Promise<string | undefined> {
  if (live === undefined) return reasonToHold(data);
  // Retraining is the mend for a damaged version, so the damage must not stop it.
  const unlessDamaged = (error: unknown): undefined => {
    if (!(error instanceof FacetrateError && error.code === 'damaged-data')) throw error;
  };
  const predictions = await findVersionData(store, name, live, 'predictions').catch(unlessDamaged);
  const files = await findVersionData(store, name, live, 'files').catch(unlessDamaged);
  return reasonToHold(data, predictions && files && { version: live, predictions, files });
}

const mayPublish = ({ run, versions }: DatasetRecord, id: number): boolean =>
  run?.id === id && !run.closing && !versions.includes(id);

/** Writes the version whole. One conditional write then makes it exist and, unless it is held, go live. */
export async function publish({ store, registry }: StepContext, state: RunState): Promise<void> {
  const { dataset, run: version } = state;
  if (!mayPublish(await getDatasetRecord({ store, registry }, dataset), version)) return;
  await beginStep(registry, state, 'publish', 1);
  const work = workOf(store, state);
  const [task, prepared, files] = await Promise.all([work.get('task'), work.get('prepared'), work.get('used')]);
  const fits = await pMap(state.tasks, (facet) => work.get(`fit/${facet}`), TRANSFERS);
  const { bytes, report, heldOut } = await finishTraining(prepared, fits, task);
  const { recipe, reviews, mean } = report;
  const data = { report, files, predictions: { recipe, facets: predictionsOf(task.set, heldOut) } };

  // The record comes before the objects, so that pruning finds whatever a failure leaves behind.
  const held = await judge(store, await getDatasetRecord({ store, registry }, dataset), data);
  const fresh = { version, createdAt: new Date().toISOString(), recipe, reviews, mean, bytes: bytes.length, held };
  const record = await registry.update(versionsOf(dataset), version, (found) => (found ? undefined : fresh));
  await putVersionData(store, dataset, version, bytes, data);
  await updateDataset(registry, dataset, (found) => {
    if (!mayPublish(found, version)) return undefined;
    const grown = { ...found, versions: [...found.versions, version] };
    return record?.held ? grown : withLive(grown, version);
  });
}
