import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parquetReadObjects } from 'hyparquet';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { stars } from '../../cli/views/stars.ts';
import { loadModel } from '../../shared/model/model.ts';
import { jsonLines } from '../flow/reviews.ts';
import { eventually } from '../local/fixture.ts';
import { parseCsv, parseLines, trainExample } from './example-model.ts';

const CLI = resolve('dist/cli.js');
const UNRATED = resolve('examples/unrated.csv');
const folder = mkdtempSync(join(tmpdir(), 'facetrate-'));
const at = (name: string) => join(folder, name);
const drafts = () => readdirSync(folder).filter((name) => name.endsWith('.part'));

beforeAll(async () => writeFileSync(at('m'), await trainExample()));
afterAll(() => rmSync(folder, { recursive: true }));

function run(args: string[], input?: string) {
  const options = { cwd: folder, input, encoding: 'utf8', maxBuffer: 2 ** 28 } as const;
  return spawnSync(process.execPath, [CLI, ...args, '--model', 'm'], options);
}

const manyReviews = (count: number) => {
  const texts = parseCsv(readFileSync(UNRATED)).map(({ text }) => text);
  return Array.from({ length: count }, (_, id) => ({ id, text: texts[id % texts.length] }));
};

describe('rate', () => {
  test("writes the library's results, a line each, and nothing else", async () => {
    const { stdout, stderr } = run(['rate', UNRATED, '--balanced', '--evidence', '2']);
    const model = await loadModel(at('m'));
    expect(parseLines(stdout).map(({ row, item, date, ...result }) => result)).toEqual(
      await model.rate(parseCsv(readFileSync(UNRATED)), { balanced: true, evidence: 2 }),
    );
    expect(stderr).toBe('');
  });

  test('gives the same bytes on a file large enough for workers', async () => {
    const reviews = manyReviews(50_000);
    const results = await (await loadModel(at('m'))).rate(reviews);
    expect(
      run(['rate', '-'], jsonLines(reviews)).stdout ===
        jsonLines(results.map((result, at) => ({ row: at + 1, ...result }))),
    ).toBe(true);
  });

  test('puts an error in the place of each bad row, and says how many there were', () => {
    const input = '{"id":1,"text":"Nice room."}\n{"id":2,"te\n{"id":3,"text":""}\n{"id":4,"text":"Rude staff."}\n';
    const { stdout, stderr, status } = run(['rate', '-'], input);
    expect(parseLines(stdout).map(({ id, error }) => error?.code ?? id)).toEqual([1, 'malformed-row', 'empty-text', 4]);
    expect([status, stderr]).toEqual([0, expect.stringContaining('2 of 4 rows')]);
  });

  test('writes CSV for a name that ends in .csv, reading the columns that --config names', () => {
    writeFileSync(at('config.json'), '{"text": ["remark"]}');
    writeFileSync(at('own.csv'), 'text,remark,service\nWonderful staff!,Rude and awful staff.,\nx,Rude staff.,5\n');
    expect(run(['rate', 'own.csv', '--out', 'own-rated.CSV', '--config', 'config.json']).stdout).toBe('');
    expect(parseCsv(readFileSync(at('own-rated.CSV')))).toMatchObject([
      { service_rating: expect.stringMatching(/[12]/), service_source: 'predicted' },
      { service_rating: '5', service_source: 'given' },
    ]);
  });

  test('writes Parquet for a name that ends in .parquet, and says which column it left unread', async () => {
    writeFileSync(at('odd.csv'), 'text,service\nRude staff.,17\nKind staff.,23\n');
    const { stderr } = run(['rate', 'odd.csv', '--out', 'rated.parquet']);
    expect(stderr).toContain('odd.csv: The column "service" is left unread');
    const rows = await parquetReadObjects({ file: new Uint8Array(readFileSync(at('rated.parquet'))).buffer });
    expect(rows.map((row) => row.service_source)).toEqual(['predicted', 'predicted']);
  });

  test('shows stars and evidence for --text, with no control characters', () => {
    const { stdout } = run(['rate', '--text', 'Spotless room, but the staff were \u001b rude and unhelpful.']);
    expect(stdout).toMatch(/^service +★+☆+ +[1-3] +- ".*rude and unhelpful\."$/m);
    expect(stdout).toMatch(/^location .* not mentioned$/m);
    expect(stdout).not.toContain('\u001b');
  });

  test.each([
    [[], 'either a file or --text'],
    [['--text', ''], 'no text'],
    [['missing.csv'], 'no such file'],
    [[UNRATED, '--evidence', 'two'], 'whole number'],
    [[UNRATED, '--out', 'no/where.csv'], 'no folder no'],
    [[UNRATED, '--out', 'm/where.csv'], 'no folder m'],
    [[UNRATED, '--out', 'new/'], 'no name for a file'],
    [[UNRATED, '--out', ''], 'no name for a file'],
    [[UNRATED, '--out', 'rated.xlsx'], '.csv, .jsonl or .parquet'],
    [[UNRATED, '--out', 'm'], 'this command reads it'],
  ])('refuses %j', (args, message) => {
    const { status, stderr } = run(['rate', ...args]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test('never writes over its input, by any name', () => {
    writeFileSync(at('input.csv'), 'text\nNice room.\n');
    symlinkSync(at('input.csv'), at('alias.csv'));
    for (const out of ['./input.csv', 'alias.csv']) expect(run(['rate', 'input.csv', '--out', out]).status).toBe(1);
    expect(readFileSync(at('input.csv'), 'utf8')).toBe('text\nNice room.\n');
  });

  test('keeps the old output if the input breaks off, and its permissions if not', () => {
    const whole = gzipSync(jsonLines(manyReviews(4000)), { level: 0 });
    writeFileSync(at('cut.gz'), whole.subarray(0, -5000));
    writeFileSync(at('kept.jsonl'), 'good', { mode: 0o600 });
    expect(run(['rate', 'cut.gz', '--out', 'kept.jsonl']).status).toBe(1);
    expect([readFileSync(at('kept.jsonl'), 'utf8'), drafts()]).toEqual(['good', []]);
    expect(run(['rate', UNRATED, '--out', 'kept.jsonl']).status).toBe(0);
    expect(statSync(at('kept.jsonl')).mode & 0o777).toBe(0o600);
  });

  test('writes as it reads, and keeps the old output if it is interrupted', async () => {
    writeFileSync(at('old.jsonl'), 'good');
    const child = spawn(process.execPath, [CLI, 'rate', '-', '--model', 'm', '--out', 'old.jsonl'], { cwd: folder });
    await new Promise((written) => child.stdin.write(jsonLines(manyReviews(4000)), written));
    await eventually(() => drafts().some((name) => statSync(at(name)).size > 0));
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expect([readFileSync(at('old.jsonl'), 'utf8'), drafts()]).toEqual(['good', []]);
  });
});

describe('scorecard', () => {
  test('prints every scorecard and ranking as JSON, best first', () => {
    const { scorecards, rankings } = JSON.parse(run(['scorecard', UNRATED, '--json']).stdout);
    expect(Object.keys(rankings)).toHaveLength(8);
    expect(scorecards.map(({ item }) => item)).toEqual(rankings.overall.map(({ item }) => item));
    expect(scorecards[4].item).toBe('Mirage-on-Sea Motel');
  });

  test('shows the scorecards asked for, and the ranking', () => {
    const { stdout } = run(['scorecard', UNRATED, '--facet', 'service', '--top', '1']);
    expect(stdout.match(/^ +Praised /gm)).toHaveLength(1);
    expect(stdout).toMatch(/Ranked by service.*^5 +Mirage-on-Sea Motel/ms);
    expect(run(['scorecard', UNRATED, '--item', 'Figment House']).stdout).toMatch(/^Figment House \(\d+ reviews\)/);
  });

  test.each([
    ['--facet', '"service"'],
    ['--item', '"Figment House"'],
  ])('answers an unknown %s with the known ones', (flag, known) => {
    expect(run(['scorecard', UNRATED, flag, 'nope'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(known),
    });
  });
});

test.each([
  [[1, 5], 3.4, '★★★½☆'],
  [[1, 10], 7, '★★★★★★★☆☆☆'],
  [[-2, 2], -2, '★☆☆☆☆'],
  [[0, 100], 75, '★★★★☆'],
])('on a scale of %j, %d is %s', (points, rating, expected) => {
  expect(stars({ points }, rating)).toBe(expected);
});
