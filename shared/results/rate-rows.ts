import type { Model, RateOptions, ResultsOf } from '../model/model.ts';
import type { Result } from '../model/result.ts';
import type { ReviewRow } from '../reviews/review-reader.ts';

/** One result for each row of a file. A row that could not be read has its error in its place. */
export async function rateRows(model: Model, rows: ReviewRow[], options?: RateOptions): Promise<Result[]> {
  return (await readRows(model, rows, options))(options?.balanced ?? false);
}

/** As `rateRows`, for a caller that may want both plain and balanced results. */
export async function readRows(model: Model, rows: ReviewRow[], options?: RateOptions): Promise<ResultsOf> {
  const readable = rows.filter((row) => !row.error);
  const resultsOf = await model.readRecords(readable, options);
  return (balanced) => {
    const rated = resultsOf(balanced);
    let next = 0;
    return rows.map(({ id, error }) => (error ? { id, error } : rated[next++]));
  };
}

export const countErrors = (results: Result[]): number => results.filter((result) => 'error' in result).length;
