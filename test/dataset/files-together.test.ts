import { describe, expect, test } from 'vitest';
import { parseConfig } from '../../shared/config/config.ts';
import { assembleDataset } from '../../shared/dataset/assembly.ts';
import { importFile } from '../../shared/dataset/import-file.ts';
import { fileOf, inspect, reviewText, STARS, tableOf, trainingData } from '../reviews/files.ts';
import { xlsx } from '../reviews/workbook.ts';

let files = 0;
/** A file whose texts no other has. */
function file(columns, length = 60) {
  const first = 10_000 * files++;
  return tableOf({ text: (index) => reviewText(first + index), ...columns }, length);
}
const facetsOf = async (contents, config?) => Object.keys((await inspect(contents, config)).facets);
const GOOD_STARS = [5, 4, 5, 1];
const TENS = [2, 6, 8, 10];

describe('scales', () => {
  test.each([
    ['a column that mixes them', [{ overall: ['4/5', '8/10', '5/5', '0/5', '2/10'] }], [24, 0, 0, 24, 12]],
    ['a stated one beside bare stars', [{ overall: STARS }, { overall: ['5/10', '10/10'] }], [12, 12, 42, 12, 42]],
    ['a header that states one', [{ overall: STARS }, { 'Overall (out of 10)': [2, 4] }], [42, 42, 12, 12, 12]],
    ['files that each show theirs', [{ overall: GOOD_STARS }, { overall: TENS }], [30, 0, 15, 30, 45]],
    ['bubbles beside stars', [{ overall: GOOD_STARS }, { overall: [10, 30, 50] }], [35, 0, 20, 15, 50]],
  ])('are made one, for %s', async (_, columns, distribution) => {
    const contents = columns.map((one) => file(one));
    expect((await inspect(contents)).facets.overall).toMatchObject({ scale: { points: STARS }, distribution });
    expect(await trainingData(contents.toReversed())).toEqual(await trainingData(contents));
  });

  test('are believed where stated, though no rating is high', async () => {
    expect((await inspect(file({ overall: ['2/10', '5/10'] }))).facets.overall.scale.points).toHaveLength(10);
  });

  test.each([
    [{ target: [0, 1] }, [0, 1]],
    [{ Liked: [1, 0] }, [0, 1]],
    [{ voted_up: ['true', 'false'] }, [0, 1]],
    [{ went_back: [0, 1], verified: [1, 1, 0] }, [0, 1]],
    [{ bubbles: [10, 20, 40, 50] }, [10, 20, 30, 40, 50]],
    [{ rating: ['ui_bubble_rating bubble_20', 'bubble_50'] }, STARS],
    [{ rating: ['１', '５', '٣'] }, STARS],
  ])('of %j alone is %j', async (columns, points) => {
    expect(Object.values((await inspect(file(columns))).facets)).toMatchObject([{ scale: { points }, ratings: 60 }]);
  });
});

describe('the overall rating', () => {
  test('is one facet under any name, that of the most rows', async () => {
    const contents = [file({ Stars: STARS }), file({ Rating: STARS }, 70), file({ starRating: ['ONE', 'FIVE'] })];
    expect((await inspect(contents)).facets).toEqual({ rating: expect.objectContaining({ ratings: 190 }) });
  });

  test("keeps the name and the scale of the dataset's live version", async () => {
    const config = parseConfig({});
    const imported = [];
    for (const content of [file({ Stars: GOOD_STARS }), file({ overall: TENS }, 200)]) {
      const summaries = [];
      imported.push({
        summaries,
        report: await importFile(fileOf(content), config, (part) => void summaries.push(part.summary)),
      });
    }
    const live = [{ name: 'stars', scale: { points: STARS } }];
    expect(assembleDataset(imported, config, live).set).toMatchObject({ size: 260, facets: live });
  });

  test('is two where one file has two', async () => {
    expect(await facetsOf([file({ overall: STARS, Stars: STARS }), file({ Rating: STARS })])).toEqual([
      'overall',
      'stars',
    ]);
  });
});

