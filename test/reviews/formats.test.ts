import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { parseConfig } from '../../shared/config/config.ts';
import { isPassedOver } from '../../shared/reviews/review-file.ts';
import { openReviews } from '../../shared/reviews/review-reader.ts';
import { csv, ENCODERS, fileOf, inspect, jsonLines, rowsOf, STARS, tableOf, textsOf } from './files.ts';
import { xlsx } from './workbook.ts';

const RECORDS = [
  { text: 'Fine, thanks', overall: 4 },
  { text: 'Noisy', overall: 2 },
];
const ROWS = [['text', 'overall'], ...RECORDS.map(Object.values)];
const facets = [{ name: 'overall', scale: { points: STARS } }];

test.each([
  ['a title and a date above the header', `Reviews\nExported,2024-05-01\n\n${csv(ROWS)}`],
  ["Excel's separator line", `sep=;\n${csv(ROWS, { delimiter: ';' })}`],
  ['mixed line ends and no last one', 'text,overall\r\n"Fine, thanks",4\nNoisy,2'],
  ['empty rows', 'text,overall\n\n"Fine, thanks",4\n,\n  \nNoisy,2\n\n\n'],
  ['an unnamed index and empty columns', ',text,overall,,\n0,"Fine, thanks",4,,\n1,Noisy,2,,\n'],
  ['a delimiter after each row only', 'text,overall\n"Fine, thanks",4,\nNoisy,2,\n'],
  ['semicolons with decimal commas', 'text;overall\nFine, thanks;4,0\nNoisy;2,0\n'],
  ['a list under a key', JSON.stringify({ count: 2, reviews: RECORDS })],
  ['a list two keys down', JSON.stringify({ data: { items: [{ a: 1 }], reviews: RECORDS } }, null, 2)],
  ['indented objects, one after another', RECORDS.map((record) => JSON.stringify(record, null, 2)).join('\n')],
  ["Python's NaN", '{"text": "Fine, thanks", "overall": 4, "food": NaN}\n{"text": "Noisy", "overall": 2}'],
  [
    'a list of named ratings',
    jsonLines(RECORDS.map(({ text, overall }) => ({ text, subratings: [{ name: 'Overall', value: overall }] }))),
  ],
  ['lines that hold lists of their own', jsonLines(RECORDS.map((one) => ({ ...one, user: { reviews: [{ id: 1 }] } })))],
  ["an API's pages, one a line", jsonLines(RECORDS.map((one) => ({ title: 'Ritz', results: [one] })))],
  ['gzip members, one after another', Buffer.concat(ROWS.map((row) => gzipSync(csv([row]))))],
  ['a workbook with a cover sheet', xlsx({ About: [['Made by', 'Sales']], Data: [['Reviews'], [], ...ROWS] })],
])('reads %s', async (_, content) => {
  const rows = await rowsOf(content, { facets });
  expect(rows.map(({ text, given }) => ({ text, overall: given[0] }))).toEqual(RECORDS);
});

test('one column is read whole, though its commas are not quoted', async () => {
  expect(await textsOf('review\nGood, clean room\nSmall, dark room\n')).toEqual([
    'Good, clean room',
    'Small, dark room',
  ]);
});

test('a blank row of a file of one column keeps its place', async () => {
  const sheet = [['text'], [], ['Good'], [''], ['Bad'], []];
  for (const content of [csv(sheet), xlsx({ Data: sheet })])
    expect(await textsOf(content)).toEqual(['', 'Good', '', 'Bad']);
});

describe('encodings', () => {
  const text = 'The café’s “crème brûlée” is 5 €';
  const plainStart = `text,overall\n${'Plain words,3\n'.repeat(20_000)}`;

  test.each(Object.keys(ENCODERS))('%s is read, a byte at a time too', async (encoding) => {
    expect(await textsOf(fileOf(ENCODERS[encoding](`text\n${text}\n`), 'a', 1))).toEqual([text]);
  });

  test.each(['UTF-8', 'Windows-1252'])('%s is read when its first accent comes late', async (encoding) => {
    expect((await textsOf(ENCODERS[encoding](`${plainStart}${text},5\n`))).at(-1)).toBe(text);
  });

  test('UTF-8 that turns into Windows-1252 is refused, not garbled', async () => {
    const joined = Buffer.concat([
      Buffer.from(`text,overall\n${text},5\n${plainStart}`),
      ENCODERS['Windows-1252'](`${text},4\n`),
    ]);
    await expect(inspect(joined)).rejects.toThrow(/^file-1: not all of it can be read .*"encoding"/);
  });

  test.each([
    ['windows-1251', 'Завтрак был вкусным, а кровать удобной'],
    ['windows-1250', 'Śniadanie było świetne, a łóżko wygodne'],
    ['windows-1253', 'Το πρωινό ήταν πολύ νόστιμο'],
  ])('%s is detected', async (encoding, words) => {
    const letters = new TextDecoder(encoding).decode(new Uint8Array(256).map((_, byte) => byte));
    expect(await textsOf(Buffer.from([...`text\n"${words}"`].map((letter) => letters.indexOf(letter))))).toEqual([
      words,
    ]);
  });

  test('another encoding is read when the config names it', async () => {
    const config = parseConfig({ encoding: 'windows-1251' });
    expect(await textsOf(Buffer.from('text\n\xc4\xe0\n', 'latin1'), { config })).toEqual(['Да']);
  });
});

