/** What steps write to the record of their run or batch. A step that outlives its run or batch changes nothing. */
import { BATCH_STEPS, type BatchId, type BatchRecord, type BatchStep, batchesOf } from '../storage/batch-record.ts';
import type { Registry } from '../storage/registry.ts';
import { type RunId, type RunRecord, type RunStep, runsOf } from '../storage/run-record.ts';

type Change<T> = (record: T) => Partial<T> | undefined;

const whileOpen =
  <T>(isOpen: (record: T) => boolean, change: Change<T>) =>
  (record: T | undefined): T | undefined => {
    const changes = record && isOpen(record) ? change(record) : undefined;
    return changes && { ...(record as T), ...changes };
  };

/** A task that is repeated counts once. */
const withTask = (finished: number[], task?: number): number[] =>
  task === undefined ? finished : [...new Set([...finished, task])];

const isRunning = ({ status }: RunRecord): boolean => status === 'running';

/** A batch's outcome is decided by whichever is written first, its result or its error. */
export const isUndecided = (record: BatchRecord | undefined): record is BatchRecord =>
  record !== undefined && !record.result && !record.error;

export const updateRun = (registry: Registry, id: RunId, change: Change<RunRecord>): Promise<RunRecord | undefined> =>
  registry.update(runsOf(id.dataset), id.run, whileOpen(isRunning, change));

export const updateBatch = (
  registry: Registry,
  { dataset, id }: BatchId,
  change: Change<BatchRecord>,
): Promise<BatchRecord | undefined> => registry.update(batchesOf(dataset), id, whileOpen(isUndecided, change));

export async function beginStep(registry: Registry, id: RunId, name: RunStep, total: number): Promise<void> {
  await updateRun(registry, id, ({ steps }) =>
    steps.some((step) => step.name === name) ? undefined : { steps: [...steps, { name, total, finished: [] }] },
  );
}

export async function finishTask(registry: Registry, id: RunId & { task: number }, name: RunStep): Promise<void> {
  await updateRun(registry, id, ({ steps }) => ({
    steps: steps.map((step) => (step.name === name ? { ...step, finished: withTask(step.finished, id.task) } : step)),
  }));
}

/** Notes that a batch's step of `tasks` tasks is under way, and that one is `finished`. Progress never goes back. */
export async function noteProgress(
  registry: Registry,
  batch: BatchId,
  step: BatchStep,
  tasks: number,
  finished?: number,
): Promise<void> {
  await updateBatch(registry, batch, (record) => {
    if (BATCH_STEPS.indexOf(step) < BATCH_STEPS.indexOf(record.step)) return undefined;
    return { step, tasks, finished: withTask(record.step === step ? record.finished : [], finished) };
  });
}
