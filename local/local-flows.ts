/** All of local mode but its HTTP server: the bucket, the table, the state machines and the events between them. */

import { mkdir, readFile, rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { BatchEvent } from '../shared/flow/batch/steps.ts';
import { datasetOf, onExecutionStopped, onObjectChanged } from '../shared/flow/events.ts';
import { reconcile } from '../shared/flow/run-lock.ts';
import type { ChangesFound, RunEnded, Services } from '../shared/flow/services.ts';
import { announceChanges, type ChangesEvent } from '../shared/flow/store/change-events.ts';
import { dropRemovedFiles } from '../shared/flow/store/leaving.ts';
import { OpenStores } from '../shared/flow/store/open-stores.ts';
import { type ControlEvent, runControlStep } from '../shared/flow/training/control-steps.ts';
import { askForTurn, type TurnEvent } from '../shared/flow/turns.ts';
import { machineMemory } from '../shared/machine-memory.ts';
import { DATASETS } from '../shared/storage/dataset-record.ts';
import { keepCopies } from '../shared/storage/folder-copies.ts';
import { FolderStore } from '../shared/storage/folder-store.ts';
import { parseKey, prefixOf } from '../shared/storage/layout.ts';
import type { EncodingStorage } from '../shared/storage/storage.ts';
import { untilStill, watchBucket } from './bucket-watch.ts';
import { connect } from './connection.ts';
import { lockData } from './data-lock.ts';
import { earlyBatches } from './early-batches.ts';
import { type Definitions, LocalExecutions } from './executions.ts';
import { partialBatches } from './partial-batches.ts';
import { startTable } from './table.ts';
import { WorkerPool } from './worker-pool.ts';

export interface FlowOptions {
  /** The folder that keeps everything between starts. */
  data: string;
  /** How long a file must have gone unchanged to count as whole. */
  stillMilliseconds?: number;
  onRunEnded?(event: RunEnded): void;
  onChangesFound?(event: ChangesFound): void;
  /** A file was put where nothing reads it. */
  onStrayFile?(key: string): void;
  onError?(error: unknown): void;
}

export interface Closable {
  close(): Promise<void>;
}

export type LocalServices = Services & EncodingStorage & { store: FolderStore; stores: OpenStores };

const MOST_WORKERS = 4;
const DAY_SECONDS = 24 * 3600;

/** A step's time limit is Lambda's. Here it would also count the wait for a free worker, so steps get a day. */
export async function readDefinitions(): Promise<Definitions> {
  const json = await readFile(new URL('../dist/state-machines.json', import.meta.url), 'utf8');
  return JSON.parse(json, (_, state) => (state?.Type === 'Task' ? { ...state, TimeoutSeconds: DAY_SECONDS } : state));
}

/** Each part is handed to `keep` as it starts, for the caller to close in the opposite order. */
export async function openFlows(
  { data, stillMilliseconds = 1000, onRunEnded, onChangesFound, onStrayFile, onError = console.error }: FlowOptions,
  keep: <Part extends Closable>(part: Part) => Part,
): Promise<{ services: LocalServices; start(): Promise<void> }> {
  const bucket = join(data, 'bucket');
  for (const area of ['uploads', 'batches']) await mkdir(join(bucket, area), { recursive: true });
  keep(await lockData(data));
  const table = keep(await startTable(join(data, 'table'))).address;
  const { store, registry, encoders } = connect(bucket, table);
  await rm(store.incoming, { recursive: true, force: true });

  const memoryBytes = machineMemory();
  const size = Math.min(availableParallelism(), MOST_WORKERS);
  const workers = keep(new WorkerPool(size, { bucket, table, memoryBytes }, onError));

  const early = earlyBatches({ store, registry }, stillMilliseconds);

  async function control(event: ControlEvent): Promise<object> {
    // A run that follows another, or a restart, does not wait for the watcher, so it waits here.
    const dataset = event.step === 'begin' && datasetOf(event.input);
    if (dataset) await untilStill(store, prefixOf('uploads', dataset), stillMilliseconds);
    return runControlStep(services, event);
  }
  async function invoke(functionName: string, event: object): Promise<unknown> {
    if (functionName === 'control') return control(event as ControlEvent);
    if (functionName === 'queue') {
      workers.warm();
      return askForTurn(services, event as TurnEvent);
    }
    // In this thread, so that it shares the stores that the API has open.
    if (functionName === 'insights') return announceChanges(services, event as ChangesEvent);
    if (functionName === 'batch') await early.clear(event as BatchEvent);
    return workers.run({ functionName, event });
  }
  const stores = keep(new OpenStores(store));
  const executions = keep(
    new LocalExecutions({
      definitions: await readDefinitions(),
      journal: new FolderStore(data),
      invoke,
      onStopped: (stopped) => onExecutionStopped(services, stopped),
      onError,
    }),
  );
  const services: LocalServices = {
    store,
    registry,
    encoders,
    stores,
    executions,
    announce: async (event) => onRunEnded?.(event),
    announceChanges: async (event) => onChangesFound?.(event),
  };

  async function start(): Promise<void> {
    await executions.resume();
    // The watcher tells of every folder that has files. Any other may have been emptied meanwhile.
    for (const { name } of await registry.list(DATASETS)) {
      if ((await store.list(prefixOf('uploads', name))).length === 0) await reconcile(services, name);
      await dropRemovedFiles(services, name);
    }
    const withdrawPartial = partialBatches(services);
    const onChanged = async (key: string): Promise<void> => {
      const place = parseKey(key);
      if (place?.area === 'uploads') await keepCopies(store, prefixOf('uploads', place.dataset)).catch(onError);
      if (place?.area === 'batches') {
        await withdrawPartial(place.dataset, key);
        await early.watch(key);
      }
      if (!(await onObjectChanged(services, key))) onStrayFile?.(key);
    };
    const onHour = (): Promise<void> => keepCopies(store, 'uploads/');
    keep(watchBucket(store, { stillMilliseconds, onChanging: () => workers.warm(), onChanged, onHour, onError }));
  }
  return { services, start };
}
