import { createReadStream } from 'node:fs';
import type { ReviewFile } from '../reviews/review-file.ts';

export interface RatedReview {
  text: string;
  item?: string;
  /** By facet: a number, or a word on a scale of words. A facet that is absent or null was not rated. */
  ratings?: Record<string, number | string | null | undefined>;
}

/** The library's input: the path of a file, several paths, or reviews in memory. */
export type Source = string | readonly string[] | readonly RatedReview[];

const fileAt = (path: string): ReviewFile => ({ name: path, open: () => createReadStream(path) });

/** Reviews in memory go through the reader of files, so that both give the same model. */
function fileOf(reviews: readonly RatedReview[]): ReviewFile {
  async function* open(): AsyncIterable<Uint8Array> {
    for (let start = 0; start < reviews.length; start += 200) {
      yield Buffer.from(
        reviews
          .slice(start, start + 200)
          .map((review) => `${JSON.stringify(review)}\n`)
          .join(''),
      );
    }
  }
  return { name: 'The reviews', open };
}

export function filesOf(source: Source): ReviewFile[] {
  const sources = typeof source === 'string' ? [source] : source;
  return typeof sources[0] === 'string' ? (sources as string[]).map(fileAt) : [fileOf(sources as RatedReview[])];
}
