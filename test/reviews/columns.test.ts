import { describe, expect, test } from 'vitest';
import { parseConfig } from '../../shared/config/config.ts';
import { inspect, jsonLines, reviewText, rowsOf, STARS, tableOf, textsOf, trainingData } from './files.ts';

const text = reviewText;
const WORDS = ['Poor', 'Good', 'Very good', 'Excellent'];
const facetsOf = async (columns, config) => Object.keys((await inspect(tableOf({ text, ...columns }), config)).facets);
const firstRow = async (columns, config = {}) => (await rowsOf(tableOf(columns), { config: parseConfig(config) }))[0];

describe('the text', () => {
  const headline = (index) => `Stay ${index}`;

  test.each([
    [{ Body: text, Headline: headline }, `Stay 0\n${text(0)}`],
    [{ advice_to_mgmt: ['Listen'], Cons: ['Long hours'], Pros: ['Pay'] }, 'Pay\n\nLong hours\n\nListen'],
    [{ 'Owner reply': text, responseFromOwnerText: text, Review: headline }, 'Stay 0'],
    [{ title: ['Chez Nous'], text }, text(0)],
    [{ title: headline, text }, `Stay 0\n${text(0)}`],
    [{ review: String, Feedback: ['yes', 'no'], content: text }, text(0)],
    [{ Bewertungstext: text, response: text, Datum: ['1 May'] }, text(0)],
    [{ text: ['Good'] }, 'Good'],
    [{ Likes: ['Pay'], Dislikes: ['Long hours'] }, 'Pay\n\nLong hours'],
    [{ review_preview: (index) => `The room was ${index}`, review_full: text }, text(0)],
    [{ title: (index) => `Kettle ${index}`, review_title: headline, text }, `Stay 0\n${text(0)}`],
  ])('of %o', async (columns, expected) => {
    expect((await firstRow(columns)).text).toBe(expected);
  });

  test('is asked for when two columns could be it, and the lines shown settle it', async () => {
    const columns = { first: text, second: (index) => text(index + 1) };
    await expect(firstRow(columns)).rejects.toThrow('in facetrate.json: {"text":["first","second"]}');
    expect((await firstRow(columns, { text: ['Second', 'first'] })).text).toBe(`${text(1)}\n\n${text(0)}`);
  });

  test('leaves other prose unread, with the lines that add it', async () => {
    const { files } = await inspect(tableOf({ Review: text, 'What could we improve?': text, overall: STARS }));
    expect(files[0].columns[1].reason).toContain('{"text":["Review","What could we improve?"]}');
  });

  test('is missed by a message that lists the columns', async () => {
    await expect(inspect('a,overall\n1,5\n')).rejects.toThrow(/columns are "a", "overall".*"text"/);
  });

  test('is named as the cause when every row lacks it', async () => {
    await expect(trainingData('Review,overall\n,5\n,4\n')).rejects.toThrow('no row has any text in "Review"');
  });

  test('and a facet may first come late in JSON', async () => {
    const records = Array.from({ length: 9_000 }, (_, id) => ({ id, ratings: { overall: 3 } }));
    const report = await inspect(jsonLines([...records, { text: 'Tasty', ratings: { food: 5 } }]));
    expect(report).toMatchObject({ reviews: 1, facets: { food: { ratings: 1 } } });
  });

  test('is as it was sent, so that offsets hold', async () => {
    expect(await textsOf('text,overall\r\n" Good<br>\r\nroom ",5\r\n')).toEqual([' Good<br>\r\nroom ']);
  });
});

test.each([
  [{ hotel: ['Ritz'] }, 'Ritz'],
  [{ Restaurant: ['Nobu'], Reviewer: ['Ann'] }, 'Nobu'],
  [{ product_name: ['Kettle'], product_id: [7] }, 'Kettle'],
  [{ business: STARS, company: ['Acme'] }, 'Acme'],
  [{ business: ['Acme'] }, 'Acme'],
  [{ business: STARS }, undefined],
  [{ 'beer/name': ['Stout'] }, 'Stout'],
  [{ name: ['Ritz', 'Ibis'] }, 'Ritz'],
  [{ name: (index) => `Guest ${index}` }, undefined],
  [{ title: ['Chez Nous', 'Nobu'] }, 'Chez Nous'],
])('the item of %o is %s', async (columns, item) => {
  expect((await firstRow({ text, ...columns })).item).toBe(item);
});

test('ids are echoed as given, and given ratings are in the units of the scale', async () => {
  const facets = [
    { name: 'overall', scale: { points: STARS } },
    { name: 'food', scale: { points: [1, 2, 3, 4], labels: WORDS } },
    { name: 'absent', scale: { points: STARS } },
  ];
  const records = [
    { id: 7, text: 'a', Overall: '4,5', Food: 'very good' },
    { id: '007', Overall: 0, Food: 2 },
    { text: 'c' },
  ];
  expect((await rowsOf(jsonLines(records), { facets })).map(({ id, text, given }) => [id, text, given])).toEqual([
    [7, 'a', [4.5, 3, undefined]],
    ['007', '', [undefined, undefined, undefined]],
    [undefined, 'c', [undefined, undefined, undefined]],
  ]);
});

