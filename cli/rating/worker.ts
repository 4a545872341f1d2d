import { parentPort, workerData } from 'node:worker_threads';
import { loadModel } from '../../shared/model/model.ts';
import { type Job, type RatedRows, runJob } from './job.ts';

const model = await loadModel(workerData as Uint8Array);
const answer = (rated?: RatedRows): void => parentPort?.postMessage(rated);

// Answers must go back in the order of the jobs.
let last = Promise.resolve();
parentPort?.on('message', (job: Job) => {
  last = last.then(async () => answer(await runJob(model, job)));
});
// An answer to no job says that the model is loaded.
answer();
