import pMap from 'p-map';
import { measuredRatings, type TrainingSet } from '../../dataset/training-set.ts';
import type { FacetPredictions } from '../../evaluation/comparison.ts';
import { type DatasetRecord, getDatasetRecord, updateDataset } from '../../storage/dataset-record.ts';
import { unlessDamaged } from '../../storage/format.ts';
import type { ObjectStore } from '../../storage/object-store.ts';
import { findValue, getValue } from '../../storage/values.ts';
import { versionsOf } from '../../storage/version-record.ts';
import { finishTraining } from '../../training/steps.ts';
import { coverageOf } from '../coverage.ts';
import { beginStep } from '../progress.ts';
import { type JudgedVersion, reasonToHold } from '../promotion.ts';
import { type Reading, readingKey } from '../runs.ts';
import { findVersionData, putVersionData } from '../version-data.ts';
import { withLive } from '../versions.ts';
import { TRANSFERS } from '../work-store.ts';
import type { RunState, StepContext } from './step.ts';
import { workOf } from './work.ts';

function predictionsOf(set: TrainingSet, heldOut: { rows: Int32Array; ratings: Int8Array }[]): FacetPredictions[] {
  const facets = heldOut.map(({ rows, ratings }, facet) => ({
    ...set.facets[facet],
    textKeys: Float64Array.from(rows, (row) => set.textKeys[row]),
    given: Int8Array.from(rows, (row) => measuredRatings(set)[facet][row]),
    predicted: ratings,
  }));
  return facets.filter(({ given }) => given.length > 0);
}

/** Retraining is the mend for a damaged version, so the damage must not stop it. */
async function readJudged(store: ObjectStore, dataset: string, version: number): Promise<JudgedVersion | undefined> {
  const [report, predictions, reading] = await Promise.all([
    findVersionData(store, dataset, version, 'report').catch(unlessDamaged),
    findVersionData(store, dataset, version, 'predictions').catch(unlessDamaged),
    findValue<Reading>(store, readingKey(dataset, version)).catch(unlessDamaged),
  ]);
  return report && { version, coverage: coverageOf(report, reading?.report), predictions: predictions?.facets ?? [] };
}

const mayPublish = ({ run, versions }: DatasetRecord, id: number): boolean =>
  run?.id === id && !run.closing && !versions.includes(id);

/**
 * Writes the version whole. One write then makes it exist and, unless it is held, go live. That write is conditional
 * on the live version that it was judged against: if someone has promoted another meanwhile, it is judged again.
 */
export async function publish({ store, registry }: StepContext, state: RunState): Promise<void> {
  const { dataset, run: version } = state;
  if (!mayPublish(await getDatasetRecord({ store, registry }, dataset), version)) return;
  await beginStep(registry, state, 'publish', 1);
  const work = workOf(store, state);
  const [task, prepared, files] = await Promise.all([work.get('task'), work.get('prepared'), work.get('used')]);
  const fits = await pMap(state.tasks, (facet) => work.get(`fit/${facet}`), TRANSFERS);
  const { bytes, report, heldOut } = await finishTraining(prepared, fits, task);
  const { recipe, reviews, mean } = report;
  const predictions = predictionsOf(task.set, heldOut);
  const reading = await getValue<Reading>(store, readingKey(dataset, version));
  const candidate = { version, coverage: coverageOf(report, reading.report), predictions };

  // The record comes before the objects, so that pruning finds whatever a failure leaves behind.
  const fresh = { version, createdAt: new Date().toISOString(), recipe, reviews, mean, bytes: bytes.length };
  await registry.update(versionsOf(dataset), version, (found) => (found ? undefined : fresh));
  await putVersionData(store, dataset, version, bytes, { report, files, predictions: { recipe, facets: predictions } });

  let record = await getDatasetRecord({ store, registry }, dataset);
  while (mayPublish(record, version)) {
    const { live } = record;
    const held = reasonToHold(candidate, task.config, live ? await readJudged(store, dataset, live) : undefined);
    await registry.update(versionsOf(dataset), version, (found) =>
      found && found.held !== held ? { ...found, held } : undefined,
    );
    record = await updateDataset(registry, dataset, (found) => {
      if (!mayPublish(found, version) || found.live !== live) return undefined;
      const grown = { ...found, versions: [...found.versions, version] };
      return held ? grown : withLive(grown, version);
    });
  }
}
