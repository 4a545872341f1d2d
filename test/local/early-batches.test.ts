import { appendFile, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listBatches } from '../../shared/flow/batch/queries.ts';
import { jsonLines, makeReviews } from '../flow/reviews.ts';
import { eventually, startTestLocal } from './fixture.ts';

/** Long enough for two batches to be rated within it, on a busy machine. */
const STILL = 10_000;

test('a new file is rated while it is waited for, and its batch succeeds only if it stays as it is', async () => {
  const local = await startTestLocal({ stillMilliseconds: STILL });
  onTestFinished(local.close);
  const [rated, reviews] = [join(local.data, 'bucket/uploads/hotels/a.jsonl'), jsonLines(makeReviews(100))];
  await local.upload('uploads/hotels/a.jsonl', reviews);
  await utimes(rated, 0, 0);
  await local.settled('hotels');

  for (const name of ['whole', 'growing']) await local.upload(`batches/hotels/${name}`, reviews);
  const batches = () => listBatches(local.services, 'hotels');
  await eventually(async () => (await batches()).filter((batch) => batch.reviews > 0).length === 2);
  const growing = join(local.data, 'bucket/batches/hotels/growing');
  await appendFile(growing, jsonLines(makeReviews(5, 2)));
  await utimes(growing, 0, 0);
  await eventually(async () => (await batches()).filter(({ endedAt }) => endedAt).length === 3);
  expect((await batches()).map(({ file, reviews, error }) => `${file} ${error?.code ?? reviews}`).sort()).toEqual([
    'growing 105',
    'growing files-changed',
    'whole 100',
  ]);
});
