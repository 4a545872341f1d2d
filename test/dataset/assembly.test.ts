import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseConfig } from '../../shared/config/config.ts';
import { assembleDataset } from '../../shared/dataset/assembly.ts';
import { importFile } from '../../shared/dataset/import-file.ts';
import { datasetReportSchema } from '../../shared/dataset/report.ts';
import { pack, unpack } from '../../shared/packing.ts';
import { fileOf, inspect, jsonLines, reviewText, STARS, tableOf, trainingData } from '../reviews/files.ts';

const FRENCH = 'La chambre était très propre et le personnel est accueillant, nous reviendrons avec plaisir';
const reviews = (length, ratingsOf = (index) => ({ overall: 1 + (index % 5) }), textOf = reviewText) =>
  Array.from({ length }, (_, index) => ({ text: textOf(index), ratings: ratingsOf(index) }));

test('the set does not depend on the order of rows, on how they are split into files, or on repeats', async () => {
  const rating = fc.constantFrom(undefined, -1, 0, 1, 2, 3.5, 5, 'Like');
  const review = fc.record({
    text: fc.constantFrom('Good', 'Bad', ' Good ', FRENCH, reviewText(1)),
    item: fc.constantFrom(undefined, 'a', 'b'),
    ratings: fc.record({ overall: fc.constantFrom(...STARS), food: rating, Bar: rating }),
  });
  const placed = fc.array(fc.tuple(review, fc.subarray([0, 1, 2], { minLength: 1 })), { maxLength: 60, size: 'max' });
  const property = fc.asyncProperty(placed, async (drawn) => {
    const whole = jsonLines([...reviews(20), ...drawn.map(([one]) => one)]);
    const files = [0, 1, 2].map((file) =>
      drawn.flatMap(([one, homes]) => (homes.includes(file) ? [one] : [])).reverse(),
    );
    const split = [...files, reviews(20)].filter((file) => file.length > 0).map((file) => jsonLines(file));
    expect(await trainingData(split)).toEqual(await trainingData(whole));
  });
  await fc.assert(property, { numRuns: 60 });
});

test('each text keeps its own ratings across parts, and parts survive packing', async () => {
  const config = parseConfig({});
  const parts = [];
  const content = tableOf(
    { text: (index) => `Stay ${index}`, author: ['Ann Lee'], location: ['Oslo'], overall: STARS },
    25_000,
  );
  const report = await importFile(fileOf(content), config, (part) => void parts.push(pack(part)));
  const unpacked = parts.map(unpack);
  const { set, rows } = assembleDataset([{ report, summaries: unpacked.map(({ summary }) => summary) }], config);

  expect(unpacked.map(({ texts }) => texts.length)).toEqual([10_000, 10_000, 5_000]);
  const points = rows[0].flatMap((part) => [...part].map((row) => set.ratings[0][row]));
  expect(points.every((point, index) => point === index % 5)).toBe(true);
  expect(set.textKeys.every((key, row) => row === 0 || key > set.textKeys[row - 1])).toBe(true);
  expect(set.characters).toBe(unpacked.flatMap(({ texts }) => texts).join('').length);
  expect(Buffer.concat(parts).toString('latin1')).not.toMatch(/Ann Lee|Oslo/);
});

test('every row is used, or counted with its reason and its place', async () => {
  const odd = [
    { text: ' ', ratings: { overall: 3 } },
    { text: 'Unrated' },
    { text: 'Rated 0', ratings: { overall: 0 } },
    { text: 'x'.repeat(100_001), ratings: { overall: 3 } },
    { text: FRENCH, ratings: { overall: 3 } },
    { id: 'another', text: reviewText(0), ratings: { overall: '1.0' } },
    { text: reviewText(0), ratings: { overall: 2 } },
    { text: reviewText(0), item: 'other', ratings: { overall: 1 } },
    { text: 'x'.repeat(100_000), ratings: { overall: 3 } },
  ];
  const report = await inspect([jsonLines(reviews(20)), `${jsonLines(odd)}{broken\n`]);
  expect(datasetReportSchema.parse(report)).toMatchObject({ rows: 30, reviews: 23, language: 'en' });
  expect(
    report.skipped.map(({ reason, examples }) => [reason, ...examples.map(({ file, row }) => `${file}:${row}`)]),
  ).toEqual([
    ['malformed', 'file-2:10'],
    ['no-text', 'file-2:1'],
    ['too-long', 'file-2:4'],
    ['no-rating', 'file-2:2', 'file-2:3'],
    ['other-language', 'file-2:5'],
    ['duplicate', 'file-2:6'],
  ]);
});

