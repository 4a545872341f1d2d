/** Shards for a recipe with an encoder, whose time goes by tokens. */
import type { EncoderId } from '../../encoder/encoders.ts';
import { estimateTokens, runsOf, SHARD_SECONDS, tokensPerSecond, tooManyTokens } from '../../encoder/workload.ts';
import { sum } from '../../learn/metrics.ts';
import type { ShardPart } from './work.ts';

/** The most parts in a shard. Each costs a read of up to 16 million characters, however few of them it needs. */
const MOST_PARTS = 50;

/** A part may be shared among several shards. Throws if the tokens would fill more than `mostShards`. */
export async function shardByTokens(
  parts: ShardPart[],
  readTexts: (name: ShardPart['texts']) => Promise<string[]>,
  encoder: EncoderId,
  mostShards: number,
): Promise<ShardPart[][]> {
  const most = SHARD_SECONDS * tokensPerSecond(encoder);
  const pieces: (ShardPart & { tokens: number })[] = [];
  for (const { texts, rows } of parts) {
    const tokens = (await readTexts(texts)).map((text, at) => (rows[at] < 0 ? 0 : estimateTokens(text)));
    for (const [start, end] of runsOf(tokens, (count) => count, most)) {
      const own = rows.map((row, at) => (at >= start && at < end ? row : -1));
      pieces.push({ texts, rows: own, tokens: sum(tokens.slice(start, end)) });
    }
    if (sum(pieces.map((piece) => piece.tokens)) > mostShards * most)
      throw tooManyTokens('A dataset', mostShards * most);
  }
  const runs = runsOf(pieces, ({ tokens }) => Math.max(tokens, most / MOST_PARTS), most);
  return runs.map(([start, end]) => pieces.slice(start, end));
}
