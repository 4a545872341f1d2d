import type { Config } from '../config/config.ts';
import { FacetrateError } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import type { ReviewFile } from '../reviews/review-file.ts';
import { formatCount } from '../wording.ts';
import { assembleDataset, checkTrainable, type ImportedFile } from './assembly.ts';
import { checkRatedRows, importFile, surveyFile } from './import-file.ts';
import { type Part, shardOf } from './part.ts';
import type { DatasetReport, FileReport } from './report.ts';
import type { Shard, TrainingSet } from './training-set.ts';

export interface Dataset {
  set: TrainingSet;
  shards: Shard[];
  report: DatasetReport;
  /** The config that it was assembled by. */
  config: Config;
}

type OnProgress = (rowsRead: number) => void;
type ReadFile = (file: ReviewFile, config: Config, onPart: (part: Part) => void) => Promise<FileReport>;

interface ReadOptions {
  onProgress?: OnProgress;
  read?: ReadFile;
  /** Gives the config to assemble by, once every file is read. */
  settle?: (files: FileReport[]) => Promise<Config>;
}

/** Imports files one after another, handing each part to `onPart`. */
async function importFiles(
  files: ReviewFile[],
  config: Config,
  read: ReadFile,
  onPart: (part: Part, rowsRead: number) => void,
): Promise<ImportedFile[]> {
  if (files.length > LIMITS.datasetFiles) {
    const limit = formatCount(LIMITS.datasetFiles);
    throw new FacetrateError('too-many-files', `A dataset may have ${limit} files. Join some of them.`);
  }
  const imported: ImportedFile[] = [];
  let rowsRead = 0;
  for (const file of files) {
    const summaries: ImportedFile['summaries'] = [];
    const report = await read(file, config, (part) => {
      rowsRead += part.texts.length;
      checkRatedRows(rowsRead);
      summaries.push(part.summary);
      onPart(part, rowsRead);
    });
    imported.push({ report, summaries });
  }
  return imported;
}

/** Imports and assembles files in this process, ready for training. */
export async function readDataset(
  files: ReviewFile[],
  written: Config,
  { onProgress, read = importFile, settle }: ReadOptions = {},
): Promise<Dataset> {
  const parts: string[][] = [];
  const textByKey = new Map<number, string>();
  function heldOnce(text: string, key: number): string {
    const earlier = textByKey.get(key);
    if (earlier === text) return earlier;
    textByKey.set(key, text);
    return text;
  }
  const imported = await importFiles(files, written, read, ({ texts, summary: { textKeys } }, rowsRead) => {
    parts.push(texts.map((text, index) => heldOnce(text, textKeys[index])));
    onProgress?.(rowsRead);
  });
  const config = (await settle?.(imported.map(({ report }) => report))) ?? written;
  const { set, rows, report } = assembleDataset(imported, config);
  checkTrainable(report);
  const shards = rows.flat().map((partRows, index) => shardOf(parts[index], partRows));
  return { set, shards: shards.filter(({ texts }) => texts.length > 0), report, config };
}

/** How files would be read, whether or not there is enough in them to train on. It holds on to no text. */
export async function inspectDataset(
  files: ReviewFile[],
  config: Config,
  onProgress?: OnProgress,
): Promise<DatasetReport> {
  const surveyed = await importFiles(files, config, surveyFile, (_, rowsRead) => onProgress?.(rowsRead));
  return assembleDataset(surveyed, config).report;
}
