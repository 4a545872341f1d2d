/**
 * At most `jobsAtOnce` runs and batches work at a time, so that they leave some of the account's functions to the API.
 *
 * One record lists the executions that have a turn. None gives its turn back, so none can fail to: an execution that
 * finds them all taken asks Step Functions which have ended. It then waits in its state machine, which costs no
 * function, and asks again.
 */
import pMap from 'p-map';
import { FacetrateError } from '../errors.ts';
import { DATASETS } from '../storage/dataset-record.ts';
import { TURNS, type Turns } from '../storage/turns-record.ts';
import { versionsOf } from '../storage/version-record.ts';
import { batchOf } from './batch/lifecycle.ts';
import { datasetConfig, listFiles } from './dataset-files.ts';
import { datasetOf } from './events.ts';
import { needsRun } from './run-lock.ts';
import type { Services } from './services.ts';

type TurnServices = Pick<Services, 'store' | 'registry' | 'executions'>;

export interface TurnEvent {
  step: 'turn';
  execution: string;
  input: unknown;
  startedAt: string;
  jobsAtOnce: number;
}

/** However many wait, Step Functions is asked no more often than this. Its quota is for the whole account. */
const CHECK_MILLISECONDS = 2000;
const LONGEST_PAUSE_SECONDS = 120;
const FIRST_MODEL_SECONDS = 2 * 3600;

/** A batch that took a turn before its dataset's first model could keep that training from ever having one. */
async function awaitsFirstModel({ store, registry }: TurnServices, input: unknown): Promise<boolean> {
  const dataset = batchOf(input)?.dataset;
  if (!dataset) return false;
  const record = await registry.get(DATASETS, dataset);
  return record?.live === undefined && (record?.run?.open || needsRun(record, await listFiles(store, dataset)));
}

/** A task that calls the encoder's function waits for it, and so takes two of the account's functions. */
async function turnsNeeded({ store, registry }: TurnServices, input: unknown): Promise<number> {
  const dataset = datasetOf(input);
  if (!dataset) return 1;
  const config = await datasetConfig(store, dataset).catch((error) => {
    // The job itself reports a config that cannot be read.
    if (!(error instanceof FacetrateError)) throw error;
  });
  const live = (await registry.get(DATASETS, dataset))?.live;
  const version = live === undefined ? undefined : await registry.get(versionsOf(dataset), live);
  return config?.recipe === 'encoder' || version?.recipe === 'encoder' ? 2 : 1;
}

async function takeTurn(services: TurnServices, { execution, input, jobsAtOnce }: TurnEvent): Promise<boolean> {
  const { registry, executions } = services;
  const needed = Math.min(jobsAtOnce, await turnsNeeded(services, input));
  const now = Date.now();
  const hasTurn = (turns?: Turns): boolean => turns?.holders.some((one) => one.execution === execution) ?? false;
  const ask = (ended: string[]): Promise<Turns | undefined> =>
    registry.update(TURNS, 'turns', (turns = { holders: [], checker: '', checkedAt: 0 }) => {
      if (hasTurn(turns)) return undefined;
      const holders = turns.holders.filter((one) => !ended.includes(one.execution));
      const own = Array.from({ length: needed }, () => ({ execution, since: new Date(now).toISOString() }));
      if (holders.length + needed <= jobsAtOnce) return { ...turns, holders: [...holders, ...own] };
      const isDue = Math.abs(now - turns.checkedAt) >= CHECK_MILLISECONDS;
      return isDue ? { holders, checker: execution, checkedAt: now } : undefined;
    });

  const turns = await ask([]);
  if (hasTurn(turns) || turns?.checker !== execution || turns.checkedAt !== now) return hasTurn(turns);
  const running = await pMap(turns.holders, (one) => executions.isRunning(one.execution, one.since), {
    concurrency: 4,
  });
  const ended = turns.holders.filter((_, index) => !running[index]).map((one) => one.execution);
  return ended.length > 0 && hasTurn(await ask(ended));
}

/** Answers with the `seconds` to wait before asking again, or without them once the execution has a turn. */
export async function askForTurn(services: TurnServices, event: TurnEvent): Promise<{ seconds?: number }> {
  const waited = Math.max(0, Date.now() - Date.parse(event.startedAt)) / 1000;
  const isEarly = waited < FIRST_MODEL_SECONDS && (await awaitsFirstModel(services, event.input));
  if (!isEarly && (await takeTurn(services, event))) return {};
  // The pauses grow, to keep the history short, and are random, so that those who came together do not ask together.
  return { seconds: 1 + Math.floor(Math.random() * Math.min(waited / 5, LONGEST_PAUSE_SECONDS)) };
}
