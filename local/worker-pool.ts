import { Piscina } from 'piscina';
import { disableTelemetry } from '../shared/encoder/runtime.ts';
import type { TableAddress } from './connection.ts';

export interface WorkerSetting {
  bucket: string;
  table: TableAddress;
  memoryBytes: number;
}

export type StepAnswer = { result: unknown } | { error: { name: string; message: string; stack?: string } };

/** Threads that stand in for Lambda, each running one step at a time, so that no step holds up the API. */
export class WorkerPool {
  readonly #pool: Piscina<object, StepAnswer>;

  constructor(size: number, setting: WorkerSetting, onError: (error: unknown) => void) {
    disableTelemetry();
    this.#pool = new Piscina({
      filename: new URL('../dist/step-worker.js', import.meta.url).href,
      name: 'warm',
      workerData: setting,
      minThreads: 0,
      maxThreads: size,
      // Ending a thread gives its memory back.
      idleTimeout: 30_000,
      resourceLimits: { maxOldGenerationSizeMb: Math.floor(setting.memoryBytes / 1024 ** 2) },
      // The worker is built, so it needs none of the loaders that this thread may have.
      execArgv: [],
      // A thread that blocked between steps would not see the table close its connections.
      atomics: 'disabled',
    }).on('error', onError);
  }

  /** Starts the threads ahead of their first step. A fault here is met again, and reported, by that step. */
  warm(): void {
    const { threads, maxThreads } = this.#pool;
    if (threads.length === 0) for (let thread = 0; thread < maxThreads; thread++) this.#pool.run({}).catch(() => {});
  }

  async run({ functionName, event }: { functionName: string; event: object }): Promise<unknown> {
    const answer = await this.#pool.run(event, { name: functionName });
    if ('error' in answer) throw Object.assign(new Error(), answer.error);
    return answer.result;
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
