import { createReadStream, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { DatasetReport } from '../shared/dataset/report.ts';
import type { Shard } from '../shared/dataset/training-set.ts';
import { FacetrateError } from '../shared/errors.ts';
import type { TrainingTask } from '../shared/recipes/recipe.ts';
import type { ReviewFile } from '../shared/reviews/review-file.ts';
import type { TextSample } from '../shared/subjects/sample.ts';
import { countOf, quoteAll } from '../shared/wording.ts';
import { printable, showProgress } from './terminal.ts';

export interface InputOptions {
  config?: string;
  recipe?: string;
  facets?: string;
}

function requireFile(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new FacetrateError('missing-file', `${path}: there is no such file.`);
  if (stats.isDirectory()) throw new FacetrateError('missing-file', `${path} is a folder. Name the files in it.`);
  return path;
}

/** The file at a path, or standard input for `-`. */
export function inputFile(path: string): ReviewFile {
  if (path === '-') return { name: 'standard input', open: () => process.stdin };
  requireFile(path);
  return { name: path, open: () => createReadStream(path, { highWaterMark: 256 * 1024 }) };
}

/** The settings of --config, --recipe and --facets, and the files that they name. */
export async function loadConfig(options: InputOptions): Promise<Omit<TrainingTask, 'set'>> {
  const { attachmentNames, parseConfig, withFacets } = await import('../shared/config/config.ts');
  const { readConfig } = await import('../shared/reviews/config-file.ts');
  const written = options.config ? await readConfig(inputFile(options.config)) : parseConfig({});
  const chosen = options.recipe ? parseConfig({ ...written, recipe: options.recipe }, '--recipe') : written;
  const config = options.facets === undefined ? chosen : withFacets(chosen, options.facets.split(','));
  if (config.encoder.folder) config.encoder.folder = resolve(dirname(options.config ?? '.'), config.encoder.folder);
  const attachments = attachmentNames(config).map(async (name) => {
    const bytes = await readFile(requireFile(resolve(dirname(options.config ?? '.'), name)));
    return { name, bytes };
  });
  return { config, attachments: await Promise.all(attachments) };
}

export const showRowsRead = (rows: number): void => showProgress(`Reading: ${countOf(rows, 'review')}`);

function warnOfSkips({ facets, skipped, skippedCells, files }: DatasetReport): void {
  const unread = files.flatMap(({ columns }) =>
    columns.flatMap(({ name, reason }) => (reason ? `Left the column ${quoteAll([name])} unread: ${reason}.` : [])),
  );
  const lines = [
    ...new Set(unread),
    ...Object.entries(facets).flatMap(([name, { notes }]) => notes.map((note) => `${name}: ${note}.`)),
    ...skipped.map(({ count, message }) => `Skipped ${countOf(count, 'row')}: ${message}.`),
    ...skippedCells.map(({ count, facet, message }) => `Skipped ${countOf(count, 'cell')} of ${facet}: ${message}.`),
  ];
  if (lines.length > 0)
    console.error([...lines.map(printable), '`facetrate inspect` shows how the files were read.'].join('\n'));
}

/** Reads files to train on, with progress and a word on what was skipped. */
export async function loadTraining(
  paths: string[],
  options: InputOptions,
): Promise<{ task: TrainingTask; shards: Shard[]; report: DatasetReport; sample: TextSample }> {
  const files = paths.map(inputFile);
  const { config: asked, attachments } = await loadConfig(options);
  const { readTraining } = await import('../shared/training/read-training.ts');
  const { set, shards, report, config, sample } = await readTraining(files, asked, showRowsRead).finally(() =>
    showProgress(''),
  );
  warnOfSkips(report);
  return { task: { set, config, attachments }, shards, report, sample };
}
