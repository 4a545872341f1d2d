import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { Command } from 'commander';
import { afterAll, expect, test, vi } from 'vitest';
import { add as addExperiment } from '../../cli/commands/experiment.ts';
import { add as addKeywords } from '../../cli/commands/keywords.ts';
import { jsonLines, madeUpReviews } from '../recipes/made-up-reviews.ts';

const folder = mkdtempSync(join(tmpdir(), 'facetrate-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, reviews) {
  writeFileSync(join(folder, name), jsonLines(reviews));
  return join(folder, name);
}

async function facetrate(...args) {
  const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
  addExperiment(program);
  addKeywords(program);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await program.parseAsync(args, { from: 'user' });
    return stripVTControlCharacters(log.mock.calls.join('\n'));
  } finally {
    log.mockRestore();
  }
}

const reviews = madeUpReviews(320);
const training = file('training.jsonl', reviews);
const row = (rows, method) => rows.find((candidate) => candidate.method === method);

test("experiment compares both papers' methods on a quarter of the reviews, the same on every run", async () => {
  const output = await facetrate('experiment', training, '--json');
  const { reviews: sizes, svr, bayes } = JSON.parse(output);
  expect(sizes).toEqual({ training: 240, test: 80 });

  const [majority, words, literal] = ['MajorityLabel', 'BoW, no selection', 'BoW, no selection, literal settings'].map(
    (method) => row(svr, method),
  );
  expect(words.average.micro).toBeLessThan(majority.average.micro / 2);
  expect(row(svr, 'stacked').average.micro).toBeLessThan(majority.average.micro / 2);
  expect(literal.average.micro).toBeGreaterThan(words.average.micro);
  expect(majority.global).toEqual(majority.facets.overall);
  expect(majority.average.macro).toBeCloseTo((majority.facets.rooms.macro + majority.facets.service.macro) / 2);

  expect(row(bayes.rows, 'Filter, 0 added').facets.service).toBe(1);
  expect(row(bayes.rows, 'SVM, filter').facets.rooms).toBe(1);
  expect(await facetrate('experiment', file('reversed.jsonl', reviews.toReversed()), '--json')).toBe(output);
});

test("experiment takes its truths from the test file, and leaves out a facet that isn't rated there", async () => {
  const contrary = reviews.map(({ text, ratings }) => ({ text, ratings: { service: 6 - ratings.service } }));
  const output = await facetrate(
    'experiment',
    training,
    '--test',
    file('contrary.jsonl', contrary),
    '--only',
    'bayes',
    '--json',
  );
  const { reviews: sizes, svr, bayes } = JSON.parse(output);
  expect([sizes, svr]).toEqual([{ training: 320, test: 320 }, undefined]);
  expect(row(bayes.rows, 'Weight 3').facets).toEqual({ service: 0 });
});

test('experiment refuses a test file with no ratings', async () => {
  const unrated = file(
    'unrated.jsonl',
    reviews.map(({ text }) => ({ text })),
  );
  await expect(facetrate('experiment', training, '--test', unrated)).rejects.toThrow(/test reviews need ratings/);
});

test("experiment prints Markdown in which a facet's name is only text", async () => {
  const odd = reviews.map(({ text, ratings }) => ({ text, ratings: { 'a|<b>': ratings.rooms } }));
  const output = await facetrate('experiment', file('odd.jsonl', odd), '--only', 'bayes');
  expect(output).toMatch(
    /^\| Method +\| +Mean \| a\\\|\\<b\\> \|\n\| -+ \| -+: \| -+: \|\n\| All text +\| \d\.\d{3} \|/m,
  );
});

test("keywords shows each facet's seeds, learned words, telling words and histogram", async () => {
  const service = (await facetrate('keywords', training, '--add', '3')).split(/^service$/m)[1];
  expect(service).toMatch(/Seeds +service, services, staff\*/);
  expect(service).toMatch(/Learned +were \(\d+\), \w+ \(\d+\), \w+ \(\d+\)\n/);
  expect(service).toMatch(/Bad +(rude|slow) \(\d+\)/);
  expect(service).toMatch(/to 40% +100% █{24}/);
});

test('keywords refuses a count that is no whole number', async () => {
  await expect(facetrate('keywords', training, '--add', 'many')).rejects.toThrow(/whole number/);
});
