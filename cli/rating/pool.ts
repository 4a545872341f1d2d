import { availableParallelism } from 'node:os';
import { pMapIterable } from 'p-map';
import type { Piscina } from 'piscina';
import type { Model } from '../../shared/model/model.ts';
import { trimRows } from '../../shared/results/result-file.ts';
import { type Job, type RatedRows, runJob } from './job.ts';

/** A worker takes half a second to get up to speed, so none starts for less than about that much work. */
const CHARACTERS_BEFORE_WORKERS = 20_000_000;
/** What a row costs beside its text, in characters of text. */
const ROW_CHARACTERS = 600;
/** This thread reads for all of them, and cannot feed more. */
const MOST_WORKERS = 7;
/** Enough that a worker does not run dry while this thread is busy. */
const JOBS_A_WORKER = 4;

type Pool = Piscina<Job | undefined, RatedRows>;

async function startPool(model: Uint8Array, threads: number): Promise<Pool> {
  // Loaded now, so that a small file does not wait for it.
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: new URL('rate-worker.js', import.meta.resolve('facetrate')).href,
    name: 'rate',
    workerData: model,
    minThreads: threads,
    maxThreads: threads,
    concurrentTasksPerWorker: JOBS_A_WORKER,
  });
}

/**
 * Rates runs of rows in order, on every core: each goes to a worker that has room, or else is rated here. `fileBytes`
 * is 0 for a pipe.
 */
export async function* rateInOrder(
  model: Model,
  modelBytes: Uint8Array,
  chunks: AsyncIterable<Job['rows']>,
  settings: Omit<Job, 'rows'>,
  fileBytes: number,
): AsyncGenerator<RatedRows> {
  // An encoder has threads of its own.
  const wanted = model.recipe === 'encoder' ? 0 : Math.min(availableParallelism() - 1, MOST_WORKERS);
  let [seen, room] = [0, 0];
  let pool: Promise<Pool> | undefined;
  // If the workers cannot start, there is never room, and this thread rates it all.
  async function makeRoom(started: Pool): Promise<void> {
    await started.on('error', () => {}).run(undefined, { name: 'ready' });
    room = JOBS_A_WORKER * wanted;
  }
  function startIfWorthIt(characters: number): void {
    if (pool || wanted === 0 || characters <= CHARACTERS_BEFORE_WORKERS) return;
    pool = startPool(modelBytes, wanted);
    pool.then(makeRoom).catch(() => {});
  }
  // The workers then get ready while the file is read for its scales.
  startIfWorthIt(fileBytes);
  async function run(rows: Job['rows']): Promise<RatedRows> {
    for (const { text } of rows) seen += ROW_CHARACTERS + text.length;
    startIfWorthIt(seen);
    if (!pool || room === 0) return runJob(model, { ...settings, rows });
    room--;
    return (await pool).run({ ...settings, rows: trimRows(rows, settings.layout) }).finally(() => room++);
  }
  try {
    yield* pMapIterable(chunks, run, { concurrency: 1 + 2 * JOBS_A_WORKER * wanted });
  } finally {
    await (await pool)?.destroy();
  }
}
