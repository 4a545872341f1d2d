import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { parquetReadObjects } from 'hyparquet';
import { parquetWriteBuffer } from 'hyparquet-writer';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { csvRows } from '../../shared/results/result-csv.ts';
import { resultFile, resultLayout, resultRows } from '../../shared/results/result-file.ts';
import { openText, parseCsv } from './example-model.ts';

const FACETS = [
  { name: 'food', scale: { points: [1, 2, 3, 4, 5] } },
  { name: 'mood', scale: { points: [1, 2, 3], labels: ['Poor', 'Good', 'Excellent'] } },
];
const PREDICTED = {
  facets: {
    food: {
      rating: 2,
      score: 2.2,
      mentioned: true,
      sentiment: -0.5,
      evidence: [{ text: '=cold soup' }, { text: 'Stale bread.' }],
    },
    mood: { rating: 1, label: 'Poor', score: 1.1, mentioned: false, caveat: 'unmeasured', evidence: [] },
  },
};
const DECLINED = { error: { code: 'empty-text', message: 'No text.' } };

async function rated(file: string | Buffer[], format, evidence = false) {
  const input = await openText(file, FACETS);
  const layout = resultLayout(format, input, FACETS, evidence);
  async function* runs() {
    for await (const rows of input.chunks) {
      yield resultRows(
        rows,
        rows.map(({ text }) => (text ? PREDICTED : DECLINED)),
        layout,
      );
    }
  }
  return buffer(resultFile(runs(), layout));
}

const rewrite = async (file: string | Buffer[], evidence = false) => String(await rated(file, 'csv', evidence));

test("the user's columns come first, and a given rating is kept even where the text is declined", async () => {
  expect(await rewrite('note,text,food,mood\n007,Café was fine,4.5,\nx,"Two\nlines",,excellent\ny,,3,\n')).toBe(
    [
      '\ufeffnote,text,food,mood,food_rating,food_source,food_score,food_mentioned,food_sentiment,' +
        'mood_rating,mood_source,mood_score,mood_mentioned,mood_sentiment,informed_by,caveats,error',
      '007,Café was fine,4.5,,4.5,given,2.2,true,-0.5,Poor,predicted,1.1,false,,,mood: unmeasured,',
      'x,"Two\nlines",,excellent,2,predicted,2.2,true,-0.5,Excellent,given,1.1,false,,,mood: unmeasured,',
      'y,,3,,3,given,,,,,,,,,,,empty-text: No text.',
      '',
    ].join('\r\n'),
  );
});

test('a file with semicolons keeps them, and one with tabs gets commas', async () => {
  expect(await rewrite('id;text\n1;Nice, really\n')).toContain('1;Nice, really;2;predicted');
  expect(await rewrite('text;food\nNice;4,5\n')).toContain('Nice;4,5;4,5;given;2,2;true;-0,5');
  expect(await rewrite('id\ttext\n1\tNice, really\n')).toContain('1,"Nice, really",2,predicted');
});

test("an added column never takes the name of one of the user's", async () => {
  const [row] = parseCsv(await rewrite('text,food_rating,Error\nNice,5,mine\n'));
  expect(row).toMatchObject({ food_rating: '5', Error: 'mine', food_rating_2: '5', error_2: '' });
});

test('predictions that are read back are not taken for given ratings', async () => {
  const again = parseCsv(await rewrite(await rewrite('text,food\nNice,5\nFine,\n', true)));
  expect(again).toMatchObject([
    { food_rating_2: '5', food_source_2: 'given', mood_source_2: 'predicted' },
    { food_source_2: 'predicted' },
  ]);
});

test('a JSON key that first turns up after the header is written is not lost', async () => {
  const early = `${JSON.stringify({ text: 'Nice enough. '.repeat(30) })}\n`.repeat(3000);
  const file = `${early}{"text": "Late", "tip": "=1", "ratings": {"food": 5}}\n`;
  const chunks = file.match(/.{1,20000}/gs).map((chunk) => Buffer.from(chunk));
  const rows = parseCsv(await rewrite(chunks));
  expect(rows).toHaveLength(3001);
  expect(rows[0].other_fields).toBe('');
  expect(rows[3000]).toMatchObject({ other_fields: '{"tip":"=1","ratings/food":5}', food_rating: '5' });
});

