import { statSync } from 'node:fs';
import type { Config } from '../../shared/config/config.ts';
import type { Model } from '../../shared/model/model.ts';
import { progressBar } from '../../shared/progress-bar.ts';
import { openReviews } from '../../shared/reviews/review-reader.ts';
import { countOf } from '../../shared/wording.ts';
import { inputFile } from '../inputs.ts';
import { showProgress } from '../terminal.ts';

/**
 * Gives the function that shows how many of the files' rows are rated. An encoder is so much slower than reading that
 * the files are read once beforehand, to tell the time left. A pipe cannot be.
 */
export async function ratingProgress(model: Model, paths: string[], config?: Config): Promise<(rows: number) => void> {
  const isFile = (path: string): boolean =>
    path !== '-' && statSync(path, { throwIfNoEntry: false })?.isFile() === true;
  if (model.recipe !== 'encoder' || !process.stderr.isTTY || !paths.every(isFile))
    return (rows) => showProgress(`Rated ${countOf(rows, 'review')}`);
  let total = 0;
  for (const path of paths) {
    const { chunks } = await openReviews(inputFile(path), { facets: model.facets, config });
    for await (const rows of chunks) total += rows.length;
  }
  const lineOf = progressBar(`Rating ${countOf(total, 'review')}`);
  showProgress(lineOf(0));
  return (rows) => showProgress(lineOf(rows / (total || 1)));
}
