import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '../../shared/api/client/client.ts';
import { BATCH_STEP_NAMES, filesLeftOut, outcomeOf, RUN_STEP_NAMES } from '../../shared/api/client/wording.ts';
import { type ErrorCode, FacetrateError } from '../../shared/errors.ts';
import type { Batch } from '../../shared/flow/batch/queries.ts';
import type { Run, RunDetail } from '../../shared/flow/runs.ts';
import { printableLines, showProgress } from '../terminal.ts';
import { printResult, type StackOptions } from './connection.ts';

/** The pause between looks grows from the first of these to the second, so that a short job is seen to end at once. */
const [SHORTEST_PAUSE_MILLISECONDS, LONGEST_PAUSE_MILLISECONDS] = [100, 500];
/** How long to wait while nothing is under way, or the server fails or cannot be reached. */
const PATIENCE_MILLISECONDS = 180_000;

/** One look at a job: its result if it has ended, its progress if it is under way, and neither before it starts. */
type Look<Result> = () => Promise<{ result?: Result; progress?: string }>;

async function waitFor<Result>(look: Look<Result>): Promise<Result> {
  const start = Date.now();
  let lastActive = start;
  try {
    while (Date.now() - lastActive < PATIENCE_MILLISECONDS) {
      try {
        const { result, progress } = await look();
        if (result) return result;
        if (progress) lastActive = Date.now();
        showProgress(progress ?? 'Waiting for it to start');
      } catch (error) {
        if (!['unreachable', 'internal'].includes((error as FacetrateError).code)) throw error;
        showProgress((error as Error).message);
      }
      await sleep(Math.min(SHORTEST_PAUSE_MILLISECONDS + (Date.now() - start) / 10, LONGEST_PAUSE_MILLISECONDS));
    }
    throw new FacetrateError('stalled', 'Nothing has been seen to run for three minutes. Try `facetrate status`.');
  } finally {
    showProgress('');
  }
}

const fraction = ({ done, total }: { done: number; total: number }): string => (total > 1 ? ` (${done}/${total})` : '');

export function runProgress({ steps, step }: Run): string {
  const index = steps.findIndex(({ name }) => name === step);
  return `step ${index + 1} of ${steps.length}: ${RUN_STEP_NAMES[step]}${fraction(steps[index])}`;
}

export const batchProgress = (batch: Batch): string => BATCH_STEP_NAMES[batch.step] + fraction(batch.progress);

/** Runs coalesce, so this waits until none is due. The last one then covers every upload so far. */
function waitForRun(client: Client, dataset: string): Promise<RunDetail> {
  return waitFor(async () => {
    const { pending, latestRun: run } = await client.getDataset(dataset);
    if (run?.status === 'running') return { progress: `Run ${run.id}, ${runProgress(run)}` };
    if (pending) return {};
    if (!run) throw new FacetrateError('no-files', `"${dataset}" has no reviews to train on yet. Upload some.`);
    return { result: await client.getRun(dataset, run.id) };
  });
}

/** Waits for the dataset's run and prints its outcome. The command fails with it, or if it refused a file of `uploaded`. */
export async function followRun(
  client: Client,
  dataset: string,
  options: StackOptions,
  uploaded: string[] = [],
): Promise<void> {
  const run = await waitForRun(client, dataset);
  const outcome = printableLines(outcomeOf(run) ?? '');
  if (run.status === 'succeeded' || options.json) printResult(options, run, outcome);
  if (run.status !== 'succeeded') throw new FacetrateError((run.error?.code ?? 'step-failed') as ErrorCode, outcome);
  for (const message of filesLeftOut(run)) console.error(printableLines(message));
  if (run.reading?.refused.some(({ name }) => uploaded.includes(name))) process.exitCode = 1;
}

/** Waits for the latest batch of a file and the link to its result, passing over the batches whose ids are `earlier`. */
export function waitForBatch(
  client: Client,
  dataset: string,
  file: string,
  earlier: string[],
): Promise<Batch & { url?: string }> {
  return waitFor(async () => {
    const { batches } = await client.listBatches(dataset);
    const batch = batches.find((other) => other.file === file && !earlier.includes(other.id));
    if (batch?.status === 'running') return { progress: `${file}: ${batchProgress(batch)}` };
    return { result: batch && { ...batch, ...(!batch.error && (await client.getResultLink(dataset, batch.id))) } };
  });
}
