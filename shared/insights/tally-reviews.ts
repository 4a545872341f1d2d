import type { Model } from '../model/model.ts';
import { countErrors, rateRows } from '../results/rate-rows.ts';
import type { ReviewRow } from '../reviews/review-reader.ts';
import { SAMPLE_EVIDENCE } from './sample.ts';
import { Tallies } from './tally.ts';

/** Rates a file's rows and tallies them, in one process. */
export async function tallyReviews(
  model: Model,
  batches: AsyncIterable<ReviewRow[]> | Iterable<ReviewRow[]>,
  onProgress?: (rows: number) => void,
): Promise<{ tallies: Tallies; rows: number; errors: number }> {
  const tallies = new Tallies(model);
  let [rows, errors] = [0, 0];
  for await (const batch of batches) {
    const results = await rateRows(model, batch, { evidence: SAMPLE_EVIDENCE });
    tallies.addRows(batch, results);
    rows += batch.length;
    errors += countErrors(results);
    onProgress?.(rows);
  }
  return { tallies, rows, errors };
}
