/** A dataset's facetrate.json as something to edit. */
import { z } from 'zod';
import { CONFIG_NAME, type ConfigInput, parseConfig } from '../config/config.ts';
import { previewSchema } from '../dataset/report.ts';
import { FacetrateError } from '../errors.ts';
import { readConfigJson } from '../reviews/config-file.ts';
import { checkNotDeleting, getDatasetRecord } from '../storage/dataset-record.ts';
import { fileKey } from '../storage/layout.ts';
import { listFiles, readUpload, reviewFilesAmong } from './dataset-files.ts';
import type { Storage } from './services.ts';
import { checkFileCount } from './uploads.ts';

export const storedSettingsSchema = z.object({
  settings: (z.record(z.string(), z.unknown()) as z.ZodType<ConfigInput>).describe('As in facetrate.json.'),
  revision: z.string().optional().describe('Changes whenever the file does. Absent while there is no file.'),
  problem: z.string().optional().describe('Why the file cannot be read, in which case `settings` is empty.'),
});

export const filePreviewSchema = previewSchema.extend({
  files: z.array(z.string()).describe('Every file of reviews, the latest first.'),
  file: z.string().optional().describe('The one that was read.'),
});

export type StoredSettings = z.infer<typeof storedSettingsSchema>;
export type FilePreview = z.infer<typeof filePreviewSchema>;

export async function getSettings(storage: Storage, dataset: string): Promise<StoredSettings> {
  await getDatasetRecord(storage, dataset);
  const { etag } = (await storage.store.head(fileKey('uploads', dataset, CONFIG_NAME))) ?? {};
  if (etag === undefined) return { settings: {} };
  try {
    const settings = await readUpload(storage.store, dataset, { name: CONFIG_NAME, etag }, readConfigJson);
    parseConfig(settings);
    return { settings: settings as ConfigInput, revision: etag };
  } catch (error) {
    if (!(error instanceof FacetrateError)) throw error;
    return error.code === 'files-changed'
      ? getSettings(storage, dataset)
      : { settings: {}, revision: etag, problem: error.message };
  }
}

/** `revision` is the one that the settings were made from, so that nobody undoes a change that they have not seen. */
export async function saveSettings(
  storage: Storage,
  dataset: string,
  { settings, revision }: StoredSettings,
): Promise<StoredSettings> {
  const { store } = storage;
  checkNotDeleting(await getDatasetRecord(storage, dataset));
  const bytes = Buffer.from(`${JSON.stringify(settings, undefined, 2)}\n`);
  parseConfig(settings);
  const key = fileKey('uploads', dataset, CONFIG_NAME);
  if (revision === undefined) {
    const others = (await listFiles(store, dataset)).filter(({ name }) => name !== CONFIG_NAME);
    checkFileCount(dataset, others.length + 1);
  }
  if (!(await store.putIfUnchanged(key, bytes, revision))) {
    throw new FacetrateError(
      'conflict',
      'Someone has changed the settings since you read them. Discard your changes, and make them again.',
    );
  }
  return getSettings(storage, dataset);
}

export async function previewSettings(
  storage: Storage,
  dataset: string,
  request: { settings: ConfigInput; file?: string },
): Promise<FilePreview> {
  await getDatasetRecord(storage, dataset);
  const config = parseConfig(request.settings);
  const uploads = reviewFilesAmong(await listFiles(storage.store, dataset), config).sort((a, b) =>
    b.modifiedAt.localeCompare(a.modifiedAt),
  );
  const files = uploads.map(({ name }) => name);
  const upload = uploads.find(({ name }) => name === (request.file ?? name));
  if (!upload && request.file !== undefined)
    throw new FacetrateError('unknown-file', `"${dataset}" has no file ${request.file}.`);
  if (!upload) return { files, columns: [], problem: 'There is no file of reviews yet.' };
  // The readers of files are loaded only now, so that no other request waits for them.
  const { previewFile } = await import('../dataset/preview.ts');
  const preview = await readUpload(storage.store, dataset, upload, (file) => previewFile(file, config));
  return { files, file: upload.name, ...preview };
}
