import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { pMapIterable } from 'p-map';
import type { Model } from '../../shared/model/model.ts';
import { trimRows } from '../../shared/results/result-file.ts';
import { type Job, type RatedRows, runJob } from './job.ts';

/** A worker takes half a second to get up to speed, so none starts before about that much work has been read. */
const CHARACTERS_BEFORE_WORKERS = 20_000_000;
/** What a row costs beside its text, in characters of text. */
const ROW_CHARACTERS = 600;
/** This thread reads for all of them, and cannot feed more. */
const MOST_WORKERS = 7;
/** Enough that a worker does not run dry while this thread is busy. */
const JOBS_A_WORKER = 4;

class RatingWorker {
  readonly thread: Worker;
  readonly #waiting: { resolve(rated: RatedRows): void; reject(error: unknown): void }[] = [];
  #ready = false;

  constructor(model: Uint8Array) {
    this.thread = new Worker(new URL('rate-worker.js', import.meta.resolve('facetrate')), { workerData: model });
    this.thread.on('message', (rated?: RatedRows) => {
      if (rated) this.#waiting.shift()?.resolve(rated);
      else this.#ready = true;
    });
    this.thread.on('error', (error) => {
      this.#ready = false;
      for (const { reject } of this.#waiting) reject(error);
    });
  }

  get hasRoom(): boolean {
    return this.#ready && this.#waiting.length < JOBS_A_WORKER;
  }

  run(job: Job): Promise<RatedRows> {
    this.thread.postMessage({ ...job, rows: trimRows(job.rows, job.layout) });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }
}

/** Rates runs of rows in order, on every core: each goes to a worker that has room, or else is rated here. */
export async function* rateInOrder(
  model: Model,
  modelBytes: Uint8Array,
  batches: AsyncIterable<Job['rows']>,
  settings: Omit<Job, 'rows'>,
): AsyncGenerator<RatedRows> {
  const wanted = Math.min(availableParallelism() - 1, MOST_WORKERS);
  const workers: RatingWorker[] = [];
  let seen = 0;
  const run = (rows: Job['rows']): Promise<RatedRows> => {
    for (const { text } of rows) seen += ROW_CHARACTERS + text.length;
    while (seen > CHARACTERS_BEFORE_WORKERS && workers.length < wanted) workers.push(new RatingWorker(modelBytes));
    const job = { ...settings, rows };
    return workers.find((worker) => worker.hasRoom)?.run(job) ?? runJob(model, job);
  };
  try {
    yield* pMapIterable(batches, run, { concurrency: 1 + 2 * JOBS_A_WORKER * wanted });
  } finally {
    await Promise.all(workers.map(({ thread }) => thread.terminate()));
  }
}
