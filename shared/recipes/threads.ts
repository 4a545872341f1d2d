/** Where the jobs of training run. A job takes plain data and typed arrays, gives the same, and changes no argument. */
export interface Threads {
  /** How many jobs can run at once. */
  count: number;
  /** `job` must be among `TRAINING_JOBS`, since another thread knows it by its place there. */
  run<Args extends unknown[], Result>(job: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>>;
}

export const THIS_THREAD: Threads = { count: 1, run: (job, ...args) => Promise.resolve(job(...args)) };
