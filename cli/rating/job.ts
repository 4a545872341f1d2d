import type { Model, RateOptions } from '../../shared/model/model.ts';
import { countErrors, rateRows } from '../../shared/results/rate-rows.ts';
import { type ResultLayout, resultRows } from '../../shared/results/result-file.ts';
import type { ReviewRow } from '../../shared/reviews/review-reader.ts';

/** Some of a file's rows, for any thread to rate. */
export interface Job {
  rows: ReviewRow[];
  layout: ResultLayout;
  options: RateOptions;
}

export interface RatedRows {
  bytes: Uint8Array;
  rows: number;
  errors: number;
}

export async function runJob(model: Model, { rows, layout, options }: Job): Promise<RatedRows> {
  const results = await rateRows(model, rows, options);
  return { bytes: resultRows(rows, results, layout), rows: rows.length, errors: countErrors(results) };
}
