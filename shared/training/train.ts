import { readFile } from 'node:fs/promises';
import type { ConfigInput } from '../config/config.ts';
import type { DatasetReport } from '../dataset/report.ts';
import { loadModel, type Model } from '../model/model.ts';
import type { Report } from '../model/report.ts';
import { filesOf, type Source } from './source.ts';

export interface TrainOptions {
  /** What facetrate.json would hold. Files that it names are relative to the working folder. */
  config?: ConfigInput;
  /** More facets to rate, which need no ratings. `auto` takes those that the reviews suggest. */
  facets?: readonly string[] | 'auto';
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

/** Trains a model on a file, on several files, or on reviews in memory. */
export async function train(source: Source, options: TrainOptions = {}): Promise<TrainResult> {
  // Loaded now, so that a program that only rates does not wait for them.
  const [{ attachmentNames, parseConfig, withFacets }, { readTraining }, { trainModel }] = await Promise.all([
    import('../config/config.ts'),
    import('./read-training.ts'),
    import('./steps.ts'),
  ]);
  const written = parseConfig(options.config ?? {}, 'config');
  const asked = options.facets ? withFacets(written, [options.facets].flat()) : written;
  const attachments = await Promise.all(
    attachmentNames(asked).map(async (name) => ({ name, bytes: await readFile(name) })),
  );
  options.onProgress?.('Reading');
  const { set, shards, config, report: dataset } = await readTraining(filesOf(source), asked);
  const { bytes, report } = await trainModel(shards, { set, config, attachments }, options.onProgress);
  return { model: await loadModel(bytes), bytes, report, dataset };
}
