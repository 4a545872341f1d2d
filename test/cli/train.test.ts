import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { train } from '../../shared/index.ts';
import { jsonLines, madeUpReviews, reviewText } from '../recipes/made-up-reviews.ts';
import { facetrate } from '../stack/facetrate.ts';

const folder = mkdtempSync(join(tmpdir(), 'facetrate-train-'));
const model = join(folder, 'reviews.model');
const reviews = madeUpReviews(400);
let trained;
beforeAll(async () => {
  trained = await facetrate(['train', '-', '--out', model, '--json'], { input: jsonLines(reviews) });
});
afterAll(() => rmSync(folder, { recursive: true }));

test('train writes the model that the library makes, and prints its report', async () => {
  const { bytes, report } = await train(reviews);
  expect(readFileSync(model).equals(bytes)).toBe(true);
  expect(JSON.parse(trained.stdout)).toEqual(report);
});

test.each([
  ['', /empty/],
  ['text\nA fine stay\nA poor stay\n', /rating/],
])('train refuses %j, and keeps the model that was there', async (input, cause) => {
  const before = readFileSync(model);
  const { code, stderr } = await facetrate(['train', '-', '--out', model], { input });
  expect([code, stderr.includes('    at ')]).toEqual([1, false]);
  expect(stderr).toMatch(cause);
  expect(readFileSync(model).equals(before)).toBe(true);
});

test('evaluate measures against the ratings in the file, and counts the rows that it cannot use', async () => {
  const input = jsonLines([
    { text: reviewText(5, 1), ratings: { rooms: 5 } },
    { text: reviewText(5, 2), ratings: { rooms: 5 } },
    { text: reviewText(5, 3), ratings: { rooms: 2 } },
    { text: reviewText(1, 1), ratings: {} },
    { text: '', ratings: { rooms: 1 } },
  ]);
  const { stdout } = await facetrate(['evaluate', '-', '--model', model, '--json'], { input });
  expect(JSON.parse(stdout)).toMatchObject({
    reviews: 3,
    facets: [{ name: 'rooms', errors: { micro: 1, macro: 1.5, accuracy: 0.6667 } }],
    leftOut: [{ name: 'overall' }, { name: 'service' }],
    skipped: { 'no-rating': 1, 'empty-text': 1 },
  });
});

test('evaluate names a file that is no model', async () => {
  writeFileSync(join(folder, 'notes.txt'), 'Not a model at all, though it is long enough to be taken for one.');
  const { code, stderr } = await facetrate(['evaluate', '-', '--model', join(folder, 'notes.txt')]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^facetrate: .*notes\.txt is not a facetrate model/)]);
});

test.each(['stacked', 'bayes'])(
  'with text enough for every core, %s gives the bytes that one thread does',
  async (recipe) => {
    const long = reviews.map(({ text, ratings }) => ({
      text: `${text} `.repeat(Math.ceil(11_000 / text.length)),
      ratings,
    }));
    const out = join(folder, `${recipe}.model`);
    const [{ bytes }] = await Promise.all([
      train(long, { config: { recipe } }),
      facetrate(['train', '-', '--out', out, '--recipe', recipe], { input: jsonLines(long) }),
    ]);
    expect(readFileSync(out).equals(bytes)).toBe(true);
  },
);
