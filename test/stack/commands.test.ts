import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { jsonLines, makeReviews, shuffled } from '../flow/reviews.ts';
import { startTestLocal } from '../local/fixture.ts';
import { facetrate } from './facetrate.ts';

let local;
const reviews = makeReviews(200);

const run = (line: string, { input = '', key = local.firstKey } = {}) =>
  facetrate(
    line.split(' ').map((word) => word.replace(/^@/, `${local.data}/`)),
    { input, env: { FACETRATE_URL: local.url, FACETRATE_KEY: key } },
  );
const json = async (line: string) => JSON.parse((await run(`${line} --json`)).stdout);
/** Writes the file that `@NAME` stands for in a command. */
const write = (name: string, content: string) => writeFile(join(local.data, name), content);
const failure = (message: RegExp) => ({ code: 1, stdout: '', stderr: expect.stringMatching(message) });

beforeAll(async () => {
  local = await startTestLocal({ allowHosts: ['localhost'] });
  await write('reviews.jsonl', jsonLines(reviews));
});
afterAll(() => local.close());

describe("a dataset's life, in order", () => {
  test('upload --wait ends when the version is live, and shows no progress in a pipe', async () => {
    expect(await run('upload hotels @reviews.jsonl --wait')).toEqual({
      code: 0,
      stdout: 'Version 1 went live.\n',
      stderr: 'Uploaded reviews.jsonl to hotels.\n',
    });
    expect((await run('status')).stdout).toMatch(/hotels +1 +1 +succeeded/);
    expect((await run('status hotels')).stdout).toMatch(/version 1 is live.*reviews\.jsonl.*rooms +1 to 5 +200/s);
  });

  test('the same file again changes nothing', async () => {
    expect(await json('upload hotels @reviews.jsonl')).toEqual({
      dataset: 'hotels',
      uploaded: [],
      unchanged: ['reviews.jsonl'],
    });
    expect(await json('status hotels')).toMatchObject({ pending: false, latestRun: { id: 1 } });
  });

  test('other content of the same size needs --overwrite, and no file is sent without it', async () => {
    await write('reviews.jsonl', jsonLines(shuffled(reviews)));
    await write('facetrate.json', '{}');
    expect(await run('upload hotels @facetrate.json @reviews.jsonl')).toMatchObject(
      failure(/another reviews\.jsonl.*--overwrite/),
    );
    expect((await json('status hotels')).files).toHaveLength(1);
    expect(await readFile(join(local.data, 'bucket/uploads/hotels/reviews.jsonl'), 'utf8')).toBe(jsonLines(reviews));

    expect((await run('upload hotels @reviews.jsonl --overwrite --wait')).stdout).toMatch(/^Version 2 was held/);
  });

  test('models lists, reports and compares; promote moves the live version', async () => {
    expect((await run('models hotels')).stdout).toMatch(/2 +held.*\n +1 +live/);
    expect((await run('models hotels 1')).stdout).toMatch(/rooms.*\nservice/);
    expect((await run('models hotels 1 --compare 2')).stdout).toMatch(/Version 1 errs by 0\.[01].*clearly better/);
    expect(await json('promote hotels 2')).toEqual({ liveVersion: 2 });
    expect((await run('promote hotels --rollback')).stdout).toBe('Version 1 of hotels is live.\n');
    expect(await json('models hotels --prune 0')).toEqual({ removed: [2] });
  });

  test('retrain --wait waits for a run of its own', async () => {
    expect(await json('retrain hotels --wait')).toMatchObject({ id: 3, status: 'succeeded' });
  });

  test('a batch from standard input gives a link to its ratings, and a repeat is rated by the newer model', async () => {
    const input = 'text\nThe room was superb.\nThe room was awful.\n';
    const { stdout } = await run('upload hotels - --name new.csv --batch --wait', { input });
    expect((await (await fetch(stdout.trim())).text()).trim().split('\n')).toHaveLength(3);

    await run('promote hotels 3');
    const again = await run('upload hotels - --name new.csv --batch --wait --json', { input });
    expect(JSON.parse(again.stdout).batches).toMatchObject([{ version: 3 }]);
  });

  test('restore lists what was overwritten, and brings it back', async () => {
    const [, id] = /^reviews\.jsonl \(.*\) +--copy (\S+)\n$/.exec((await run('restore hotels')).stdout);
    expect((await run(`restore hotels reviews.jsonl --copy ${id} --wait`)).stdout).toBe('Version 4 went live.\n');
    expect(await readFile(join(local.data, 'bucket/uploads/hotels/reviews.jsonl'), 'utf8')).toBe(jsonLines(reviews));
  });

  test('delete asks for the name, and only then deletes', async () => {
    for (const input of ['', 'y\n'])
      expect(await run('delete hotels', { input })).toMatchObject(failure(/Nothing was deleted/));
    expect((await json('status')).datasets).toHaveLength(1);
    expect((await run('delete hotels', { input: 'hotels\n' })).stdout).toBe('Deleted hotels.\n');
    expect(await json('status')).toEqual({ datasets: [] });
  });
});

test('waiting ends with 1 if the run fails, and says why', async () => {
  const input = 'text\nThe room was lovely.\n';
  expect(await run('upload bare - --name bare.csv --wait', { input })).toMatchObject(
    failure(/Run 1 failed.*bare\.csv/),
  );
  expect(await run('retrain bare --wait')).toMatchObject(failure(/Run 2 failed/));
  expect(await json('delete bare bare.csv --yes')).toEqual({ deleted: { dataset: 'bare', file: 'bare.csv' } });
});

test('keys are made, listed and revoked through the API', async () => {
  const key = (await run('keys create --name web\u001b[2Jsite')).stdout.trim();
  expect(await run('status', { key })).toMatchObject(failure(/can only rate/));
  const [, id] = /\n(\w+) +rate .* web \[2Jsite\n/.exec((await run('keys')).stdout);
  expect((await run(`keys revoke ${id}`)).code).toBe(0);
  expect(await run('status', { key })).toMatchObject(failure(/not known/));
});

test.each([
  ['status nowhere', /no dataset "nowhere"/],
  ['status ..', /no dot at the start/],
  ['delete hotels?2 --yes', /no slash, "\?"/],
  ['keys revoke ../datasets/hotels', /no slash/],
  ['status --url localhost:8370', /is no address/],
  ['upload hotels @missing.csv', /no such file/],
  ['upload hotels @bucket', /is a folder/],
  ['upload hotels -', /Add --name/],
  ['upload hotels @reviews.jsonl @reviews.jsonl', /Two of the files/],
  ['upload a/b @reviews.jsonl', /no slash/],
  ['promote hotels', /either a version or --rollback/],
  ['keys revoke', /Give an id/],
])('"%s" gets one line, and no stack trace', async (line, message) => {
  const result = await run(line);
  expect(result).toMatchObject(failure(message));
  expect(result.stderr).toMatch(/^facetrate: .*\n$/);
});