describe('facets', () => {
  test.each([
    ['OverallRating', 'overall'],
    ['OVERALLRATING', 'overall'],
    ['SeatComfort', 'seat_comfort'],
    ['Food&Beverages', 'food_beverages'],
    ['score_work_life_balance', 'work_life_balance'],
    ['Work/Life Balance', 'work_life_balance'],
    ['detailedRating/Food', 'food'],
    ['Service (out of 5)', 'service'],
    ['review/overall', 'overall'],
    ['review_aroma', 'aroma'],
    ['reviews.rating', 'rating'],
    ['stars_y', 'stars_y'],
    ['sentiment', 'sentiment'],
    ['stars', 'stars'],
    ['Rating', 'rating'],
    ['Propreté', 'propreté'],
    ['constructor', 'constructor'],
    ['business', 'business'],
    ['ratings/Check-in Score', 'Check-in Score'],
    ['ratings.nights', 'nights'],
  ])('%s is the facet %s', async (header, name) => {
    expect(await facetsOf({ [header]: STARS })).toEqual([name]);
  });

  test.each([
    ...['id', 'user_id', 'Likes', 'helpful_votes', 'Photos', 'photoCount', 'Nights', 'month', 'Unnamed: 0', ''].map(
      (header) => [header, STARS],
    ),
    ['average_score', STARS],
    ['size', STARS],
    ['ratingHistogram/count1', STARS],
    ['reviewsDistribution/oneStar', STARS],
    ['HelpfulnessDenominator', STARS],
    ['sentiment_score', [-0.8, -0.3, 0, 0.4, 0.9]],
    ['Recommended', ['yes', 'no']],
    ['recommend', [0, 1]],
    ['breakfast', [0, 1, 1]],
    ['has_rating', [0, 1]],
    ['reactions', [0, 0, 0, 0, 0, 1, 1, 1, 2, 4]],
    ['attempt', [1, 1, 1, 1, 2, 2, 3, 4]],
    ['price', [35, 60, 80, 95]],
    ['seat', [3, 12, 24, 31]],
    ['room', [101, 214, 305]],
    ['location', ['Paris', 'Rome']],
  ])('%s holding %j is no facet', async (header, cells) => {
    expect(await facetsOf({ [header]: cells, overall: STARS })).toEqual(['overall']);
  });

  test('a column of unknown name is a facet only if it bears on the overall rating', async () => {
    const columns = {
      text,
      overall: STARS,
      lane: (index) => 1 + (Math.floor(index / 5) % 5),
      pool: [2, 1, 4, -1, 4],
      difficulty: [4, 5, 3, 1, 2],
    };
    const { facets, files } = await inspect(tableOf(columns, 200));
    expect(Object.keys(facets)).toEqual(['overall', 'difficulty', 'pool']);
    expect(files[0].columns[2]).toMatchObject({ name: 'lane', role: 'candidate' });
  });

  test('a flattened list of ratings trains as the list does', async () => {
    const records = Array.from({ length: 60 }, (_, index) => ({
      text: text(index),
      subratings: ['Rooms', 'Value'].slice(index % 2).map((name, at) => ({ name, value: 1 + ((index + at) % 5) })),
    }));
    const cell = (at, key) => (index) => records[index].subratings[at]?.[key];
    const columns = [0, 1].flatMap((at) => ['name', 'value'].map((key) => [`subratings/${at}/${key}`, cell(at, key)]));
    const flattened = await trainingData(tableOf({ text, ...Object.fromEntries(columns) }));
    expect(flattened).toEqual(await trainingData(jsonLines(records)));
    expect(flattened.set.facets.map(({ name }) => name)).toEqual(['rooms', 'value']);
  });

  test("an item's own stars are no facet", async () => {
    const columns = { hotel: ['A', 'B', 'C'], hotel_stars: [3, 4, 5], city_star: [5, 3, 4], overall: STARS };
    expect(await facetsOf(columns)).toEqual(['overall']);
  });

  test('words beside numbers are a candidate until the config names them', async () => {
    const columns = { overall: STARS, Mood: WORDS };
    const { files } = await inspect(tableOf({ text, ...columns }));
    expect(files[0].columns.at(-1)).toMatchObject({ name: 'Mood', role: 'candidate', facet: 'mood' });
    expect(await facetsOf(columns, { facets: { mood: {} } })).toEqual(['overall', 'mood']);
    expect(await facetsOf({ Mood: WORDS, location: ['Paris', 'Rome'] })).toEqual(['mood']);
  });

  test('two columns for one facet are refused, and the lines shown settle it', async () => {
    const columns = { Food: STARS, food_rating: STARS };
    await expect(facetsOf(columns)).rejects.toThrow('{"ignore":["food_rating"]}');
    expect(await facetsOf(columns, { ignore: ['food_rating'] })).toEqual(['food']);
  });

  test('the config renames, adds and ignores', async () => {
    const config = { facets: { overall: { column: 'stars' }, nights: {} }, ignore: ['food'] };
    expect(await facetsOf({ Stars: STARS, Nights: STARS, FoodRating: STARS }, config)).toEqual(['overall', 'nights']);
  });

  test('a column that the config names and no file has is an error', async () => {
    await expect(facetsOf({ overall: STARS }, { text: 'Reveiw' })).rejects.toThrow('names "Reveiw", but no file');
  });

  test('a file with none can be inspected, but not trained on', async () => {
    expect(await facetsOf({})).toEqual([]);
    await expect(trainingData(tableOf({ text }))).rejects.toMatchObject({ code: 'no-ratings' });
  });
});
