/** One user's story on one deployment, in order. The last tests judge all that the functions did in it. */
import { execFile } from 'node:child_process';
import { mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ListObjectVersionsCommand, S3Client } from '@aws-sdk/client-s3';
import { ListExecutionsCommand, SFNClient, StartExecutionCommand, StopExecutionCommand } from '@aws-sdk/client-sfn';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Client } from '../../shared/api/client/client.ts';
import { S3Store } from '../../shared/storage/s3-store.ts';
import { tinyFiles } from '../encoder/tiny-encoder.ts';
import { jsonLines, makeReviews } from '../flow/reviews.ts';
import { driveConsole } from './console.ts';
import { deploy } from './emulator/deployment.ts';
import { allows } from './emulator/iam.ts';
import { installTools } from './emulator/tools.ts';

const REVIEW = 'Spotless room, but the staff were rude and unhelpful.';
const PATIENTLY = { timeout: 120_000, interval: 500 };
let stack, key, client, bucket, stepFunctions;

async function facetrate(...args) {
  const env = { ...stack.environment, FACETRATE_KEY: key };
  return (await promisify(execFile)(installTools().node, ['dist/cli.js', ...args], { env })).stdout.trim();
}

const executionsOf = async (machine) =>
  (await stepFunctions.send(new ListExecutionsCommand({ stateMachineArn: stack.outputs[`${machine}MachineArn`] })))
    .executions;

async function settled(dataset) {
  await expect.poll(async () => (await client.getDataset(dataset)).pending, PATIENTLY).toBe(false);
  await expect
    .poll(async () => (await executionsOf('Training')).map(({ status }) => status), PATIENTLY)
    .not.toContain('RUNNING');
  return client.getDataset(dataset);
}

const batchesEnded = () =>
  expect
    .poll(async () => (await executionsOf('Batch')).map(({ status }) => status), PATIENTLY)
    .not.toContain('RUNNING');

const policies = () => new Map(stack.lambda.invocations.map(({ name, statements }) => [name, statements]));

const singleGrants = (statement) =>
  [statement.Action]
    .flat()
    .flatMap((Action) => [statement.Resource].flat().map((Resource) => ({ ...statement, Action, Resource })));

beforeAll(async () => {
  stack = await deploy();
  bucket = new S3Store(stack.outputs.BucketName, stack.moto.client);
  stepFunctions = new SFNClient(stack.moto.client);
});
afterAll(() => stack?.close());

test('the API answers nobody until the command that deploying prints has made a key', async () => {
  const stranger = new Client(stack.url);
  await expect(stranger.listDatasets()).rejects.toMatchObject({ code: 'unauthorized' });
  await expect(stranger.rate('hotels', { reviews: [] })).rejects.toMatchObject({ code: 'unauthorized' });
  key = await facetrate(...stack.printed.match(/npx facetrate (keys create.*)\)/)[1].split(' '));
  client = new Client(stack.url, key);
  expect(await client.listDatasets()).toEqual({ datasets: [] });
});

test('the console is served, and may reach only itself and the bucket', async () => {
  const page = await fetch(stack.url);
  expect(await page.text()).toContain('console.js');
  expect((await fetch(`${stack.url}/console.js`)).status).toBe(200);
  const hosts = page.headers.get('content-security-policy').match(/https?:[^ ;]+/g);
  expect(hosts).toEqual([expect.stringContaining(`https://${stack.outputs.BucketName}.s3.`)]);
});

