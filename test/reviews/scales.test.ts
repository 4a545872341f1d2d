import { expect, test } from 'vitest';
import { readRating } from '../../shared/reviews/rating-cell.ts';
import { inspect, reviewText, STARS, tableOf } from './files.ts';

const range = (min, max, step = 1) => Array.from({ length: (max - min) / step + 1 }, (_, n) => min + n * step);
const times = (count, cells) => Array.from({ length: count }, () => cells).flat();
const read = (cells, config = {}, length = Math.max(100, cells.length)) =>
  inspect(tableOf({ text: reviewText, rating: cells }, length), config);

test.each([
  [4, ['4', '4.0', ' 4 ', '4,0', '+4', '4/5', '4 stars', '4-star', '4.0 out of 5 stars', 'Rated 4 out of 5', '4e+00']],
  [4, ['★★★★☆', '⭐️⭐️⭐️⭐️', '****', '4★', '4 - Good', '4 (very good)', "'4"]],
  [4.5, ['4,5', '4.5/5', '4½', '4 1/2', '★★★★½']],
  [-2, ['-2', '−2']],
  [80, ['80%', '80/100']],
  [undefined, ['', ' ', 'NA', 'n/a', 'N/A', '#N/A', '-', 'null', 'NaN', null]],
])('%s is what these say: %j', (value, cells) => {
  expect(cells.map(readRating)).toEqual(cells.map(() => value));
});

test.each(['Like', '4/5/2020', '2020-04-05', '1,000', '3-4', '4 nights', '0x4'])('%s is no number', (cell) => {
  expect(readRating(cell)).toBe(cell);
});

test.each([
  ['five stars', STARS, STARS],
  ['five stars with no 1', [2, 3, 4, 5], STARS],
  ['five stars with no 5', [1, 2, 3, 4], STARS],
  ['ten points', range(1, 10), range(1, 10)],
  ['ten points from 0', range(0, 10), range(0, 10)],
  ['seven points', range(1, 7), range(1, 7)],
  ['classes from 0', range(0, 4), range(0, 4)],
  ['a few half stars', [...times(20, STARS), 3.5], range(1, 5, 0.5)],
  ['half stars from a half', range(0.5, 5, 0.5), range(0.5, 5, 0.5)],
  ['one odd decimal', [...times(20, STARS), 3.7], STARS],
  ['decimals', [2.5, 5.4, 8.3, 9.6, 10], range(1, 10, 0.5)],
  ['scores out of 100', range(1, 100), range(0, 100, 5)],
  ['a scale around zero', range(-2, 2), range(-2, 2)],
  ['the same with few at its foot', [...times(30, range(-1, 3)), -3], range(-3, 3)],
  ['polarity', [-1, 0, 1], [-1, 0, 1]],
  ['stars with marks for not rated', [-1, 0, ...STARS], STARS],
  ['stars with 99 for no answer', [99, ...STARS], STARS],
])('the scale of %s', async (_, cells, points) => {
  expect((await read(cells)).facets.rating.scale).toEqual({ points });
});

test('a handful of ratings gets a common scale', async () => {
  const points = async (cells) => (await read(cells, {}, cells.length)).facets.rating.scale.points;
  expect(await points([1, 3])).toEqual(STARS);
  expect(await points([2, 4, 3, 9])).toEqual(range(1, 10));
  expect(await points([2, 4, 3, 55])).toEqual(STARS);
});

test('each facet has its own scale', async () => {
  const { facets } = await inspect(tableOf({ text: reviewText, overall: range(1, 10), Legroom: STARS }));
  expect([facets.overall.scale.points, facets.legroom.scale.points]).toEqual([range(1, 10), STARS]);
});

test('marks for not rated are noted, and are no strays', async () => {
  const { facets, skippedCells } = await read([-1, 0, 'n/a', 3, 5]);
  expect(facets.rating.distribution).toEqual([0, 0, 20, 0, 20]);
  expect(facets.rating.notes).toEqual(['-1 is read as not rated (20 cells)', '0 is read as not rated (20 cells)']);
  expect(skippedCells).toEqual([]);
});

test('strays are reported by row, and do not widen the scale', async () => {
  const { facets, skippedCells } = await read(['Like', 55, 6, 7, 10, ...times(19, STARS)]);
  expect(facets.rating).toMatchObject({ scale: { points: STARS }, ratings: 95 });
  expect(skippedCells.map(({ reason, examples }) => [reason, examples.map(({ row }) => row)])).toEqual([
    ['unreadable', [2]],
    ['off-scale', [3, 4, 5, 6]],
  ]);
});

test('decimals go to the nearest point', async () => {
  const { scale, distribution, notes } = (await read([8.3, 8.2, 10, 1.1])).facets.rating;
  expect(scale.points.filter((_, point) => distribution[point] > 0)).toEqual([1, 8, 8.5, 10]);
  expect(notes).toEqual(['75 ratings rounded to the nearest point']);
});

test('common words order themselves, in any case, and leave strays out', async () => {
  const { facets, skippedCells } = await read([
    'Like',
    'very good',
    ...times(25, ['Excellent', 'Very good', 'Poor', 'Good']),
  ]);
  expect(facets.rating.scale).toEqual({ points: [1, 2, 3, 4], labels: ['Poor', 'Good', 'Very good', 'Excellent'] });
  expect(facets.rating.distribution).toEqual([25, 25, 26, 25]);
  expect(skippedCells).toMatchObject([{ reason: 'unreadable', count: 1 }]);
});

test('other words are ordered by the config, which the report asks for', async () => {
  const cells = ['A+', 'A-', 'B'];
  expect((await read(cells)).facets.rating.leftOut).toContain('{"facets":{"rating":{"scale":["A+","A-","B"]}}}');
  const { facets } = await read(cells, { facets: { rating: { scale: ['C', 'B', 'A-', 'A+'] } } });
  expect(facets.rating.distribution).toEqual([0, 33, 33, 34]);
});

test('a configured range overrides what the ratings suggest', async () => {
  expect((await read(range(0, 5), { scale: { min: 0, max: 5 } })).facets.rating.ratings).toBe(100);
  const { facets } = await read([250, 1000], { facets: { rating: { scale: { min: 0, max: 1000, step: 250 } } } });
  expect(facets.rating.distribution).toEqual([0, 50, 0, 0, 50]);
});