test('rows with no rating never fail a file, and only the first few are listed', async () => {
  const report = await inspect(jsonLines(reviews(500, (index) => (index < 490 ? {} : { overall: 4 }))));
  expect(report.skipped).toMatchObject([{ count: 490, examples: STARS.map((row) => ({ row })) }]);
});

test('a facet that cannot be trained is left out with its reason, and the others come overall first', async () => {
  const ratingsOf = (n) => ({
    value: 1 + (n % 3),
    rare: n < 9 ? 1 + (n % 2) : null,
    flat: 5,
    Bar: 1 + (n % 2),
    overall: 1 + (n % 5),
  });
  const { set } = await trainingData(jsonLines(reviews(24, ratingsOf)));
  expect(set.facets.map(({ name }) => name)).toEqual(['overall', 'Bar', 'value']);
  expect(set.leftOut).toEqual([
    { name: 'flat', reason: expect.stringContaining('only one value') },
    { name: 'rare', reason: 'too few ratings: it has 9, and needs 10' },
  ]);
});

test('a dataset with nothing to train is refused with the reasons', async () => {
  await expect(trainingData(jsonLines(reviews(3)))).rejects.toThrow('No facet can be trained. "overall": too few');
});

test('a scale is settled over all files, where one is too short to show its own', async () => {
  const files = [tableOf({ text: reviewText, overall: STARS }, 5), tableOf({ text: reviewText, overall: [2, 7, 10] })];
  expect((await inspect(files)).facets.overall.scale.points).toHaveLength(10);
});

test.each([
  [60, 60],
  [20, 900],
  [900, 20],
])('%i ratings that stop at 5 are refused beside %i out of 10, and the lines shown settle it', async (fives, tens) => {
  const files = [
    tableOf({ text: reviewText, overall: STARS }, fives),
    tableOf({ text: (index) => reviewText(-1 - index), overall: [2, 7, 10] }, tens),
  ];
  const config = { facets: { overall: { scale: { min: 1, max: 10 } } } };
  await expect(inspect(files)).rejects.toThrow('file-1: its ratings of "overall" may or may not be');
  await expect(inspect(files)).rejects.toThrow(JSON.stringify(config));
  expect((await inspect(files, config)).skippedCells).toEqual([]);
});

test('the language is the commonest, unless the config says otherwise', async () => {
  const content = jsonLines([...reviews(20), ...reviews(30, undefined, (index) => `${FRENCH} ${index}`)]);
  expect(await inspect(content)).toMatchObject({ language: 'fr', reviews: 30 });
  expect(await inspect(content, { language: 'en' })).toMatchObject({ language: 'en', reviews: 20 });
  expect(await inspect(content, { language: 'any' })).toMatchObject({ language: undefined, reviews: 50 });
});

test('32 facets are read, and 33 refused', async () => {
  const withFacets = (length) =>
    jsonLines(reviews(1, () => Object.fromEntries(Array.from({ length }, (_, n) => [`f${n}`, 3]))));
  expect(Object.keys((await inspect(withFacets(32))).facets)).toHaveLength(32);
  await expect(inspect(withFacets(33))).rejects.toMatchObject({ code: 'too-many-facets' });
});

test('a million reviews are assembled, and one more is refused', () => {
  const size = 1_000_001;
  const summary = {
    rowNumbers: new Int32Array(size),
    textKeys: new Float64Array(size).map((_, row) => row),
    sketches: new Uint16Array(size * 16).fill(0xffff),
    paragraphKeys: new Float64Array(size),
    textLengths: new Int32Array(size),
    itemKeys: new Float64Array(size),
    languages: new Array(size).fill(''),
    columns: [{ column: 0, values: STARS, tops: [], codes: new Uint16Array(size).map((_, row) => 1 + (row % 5)) }],
  };
  const report = {
    name: 'a',
    rows: size,
    skipped: [],
    columns: [{ name: 'overall', role: 'facet', facet: 'overall' }],
  };
  const assemble = () => assembleDataset([{ report, summaries: [summary] }], parseConfig({}));
  expect(assemble).toThrow('1,000,000 reviews');
  summary.columns[0].codes[0] = 0;
  expect(assemble().set.size).toBe(1_000_000);
});
