/** The package as a user gets it, installed in an empty folder outside the checkout. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { writeTinyEncoder } from '../encoder/tiny-encoder.ts';
import { jsonLines, makeReviews } from '../flow/reviews.ts';

const BIN = 'node_modules/.bin/facetrate';
const EXAMPLE = 'node_modules/facetrate/examples/hotels.csv';
const REVIEW = 'Spotless room, but the staff were rude and unhelpful.';

const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd })).stdout;

async function tarball(scratch) {
  const packed = await run('.', 'npm', 'pack', '--ignore-scripts', '--json', '--pack-destination', scratch);
  return join(scratch, JSON.parse(packed)[0].filename);
}

/** A repository of the working tree, so that changes are tested before they are committed. */
async function gitUrl(scratch) {
  const git = (...args) => run('.', 'git', `--git-dir=${scratch}/source.git`, `--work-tree=${resolve()}`, ...args);
  await run(scratch, 'git', 'init', '--bare', 'source.git');
  await git('add', '--all');
  await git('-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--no-gpg-sign', '-m', 'Test');
  return `git+file://${scratch}/source.git`;
}

describe.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('from %s', (_, source) => {
  let scratch, project;
  const facetrate = (...args) => run(project, BIN, ...args);
  const install = (...specs) => run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...specs);
  const asDeveloped = (name) => `${name}@${manifest.devDependencies[name]}`;
  function expectRated({ facets }) {
    expect(facets.cleanliness.score).toBeGreaterThan(facets.service.score);
  }

  beforeAll(async () => {
    scratch = await mkdtemp(join(tmpdir(), 'facetrate-package-'));
    project = join(scratch, 'project');
    await mkdir(project);
    await writeFile(join(project, 'package.json'), '{"type": "module"}');
    await install(await source(scratch));
  });
  afterAll(() => rm(scratch, { recursive: true, force: true }));

  test('it brings no CDK, no bundler and no ONNX Runtime', async () => {
    const installed = await readdir(join(project, 'node_modules'));
    expect(installed.filter((name) => /cdk|constructs|esbuild|onnx/.test(name))).toEqual([]);
  });

  test('the CLI trains and rates', async () => {
    await facetrate('train', EXAMPLE, '--out', 'hotels.model');
    await writeFile(join(project, 'new.jsonl'), jsonLines([{ text: REVIEW }]));
    expectRated(JSON.parse(await facetrate('rate', 'new.jsonl', '--model', 'hotels.model')));
  });

  test('asking about reviews needs DuckDB, and rating does not', async () => {
    const ask = () => facetrate('drivers', 'node_modules/facetrate/examples/unrated.csv', '--model', 'hotels.model');
    expect(await ask()).toMatch(/^Fix \w+ first/);
    const duckdb = join(project, 'node_modules/@duckdb');
    await rename(duckdb, join(scratch, 'duckdb'));
    onTestFinished(() => rename(join(scratch, 'duckdb'), duckdb));
    expectRated(JSON.parse(await facetrate('rate', 'new.jsonl', '--model', 'hotels.model')));
    await expect(ask()).rejects.toThrow('@duckdb/node-api');
  });

  test('training with svr needs LIBSVM, and rating with it does not', async () => {
    await writeFile(join(project, 'small.jsonl'), jsonLines(makeReviews(200)));
    const train = () => facetrate('train', 'small.jsonl', '--recipe', 'svr', '--out', 'svr.model');
    await train();
    const libsvm = join(project, 'node_modules/libsvm-wasm');
    await rename(libsvm, join(scratch, 'libsvm'));
    onTestFinished(() => rename(join(scratch, 'libsvm'), libsvm));
    expect(JSON.parse(await facetrate('rate', 'new.jsonl', '--model', 'svr.model'))).toHaveProperty(
      'facets.rooms.rating',
    );
    await expect(train()).rejects.toThrow('libsvm-wasm');
  });

  test('the CLI serves the console, and a model of a file that is copied in', async () => {
    const server = spawn(BIN, ['serve', '--data', 'data', '--port', '0'], { cwd: project });
    const closed = once(server, 'close');
    onTestFinished(async () => {
      server.kill();
      await closed;
    });
    let printed = '';
    for (const output of [server.stdout, server.stderr]) output.on('data', (data) => (printed += data));
    const patiently = { timeout: 120_000, interval: 250 };
    await expect.poll(() => printed, patiently).toMatch(/http:\/\/[\d.:]+\d/);
    const [url] = printed.match(/http:\/\/[\d.:]+\d/);
    expect((await fetch(`${url}/console.js`)).status).toBe(200);

    await cp(join(project, EXAMPLE), join(project, 'data/bucket/uploads/hotels/hotels.csv'));
    const rate = () =>
      fetch(`${url}/v1/datasets/hotels/rate`, {
        method: 'POST',
        body: JSON.stringify({ reviews: [{ text: REVIEW }] }),
      });
    await expect.poll(async () => (await rate()).status, patiently).toBe(200);
    expectRated((await (await rate()).json()).results[0]);
  });

  test('the library and the construct compile with their types, and run', async () => {
    await install(...['typescript', '@types/node', 'aws-cdk-lib', 'constructs'].map(asDeveloped));
    await cp('test/package/user', project, { recursive: true });
    await run(project, 'node_modules/.bin/tsc');
    expectRated(JSON.parse(await run(project, 'node', 'library.js', EXAMPLE, REVIEW)));

    await run(project, 'node', 'stack.js');
    const { Resources } = JSON.parse(await readFile(join(project, 'cdk.out/Mine.template.json'), 'utf8'));
    expect(Object.values(Resources).filter(({ Type }) => Type === 'AWS::Lambda::Function')).toHaveLength(16);
    const assets = (await readdir(join(project, 'cdk.out'), { recursive: true })).join('\n');
    for (const file of ['/rate.mjs', '/train.mjs', 'libsvm.wasm', 'linux-x64/libduckdb.so', 'console/index.html'])
      expect(assets).toContain(file);
  });

  test('the encoder recipe names the command that installs its runtime, and then trains and deploys', async () => {
    await writeTinyEncoder(join(project, 'settings/tiny'));
    await writeFile(join(project, 'settings/facetrate.json'), '{"recipe": "encoder", "encoder": {"folder": "tiny"}}');
    const cached = (...args) => run(project, 'env', `FACETRATE_CACHE=${scratch}/cache`, BIN, ...args);
    const train = () => cached('train', EXAMPLE, '--config', 'settings/facetrate.json', '--out', 'encoder.model');
    await expect(train()).rejects.toThrow('npm install --ignore-scripts onnxruntime-node');
    await install('--ignore-scripts', asDeveloped('onnxruntime-node'));
    await train();
    expectRated(JSON.parse(await cached('rate', 'new.jsonl', '--model', 'encoder.model')));
    await run(project, 'node', 'stack.js');
    expect((await readdir(join(project, 'cdk.out'), { recursive: true })).join()).toContain('libonnxruntime.so');
  });
});
