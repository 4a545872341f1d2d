/** The example's story, found by the commands: on its file, and in a dataset's store. */
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Client } from '../../shared/api/client/client.ts';
import { loadModel, openInsights } from '../../shared/index.ts';
import { parseCsv } from '../batch/example-model.ts';
import { jsonLines } from '../flow/reviews.ts';
import { eventually, startTestLocal } from '../local/fixture.ts';
import { facetrate } from '../stack/facetrate.ts';
import { times } from './reviews.ts';

const EXAMPLE = 'examples/unrated.csv';
let local, model, scratch;
const changes = [];

beforeAll(async () => {
  local = await startTestLocal({ onChangesFound: (event) => changes.push(event) });
  [model, scratch] = [join(local.data, 'bucket/models/hotels/1'), join(local.data, 'tmp')];
  await mkdir(scratch);
  await local.upload('uploads/hotels/hotels.csv', await readFile('examples/hotels.csv'));
  await local.settled('hotels');
  await local.upload('batches/hotels/unrated.csv', await readFile(EXAMPLE));
  await eventually(() => changes.length > 0);
});
afterAll(() => local.close());

const run = (...args: string[]) => facetrate(args, { env: { FACETRATE_URL: local.url, TMPDIR: scratch } });

test('the library on a file and the API on the store give the same answers', async () => {
  const [file, store] = [await openInsights(EXAMPLE, await loadModel(model)), new Client(local.url).insights('hotels')];
  const filter = { item: ['Figment House', 'Tall Tale Lodge'], segment: 'traveller=Couple', from: '2026-01-01' };
  for (const [question, query] of [
    ['scorecards', filter],
    ['breakdown', { by: 'quarter' }],
    ['changes'],
    ['drivers', filter],
  ])
    expect(await store.ask(question, query)).toEqual({ version: 1, ...(await file.ask(question, query)) });
  await file.close();
});

test('changes finds the hotel that stopped cleaning, counts two exports once, and leaves no file behind', async () => {
  const { stdout, stderr } = await run('changes', EXAMPLE, EXAMPLE, '--model', model, '--period', 'quarter', '--json');
  expect(JSON.parse(stdout).changes[0]).toMatchObject({
    item: 'Figment House',
    facet: 'cleanliness',
    period: '2026-Q4',
  });
  expect(stderr).toContain('900 repeats');
  expect(await readdir(scratch)).toEqual([]);
  expect(changes).toContainEqual({ dataset: 'hotels', batch: expect.any(String), facet: 'cleanliness', count: 1 });
});

test.each([
  ['changes --period quarter', /^Figment House: cleanliness fell from 4\.\d\d to [23]\.\d\d in 2026-Q4$.*^ {2}- "/ms],
  ['drivers', /^Fix \w+ first: /],
  ['themes', /^parking: \d+ reviews.*Trend: 2025-Q3 .*\{"parking":\{"unrated":true\}\}/ms],
  ['scorecard --by traveller --facet business', /^business +reviews +mean.*^Business +\d+ +3\.\d\d/ms],
  ['scorecard --worst --top 0 --min-reviews 100', /worst first.*^1 +Mirage-on-Sea Motel/ms],
  ['reviews --search parking --limit 1', /parking.*^1 of \d+ reviews/ims],
  ['store', /900 rows from 1 batch, rated by version 1/],
])('%s, on a dataset', async (line, expected) => {
  const [command, ...options] = line.split(' ');
  expect((await run(command, 'hotels', ...options)).stdout).toMatch(expected);
});

test('CSV and JSON have every page, and a review stays text in a spreadsheet and on a terminal', async () => {
  const path = join(local.data, 'odd.jsonl');
  const odd = { item: '=cmd()', text: '@SUM(1) The room was \u009b31m dirty.' };
  await writeFile(
    path,
    jsonLines([odd, ...times(1000, (at) => ({ item: 'Inn', text: `Room ${at}.`, ratings: { rooms: 3 } }))]),
  );
  const [csv, json] = await Promise.all(
    ['--csv', '--json'].map((flag) => run('reviews', path, '--model', model, flag)),
  );
  expect(parseCsv(csv.stdout)).toHaveLength(1001);
  expect(parseCsv(csv.stdout)).toContainEqual(
    expect.objectContaining({ item: "'=cmd()", text: expect.stringMatching(/^'@SUM/) }),
  );
  expect(JSON.parse(json.stdout).reviews).toContainEqual(expect.objectContaining(odd));
  expect(json.stdout).not.toContain('\u009b');
  const ranks = parseCsv((await run('scorecard', 'hotels', '--csv')).stdout);
  expect([ranks.length, ranks[0]]).toEqual([
    40,
    expect.objectContaining({ facet: 'overall', rank: '1', item: 'Storybook Palace' }),
  ]);
});

test('the memory that scorecard needs does not grow with the items', async () => {
  const path = join(local.data, 'items.jsonl');
  await writeFile(
    path,
    jsonLines(times(40_000, (at) => ({ item: `Inn ${at}`, text: '', ratings: { overall: 1 + (at % 5) } }))),
  );
  const env = { NODE_OPTIONS: '--max-old-space-size=100' };
  const { stdout } = await facetrate(['scorecard', path, '--model', model, '--search', 'Inn 39999'], { env });
  expect(stdout).toMatch(/^ *\d+ +Inn 39999 +1 +5\.00/m);
});

test('a file with no model is told from a dataset', async () => {
  expect(await run('drivers', EXAMPLE)).toMatchObject({ code: 1, stderr: expect.stringContaining('--model') });
});

test('the key that a review is shown with corrects it, and finds it again', async () => {
  const [, key] = /key (\d+)/.exec((await run('reviews', 'hotels', '--limit', '1')).stdout);
  await run('correct', 'hotels', key, 'business', '2');
  expect((await run('reviews', 'hotels', '--review', key)).stdout).toMatch(/business 2 \(corrected\).*^1 review\.$/ms);
});