describe('a file adds no facet by accident', () => {
  const outlook = ['Positive', 'Neutral', 'Negative'];
  const lane = (index) => 1 + (Math.floor(index / 5) % 5);

  test.each([
    ['words, once the numbers are gone', { outlook }, 600],
    ['a flag, once the numbers are gone', { repeat: [0, 1] }, 600],
    ['numbers that nothing checks', { lane }, 600],
    ['too few rows to check them', { overall: STARS, lane }, 20],
  ])('with %s', async (_, columns, length) => {
    expect(await facetsOf([file({ overall: STARS, outlook, lane }, 200), file(columns, length)])).toEqual(['overall']);
  });

  test('and loses none for standing beside a question', async () => {
    expect(await facetsOf(file({ 'How was the food?': outlook, Decor: outlook }))).toEqual(['decor', 'food']);
  });

  test('but does with one that is named as a rating', async () => {
    expect(await facetsOf([file({ overall: STARS }), file({ pool_rating: STARS })])).toEqual(['overall', 'pool']);
  });
});

describe('a prediction never trains', () => {
  const source = (index) => (index < 20 ? 'given' : index === 20 ? 'checked' : index === 21 ? '' : 'predicted');
  const added = {
    food_rating: STARS,
    food_source: source,
    food_score: [1.2, 4.4],
    food_mentioned: [true],
    food_sentiment: [-0.5, 0.5],
  };
  const { food_source, food_mentioned, ...unmarked } = added;

  test.each([
    ['beside the given and the checked', added, 21],
    ["beside the user's own column", { Food: (index) => (index < 20 ? STARS[index % 5] : ''), ...added }, 21],
    [
      'as version 0.1 wrote it',
      { food_score: (index) => (index < 20 ? STARS[index % 5] : ''), food_rating: STARS, food_source },
      21,
    ],
    ['with the marks deleted', unmarked, undefined],
    ['flattened from JSON', { 'facets.food.rating': STARS, 'facets.food.mentioned': [true] }, undefined],
  ])('%s', async (_, columns, ratings) => {
    const { facets } = await inspect(file(columns));
    expect(Object.entries(facets).map(([name, facet]) => [name, facet.ratings])).toEqual(
      ratings ? [['food', ratings]] : [],
    );
  });

  test('but a rating beside the site that it came from does', async () => {
    const { facets } = await inspect(file({ review_rating: STARS, review_source: ['Web', '', 'App'] }));
    expect(facets.review.ratings).toBe(60);
  });
});

test.each([
  [{ ignore: ['Fod'] }, 'names "Fod", but no file'],
  [{ date: 'When' }, 'names "When", but no file'],
  [{ sheet: 'June' }, 'names the sheet "June"'],
  [{ facets: { food: { column: 'Stars' }, value: { column: 'stars' } } }, 'column "stars" more than one use'],
  [{ facets: { stars: {} }, ignore: ['Stars'] }, 'more than one use'],
  [{ text: 'text', item: 'text' }, 'more than one use'],
])('the setting %j is not dropped silently', async (config, cause) => {
  await expect(
    inspect(
      xlsx({
        May: [
          ['text', 'Stars'],
          ['Fine', 4],
        ],
      }),
      config,
    ),
  ).rejects.toThrow(cause);
});

test("a reader that throws refuses its file by name, and a failure to store a part is not the file's", async () => {
  const broken = { ...parseConfig({}), ignore: undefined };
  await expect(importFile(fileOf(file({ overall: STARS }), 'may.csv'), broken, () => {})).rejects.toMatchObject({
    code: 'damaged-file',
    message: expect.stringMatching(/^may\.csv: the reader failed on it \(TypeError\)/),
  });
  const failure = new TypeError('fetch failed');
  await expect(
    importFile(fileOf(file({ overall: STARS })), parseConfig({}), () => Promise.reject(failure)),
  ).rejects.toBe(failure);
});
