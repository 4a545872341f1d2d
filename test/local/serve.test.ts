/** The built command, as a user runs it. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, mkdir, mkdtemp, readdir, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { jsonLines, makeReviews } from '../flow/reviews.ts';
import { modelOf } from '../flow/world.ts';
import { eventually } from './fixture.ts';

async function dataFolder() {
  const data = await mkdtemp(join(tmpdir(), 'facetrate-'));
  onTestFinished(() => rm(data, { recursive: true, force: true }));
  const uploads = join(data, 'bucket/uploads/hotels');
  await mkdir(uploads, { recursive: true });
  return { data, uploads, model: (version) => readFile(join(data, `bucket/models/hotels/${version}`)) };
}

/** Dated a while ago, so that the server does not wait to see whether it goes on. */
async function writeWhole(path: string, content: string) {
  await writeFile(path, content);
  await utimes(path, new Date(), new Date(Date.now() - 60_000));
}

function run(...args: string[]) {
  const child = spawn(process.execPath, args);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (output[name] += chunk));
  const exited = once(child, 'close').then(([code]) => code);
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => stop('SIGKILL'));
  return { output, exited, stop };
}

async function serve(data: string) {
  const server = run('dist/cli.js', 'serve', '--data', data, '--port', '0');
  const [url] = await eventually(() => server.output.stderr.match(/http:\S+(?=\n)/));
  const dataset = async () => (await fetch(`${url}/v1/datasets/hotels`)).json();
  const rate = async (text: string) => {
    const body = JSON.stringify({ reviews: [{ text }] });
    const answer = await fetch(`${url}/v1/datasets/hotels/rate`, { method: 'POST', body });
    return { status: answer.status, ...(await answer.json()) };
  };
  const settled = () => eventually(() => dataset().then((found) => found.pending === false && found));
  return { ...server, url, dataset, rate, settled };
}

test('a file copied into the bucket is served as the very model that `train` writes, also after a restart', async () => {
  const { data, uploads, model } = await dataFolder();
  const server = await serve(data);
  expect(await server.rate('Lovely.')).toMatchObject({ status: 404, error: { code: 'unknown-dataset' } });
  await copyFile('examples/hotels.csv', join(uploads, 'hôtels + 100% (1).csv'));
  expect(await server.settled()).toMatchObject({ liveVersion: 1, files: [{ name: 'hôtels + 100% (1).csv' }] });

  const answer = await server.rate('Spotless room, but the staff were rude and unhelpful.');
  const { cleanliness, service } = answer.results[0].facets;
  expect(cleanliness.score).toBeGreaterThan(service.score);
  execFileSync(process.execPath, ['dist/cli.js', 'train', 'examples/hotels.csv', '--out', join(data, 'direct')], {
    stdio: 'ignore',
  });
  expect((await model(1)).equals(await readFile(join(data, 'direct')))).toBe(true);
  expect(await server.stop()).toBe(0);
  expect(server.output.stderr).toContain('hotels: version 1 is live');

  const again = await serve(data);
  expect(await again.rate('Spotless room, but the staff were rude and unhelpful.')).toEqual(answer);
  expect(await again.dataset()).toMatchObject({ pending: false, latestRun: { id: 1 } });
});

test('after kill -9 in mid-run, a restart serves at once, finishes the work and picks up new files', async () => {
  const { data, uploads, model } = await dataFolder();
  const files = [makeReviews(150, 1), makeReviews(4000, 2), makeReviews(150, 3)];
  await writeWhole(join(uploads, 'a.jsonl'), jsonLines(files[0]));
  const killed = await serve(data);
  await killed.settled();
  await writeWhole(join(uploads, 'b.jsonl'), jsonLines(files[1]));
  await eventually(async () => (await killed.dataset()).latestRun.id === 2);
  await killed.stop('SIGKILL');
  expect(await readdir(join(data, 'executions'))).toHaveLength(1);
  await writeWhole(join(uploads, 'c.jsonl'), jsonLines(files[2]));

  const server = await serve(data);
  expect((await server.rate('The room was superb.')).status).toBe(200);
  const { liveVersion, latestRun } = await server.settled();
  expect(latestRun).toMatchObject({ status: 'succeeded', version: liveVersion });
  expect((await model(liveVersion)).equals(await modelOf(files.flat()))).toBe(true);
});

test('a run that a stop cut short goes on as the same run', async () => {
  const { data, uploads } = await dataFolder();
  await writeWhole(join(uploads, 'a.jsonl'), jsonLines(makeReviews(2000)));
  const stopped = await serve(data);
  await eventually(async () => (await stopped.dataset()).latestRun);
  expect(await stopped.stop('SIGINT')).toBe(0);
  expect(await (await serve(data)).settled()).toMatchObject({ liveVersion: 1, latestRun: { id: 1 } });
});

test("a refused file's first row reaches neither the reply to a rating request nor the server's log", async () => {
  const { data, uploads } = await dataFolder();
  const rows = makeReviews(40).map(({ text }) => `Mrs Secret said so. ${text},Mr Hidden said that too. ${text}\n`);
  await writeWhole(join(uploads, 'a.csv'), rows.join(''));
  const server = await serve(data);
  expect((await server.settled()).latestRun.status).toBe('failed');
  const reply = await server.rate('Lovely.');
  expect(reply).toMatchObject({ status: 409, error: { message: expect.stringContaining('facetrate status') } });
  await eventually(() => server.output.stderr.includes('run 1 failed'));
  expect(JSON.stringify([reply, server.output])).not.toMatch(/secret|hidden/i);
});

test('a second server on the same folder or port is refused in one line', async () => {
  const [mine, other] = [await dataFolder(), await dataFolder()];
  const { url } = await serve(mine.data);
  for (const [data, port, message] of [
    [mine.data, '0', /^facetrate: Another facetrate is serving .*\n$/],
    [other.data, new URL(url).port, /^facetrate: Cannot listen .* --port\.\n$/],
  ]) {
    const second = run('dist/cli.js', 'serve', '--data', data, '--port', port);
    expect(await second.exited).toBe(1);
    expect(second.output.stderr).toMatch(message);
  }
});

test('`npm start` trains the example and prints a curl line that rates', async () => {
  const { data } = await dataFolder();
  const { output } = run('--import', 'tsx', 'scripts/start.ts', '--data', data, '--port', '0');
  const [, url, body] = await eventually(() => output.stdout.match(/^curl (\S+) .* -d '(.*)'\n$/));
  const answer = await (await fetch(url, { method: 'POST', body })).json();
  expect(Object.keys(answer.results[0].facets)).toHaveLength(8);
  expect(output.stderr).toContain('example: import');
});
