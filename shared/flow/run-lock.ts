/**
 * At most one run at a time for each dataset, and a last run that covers the last upload.
 *
 * Events say only which dataset to look at, so their order and number do not matter. The dataset's record names the
 * execution that holds the lock and the files that its run covers. `reconcile` starts a run when there is no holder
 * and the bucket differs from those files. It is called after every change to the bucket and after every release of
 * the lock, so a change that finds the lock taken is seen when the holder lets go.
 */
import { CONFIG_NAME } from '../config/config.ts';
import {
  checkNotDeleting,
  DATASETS,
  type DatasetRecord,
  getDatasetRecord,
  newDataset,
} from '../storage/dataset-record.ts';
import { workPrefix } from '../storage/layout.ts';
import { newRun, type RunRecord, runsOf } from '../storage/run-record.ts';
import { versionsOf } from '../storage/version-record.ts';
import { type DatasetFile, fingerprint, listFiles } from './dataset-files.ts';
import type { Services } from './services.ts';
import type { JobError } from './step-errors.ts';
import { rerateIfDue } from './store/rerating-rule.ts';

const LOST: JobError = { code: 'interrupted', message: 'The execution stopped before the run was over.' };

export function needsRun(record: DatasetRecord | undefined, files: DatasetFile[]): boolean {
  if (record?.deleting) return false;
  if (record?.retrain) return true;
  // A config that arrives ahead of the first reviews must not fail a run, and so set off an alarm.
  return record?.run ? record.run.files !== fingerprint(files) : files.some(({ name }) => name !== CONFIG_NAME);
}

/** Gives the dataset's record. If the lock's execution has stopped without closing its run, that is closed first. */
export async function settledDataset(services: Services, dataset: string): Promise<DatasetRecord | undefined> {
  const record = await services.registry.get(DATASETS, dataset);
  if (!record?.run?.open || (await services.executions.isRunning(record.run.execution, record.run.since)))
    return record;
  const { id, execution } = record.run;
  // Nobody has been told that it failed, so the uploads that it covered are owed another run.
  await services.registry.update(DATASETS, dataset, (found) =>
    found?.run?.id === id && found.run.open && !found.versions.includes(id) ? { ...found, retrain: true } : undefined,
  );
  await closeRun(services, dataset, execution, LOST);
  return services.registry.get(DATASETS, dataset);
}

/** Starts a run if one is needed and none is under way. */
export async function reconcile(services: Services, dataset: string): Promise<void> {
  const record = await settledDataset(services, dataset);
  if (record?.run?.open) return;
  const files = await listFiles(services.store, dataset);
  if (needsRun(record, files)) await services.executions.start('training', { dataset, ifNeeded: true });
  // A dataset that has only its config gets no run, and is listed all the same.
  else if (!record && files.length > 0)
    await services.registry.update(DATASETS, dataset, (found) => (found ? undefined : newDataset(dataset)));
}

/** Asks for a run even if no file has changed. During a run, any number of requests make one more. */
export async function requestRun({ store, registry }: Services, dataset: string, asker?: string): Promise<void> {
  await getDatasetRecord({ store, registry }, dataset);
  await registry.update(DATASETS, dataset, (record = newDataset(dataset)) => {
    checkNotDeleting(record);
    // An execution that repeats its first step has had its run already.
    if (record.retrain || (asker && record.run?.execution === asker)) return undefined;
    return { ...record, retrain: true };
  });
}

/** Takes the lock for a run over `files`. Undefined if no run is needed, or another execution has the lock. */
export async function takeLock(
  services: Services,
  dataset: string,
  execution: string,
  files: DatasetFile[],
): Promise<DatasetRecord['run']> {
  await settledDataset(services, dataset);
  const record = await services.registry.update(DATASETS, dataset, (found) => {
    if (found?.run?.open || found?.run?.execution === execution || !needsRun(found, files)) return undefined;
    const before = found ?? newDataset(dataset);
    const run = { id: (before.run?.id ?? 0) + 1, execution, files: fingerprint(files), asked: before.retrain };
    return { ...before, retrain: false, run: { ...run, since: new Date().toISOString(), open: true, closing: false } };
  });
  return record?.run?.open && record.run.execution === execution ? record.run : undefined;
}

/** Ends an execution's run, if the dataset's latest run is its own, and starts the next if one is needed. */
export async function endRun(services: Services, dataset: string, execution: string, cause = LOST): Promise<void> {
  if (await closeRun(services, dataset, execution, cause)) await reconcile(services, dataset);
}

/** The release of the lock comes last, so whatever fails before it is done again by the next caller. */
async function closeRun(services: Services, dataset: string, execution: string, cause: JobError): Promise<boolean> {
  const { store, registry } = services;
  const mark = (state: { open: false } | { closing: true }): Promise<DatasetRecord | undefined> =>
    registry.update(DATASETS, dataset, (found) =>
      found?.run?.execution === execution && found.run.open ? { ...found, run: { ...found.run, ...state } } : undefined,
    );
  const record = await mark({ closing: true });
  if (record?.run?.execution !== execution) return false;
  const { id, open } = record.run;
  if (!open) return true;

  const version = record.versions.includes(id) ? await registry.get(versionsOf(dataset), id) : undefined;
  const run = (await registry.update(runsOf(dataset), id, (found = newRun(id)) => {
    if (found.status !== 'running') return undefined;
    const ended = { ...found, endedAt: new Date().toISOString() };
    if (version) return { ...ended, status: 'succeeded' as const, version: id, held: version.held, error: undefined };
    const error = found.error ?? cause;
    return { ...ended, status: error.code === 'files-changed' ? ('superseded' as const) : ('failed' as const), error };
  })) as Required<RunRecord>;

  await store.purge(workPrefix(dataset, id));
  await services.announce({
    dataset,
    run: id,
    status: run.status as Exclude<RunRecord['status'], 'running'>,
    seconds: (Date.parse(run.endedAt) - Date.parse(run.startedAt)) / 1000,
    version: run.version,
    live: record.live === id,
    errorCode: run.error?.code,
  });
  if (record.live === id) await rerateIfDue(services, dataset);
  await mark({ open: false });
  return true;
}
