/** What starts and ends work: the bucket's events, and those of Step Functions. */
import { isPassedOver } from '../reviews/review-file.ts';
import { isDatasetName, parseKey } from '../storage/layout.ts';
import { batchOf, endBatch, startBatch } from './batch/lifecycle.ts';
import { endRun, reconcile } from './run-lock.ts';
import type { Services } from './services.ts';
import { explainFailure } from './step-errors.ts';
import { dropRemovedFiles } from './store/leaving.ts';
import { endRerating } from './store/rerating.ts';

/** An object was created or removed. Returns false for a key that lies in no dataset's folder. */
export async function onObjectChanged(services: Services, key: string): Promise<boolean> {
  if (isPassedOver(key)) return true;
  const place = parseKey(key);
  if (place?.area === 'uploads') await reconcile(services, place.dataset);
  const isNewBatch = place?.area === 'batches' && (await startBatch(services, place.dataset, place.name));
  if (place && !isNewBatch) await dropRemovedFiles(services, place.dataset);
  return place !== undefined;
}

/** The dataset that an execution's input names. Anyone who may start an execution can send any input. */
export function datasetOf(input: unknown): string | undefined {
  const dataset = (input as { dataset?: unknown } | null)?.dataset;
  return typeof dataset === 'string' && isDatasetName(dataset) ? dataset : undefined;
}

/** An execution that did not succeed, and may have had no chance to run its last step. */
export interface StoppedExecution {
  execution: string;
  input: unknown;
  /** FAILED, TIMED_OUT or ABORTED. */
  status: string;
}

export async function onExecutionStopped(services: Services, stopped: StoppedExecution): Promise<void> {
  const { execution, input, status } = stopped;
  const dataset = datasetOf(input);
  const cause = explainFailure({ Error: status });
  if (batchOf(input)) await endBatch(services, input, execution, cause);
  if (!dataset) return;
  // Each does nothing unless the execution holds its lock.
  await endRerating(services, dataset, execution, cause);
  await endRun(services, dataset, execution, cause);
}
