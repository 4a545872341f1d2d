/** Holds the API at full load, with words that it has never seen, and promotes another version half way. */
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { markdownTable } from '../../cli/views/markdown-table.ts';
import type { RatingReply } from '../../shared/api/routes/openapi.ts';
import { dataFile, type Review, readLines, requestsOf, writeLines } from '../data.ts';
import { duration, mebibytes, whole } from '../figures.ts';
import { type Rating, type Reply, sendAll } from '../load.ts';
import type { Setting } from '../section.ts';
import { residentBytes, type Server, startServer, trainByBucket, withServer } from '../server.ts';
import { quantile, secondsOf } from '../timing.ts';

const DATASET = 'hotels';
const CONNECTIONS = 64;
const REVIEWS_A_REQUEST = 10;
const NEW_WORDS_A_REVIEW = 3;
const PERIODS = 10;

interface Period {
  latencies: number[];
  failures: string[];
  versions: Set<number>;
}

const newPeriod = (): Period => ({ latencies: [], failures: [], versions: new Set() });

const newWord = (): string => String.fromCharCode(...randomBytes(10).map((byte) => 97 + (byte % 26)));

/** Every other request asks for evidence. */
function* ratings(reviews: Review[], isOver: () => boolean): Generator<Rating> {
  const requests = requestsOf(reviews, REVIEWS_A_REQUEST).filter(({ length }) => length === REVIEWS_A_REQUEST);
  for (let sent = 0; !isOver(); sent++) {
    const fresh = requests[sent % requests.length].map(({ id, text }) => ({
      id,
      text: [text, ...Array.from({ length: NEW_WORDS_A_REVIEW }, newWord)].join(' '),
    }));
    yield { dataset: DATASET, body: JSON.stringify({ reviews: fresh, evidence: sent % 2 }) };
  }
}

function record({ latencies, failures, versions }: Period, reply: Reply): void {
  latencies.push(reply.seconds);
  if ('failure' in reply) {
    failures.push(reply.failure);
    return;
  }
  const { version, results }: RatingReply = JSON.parse(reply.body.toString());
  versions.add(version);
  if (results.length !== REVIEWS_A_REQUEST) failures.push(`${results.length} results`);
}

function cellsOf(periods: Period[]): string[] {
  const latencies = periods.flatMap((period) => period.latencies);
  return [
    whole(latencies.length),
    whole(periods.flatMap((period) => period.failures).length),
    ...[0.5, 0.99, 1].map((share) => (latencies.length > 0 ? duration(quantile(latencies, share)) : '')),
    [...new Set(periods.flatMap((period) => [...period.versions]))].join(', '),
  ];
}

/** Trains two versions, and leaves the first one live. Returns the second. */
async function prepare(server: Server, { data, scratch }: Setting, reviews: Review[]): Promise<number> {
  const first = await trainByBucket(server, DATASET, dataFile(data, 'hotels/train'));
  const more = await writeLines(join(scratch, 'more.jsonl'), reviews.slice(0, 100));
  const second = await trainByBucket(server, DATASET, more);
  await server.client.promote(DATASET, first);
  return second;
}

async function* hold(server: Server, reviews: Review[], version: number, seconds: number): AsyncGenerator<string> {
  const periods: Period[] = [];
  const rows: string[][] = [];
  let current = newPeriod();
  let over = false;
  const start = performance.now();
  const load = sendAll(
    server.url,
    ratings(reviews, () => over),
    CONNECTIONS,
    (reply) => record(current, reply),
  );
  const promotion = sleep(seconds * 500)
    .then(() => secondsOf(() => server.client.promote(DATASET, version)))
    .then(
      (taken) => `Version ${version} was promoted half way, which took ${duration(taken)}.`,
      (error: Error) => void current.failures.push(`the promotion: ${error.message}`),
    );
  try {
    for (let period = 1; period <= PERIODS; period++) {
      const end = (period * seconds) / PERIODS;
      await sleep(Math.max(0, start + end * 1000 - performance.now()));
      over = period === PERIODS;
      if (over) await Promise.all([load, promotion]);
      periods.push(current);
      rows.push([`To ${duration(end)}`, ...cellsOf([current]), mebibytes(residentBytes(server))]);
      current = newPeriod();
    }
  } finally {
    over = true;
  }
  const header = [
    'Period',
    'Requests',
    'Failed',
    'Median',
    '99th percentile',
    'Slowest',
    'Versions',
    "Server's memory",
  ];
  yield markdownTable(header, [...rows, ['All', ...cellsOf(periods), '']]);
  yield (await promotion) ?? 'The promotion failed.';
  for (const failure of new Set(periods.flatMap(({ failures }) => failures))) {
    process.exitCode = 1;
    yield `Failed: ${failure}`;
  }
}

export async function* soak(setting: Setting): AsyncGenerator<string> {
  yield '## Soak';
  yield `${CONNECTIONS} connections, ${REVIEWS_A_REQUEST} reviews a request, and ${NEW_WORDS_A_REVIEW} new words in each review.`;
  const reviews = await readLines(dataFile(setting.data, 'hotels/test'));
  const folder = join(setting.scratch, 'server');
  // Another process trains, so that the memory that training gives back cannot hide a leak.
  const version = await withServer(folder, (trainer) => prepare(trainer, setting, reviews));
  const server = await startServer(folder);
  try {
    yield* hold(server, reviews, version, setting.seconds);
  } finally {
    await server.stop();
  }
}
