import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseConfig } from '../../shared/config/config.ts';
import { dateIn } from '../../shared/reviews/date-order.ts';
import { openReviews } from '../../shared/reviews/review-reader.ts';
import { fileOf, inspect, reviewText, rowsOf, STARS, tableOf } from './files.ts';

const dated = (date, length = 60) => tableOf({ text: reviewText, overall: STARS, date }, length);
const firstDate = async (content, options?) => (await rowsOf(content, options))[0].date;

test.each([
  ...[
    '2023-11-19',
    '2023-11-19T23:30:00-07:00',
    '2023/11/19 10:00',
    '20231119',
    '2023年11月19日',
    '２０２３－１１－１９',
  ],
  ...[1700400000, 1700400000123, '1700400000123456', 45249, 45249.75],
  ...[
    '19th November 2023',
    'Nov 19, 2023',
    '19-Nov-23',
    'Sunday, November 19, 2023 at 9:05 PM',
    'Sun Nov 19 09:05:00 +0000 2023',
  ],
  ...['19 de noviembre de 2023', '19. November 2023', '19 ноября 2023 г.', 'Reviewed in Denmark on November 19, 2023'],
  ...['19/11/2023', '11/19/23 9:05 AM', '19.11.2023', '11 19, 2023'],
])('%s is 19 November 2023', (cell) => {
  expect(dateIn(cell, undefined)).toBe('2023-11-19');
});

test.each(['31/02/2023', '4.5', '2023', '3 weeks ago', '10:03:00', '1.2.3', 'May 5', '12345'])(
  '%s is no day',
  (cell) => {
    expect(dateIn(cell, undefined)).toBeUndefined();
  },
);

test('a day reads back in either order', () => {
  const days = fc.date({ min: new Date('1990-01-01'), max: new Date('2060-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(days, (date) => {
      const iso = date.toISOString().slice(0, 10);
      const [year, month, day] = iso.split('-').map(Number);
      expect([
        dateIn(`${day}/${month}/${year}`, 'day-first'),
        dateIn(`${month}/${day}/${year}`, 'month-first'),
      ]).toEqual([iso, iso]);
    }),
  );
});

test.each([
  ['25/01/2026', '2026-01-03'],
  ['01/25/2026', '2026-03-01'],
])('a last row of %s settles the first, whatever the config says', async (last, first) => {
  const content = dated((index) => (index < 4_999 ? '03/01/2026' : last), 5_000);
  expect(await firstDate(fileOf(content, 'a', 1_000), { config: parseConfig({ dateOrder: 'day-first' }) })).toBe(first);
});

test('dates that show no order are left unread, with the setting that decides', async () => {
  const content = dated(['03/01/2026', '04/04/2026']);
  const input = await openReviews(fileOf(content));
  for await (const rows of input.chunks) expect(rows.filter(({ date }) => date)).toEqual([]);
  expect(input.notes).toEqual([expect.stringContaining('{"dateOrder":"day-first"}')]);
  const { reviews, files } = await inspect(content);
  expect([reviews, files[0].columns[2].role]).toEqual([60, 'ignored']);
  expect(files[0].notes).toContain(input.notes[0]);
  expect(await firstDate(content, { config: parseConfig({ dateOrder: 'month-first' }) })).toBe('2026-03-01');
});

test("or take it from the dataset's earlier files", async () => {
  const files = [dated(['25/01/2026']), dated(['03/01/2026'])];
  const earlier = {};
  await rowsOf(files[0], { earlier });
  expect(await firstDate(files[1], { earlier })).toBe('2026-01-03');
  expect((await inspect(files)).files[1]).toMatchObject({
    dateOrder: 'day-first',
    columns: [{}, {}, { role: 'date' }],
  });
});

test.each([
  [['Owner reply date', 'Date of stay', 'Written on'], 'Written on'],
  [['scrapedAt', 'responseFromOwnerDate', 'member_since', 'flown'], 'flown'],
  [['updated_at', 'created_at'], 'created_at'],
  [['reply_date'], undefined],
])("of %j, the review's date is %s", async (headers, expected) => {
  const columns = Object.fromEntries(headers.map((header) => [header, ['2024-05-06', '2024-06-07']]));
  const { files } = await inspect(tableOf({ text: reviewText, order_no: [1700400000], ...columns }));
  expect(files[0].columns.find(({ role }) => role === 'date')?.name).toBe(expected);
});
