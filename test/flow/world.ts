/** The synthesized training machine over a folder and dynalite, in this process, with every call open to faults. */

import { AsyncLocalStorage } from 'node:async_hooks';
import { mkdtemp, rm, utimes } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { connect } from '../../local/connection.ts';
import { LocalExecutions } from '../../local/executions.ts';
import { readDefinitions } from '../../local/local-flows.ts';
import { startTable } from '../../local/table.ts';
import { parseConfig } from '../../shared/config/config.ts';
import { readDataset } from '../../shared/dataset/read-dataset.ts';
import { runBatchStep } from '../../shared/flow/batch/steps.ts';
import { getDataset } from '../../shared/flow/datasets.ts';
import { onExecutionStopped, onObjectChanged } from '../../shared/flow/events.ts';
import { announceChanges } from '../../shared/flow/store/change-events.ts';
import { OpenStores } from '../../shared/flow/store/open-stores.ts';
import { runControlStep } from '../../shared/flow/training/control-steps.ts';
import { runTrainingStep } from '../../shared/flow/training/training-steps.ts';
import { askForTurn } from '../../shared/flow/turns.ts';
import { DATASETS } from '../../shared/storage/dataset-record.ts';
import { FolderStore } from '../../shared/storage/folder-store.ts';
import { modelKey } from '../../shared/storage/layout.ts';
import { runsOf } from '../../shared/storage/run-record.ts';
import { versionsOf } from '../../shared/storage/version-record.ts';
import { trainModel } from '../../shared/training/steps.ts';
import { eventually } from '../local/fixture.ts';
import { jsonLines, makeReviews } from './reviews.ts';

export const DATASET = 'hotels';

const FUNCTIONS = {
  queue: askForTurn,
  control: runControlStep,
  train: runTrainingStep,
  batch: runBatchStep,
  insights: announceChanges,
};
const pass = (_what, go) => go();

/** What `facetrate train` makes of the same reviews. */
export async function modelOf(reviews: object[], settings = {}) {
  const config = parseConfig(settings);
  const file = { name: 'all.jsonl', open: () => Readable.from([Buffer.from(jsonLines(reviews))]) };
  const { set, shards } = await readDataset([file], config);
  return Buffer.from((await trainModel(shards, { set, config, attachments: [] })).bytes);
}

function watched(target, methods: string[], around) {
  return new Proxy(target, {
    get: (_, name: string) =>
      methods.includes(name)
        ? (...args) => around(`${name} ${args[0].prefix ?? args[0]}`, () => target[name](...args))
        : (target[name].bind?.(target) ?? target[name]),
  });
}

export async function createWorld({ memoryBytes = 2 ** 31 } = {}) {
  const data = await mkdtemp(join(tmpdir(), 'facetrate-'));
  const table = await startTable();
  const { store, registry, encoders } = connect(join(data, 'bucket'), table.address);
  const definitions = await readDefinitions();
  const withoutWaits = JSON.parse(JSON.stringify(definitions), (key, value) => (key === 'IntervalSeconds' ? 0 : value));

  const hooks = { step: pass, write: pass, stopped: pass };
  const [announced, changes, errors, stops] = [[], [], [], []];
  const executions = new LocalExecutions({
    definitions: withoutWaits,
    journal: new FolderStore(data),
    invoke: (name, event) => hooks.step(event, () => FUNCTIONS[name]({ ...services, memoryBytes }, event)),
    onStopped: (stopped) => {
      stops.push(stopped.status);
      return hooks.stopped(stopped, () => onExecutionStopped(services, stopped));
    },
    onError: (error) => errors.push(error),
  });
  const write = (what, go) => hooks.write(what, go);
  const services = {
    store: watched(store, ['put', 'remove', 'purge'], write),
    registry: watched(registry, ['put', 'update', 'remove', 'clear'], write),
    encoders,
    executions: watched(executions, ['start'], write),
    announce: (event) => write('announce', async () => void announced.push(event)),
    announceChanges: (event) => write('announce', async () => void changes.push(event)),
    stores: new OpenStores(store),
  };
  onTestFinished(async () => {
    await executions.close();
    await services.stores.close();
    await table.close();
    await rm(data, { recursive: true, force: true });
  });

  const keyOf = (name: string) => `uploads/${DATASET}/${name}`;
  const world = {
    services,
    store,
    executions,
    definitions: withoutWaits,
    hooks,
    announced,
    changes,
    errors,
    stops,
    put: (name: string, body: string | object[]) =>
      store.put(keyOf(name), Buffer.from(typeof body === 'string' ? body : jsonLines(body))),
    notify: (name: string) => onObjectChanged(services, keyOf(name)),
    record: () => registry.get(DATASETS, DATASET),
    model: async (version: number) => Buffer.from(await store.get(modelKey(DATASET, version))),
    /** Waits until no execution is running. Unlike `pending`, this does not hide a run that was never started. */
    async idle() {
      await eventually(() => executions.count === 0);
      return getDataset(services, DATASET);
    },
    async upload(name: string, body: string | object[]) {
      await world.put(name, body);
      await world.notify(name);
      return world.idle();
    },
    /** Holds the next step of that name, before it does anything, until `release` is called. */
    pauseAt(step: string) {
      const [reached, released, done] = [Promise.withResolvers(), Promise.withResolvers(), Promise.withResolvers()];
      hooks.step = async (event, go) => {
        if (event.step !== step) return go();
        hooks.step = pass;
        reached.resolve();
        await released.promise;
        return go().finally(done.resolve);
      };
      const release = () => {
        released.resolve();
        return done.promise;
      };
      return { reached: reached.promise, release };
    },
    heal: () => Object.assign(hooks, { step: pass, write: pass, stopped: pass }),
  };
  return world;
}

const FIRST_RECORDS = [
  [DATASETS, DATASET],
  [runsOf(DATASET), 1],
  [versionsOf(DATASET), 1],
];
let firstRun;

/** A world whose version 1 is live, from `makeReviews(100)` in a.jsonl. Only the first trains; the rest copy what it stored. */
export async function createTrainedWorld() {
  const world = await createWorld();
  const { store, registry } = world.services;
  await world.put('a.jsonl', makeReviews(100));
  // A file's time is part of what a run covers.
  await utimes(join(store.root, 'uploads', DATASET, 'a.jsonl'), 1e9, 1e9);
  if (firstRun) {
    for (const [key, bytes] of firstRun.objects) await store.put(key, bytes);
    for (const [collection, id, record] of firstRun.records) await registry.put(collection, id, record);
    return world;
  }
  await world.notify('a.jsonl');
  await world.idle();
  const made = [...(await store.list('models/')), ...(await store.list('reports/'))];
  firstRun = {
    objects: await Promise.all(made.map(async ({ key }) => [key, await store.get(key)])),
    records: await Promise.all(FIRST_RECORDS.map(async (place) => [...place, await registry.get(...place)])),
  };
  return world;
}

/** Kills the first attempt of every task, before or after its write number `target`, if it has that many. */
export function dieInEveryTask({ hooks }, target: number, when: string, onDeath: (what: string) => unknown) {
  const attempt = new AsyncLocalStorage();
  const retrying = new Set();
  hooks.step = ({ step, task }, go) => {
    const name = `${step} ${task}`;
    return attempt.run(retrying.delete(name) ? undefined : { name, writes: 0 }, go);
  };
  hooks.write = async (what, go) => {
    const doomed = attempt.getStore();
    if (!doomed || what.startsWith('start') || doomed.writes++ !== target) return go();
    if (when === 'after') await go();
    retrying.add(doomed.name);
    await onDeath(what);
    throw new Error('The function died');
  };
}
