/** A run's first and last steps, which take and release the dataset's lock. */
import { posix } from 'node:path';
import { attachmentNames, CONFIG_NAME, parseConfig } from '../../config/config.ts';
import { FacetrateError } from '../../errors.ts';
import { readConfig } from '../../reviews/config-file.ts';
import type { ObjectStore } from '../../storage/object-store.ts';
import { newRun, runsOf } from '../../storage/run-record.ts';
import {
  type DatasetFile,
  filesChanged,
  fingerprint,
  listFiles,
  readUpload,
  reviewFilesAmong,
} from '../dataset-files.ts';
import { dropVectorsIfStale } from '../dataset-vectors.ts';
import { datasetOf } from '../events.ts';
import { beginStep } from '../progress.ts';
import { endRun, requestRun, takeLock } from '../run-lock.ts';
import type { Services } from '../services.ts';
import { type CaughtError, explainFailure, Refused } from '../step-errors.ts';
import { suggestionsKey } from '../suggestions.ts';
import { checkFileCount } from '../uploads.ts';
import { inRun, type RunState, stateOf } from './step.ts';
import { groupBySize, type RunPlan, workOf } from './work.ts';

export interface ControlEvent {
  step: 'begin' | 'end';
  execution: string;
  /** The execution's input: `{"dataset": NAME}` retrains, and with `ifNeeded` does so only after a change. */
  input: unknown;
  state?: { failure?: CaughtError };
}

/** Small files share a task, so that 1,000 of them do not take 1,000 invocations. */
const GROUP_BYTES = 2_000_000;
const GROUP_FILES = 25;

async function planRun(store: ObjectStore, dataset: string, files: DatasetFile[]): Promise<RunPlan> {
  checkFileCount(dataset, files.length);
  const configFile = files.find(({ name }) => name === CONFIG_NAME);
  const config = configFile ? await readUpload(store, dataset, configFile, readConfig) : parseConfig({});
  const attachments = attachmentNames(config).map((name) => {
    const file = files.find((other) => other.name === posix.normalize(name));
    if (file) return file;
    throw new FacetrateError(
      'bad-config',
      `${CONFIG_NAME} names ${name}, which is not in the dataset's folder. Upload it there, beside ${CONFIG_NAME}.`,
    );
  });
  const reviewFiles = reviewFilesAmong(files, config);
  if (reviewFiles.length === 0) {
    await store.purge(suggestionsKey(dataset));
    throw new FacetrateError('no-files', `"${dataset}" has no file of reviews. Upload one.`);
  }
  return { files, config, attachments, groups: groupBySize(reviewFiles, ({ size }) => size, GROUP_BYTES, GROUP_FILES) };
}

/** The state has no `run` if there is nothing to do, or if the holder of the lock will see to it. */
async function begin(services: Services, { execution, input }: ControlEvent): Promise<Partial<RunState>> {
  const { store, registry } = services;
  const dataset = datasetOf(input);
  if (!dataset)
    throw new Refused('The input must be {"dataset": NAME}, where uploads/NAME/ is a folder in the bucket.');
  if (!(input as { ifNeeded?: boolean }).ifNeeded) {
    await requestRun(services, dataset, execution).catch((error) => {
      throw error instanceof FacetrateError ? new Refused(error.message) : error;
    });
  }
  const files = await listFiles(store, dataset);
  const lock = await takeLock(services, dataset, execution, files);
  if (!lock) return { dataset };

  const id = { dataset, run: lock.id };
  await registry.update(runsOf(dataset), id.run, (record) => (record ? undefined : newRun(id.run)));
  return inRun(registry, id, async () => {
    if (lock.files !== fingerprint(files)) throw filesChanged();
    const plan = await planRun(store, dataset, files);
    await workOf(store, id).put('plan', plan);
    await beginStep(registry, id, 'import', plan.groups.length);
    return stateOf(id, plan.groups.length);
  });
}

async function end(services: Services, { execution, input, state }: ControlEvent): Promise<object> {
  const dataset = datasetOf(input);
  // A run that was superseded leaves this to the one that follows it.
  if (dataset && state?.failure && state.failure.Error !== 'Superseded')
    await dropVectorsIfStale(services.store, dataset);
  if (dataset) await endRun(services, dataset, execution, state?.failure && explainFailure(state.failure));
  return {};
}

export const runControlStep = (services: Services, event: ControlEvent): Promise<object> =>
  ({ begin, end })[event.step](services, event);