test('a row with too many cells comes back with them all', async () => {
  const rows = parseCsv(await rewrite('id,text\n1,Fine\n2,Good, but dear,4\n3,Bad\n'));
  expect(rows[1]).toMatchObject({ id: '2', text: 'Good, but dear,4', food_rating: '' });
});

test('JSON Lines gives the row, item and date of each result', async () => {
  const lines = String(await rated('hotel,date,text\nRitz,3 May 2025,Fine\n,3 May 2025,\n', 'jsonl'));
  expect(
    lines
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { row: 2, item: 'Ritz', date: '2025-05-03', ...PREDICTED },
    { row: 3, date: '2025-05-03', ...DECLINED },
  ]);
});

test.each(['csv', 'jsonl'])('no control character reaches a terminal through %s', async (format) => {
  const odd = 'a\u001b[2J\u009b1m\u0007\u007f\u202e\rb';
  const written = String(await rated(JSON.stringify({ item: odd, text: odd, [odd]: 1 }), format));
  expect(written.replaceAll(/\r?\n/g, '')).not.toMatch(/[\p{Cc}\u202e]/u);
  if (format === 'jsonl') expect(JSON.parse(written).item).toBe(odd);
});

describe('Parquet', () => {
  const readBack = async (file) => parquetReadObjects({ file: new Uint8Array(await rated(file, 'parquet')).buffer });

  test("has typed results, and keeps the types of the user's columns", async () => {
    const own = { id: 2n ** 62n + 1n, text: '=Fine', at: new Date('2025-05-03T10:00:00Z'), food: 4 };
    const columnData = Object.entries(own).map(([name, value]) => ({ name, data: [value] }));
    expect(await readBack([Buffer.from(parquetWriteBuffer({ columnData }))])).toMatchObject([
      {
        ...own,
        food: 4n,
        food_rating: 4,
        food_source: 'given',
        food_mentioned: true,
        mood_rating: 'Poor',
        mood_sentiment: null,
      },
    ]);
  });

  test('loses no column that has no name, or the name of another', async () => {
    expect(await readBack(',text,a,a\n0,Fine,x,y\n')).toMatchObject([{ column: '0', a: 'x', a_2: 'y' }]);
  });

  test('that is read back gives only the given ratings', async () => {
    const again = await rewrite([await rated('text,food\nNice,5\nFine,\n', 'parquet')]);
    expect(parseCsv(again).map((row) => [row.food_source_2, row.mood_source_2])).toEqual([
      ['given', 'predicted'],
      ['predicted', 'predicted'],
    ]);
  });
});

test('formulas stay text, in cells, headers and evidence', async () => {
  const [row] = parseCsv(await rewrite('text,=HEADER()\n"=HYPERLINK(""x"")\nmore",@SUM(A1)\n', true));
  expect(row).toMatchObject({
    text: '\'=HYPERLINK("x")\nmore',
    "'=HEADER()": "'@SUM(A1)",
    food_evidence: "'=cold soup\nStale bread.",
  });
});

function roundTrip(cell: string) {
  const layout = { headers: ['a'], facets: [], evidence: false };
  const written = csvRows([{ row: 1, text: '', given: [], cells: [cell] }], [{ facets: {} }], layout);
  return Papa.parse<string[]>(written, { delimiter: ',', newline: '\r\n' }).data[0][0];
}

test.each(['+1+1', '-2+3', ' =1', '\t1', '＝1', '- noisy', '-1\n=2'])('%j is marked as text', (cell) => {
  expect(roundTrip(cell)).toBe(`'${cell}`);
});

test.each(['-1', '-4,5', '+2.5', '-', 'a=b'])('%j is no formula, and is left alone', (cell) => {
  expect(roundTrip(cell)).toBe(cell);
});

test('any cell reads back as it was, but for that mark and a lone CR', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a1 ,;"\r\n=@é😀') }), (cell) => {
      const back = roundTrip(cell);
      const plain = cell.replace(/\r(?!\n)/g, '\n');
      expect([plain, `'${plain}`]).toContain(back);
      expect(back).not.toMatch(/^\s*[=@]/);
    }),
  );
});
