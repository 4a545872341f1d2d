/** Model-written files in the shapes that survey tools, stores, scrapers and warehouses export. */
import { describe, expect, test } from 'vitest';
import { parseConfig } from '../../shared/config/config.ts';
import {
  csv,
  day,
  fileOf,
  inspect,
  jsonLines,
  reviewText,
  rowsOf,
  STARS,
  star,
  tableOf,
  textsOf,
  times,
} from './files.ts';

const MOODS = ['Very dissatisfied', 'Dissatisfied', 'Neutral', 'Satisfied', 'Very satisfied'];

/** The columns of each role, the facets, and how many reviews are kept. */
async function reading(content, config?) {
  const { files, facets, reviews } = await inspect(content, config);
  const roles = {};
  for (const { name, role } of files[0].columns) roles[role] = [...(roles[role] ?? []), name];
  const { ignored, facet, ...others } = roles;
  return { ...others, facets: Object.keys(facets), reviews };
}

describe('a survey', () => {
  const coded = (...extra) =>
    csv([
      ['EndDate', 'Progress', 'IPAddress', 'Q1_1', 'Q1_2', 'Q2', 'Q3'],
      [
        'End Date',
        'Progress',
        'IP Address',
        'How happy were you with - Parking',
        'How happy were you with - The nurses',
        'On a scale of 0 to 10, how likely are you to recommend us?',
        'Is there anything you would like to say about the clinic?',
      ],
      ...extra,
      ...times((n) => [
        day(n),
        n % 7 ? 100 : 80,
        `10.0.0.${n % 2}`,
        MOODS[n % 5],
        MOODS[(n + 1) % 5],
        n % 11,
        reviewText(n),
      ]),
    ]);

  test.each([[[]], [[times((n) => `{"ImportId":"QID${n}"}`, 7)]]])('with codes above its questions', async (extra) => {
    expect(await reading(coded(...extra))).toEqual({
      date: ['EndDate'],
      text: [expect.stringMatching(/^Q3: Is there/)],
      facets: ['nurses', 'parking', 'recommend'],
      reviews: 40,
    });
  });

  test('is configured by those codes', async () => {
    const config = { text: 'Q3', facets: { care: { column: 'Q1_2' } }, ignore: ['Q2'] };
    expect((await reading(coded(), config)).facets).toEqual(['care', 'parking']);
  });

  test('with one question above many columns', async () => {
    const content = csv([
      ['Rate each part of the course', '', '', '', '', 'What should we change?'],
      ['Pace', 'Tutor', 'Handouts', 'Venue', 'Lunch', 'Comments'],
      ...times((n) => [...STARS.map((at) => star(n + at)), reviewText(n)]),
    ]);
    expect(await reading(content)).toMatchObject({
      facets: ['handouts', 'lunch', 'pace', 'tutor', 'venue'],
      reviews: 40,
    });
  });

  test('gives its open questions as the text, and no count or name as a facet or segment', async () => {
    const content = tableOf({
      'Your name': ['Ann', 'Bo'],
      'Which branch did you visit?': ['Leeds', 'York'],
      'How many were in your party?': STARS,
      'Overall, how would you rate your stay?': [
        '1 Poor',
        '2 (Fair)',
        'Good (3)',
        '4 = Very good',
        '5 – Couldn’t be better',
      ],
      'How was the breakfast?': STARS,
      'What did you enjoy most?': reviewText,
      'Tell us about anything that went wrong': (n) => reviewText(-n),
    });
    expect(await reading(content)).toEqual({
      item: ['Which branch did you visit?'],
      text: ['What did you enjoy most?', 'Tell us about anything that went wrong'],
      facets: ['overall', 'breakfast'],
      reviews: 60,
    });
  });

  test('keeps a first row whose only rating is a stray word, or that says "Positive"', async () => {
    expect(await textsOf('text,overall\nNice,Like\nFine,4\nBad,1\n')).toHaveLength(3);
    expect(await textsOf(tableOf({ Words: reviewText, Tone: ['Positive', 'Negative'] }))).toHaveLength(60);
  });
});

