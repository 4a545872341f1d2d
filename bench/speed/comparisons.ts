/** One way of using facetrate against another. */
import { join } from 'node:path';
import { detectLanguages } from '../../shared/text/language.ts';
import { withoutOverall } from '../accuracy/measures.ts';
import { onCore } from '../cores.ts';
import { dataFile, type Review, readLines, requestsOf, writeLines } from '../data.ts';
import { train } from '../library.ts';
import { facetrate } from '../processes.ts';
import type { Setting } from '../section.ts';
import { rateByBucket, trainByBucket, withServer } from '../server.ts';
import { median, secondsOf } from '../timing.ts';

export interface Comparison {
  name: string;
  seconds: number;
  other: string;
  otherSeconds: number;
}

const ROUNDS = 5;
const RATED_REVIEWS = 20_000;

/** The median seconds of each kind of work, over rounds in which they take turns. */
async function inTurns(...works: ((round: number) => Promise<unknown>)[]): Promise<number[]> {
  const times = works.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [at, work] of works.entries()) times[at].push(await secondsOf(() => work(round)));
  return times.map(median);
}

/** The employers' test reviews in French, and for each the English one that is nearest in length. */
async function compareFrench({ data }: Setting): Promise<Comparison> {
  const { model } = await train(dataFile(data, 'employers/train'));
  const all = await readLines(dataFile(data, 'employers/test'));
  const languages = await detectLanguages(all.map(({ text }) => text));
  const [french, english] = ['fr', 'en'].map((code) => all.filter((_, row) => languages[row] === code));
  const gap = (a: Review, b: Review): number => Math.abs(a.text.length - b.text.length);
  const alike = french.map((own) => english.reduce((best, other) => (gap(own, other) < gap(own, best) ? other : best)));
  const ratingOf = (reviews: Review[]): (() => Promise<void>) => {
    const many = Array.from({ length: RATED_REVIEWS }, (_, at) => reviews[at % reviews.length]);
    const requests = requestsOf(many, 100);
    return async () => {
      for (const request of requests) await model.rate(request);
    };
  };
  const [seconds, otherSeconds] = await inTurns(ratingOf(french), ratingOf(alike));
  return { name: 'Rating French reviews, one core', seconds, other: 'English ones as long', otherSeconds };
}

async function compareUnrated({ scratch }: Setting, hotels: Review[], file: string): Promise<Comparison> {
  const stars = hotels.map((review) => ({ ...review, ratings: { overall: review.ratings.overall } }));
  const starsFile = await writeLines(join(scratch, 'stars.jsonl'), stars);
  const facets = withoutOverall(hotels);
  const out = ['--out', join(scratch, 'compared.model')];
  const [seconds, otherSeconds] = await inTurns(
    () => facetrate('train', starsFile, '--facets', facets.join(), ...out),
    () => facetrate('train', file, ...out),
  );
  return { name: 'Training on overall stars alone, one core', seconds, other: 'all ratings', otherSeconds };
}

/** Each round has a dataset of its own, so that no batch finds its reviews in the store already. */
function compareBucket({ scratch }: Setting, file: string, model: string): Promise<Comparison> {
  return withServer(join(scratch, 'compared-server'), async (server) => {
    for (let round = 0; round < ROUNDS; round++) await trainByBucket(server, `hotels-${round}`, file);
    async function byBucket(round: number): Promise<void> {
      await rateByBucket(server, `hotels-${round}`, file);
      await server.client.insights(`hotels-${round}`).ask('ranking');
    }
    const out = join(scratch, 'compared.jsonl');
    const [seconds, otherSeconds] = await inTurns(byBucket, () =>
      facetrate('rate', file, '--model', model, '--out', out),
    );
    return {
      name: 'A batch by the bucket, until its ranking is read',
      seconds,
      other: '`facetrate rate`',
      otherSeconds,
    };
  });
}

/** `model` is the hotels'. */
export async function measureComparisons(setting: Setting, model: string): Promise<Comparison[]> {
  const hotels = await readLines(dataFile(setting.data, 'hotels/train'));
  const file = await writeLines(join(setting.scratch, 'hotels.jsonl'), hotels);
  return [
    await onCore(0, () => compareFrench(setting)),
    await onCore(0, () => compareUnrated(setting, hotels, file)),
    await compareBucket(setting, file, model),
  ];
}
