import { openAsBlob } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import type { Client } from '../../shared/api/client/client.ts';
import { type UploadFile, uploadFiles } from '../../shared/api/client/upload.ts';
import { FacetrateError } from '../../shared/errors.ts';
import { countOf } from '../../shared/wording.ts';
import { connect, misuse, printResult, type StackOptions, stackCommand } from '../stack/connection.ts';
import { followRun, waitForBatch } from '../stack/waiting.ts';
import { examples, printable, printableLines, printJson, showProgress } from '../terminal.ts';

interface UploadOptions extends StackOptions {
  wait?: boolean;
  overwrite?: boolean;
  name?: string;
  batch?: boolean;
}

/** The bucket must be told a file's length first, so a pipe is read whole. A file on disk is streamed. */
async function contentOf(path: string): Promise<Blob> {
  if (path === '-') return new Blob([new Uint8Array(await buffer(process.stdin))]);
  const found = await stat(path);
  if (found.isDirectory()) throw misuse(`${path} is a folder. Name the files in it.`);
  return found.isFile() ? openAsBlob(path) : new Blob([new Uint8Array(await readFile(path))]);
}

async function openFiles(paths: string[], name: string | undefined): Promise<UploadFile[]> {
  if (name !== undefined && paths.length > 1) throw misuse('--name names one file. Upload the others apart from it.');
  if (name === undefined && paths.includes('-')) throw misuse('Standard input has no name. Add --name reviews.csv.');
  return Promise.all(paths.map(async (path) => ({ name: name ?? basename(path), content: await contentOf(path) })));
}

async function send(client: Client, dataset: string, files: UploadFile[], options: UploadOptions): Promise<string[]> {
  const to = { dataset, area: options.batch ? 'batches' : 'uploads', overwrite: options.overwrite } as const;
  try {
    return await uploadFiles(client, to, files, (name) => showProgress(`Uploading ${name}`));
  } catch (error) {
    const { code, message } = error as FacetrateError;
    throw code === 'file-exists'
      ? new FacetrateError(code, `${message} (--name renames, --overwrite replaces.)`)
      : error;
  } finally {
    showProgress('');
  }
}

/** Prints a link to each rated file. `earlier` holds the ids of the batches from before the upload. */
async function followBatches(
  client: Client,
  dataset: string,
  options: StackOptions,
  files: string[],
  earlier: string[],
): Promise<void> {
  const batches = [];
  for (const file of files) {
    const batch = await waitForBatch(client, dataset, file, earlier);
    const outcome = batch.error?.message ?? `${countOf(batch.reviews, 'review')}, ${countOf(batch.errors, 'error')}.`;
    console.error(printableLines(`${file}: ${outcome}`));
    if (!batch.url) process.exitCode = 1;
    else if (!options.json) console.log(batch.url);
    batches.push(batch);
  }
  if (options.json) printJson({ batches });
}

async function upload(dataset: string, paths: string[], options: UploadOptions): Promise<void> {
  const client = connect(options);
  const files = await openFiles(paths, options.name);
  const before = options.batch ? (await client.listBatches(dataset)).batches.map(({ id }) => id) : [];
  const uploaded = await send(client, dataset, files, options);

  const names = files.map(({ name }) => name);
  const unchanged = names.filter((name) => !uploaded.includes(name));
  const words = [
    ...uploaded.map((name) => printable(`Uploaded ${name} to ${dataset}.`)),
    ...unchanged.map((name) => printable(`${dataset} has this ${name} already.`)),
  ].join('\n');
  if (!options.wait) return printResult(options, { dataset, uploaded, unchanged }, words);

  console.error(words);
  if (!options.batch) return followRun(client, dataset, options, names);
  return followBatches(client, dataset, options, names, before);
}

export function add(program: Command): void {
  stackCommand(program, 'upload', 'Upload files to a dataset, which starts training')
    .argument('<dataset>', 'the dataset, new or not')
    .argument('<file...>', 'files of reviews, or a facetrate.json; - is standard input')
    .option('--wait', 'show the progress, and exit with 1 if it ends in failure')
    .option('--overwrite', 'replace a file of the same name')
    .option('--name <name>', 'the name to store one file under; standard input needs one')
    .option('--batch', 'rate the files with the live model, and do not train on them')
    .addHelpText(
      'after',
      examples(
        'facetrate upload hotels reviews.csv facetrate.json --wait',
        'gzip < march.csv | facetrate upload hotels - --name march.csv.gz',
        'facetrate upload hotels unrated.csv --batch --wait',
      ),
    )
    .action(upload);
}
