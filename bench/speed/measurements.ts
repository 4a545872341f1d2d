import { createReadStream, createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileURLToPath } from 'node:url';
import { createGunzip } from 'node:zlib';
import { onCore, pin } from '../cores.ts';
import { dataFile, hotels120k, readLines, requestsOf } from '../data.ts';
import { rateOverHttp, ratingsOf } from '../load.ts';
import { type Cost, costOf, node } from '../processes.ts';
import type { Setting } from '../section.ts';
import { trainByBucket, withServer } from '../server.ts';
import { medians, secondsOf } from '../timing.ts';
import { type ColdStart, measureColdStart } from './cold-start.ts';
import type { Rates } from './in-process.ts';
import { measurePeer, type PeerCost } from './peers.ts';

const IN_PROCESS = fileURLToPath(new URL('in-process.ts', import.meta.url));

type Commands = Record<'train' | 'trainLarge' | 'rateLarge', Cost>;

export interface Measurements extends Partial<Record<'ridge' | 'ridgeLarge' | 'fastText', PeerCost>> {
  /** The path of the hotels' model. */
  model: string;
  largeReviews: number;
  oneCore: Commands;
  everyCore: Commands;
  inProcess: Rates;
  coldStart: ColdStart;
  httpRate: number;
}

/** Reviews a second, once the server is warm, with the server on the first core and its client on the second. */
async function measureHttp({ data, scratch }: Setting): Promise<number> {
  const reviews = await readLines(dataFile(data, 'hotels/test'));
  const ratings = ratingsOf('hotels', requestsOf(reviews, 100));
  return withServer(join(scratch, 'server'), async (server) => {
    await trainByBucket(server, 'hotels', dataFile(data, 'hotels/train'));
    pin(server.pid, 0);
    const send = (): Promise<void> => rateOverHttp(server.url, ratings);
    // Node takes a few hundred requests to compile its HTTP stack.
    for (let pass = 0; pass < 3; pass++) await send();
    const { seconds } = await onCore(1, () => medians(async () => ({ seconds: await secondsOf(send) })));
    return reviews.length / seconds;
  });
}

export async function measureSpeed(setting: Setting): Promise<Measurements> {
  const { data, scratch } = setting;
  const [small, large] = [[dataFile(data, 'hotels/train')], hotels120k(data)];
  const [model, largeModel, largeFile, out] = ['model', 'large.model', 'large.jsonl', 'out.jsonl'].map((name) =>
    join(scratch, name),
  );
  let largeReviews = 0;
  for (const file of large) {
    await pipeline(createReadStream(file), createGunzip(), createWriteStream(largeFile, { flags: 'a' }));
    largeReviews += (await readLines(file)).length;
  }

  const commands = async (): Promise<Commands> => ({
    train: await medians(() => costOf('train', ...small, '--out', model)),
    trainLarge: await medians(() => costOf('train', ...large, '--out', largeModel), 8),
    rateLarge: await medians(() => costOf('rate', largeFile, '--model', model, '--out', out)),
  });
  const rateInProcess = async (): Promise<Rates> =>
    JSON.parse((await node(...process.execArgv, IN_PROCESS, model, dataFile(data, 'hotels/test'))).stdout);

  const pinned = await onCore(0, async () => ({
    ridgeLarge: await measurePeer(setting, 'ridge', large),
    oneCore: await commands(),
    ridge: await measurePeer(setting, 'ridge', small),
    inProcess: await medians(rateInProcess),
    fastText: await measurePeer(setting, 'fasttext', small),
    coldStart: await measureColdStart(model),
  }));
  return { ...pinned, model, largeReviews, httpRate: await measureHttp(setting), everyCore: await commands() };
}
