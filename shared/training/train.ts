import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { ConfigInput } from '../config/config.ts';
import type { DatasetReport } from '../dataset/report.ts';
import { loadModel, type Model } from '../model/model.ts';
import type { Report } from '../model/report.ts';
import type { ReviewFile } from '../reviews/review-file.ts';

export interface RatedReview {
  text: string;
  item?: string;
  /** By facet: a number, or a word on a scale of words. A facet that is absent or null was not rated. */
  ratings?: Record<string, number | string | null | undefined>;
}

export interface TrainOptions {
  /** What facetrate.json would hold. Files that it names are relative to the working folder. */
  config?: ConfigInput;
  /** More facets to rate, which need no ratings. */
  facets?: readonly string[];
  /** Told of each step as it begins. */
  onProgress?: (step: string) => void;
}

export interface TrainResult {
  model: Model;
  /** The model file: write it anywhere, and open it with `loadModel`. */
  bytes: Uint8Array;
  report: Report;
  /** How the reviews were read, and what was skipped. */
  dataset: DatasetReport;
}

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

/** Trains a model on a file, on several files, or on reviews in memory. */
export async function train(
  source: string | readonly string[] | readonly RatedReview[],
  options: TrainOptions = {},
): Promise<TrainResult> {
  // Loaded now, so that a program that only rates does not wait for them.
  const [{ attachmentNames, parseConfig, withFacets }, { readDataset }, { trainModel }] = await Promise.all([
    import('../config/config.ts'),
    import('../dataset/read-dataset.ts'),
    import('./steps.ts'),
  ]);
  const written = parseConfig(options.config ?? {}, 'config');
  const config = options.facets ? withFacets(written, options.facets) : written;
  const sources = typeof source === 'string' ? [source] : source;
  const files = typeof sources[0] === 'string' ? (sources as string[]).map(fileAt) : [fileOf(sources as RatedReview[])];
  const attachments = await Promise.all(
    attachmentNames(config).map(async (name) => ({ name, bytes: await readFile(name) })),
  );
  options.onProgress?.('Reading');
  const { set, shards, report: dataset } = await readDataset(files, config);
  const { bytes, report } = await trainModel(shards, { set, config, attachments }, options.onProgress);
  return { model: await loadModel(bytes), bytes, report, dataset };
}