describe('a bad row', () => {
  const outcomes = async (content) => (await rowsOf(content)).map(({ text, error }) => error?.message ?? text);

  test.each([
    ['2,Good, but dear,4', 'Row 3 has 4 cells where the header has 3.'],
    ['2,"Never closed,4', 'Row 3 has a quote that is not closed.'],
    ['stray words', 'Row 3 has 1 cell where the header has 3.'],
    ['id,text,overall', 'Row 3 repeats the header.'],
    ['2,"Great" it was not,1', '"Great" it was not'],
  ])('%s costs no other row', async (line, outcome) => {
    for (const last of ['"Last"', 'Last']) {
      const content = `id,text,overall\n1,First,5\n${line}\n3,Third,2\n4,${last},1\n`;
      expect(await outcomes(content)).toEqual(['First', outcome, 'Third', 'Last']);
    }
  });

  test('is one row, though its quoted cell has millions of characters on many lines', async () => {
    const content = `id,text\n1,First\n2,"${'A ""long"" line, and more\n'.repeat(100_000)}"\n3,Third\n`;
    expect(await outcomes(content)).toEqual(['First', 'Row 3 is longer than 2,000,000 characters.', 'Third']);
  });

  test('is told from one that leaves out its empty cells by how the others are written', async () => {
    expect(await outcomes('text,a,b\nOne,1,2\nTwo,1\n')).toEqual(['One', 'Two']);
    expect(await outcomes('text,a,b\nOne,1,\nTwo,1\n')).toEqual(['One', 'Row 3 has 2 cells where the header has 3.']);
  });

  test('in JSON Lines is named by its line', async () => {
    expect(await outcomes(fileOf('{"text":"a"}\r\n\r\n{"text":\r\n[1]\r\n{"text":"b"}', 'a', 1))).toEqual([
      'a',
      'Row 3 is not valid JSON.',
      'Row 4 is not a JSON object.',
      'b',
    ]);
  });
});

test.each([
  ['nothing', '', 'empty-file'],
  ['only a header', 'text,overall\n', 'empty-file'],
  ['an empty list', '[]', 'empty-file'],
  ['a picture', Buffer.from(`89504e470d0a1a0a0000000d49484452${'0001a7f3009c00'.repeat(50)}`, 'hex'), 'unknown-format'],
  [
    'gzip that is cut short',
    gzipSync(tableOf({ text: String, overall: STARS }, 5_000)).subarray(0, -20),
    'damaged-file',
  ],
  ['a workbook that is cut short', xlsx({ Data: ROWS }).subarray(0, 300), 'damaged-file'],
  ['a list that is cut short', JSON.stringify(RECORDS).slice(0, -1), 'malformed-file'],
  ['mostly long rows', 'text,overall\nGood,5\na,b,c\nd,e,f\n', 'malformed-file'],
  ['mostly short rows', 'id,text,overall\n1,Good,5\n2,a\n3,b\n', 'malformed-file'],
  ['mostly broken JSON', '{"text":"Good","overall":5}\n{"text\n{"text\n', 'malformed-file'],
  ['reviews with no header', 'The room was very good,5\nThe staff were not nice,2\n', 'no-header'],
  [
    'two columns of prose with no header',
    'The room was very good.,We will be back soon.\nThe bed was not soft.,It is far from town.\n',
    'no-header',
  ],
  ['reviews on two sheets', xlsx({ May: ROWS, June: ROWS }), 'ambiguous-sheet'],
])('a file of %s is refused by name', async (_, content, code) => {
  await expect(inspect(content)).rejects.toMatchObject({ code, message: expect.stringMatching(/^file-1: /) });
});

test('the config chooses among sheets', async () => {
  const report = await inspect(xlsx({ May: ROWS, June: ROWS.slice(0, 2) }), { sheet: 'June' });
  expect(report.reviews).toBe(1);
});

test.each([Buffer.from, gzipSync])('a failure to fetch the bytes is not blamed on the file', async (encode) => {
  const failure = new Error('connection reset');
  async function* open() {
    yield encode(tableOf({ text: String, overall: STARS }, 20_000)).subarray(0, -100);
    throw failure;
  }
  await expect(inspect({ name: 'a', open })).rejects.toBe(failure);
});

test('a file is closed when it is refused, and when its reader stops early', async () => {
  let closed = 0;
  const endless = (header) => ({
    name: 'a',
    async *open() {
      try {
        for (yield Buffer.from(header); ; ) yield Buffer.from('1,2\n'.repeat(10_000));
      } finally {
        closed++;
      }
    },
  });
  await expect(openReviews(endless('a,b\n'))).rejects.toMatchObject({ code: 'no-text' });
  for await (const _ of (await openReviews(endless('text,b\n'))).chunks) break;
  expect(closed).toBe(2);
});

test('only what programs leave behind is passed over', () => {
  const litter = [
    '',
    'old/',
    'old_$folder$',
    '.DS_Store',
    'a/._b.csv',
    '__MACOSX/b.csv',
    '~$b.xlsx',
    'Thumbs.db',
    'b.csv.part',
  ];
  expect([...litter, 'a.csv', 'v1.2/b', 'notes.txt'].filter(isPassedOver)).toEqual(litter);
});