test('an upload trains, to the bytes that `facetrate train` writes, and the API rates with it', async () => {
  await facetrate(...stack.printed.match(/npx facetrate (upload.*)/)[1].split(' '));
  const { version, results } = await client.rate('hotels', { reviews: [{ text: REVIEW }], evidence: 1 });
  expect(version).toBe(1);
  expect(results[0].facets.cleanliness.score).toBeGreaterThan(results[0].facets.service.score);

  const folder = await mkdtemp(join(tmpdir(), 'facetrate-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await facetrate('train', 'examples/hotels.csv', '--out', join(folder, 'model'));
  expect((await readFile(join(folder, 'model'))).equals(await bucket.get('models/hotels/1'))).toBe(true);
});

test('StartExecution retrains, and versions can be compared', async () => {
  const start = { stateMachineArn: stack.outputs.TrainingMachineArn, name: 'by-hand', input: '{"dataset": "hotels"}' };
  await stepFunctions.send(new StartExecutionCommand(start));
  await expect.poll(async () => (await client.getDataset('hotels')).liveVersion, PATIENTLY).toBe(2);
  await settled('hotels');
  await client.compareVersions('hotels', 1, 2);
});

test('the console signs in, rolls back, uploads, downloads, outlasts throttling and corrects', async () => {
  await driveConsole(stack, key);
  expect(await client.prune('hotels', 0)).toEqual({ removed: [2] });
});

test('a batch gives a rated file, a ranking and scorecards', async () => {
  const printed = await facetrate('upload', 'hotels', 'examples/unrated.csv', '--batch', '--wait', '--json');
  const [{ id, url, reviews, status }] = JSON.parse(printed).batches;
  expect(status).toBe('succeeded');
  expect((await (await fetch(url)).text()).match(/predicted/g).length).toBeGreaterThan(reviews);
  const [{ item }] = (await client.getRanking('hotels', id, 'service')).items;
  expect(await client.getScorecard('hotels', id, item)).toMatchObject({ item });
});

test('the store answers from the deployed DuckDB, tells of a change, and follows the live version', async () => {
  const { changes } = JSON.parse(await facetrate('changes', 'hotels', '--period', 'quarter', '--json'));
  expect(changes[0]).toMatchObject({ item: 'Figment House', facet: 'cleanliness' });
  expect(await facetrate('themes', 'hotels')).toContain('parking');
  await expect.poll(() => stack.lambda.log.join(''), PATIENTLY).toContain('Changes found');
  const { folder } = stack.lambda.invocations.find(({ name }) => name.includes('Insights'));
  const files = await readdir(folder, { recursive: true });
  const sizes = await Promise.all(files.map(async (file) => (await stat(join(folder, file))).size));
  expect(sizes.reduce((total, size) => total + size)).toBeLessThan(250e6);

  await facetrate('retrain', 'hotels', '--wait');
  await expect.poll(async () => (await client.getStore('hotels')).version, PATIENTLY).toBe(3);
  await batchesEnded();
  await client.rollBack('hotels');
  await expect.poll(async () => (await client.getStore('hotels')).version, PATIENTLY).toBe(1);
  await batchesEnded();
  expect(await client.insights('hotels').ask('summary')).toMatchObject({ version: 1, reviews: 900 });
});

test('removing a file, or deleting a batch, takes its reviews out of the store', async () => {
  const countOfBatches = async () => (await client.getStore('hotels')).batches;
  const before = await countOfBatches();
  for (const name of ['a', 'b'])
    await bucket.put(`batches/hotels/${name}.jsonl`, Buffer.from(jsonLines([{ text: REVIEW }])));
  await expect.poll(countOfBatches, PATIENTLY).toBe(before + 2);
  await batchesEnded();
  await bucket.remove('batches/hotels/a.jsonl');
  await expect.poll(countOfBatches, PATIENTLY).toBe(before + 1);
  await client.deleteBatch(
    'hotels',
    (await client.listBatches('hotels')).batches.find(({ file }) => file === 'b.jsonl').id,
  );
  await expect.poll(() => bucket.list('store/hotels/'), PATIENTLY).toHaveLength(before);
});

test.each(['svr', 'bayes'])('files copied into the bucket train and rate with %s', async (recipe) => {
  const dataset = `${recipe} é+%`;
  await bucket.put(`uploads/${dataset}/facetrate.json`, Buffer.from(JSON.stringify({ recipe })));
  await bucket.put(`uploads/${dataset}/été 100%+.jsonl`, Buffer.from(jsonLines(makeReviews(200))));
  const { liveVersion } = await settled(dataset);
  expect(await client.getVersion(dataset, liveVersion)).toMatchObject({ recipe });
  const { results } = await client.rate(dataset, { reviews: [{ text: 'The room was superb. The staff were awful.' }] });
  expect(results[0].facets.rooms.rating).toBeGreaterThan(results[0].facets.service.rating);
});

test('the encoder recipe trains, rates and runs a batch through its own function, and keeps no stale vector', async () => {
  const put = (key, text) => bucket.put(key, Buffer.from(text));
  const vectorBytes = async () => (await bucket.list('vectors/')).reduce((total, { size }) => total + size, 0);
  for (const [path, bytes] of Object.entries(tinyFiles())) await put(`encoders/folders/tiny/${path}`, bytes);
  await put('uploads/meaning/facetrate.json', JSON.stringify({ recipe: 'encoder', encoder: { folder: 'tiny' } }));
  await put('uploads/meaning/first.jsonl', jsonLines(makeReviews(150)));
  expect(await client.getVersion('meaning', (await settled('meaning')).liveVersion)).toMatchObject({
    recipe: 'encoder',
  });
  const text = 'The room was superb. The staff were awful.';
  const [{ facets }] = (await client.rate('meaning', { reviews: [{ text }] })).results;
  expect(facets.rooms.rating).toBeGreaterThan(facets.service.rating);

  await put('batches/meaning/new.jsonl', jsonLines([{ text: REVIEW }]));
  const batchOf = async () => (await client.listBatches('meaning')).batches.find(({ file }) => file === 'new.jsonl');
  await expect.poll(batchOf, PATIENTLY).toMatchObject({ status: 'succeeded', errors: 0 });

  const before = await vectorBytes();
  await put('uploads/meaning/first.jsonl', jsonLines(makeReviews(100)));
  await settled('meaning');
  expect(await vectorBytes()).toBeLessThan(before);
  await client.deleteUpload('meaning', 'first.jsonl');
  await settled('meaning');
  expect(await vectorBytes()).toBe(0);
  await put('uploads/meaning/again.jsonl', jsonLines(makeReviews(100)));
  await settled('meaning');
  expect(await vectorBytes()).toBeGreaterThan(0);
  // A dataset cannot be deleted while its store is being rated with the new version.
  await expect.poll(() => facetrate('delete', 'meaning', '--yes'), PATIENTLY).toBeDefined();
  expect(await vectorBytes()).toBe(0);

  const { folder, environment } = stack.lambda.invocations.find(({ handler }) => handler === 'encoder.handler');
  expect(environment.ORT_DISABLE_TELEMETRY).toBe('1');
  expect(Number.parseInt((await promisify(execFile)('du', ['-sm', folder])).stdout, 10)).toBeLessThan(100);
});

test('a bad file fails its run or batch with the cause, and the live model stays', async () => {
  const bad = Buffer.from(`text\n"${REVIEW}`);
  await bucket.put('batches/hotels/bad.xlsx', Buffer.from('PK\x03\x04'));
  await expect.poll(async () => (await client.listBatches('hotels')).batches[0].status, PATIENTLY).toBe('failed');
  await bucket.put('uploads/hotels/bad.csv', bad);
  expect(await settled('hotels')).toMatchObject({ liveVersion: 1, latestRun: { status: 'failed' } });
  await client.deleteUpload('hotels', 'bad.csv');
  expect(await settled('hotels')).toMatchObject({ latestRun: { status: 'succeeded' } });
});

test('a deleted upload can be restored', async () => {
  await client.restoreFile('hotels', 'bad.csv');
  expect((await settled('hotels')).files.map(({ name }) => name)).toContain('bad.csv');
  await client.deleteUpload('hotels', 'bad.csv');
  await settled('hotels');
});

test('an aborted execution leaves its run failed, and the dataset free', async () => {
  stack.lambda.interruptions.set('prepare', async () => {
    stack.lambda.interruptions.clear();
    const { executionArn } = (await executionsOf('Training')).find(({ status }) => status === 'RUNNING');
    await stepFunctions.send(new StopExecutionCommand({ executionArn }));
  });
  await client.retrain('hotels');
  expect((await settled('hotels')).latestRun).toMatchObject({ status: 'failed', error: { code: 'aborted' } });
  await facetrate('retrain', 'hotels', '--wait');
});

test('a key that is made, listed and revoked through the API rates and does nothing else', async () => {
  const made = await client.createKey({ name: 'site', scope: 'rate' });
  const rater = new Client(stack.url, made.key);
  expect((await rater.rate('hotels', { reviews: [{ text: REVIEW }] })).results).toHaveLength(1);
  await expect(rater.listKeys()).rejects.toMatchObject({ code: 'forbidden' });
  await client.revokeKey(made.id);
  expect((await client.listKeys()).keys).toHaveLength(1);
});

test('deleting a dataset leaves no version of any object, and starts no run', async () => {
  await settled('hotels');
  await batchesEnded();
  const executions = (await executionsOf('Training')).length;
  await facetrate('delete', 'hotels', '--yes');
  const { Versions = [], DeleteMarkers = [] } = await new S3Client(stack.moto.client).send(
    new ListObjectVersionsCommand({ Bucket: stack.outputs.BucketName }),
  );
  expect([...Versions, ...DeleteMarkers].filter(({ Key }) => Key.includes('/hotels/'))).toEqual([]);
  expect(await executionsOf('Training')).toHaveLength(executions);
});

test('no function crashed, and each call that one made is allowed by its deployed policy', () => {
  const { invocations } = stack.lambda;
  const crashes = invocations.filter(({ failed, payload }) => failed && !/"(Refused|Superseded)"/.test(payload));
  expect(crashes.map(({ payload }) => payload)).toEqual([]);
  const deployed = policies();
  expect(new Set(stack.recorder.calls.map(({ caller }) => caller))).toEqual(new Set(deployed.keys()));
  const denied = stack.recorder.calls.filter((call) => !deployed.get(call.caller).some((each) => allows(each, call)));
  expect(denied).toEqual([]);
});

test('nothing is allowed that was not used, but for faults and races that this story may lack', () => {
  const forRareEvents = [
    // To close a run whose execution is lost.
    /^(Trigger|Api) (events:PutEvents|states:DescribeExecution|s3:ListBucketVersions|s3:DeleteObject(Version)? .*work)/,
    // To start the run for an upload that came during another.
    /^Control states:(Start|Describe)Execution .*Training/,
    // To clear a batch that failed late, or was aborted.
    /^(Control|Batch) s3:(DeleteObject(Version)?|AbortMultipartUpload) .*(reports|results|store)/,
    // To see whether a first model is due, and whether a job that has a turn has ended.
    /^Queue (s3:ListBucket|states:DescribeExecution) /,
    // To be told that an object is missing.
    /^(Rate|Train|Insights) s3:ListBucket /,
    // To note an encoder from the hub, which no function can reach here.
    /^Encoder s3:PutObject .*pins/,
    // Lambda itself uses these.
    /^\w+ (logs|sqs):/,
  ];
  const unused = [];
  for (const [name, statements] of policies()) {
    const calls = stack.recorder.calls.filter(({ caller }) => caller === name);
    for (const statement of statements.flatMap(singleGrants))
      if (!calls.some((call) => allows(statement, call)))
        unused.push(`${name.match(/-(\w+)Function/)[1]} ${statement.Action} ${statement.Resource}`);
  }
  expect(unused.filter((grant) => !forRareEvents.some((pattern) => pattern.test(grant)))).toEqual([]);
});

test('the logs are JSON, with metrics, and hold no review or key', () => {
  const log = stack.lambda.log.join('');
  const entries = log.trim().split('\n').map(JSON.parse);
  expect(entries).toContainEqual(expect.objectContaining({ message: 'Run ended', dataset: 'hotels', run: 1 }));
  for (const metric of ['RunsSucceeded', 'RunsFailed'])
    expect(entries.some((entry) => entry._aws && entry[metric])).toBe(true);
  expect(log).not.toContain(key.slice(-20));
  expect(log).not.toMatch(/staff|breakfast/i);
});
