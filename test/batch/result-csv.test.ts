import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { csvRows } from '../../shared/results/result-csv.ts';
import { resultHeader, resultLayout, resultRows } from '../../shared/results/result-file.ts';
import { openText, parseCsv } from './example-model.ts';

const FACETS = [
  { name: 'food', scale: { points: [1, 2, 3, 4, 5] } },
  { name: 'mood', scale: { points: [1, 2, 3], labels: ['Poor', 'Good', 'Excellent'] } },
];
const PREDICTED = {
  facets: {
    food: { rating: 2, score: 2.2, mentioned: true, evidence: [{ text: '=cold soup' }, { text: 'Stale bread.' }] },
    mood: { rating: 1, label: 'Poor', score: 1.1, mentioned: false, evidence: [] },
  },
};
const DECLINED = { error: { code: 'empty-text', message: 'No text.' } };

async function rewrite(file: string | Buffer[], evidence = false) {
  const input = await openText(file, FACETS);
  const layout = resultLayout('csv', input, FACETS, evidence);
  const parts = [resultHeader(layout)];
  for await (const rows of input.batches) {
    parts.push(
      resultRows(
        rows,
        rows.map(({ text }) => (text ? PREDICTED : DECLINED)),
        layout,
      ),
    );
  }
  return Buffer.concat(parts).toString();
}

test("the user's columns come first, and a given rating is kept even where the text is declined", async () => {
  expect(await rewrite('note,text,food,mood\n007,Café was fine,4.5,\nx,"Two\nlines",,excellent\ny,,3,\n')).toBe(
    [
      '\ufeffnote,text,food,mood,food_rating,food_source,mood_rating,mood_source,error',
      '007,Café was fine,4.5,,4.5,given,Poor,predicted,',
      'x,"Two\nlines",,excellent,2,predicted,Excellent,given,',
      'y,,3,,3,given,,,empty-text: No text.',
      '',
    ].join('\r\n'),
  );
});

test('a file with semicolons keeps them, and one with tabs gets commas', async () => {
  expect(await rewrite('id;text\n1;Nice, really\n')).toContain('1;Nice, really;2;predicted');
  expect(await rewrite('text;food\nNice;4,5\n')).toContain('Nice;4,5;4,5;given');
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

test('formulas stay text, in cells, headers and evidence', async () => {
  const [row] = parseCsv(await rewrite('text,=HEADER()\n"=HYPERLINK(""x"")\nmore",@SUM(A1)\n', true));
  expect(row).toMatchObject({
    text: '\'=HYPERLINK("x")\nmore',
    "'=HEADER()": "'@SUM(A1)",
    food_evidence: "'=cold soup\nStale bread.",
  });
});

function roundTrip(cell: string) {
  const layout = { delimiter: ',', headers: ['a'], facets: [], evidence: false };
  const written = csvRows([{ row: 1, text: '', given: [], cells: [cell] }], [{ facets: {} }], layout);
  return Papa.parse<string[]>(written, { delimiter: ',', newline: '\r\n' }).data[0][0];
}

test.each(['+1+1', '-2+3', ' =1', '\t1', '＝1', '- noisy', '-1\n=2'])('%j is marked as text', (cell) => {
  expect(roundTrip(cell)).toBe(`'${cell}`);
});

test.each(['-1', '-4,5', '+2.5', '-', 'a=b'])('%j is no formula, and is left alone', (cell) => {
  expect(roundTrip(cell)).toBe(cell);
});

test('any cell reads back as it was, but for that mark', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a1 ,;"\r\n=@é😀') }), (cell) => {
      const back = roundTrip(cell);
      expect([cell, `'${cell}`]).toContain(back);
      expect(back).not.toMatch(/^\s*[=@]/);
    }),
  );
});
