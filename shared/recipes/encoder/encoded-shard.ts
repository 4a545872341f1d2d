/** A shard's reviews with their vectors, and all the shards as one. */
import type { Shard } from '../../dataset/training-set.ts';
import type { EncoderId } from '../../encoder/encoders.ts';
import { Scanner } from '../../text/scanner.ts';
import { type ScannedShard, scanShard } from '../corpus.ts';
import type { Extraction, TrainingTask } from '../recipe.ts';
import { anchorsOf } from './anchors.ts';
import { CONTRASTS } from './contrasts.ts';
import type { EncodedReview } from './encoded-review.ts';
import { spansOf } from './spans.ts';

export interface EncodedShard {
  scanned: ScannedShard;
  /** By review. */
  spanCounts: Int32Array;
  /** For each review in turn, its `starts`. */
  starts: Int32Array;
  vectors: Int8Array;
  /** The anchors' vectors come with each shard, so that no later step needs the encoder. */
  anchors: Int8Array;
}

export async function encodeShard(
  shard: Shard,
  task: TrainingTask,
  { encoders, onProgress }: Extraction,
): Promise<EncodedShard> {
  const { set } = task;
  const id = task.encoder as EncoderId;
  const scanner = new Scanner();
  const spans = shard.texts.map((text, at) => {
    const language = set.languages[Math.max(0, set.rowLanguages[shard.rows[at]])] ?? 'en';
    return spansOf(text, language, scanner, CONTRASTS);
  });
  const anchors = anchorsOf(task).flat();
  const vectors = await encoders.encode(id, [...anchors, ...spans.flatMap(({ texts }) => texts)], onProgress);
  return {
    scanned: scanShard(shard),
    spanCounts: Int32Array.from(spans, ({ texts }) => texts.length),
    starts: Int32Array.from(spans.flatMap(({ starts }) => starts)),
    vectors: vectors.subarray(anchors.length * id.width),
    anchors: vectors.subarray(0, anchors.length * id.width),
  };
}

/** By row. */
export function encodedReviews(shards: EncodedShard[], size: number, width: number): EncodedReview[] {
  const reviews = new Array<EncodedReview>(size);
  for (const { scanned, spanCounts, starts, vectors } of shards) {
    let first = 0;
    for (const [at, count] of spanCounts.entries()) {
      reviews[scanned.rows[at]] = {
        starts: starts.subarray(first + at, first + at + count + 1),
        vectors: vectors.subarray(first * width, (first + count) * width),
      };
      first += count;
    }
  }
  return reviews;
}
