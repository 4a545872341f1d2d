import { estimateTokens, SHARD_SECONDS, tooManyTokens } from '../../encoder/workload.ts';

/** The most shards of a batch with an encoder. They take well under the 24 hours that an execution may last. */
const MOST_SHARDS = 400;

/** Counts a batch's tokens for a model with an encoder. It is given each text in turn, and says if that fills a shard. */
export function tokenMeter(tokensPerSecond: number): (text: string) => boolean {
  const shardTokens = SHARD_SECONDS * tokensPerSecond;
  let total = 0;
  return (text) => {
    const before = total;
    total += estimateTokens(text);
    if (total > MOST_SHARDS * shardTokens) throw tooManyTokens('A batch', MOST_SHARDS * shardTokens);
    return Math.floor(total / shardTokens) > Math.floor(before / shardTokens);
  };
}
