import type { Model, RateOptions } from '../model/model.ts';
import type { Result } from '../model/result.ts';
import type { ReviewRow } from '../reviews/review-reader.ts';

/** One result for each row of a file. A row that could not be read has its error in its place. */
export async function rateRows(model: Model, rows: ReviewRow[], options?: RateOptions): Promise<Result[]> {
  const readable = rows.filter((row) => !row.error);
  const rated = await model.rateRecords(readable, options);
  let next = 0;
  return rows.map(({ id, error }) => (error ? { id, error } : rated[next++]));
}

export const countErrors = (results: Result[]): number => results.filter((result) => 'error' in result).length;
