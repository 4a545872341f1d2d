import { describe, expect, test } from 'vitest';
import { parseConfig } from '../../shared/config/config.ts';
import { openReviews } from '../../shared/reviews/review-reader.ts';
import { afterTheLast } from '../../shared/reviews/row-spool.ts';
import { fileOf, reviewText, rowsOf, STARS, tableOf } from './files.ts';

const outOf = (length, name = 'overall') => ({
  name,
  scale: { points: Array.from({ length }, (_, index) => index + 1) },
});

async function read(columns, facets, { length = 60, config = {} } = {}) {
  const file = fileOf(tableOf({ text: reviewText, ...columns }, length), 'a', 2_000);
  const input = await openReviews(file, { facets, config: parseConfig(config) });
  const given = [];
  for await (const rows of input.chunks) given.push(...rows.map((row) => row.given[0]));
  return { given, notes: input.notes };
}

describe('a stated scale is converted', () => {
  test.each([
    ['5/10', 5, 2.5],
    ['0/5', 5, 1],
    ['4/5', 10, 8],
    ['80%', 5, 4],
    ['★★★★☆', 10, 8],
    ['４／５', 5, 4],
    ['7/5', 5, undefined],
  ])('%s out of %i is %s', async (cell, top, given) => {
    expect((await read({ overall: [cell] }, [outOf(top)])).given[0]).toBe(given);
  });

  test('cell by cell, and by the header', async () => {
    expect((await read({ overall: ['4/5', '4/10', 4] }, [outOf(5)])).given.slice(0, 3)).toEqual([4, 2, 4]);
    expect((await read({ 'Rating (1-10)': [4] }, [outOf(5)])).given[0]).toBe(2);
  });
});

describe('bare numbers', () => {
  test('out of 5 are converted for a model out of 10, with a note', async () => {
    const { given, notes } = await read({ overall: [4, 5, 5, 1, 0] }, [outOf(10)]);
    expect(given.slice(0, 5)).toEqual([8, 10, 10, 2, undefined]);
    expect(notes).toEqual([expect.stringContaining('read as out of 5')]);
  });

  test('out of 10 are converted from the first row, though the worst come first', async () => {
    const { given } = await read({ overall: (index) => 1 + Math.floor(index / 400) }, [outOf(5)], { length: 4_000 });
    expect([given[1_300], given[3_999]]).toEqual([2, 5]);
  });

  test('that could be stars or complaints are left unread, unless the config gives the scale', async () => {
    const overall = [4, 1, 1, 2, 5];
    const { given, notes } = await read({ overall }, [outOf(10)]);
    expect(given).toEqual(new Array(60).fill(undefined));
    expect(notes).toEqual([expect.stringMatching(/"overall" is left unread.*"max":10/)]);
    expect((await read({ overall }, [outOf(10)], { config: { scale: { min: 1, max: 10 } } })).given[0]).toBe(4);
  });

  test.each([
    [[4, 5, 3, 99], 60, 5],
    [[4, 1, 1, 2], 60, 5],
    [[4, 1], 2, 10],
  ])('such as %j in %i rows are on the scale of %i', async (overall, length, top) => {
    expect(await read({ overall }, [outOf(top)], { length })).toMatchObject({ given: { 0: 4 }, notes: [] });
  });

  test('wait in a temporary file past what memory holds, and come back the same', async () => {
    const chunks = STARS.map((number) => [{ number, cells: ['é😀', null, undefined, 4.5], fault: undefined }]);
    const back = [];
    for await (const rows of afterTheLast(chunks, 250)) back.push(rows);
    expect(back).toEqual(chunks);
  });
});

test.each(['Stars', 'Rating', 'Review score', 'starRating', 'Gesamtbewertung'])(
  "%s is the model's overall rating",
  async (header) => {
    for (const name of ['overall', 'stars']) {
      expect((await read({ recommend: [2], [header]: [4, 5] }, [outOf(5, name)])).given[0]).toBe(4);
    }
  },
);

test('a model that was trained on words reads them, and one trained on a whole question finds it', async () => {
  const facets = [
    { name: 'star', scale: { points: [1, 2], labels: ['ONE', 'FOUR'] } },
    outOf(5, 'please_rate_the_food'),
  ];
  expect((await rowsOf('text,starRating,Please rate the food\nFine,FOUR,3\n', { facets }))[0].given).toEqual([2, 3]);
});

test.each([[[3, 5]], [[4.3, 4.3]]])(
  "a hotel's own stars or average, %j, are not the model's overall rating",
  async (Stars) => {
    expect((await read({ hotel: ['Ibis', 'Ritz'], Stars }, [outOf(5)])).given[0]).toBeUndefined();
  },
);
