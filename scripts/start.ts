/** `npm start`: local mode, with the example trained as the dataset `example`, and its unrated reviews in the store. */
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Command } from 'commander';
import { type ServeOptions, serve, withServeOptions } from '../cli/commands/serve.ts';
import { exitWith } from '../cli/exit.ts';
import { type Dataset, getDataset } from '../shared/flow/datasets.ts';
import type { Storage } from '../shared/flow/services.ts';
import { batchesOf } from '../shared/storage/batch-record.ts';
import { fileKey } from '../shared/storage/layout.ts';

const DATASET = 'example';
const REVIEW = 'Spotless room, but the staff were rude and unhelpful.';
const QUESTIONS = [
  ['changes', ' --period quarter'],
  ['drivers', ''],
  ['themes', ''],
  ['scorecard', ' --by traveller'],
];

async function putExample({ store }: Storage, area: 'uploads' | 'batches', file: string): Promise<void> {
  await store.put(fileKey(area, DATASET, file), await readFile(new URL(`../examples/${file}`, import.meta.url)));
}

async function followBatch({ registry }: Storage): Promise<void> {
  console.error(`${DATASET}: rate the unrated reviews`);
  while (!(await registry.list(batchesOf(DATASET))).some(({ endedAt }) => endedAt)) await sleep(50);
}

async function followRun(storage: Storage): Promise<Dataset> {
  const shown = new Set<string>();
  for (;;) {
    const dataset = await getDataset(storage, DATASET);
    if (!dataset.pending) return dataset;
    const run = dataset.latestRun?.status === 'running' ? dataset.latestRun : undefined;
    for (const { name, total } of run?.steps ?? []) {
      if (total === 0 || shown.has(name)) continue;
      shown.add(name);
      console.error(`${DATASET}: ${name}${name === 'train' ? ` ${total} facets` : ''}`);
    }
    await sleep(50);
  }
}

async function start(options: ServeOptions): Promise<void> {
  const { url, services, needsKey } = await serve(options);
  // The example is set up once. What the user has since made of the dataset stays.
  const isNew = (await services.store.list(`uploads/${DATASET}/`)).length === 0;
  if (isNew) await putExample(services, 'uploads', 'hotels.csv');
  if ((await followRun(services)).liveVersion === undefined) return;
  if (isNew) await putExample(services, 'batches', 'unrated.csv').then(() => followBatch(services));
  const key = needsKey ? ' -H "Authorization: Bearer $FACETRATE_KEY"' : '';
  const body = JSON.stringify({ reviews: [{ text: REVIEW }] });
  console.error(`\nOpen ${url}, or try these in another terminal:\n`);
  for (const [command, options] of QUESTIONS)
    console.error(`npx facetrate ${command} ${DATASET}${options} --url ${url}`);
  console.log(`curl ${url}/v1/datasets/${DATASET}/rate${key} -H 'Content-Type: application/json' -d '${body}'`);
}

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
await withServeOptions(new Command('npm start --')).action(start).parseAsync().catch(exitWith);
