/** Samples of files' texts: taken as they are imported to train on, or by themselves. */
import type { Config } from '../config/config.ts';
import { importFile } from '../dataset/import-file.ts';
import type { Part } from '../dataset/part.ts';
import type { FileReport } from '../dataset/report.ts';
import { FacetrateError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { ReviewFile } from '../reviews/review-file.ts';
import { openReviews } from '../reviews/review-reader.ts';
import { tidyText } from '../reviews/text-key.ts';
import { inConfig, quoteAll } from '../wording.ts';
import { TextSample } from './sample.ts';
import { suggestionsFrom } from './suggestions.ts';

async function withSuggestions(
  { code, message }: FacetrateError,
  sample: TextSample,
  config: Config,
): Promise<FacetrateError> {
  const { facets } = await suggestionsFrom(sample, config);
  const unrated = inConfig({ facets: { service: { unrated: true } } });
  const advice =
    facets.length > 0
      ? `Its reviews speak of ${quoteAll(facets.map(({ name }) => name))}. To rate these from the text alone, use --facets auto, or say ${inConfig({ autoFacets: true })}`
      : `To rate facets from the text alone, name them with --facets, or ${unrated}`;
  return new FacetrateError(code, `${message}\n${advice}`);
}

/**
 * As `importFile`, and adds the file's texts, rated or not, to a sample. A file with no ratings is refused with the
 * facets that it could have, and is sampled all the same. Any other refused file is not.
 */
export async function importAndSample(
  file: ReviewFile,
  config: Config,
  onPart: (part: Part, index: number) => void | Promise<void>,
  sample: TextSample,
): Promise<FileReport> {
  const own = new TextSample();
  const samplePart: typeof onPart = (part, index) => {
    for (const [row, text] of part.texts.entries()) own.add(text, part.summary.textKeys[row]);
    return onPart(part, index);
  };
  try {
    const report = await importFile(file, config, samplePart, (text) => own.add(text));
    sample.addAll(own);
    return report;
  } catch (error) {
    if (!(error instanceof FacetrateError && error.code === 'no-ratings')) throw error;
    sample.addAll(own);
    throw await withSuggestions(error, own, config);
  }
}

/** The same sample, without the work of reading ratings. */
export async function sampleFiles(
  files: ReviewFile[],
  config: Config,
  onProgress?: (rows: number) => void,
): Promise<TextSample> {
  const sample = new TextSample();
  let rowsRead = 0;
  for (const file of files) {
    for await (const rows of (await openReviews(file, { config })).chunks) {
      for (const text of rows.map((row) => tidyText(row.text)))
        if (text.length <= LIMITS.reviewCharacters) sample.add(text);
      rowsRead += rows.length;
      onProgress?.(rowsRead);
    }
  }
  if (sample.texts().length > 0) return sample;
  const names = files.map(({ name }) => name).join(', ');
  throw new FacetrateError('no-text', `${names}: no row has any text. Export it with the reviews' text.`);
}
