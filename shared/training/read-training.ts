import type { Config } from '../config/config.ts';
import { type Dataset, readDataset } from '../dataset/read-dataset.ts';
import type { ReviewFile } from '../reviews/review-file.ts';
import { importAndSample } from '../subjects/file-samples.ts';
import { TextSample } from '../subjects/sample.ts';
import { withAutoFacets } from '../subjects/suggestions.ts';

/** Reads files to train on, each of them once, with a sample of their texts to suggest facets from. */
export async function readTraining(
  files: ReviewFile[],
  config: Config,
  onProgress?: (rowsRead: number) => void,
): Promise<Dataset & { sample: TextSample }> {
  const sample = new TextSample();
  const dataset = await readDataset(files, config, {
    onProgress,
    read: (...file) => importAndSample(...file, sample),
    settle: (reports) => withAutoFacets(config, reports, sample),
  });
  return { ...dataset, sample };
}
