import { workerData } from 'node:worker_threads';
import { loadModel } from '../../shared/model/model.ts';
import { type Job, type RatedRows, runJob } from './job.ts';

const loading = loadModel(workerData as Uint8Array);

/** Answers once the model is loaded. */
export const ready = async (): Promise<void> => void (await loading);

export const rate = async (job: Job): Promise<RatedRows> => runJob(await loading, job);