describe('nested JSON', () => {
  test.each([
    [
      'edges and nodes',
      {
        data: {
          shop: {
            opinions: { edges: times((n) => ({ cursor: `c${n}`, node: { body: reviewText(n), score: star(n) } })) },
          },
        },
      },
      { text: ['node/body'], facets: ['score'] },
    ],
    [
      'wrapped values',
      {
        payload: {
          list: times((n) => ({
            wording: { value: reviewText(n) },
            rating: { value: star(n), max: 5 },
            posted: { $date: day(n) },
          })),
        },
      },
      { text: ['wording/value'], date: ['posted/$date'], facets: ['rating'] },
    ],
    [
      'an envelope of any name',
      times((n) => ({
        kind: 'x',
        doc: {
          headline: `Stay ${n}`,
          content: reviewText(n),
          stars: star(n),
          replies: [{ text: 'Thank you so very much' }],
        },
      })),
      { text: ['doc/headline', 'doc/content'], facets: ['stars'] },
    ],
    [
      'a venue in each review, even with one review each',
      times((n) => ({
        text: reviewText(n),
        stars: star(n),
        business: { id: `b${n}`, name: `Deli ${n}`, rating: star(n + 1), ratings: { food: star(n) } },
      })),
      { item: ['business/name'], facets: ['stars'] },
    ],
    [
      'reviews in each venue',
      times(
        (at) => ({
          name: `Deli ${at}`,
          rating: 4.4,
          reviews: times((n) => ({ text: reviewText(at * 20 + n), rating: star(n) }), 20),
        }),
        2,
      ),
      { item: ['venue/name'], facets: ['rating'] },
    ],
  ])('with %s', async (_, document, expected) => {
    expect(await reading(JSON.stringify(document))).toMatchObject({ ...expected, reviews: 40 });
  });

  test('may be a list of bare texts', async () => {
    const texts = times(reviewText, 2);
    for (const document of [texts, { reviews: texts }]) expect(await textsOf(JSON.stringify(document))).toEqual(texts);
  });

  test("gives no review another venue's name", async () => {
    const venues = [{ name: 'Ritz', reviews: [{ text: 'a' }] }, { reviews: [{ text: 'b' }] }];
    expect((await rowsOf(JSON.stringify(venues))).map(({ item }) => item)).toEqual(['Ritz', undefined]);
  });

  test.each([1, 7, 1 << 20])('keeps long ids and reads NaN, cut every %i bytes', async (size) => {
    const padding = `{"text": "${'x '.repeat(33_000)}"}`;
    const record =
      '{"id": 9007199254740993, "item": 12345678901234567891, "text": "NaN \\" 12345678901234567891", "a": NaN, "b": 0.12345678901234567891}';
    for (const content of [`[${size > 1 ? `${padding},` : ''}${record}]`, record]) {
      expect((await rowsOf(fileOf(content, 'a', size))).at(-1)).toMatchObject({
        id: '9007199254740993',
        item: '12345678901234567891',
        text: 'NaN " 12345678901234567891',
      });
    }
  });
});

describe('the item', () => {
  const itemOf = async (columns) =>
    (await reading(tableOf({ text: reviewText, overall: STARS, ...columns }))).item?.[0];

  test.each([
    [{ gym_id: ['a1f', 'b2c'], gym_name: ['North', 'South'] }, 'gym_name'],
    [{ biz_name: ['Ace Tyres', 'Top Gear'], user_name: ['Ann', 'Bo'] }, 'biz_name'],
    [{ where: ['Harbour Inn', 'Hotel Lux'] }, 'where'],
    [{ bundle: ['org.acme.mail', 'org.acme.chat'] }, 'bundle'],
    [{ place_id: ['Ch1', 'Ch2'], name: ['Blue Door', 'Old Mill'] }, 'name'],
    [{ place: ['United Kingdom', 'Spain'] }, undefined],
    [{ Sucursal: ['Norte', 'Sur'] }, 'Sucursal'],
    [{ cabin: ['Economy Class', 'First Class'], source_name: ['Web', 'App'] }, undefined],
  ])('of %j is %s', async (columns, item) => {
    expect(await itemOf(columns)).toBe(item);
  });

  test('is asked for with the columns that could be it', async () => {
    const { files } = await inspect(
      tableOf({ text: reviewText, overall: STARS, spot: ['Quay', 'Mill'], author: ['Al', 'Bo'] }),
    );
    expect(files[0].notes).toEqual([expect.stringMatching(/could be "spot"\. .*\{"item":"spot"\}/)]);
  });

  test("'s average is no facet, though it has few reviews", async () => {
    const content = tableOf({ text: reviewText, title: ['Deli', 'Cafe'], totalScore: [4.3, 3.9], stars: STARS }, 12);
    expect((await reading(content)).facets).toEqual(['stars']);
  });
});

test('segments are the columns with a few values, and never people', async () => {
  const columns = {
    text: reviewText,
    overall: STARS,
    'Traveller Type': ['Solo', 'Family'],
    reviewer_country: ['Peru', 'Chad', 'Fiji'],
    appVersion: ['2.1', '2.2'],
    meal: ['lunch', 'dinner'],
    waiter: ['Ann', 'Bo'],
    helped: ['Ann Lee', 'Bo Chan'],
    from: ['ann@example.com', 'bo@example.com'],
  };
  expect(Object.fromEntries((await rowsOf(tableOf(columns)))[0].segments)).toEqual({
    traveller_type: 'Solo',
    reviewer_country: 'Peru',
    app_version: '2.1',
    meal: 'lunch',
  });
  const config = parseConfig({ segments: ['Meal'] });
  expect((await rowsOf(tableOf(columns), { config }))[1].segments).toEqual([['meal', 'dinner']]);
});

test('a record of JSON Lines with its text under an unknown key is no list of its tags', async () => {
  const content = jsonLines(times((n) => ({ wording: reviewText(n), tags: [{ label: 'a' }], overall: star(n) })));
  expect(await reading(content)).toMatchObject({ text: ['wording'], reviews: 40 });
});
