/** Local mode with a million reviews in its store, from a year of daily batches. Run it under `taskset -c 0`. */
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { markdownTable } from '../../cli/views/markdown-table.ts';
import type { LocalServices } from '../../local/local-flows.ts';
import { startLocal } from '../../local/local-mode.ts';
import { Client } from '../../shared/api/client/client.ts';
import { storeKey } from '../../shared/flow/batch/places.ts';
import type { Query, Question } from '../../shared/insights/schemas/questions.ts';
import { encodeStoreFile, STORED_EVIDENCE } from '../../shared/insights/store/store-file.ts';
import { sum } from '../../shared/learn/metrics.ts';
import { keyOf } from '../../shared/reviews/text-key.ts';
import { type Member, updateStore } from '../../shared/storage/store-record.ts';
import { loadVersion } from '../../shared/storage/stored-models.ts';
import { dataFile, jsonLines, type Review, readLines } from '../data.ts';
import { duration, mebibytes, whole } from '../figures.ts';
import type { Setting } from '../section.ts';
import { secondsOf, typicalSeconds } from '../timing.ts';

const DATASET = 'hotels';
const DAYS = 365;
const DAILY = 2740;
const TRAVELLERS = ['Business', 'Couple', 'Family', 'Solo'];

/** Rates the reviews once, and writes them again and again as new ones, of ten times as many hotels. */
async function fillStore({ store, registry }: LocalServices, reviews: Review[]): Promise<void> {
  const model = await loadVersion(store, DATASET, 1);
  const results = await model.rate(
    reviews.map(({ text }) => ({ text })),
    { evidence: STORED_EVIDENCE },
  );
  const members: Member[] = [];
  for (let day = 0; day < DAYS; day++) {
    const date = new Date(Date.UTC(2026, 0, 1 + day)).toISOString().slice(0, 10);
    const id = `${date.replaceAll('-', '')}T000000Z-bench`;
    const keys = Array.from({ length: DAILY }, (_, row) => keyOf(`${day} ${row}`));
    const rows = keys.map((key, row) => {
      const { item, text } = reviews[key % reviews.length];
      // In December some hotels take the reviews of others, so that there are changes to explain.
      const name = day >= 334 && row % 10 === 0 ? reviews[(key + 500) % reviews.length].item : item;
      const segments: [string, string][] = [['traveller', TRAVELLERS[row % TRAVELLERS.length]]];
      return { key, row, item: `${name}-${row % 10}`, date, segments, text, given: [], cells: [] };
    });
    const own = keys.map((key) => results[key % reviews.length]);
    await store.put(storeKey({ dataset: DATASET, id }, 1, 0), encodeStoreFile(rows, own, { model, batch: id }));
    members.push([id, 1, DAILY, sum(rows.map(({ text }) => text.length))]);
  }
  await updateStore(registry, DATASET, ({ batches }) => ({ batches: [...batches, ...members] }));
}

async function until(isDone: () => Promise<unknown>): Promise<void> {
  while (!(await isDone())) await sleep(50);
}

export async function* store({ data, scratch }: Setting): AsyncGenerator<string> {
  const local = await startLocal({ data: scratch, port: 0, stillMilliseconds: 0 });
  const [client, bucket] = [new Client(local.url), local.services.store];
  const reviews = await readLines(dataFile(data, 'hotels/test'));
  async function timeBatch(file: string, start: number): Promise<string> {
    const body = Buffer.from(jsonLines(reviews.slice(start, start + DAILY)).join(''));
    const hasSucceeded = async (): Promise<boolean> =>
      (await client.listBatches(DATASET)).batches.some((batch) => batch.file === file && batch.status === 'succeeded');
    return duration(
      await secondsOf(() => bucket.put(`batches/${DATASET}/${file}`, body).then(() => until(hasSucceeded))),
    );
  }
  try {
    await bucket.put(`uploads/${DATASET}/train.jsonl.gz`, await readFile(dataFile(data, 'hotels/train')));
    await until(async () => !(await client.getDataset(DATASET)).pending);
    await timeBatch('warm-up.jsonl', 0);
    const small = await timeBatch('first.jsonl', DAILY);
    await fillStore(local.services, reviews);

    const { ask } = client.insights(DATASET);
    const item = `${reviews[0].item}-1`;
    const questions: [string, Question, Query<Question>?][] = [
      ['Summary, which opens the store', 'summary'],
      ['A ranking', 'ranking'],
      ['One segment by month', 'breakdown', { by: 'month', segment: 'traveller=Solo' }],
      ['All by segment', 'breakdown', { by: 'traveller' }],
      ['Drivers', 'drivers'],
      ["One item's scorecard, which reads the texts", 'scorecard', { item }],
      ['One scorecard of all', 'scorecard'],
      ['Changes by month', 'changes', { period: 'month' }],
      ['Complaints of one facet', 'reviews', { facet: 'rooms', says: 'complaint' }],
      ['Text search', 'reviews', { search: 'mould' }],
      ['Themes', 'themes'],
    ];
    const rows: string[][] = [];
    for (const [name, question, query] of questions) {
      const once = (): Promise<unknown> => ask(question, query);
      rows.push([name, duration(await secondsOf(once)), duration(await typicalSeconds(once))]);
    }
    const bytes = sum((await bucket.list('store/')).map(({ size }) => size));
    yield '## The store';
    yield `${whole((await ask('summary')).reviews)} reviews, in ${mebibytes(bytes)} of Parquet.`;
    yield markdownTable(['Over HTTP', 'First', 'Warm'], rows);
    const large = await timeBatch('last.jsonl', 2 * DAILY);
    yield `A batch of ${whole(DAILY)} took ${small} with the store nearly empty, and ${large} with it full.`;
    yield `The process peaked at ${mebibytes(1024 * process.resourceUsage().maxRSS)}.`;
  } finally {
    await local.close();
  }
}
