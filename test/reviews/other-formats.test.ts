import { strToU8, zipSync } from 'fflate';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { describe, expect, test } from 'vitest';
import { day, fileOf, inspect, reviewText, rowsOf, STARS, star, textsOf, times } from './files.ts';
import { workbookEntries } from './workbook.ts';

describe('Parquet', () => {
  const write = (options = {}) =>
    Buffer.from(
      parquetWriteBuffer({
        columnData: [
          { name: 'review_id', data: times((n) => 2n ** 62n + BigInt(n)), type: 'INT64' },
          { name: 'body', data: times(reviewText), type: 'STRING' },
          { name: 'score', data: times((n) => (n === 0 ? Number.NaN : star(n))), type: 'DOUBLE' },
          { name: 'ts', data: times((n) => new Date(day(n))), type: 'TIMESTAMP' },
        ],
        rowGroupSize: 15,
        ...options,
      }),
    );

  test.each(['SNAPPY', 'UNCOMPRESSED'])('is read across its row groups, as %s', async (codec) => {
    const rows = await rowsOf(write({ codec }), { facets: [{ name: 'overall', scale: { points: STARS } }] });
    expect(rows[0].given).toEqual([undefined]);
    expect(rows.at(-1)).toMatchObject({
      row: 40,
      id: '4611686018427387943',
      text: reviewText(39),
      date: day(39),
      given: [5],
    });
  });

  test('that is cut short is refused by name', async () => {
    await expect(inspect(write().subarray(0, -9))).rejects.toThrow('file-1: its Parquet data is damaged');
  });
});

describe('plain text', () => {
  test.each([
    ['a.txt', ['Great', 'Slow, and cold', 'Comment']],
    ['standard input', ['Good room, rude staff.', 'Small room, kind staff.', 'Fine, thanks']],
    ['reviews', ['We liked it; the "suite" less', '', 'Never again']],
  ])('in %s is a review a line', async (name, lines) => {
    expect(await textsOf(fileOf(lines.join('\r\n'), name))).toEqual(lines);
  });

  test('is not a column under its name', async () => {
    expect(await textsOf(`Guest remarks\n${reviewText(1).replace(',', '')}\n`)).toHaveLength(1);
  });
});

test('a workbook may have a chart sheet, no addresses, rich text, times and dates', async () => {
  const text = (words) => `<c t="inlineStr"><is><t>${words}</t></is></c>`;
  const rich = '<c t="inlineStr"><is><r><t>Fish &amp; </t></r><r><t>chips_x000D_</t></r><rPh><t>x</t></rPh></is></c>';
  const entries = workbookEntries({
    Data: `<row>${['id', 'text', 'date', 'at'].map(text).join('')}</row>
      <row><c><v>9007199254740993</v></c>${rich}<c s="1"><v>45000.5</v></c><c t="d"><v>10:03:00</v></c></row>`,
    Chart: '',
  });
  const relations = Buffer.from(entries['xl/_rels/workbook.xml.rels'])
    .toString()
    .replace(/worksheet(" Target="worksheets\/sheet2)/, 'chartsheet$1')
    .replace('</', '<Relationship Id="s" Type="a/styles" Target="/xl/styles.xml"/></');
  const styles = '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>';
  const rows = await rowsOf(
    zipSync({ ...entries, 'xl/_rels/workbook.xml.rels': strToU8(relations), 'xl/styles.xml': strToU8(styles) }),
  );
  expect(rows).toMatchObject([
    {
      row: 2,
      date: '2023-03-15',
      cells: ['9007199254740993', 'Fish & chips\r', '2023-03-15T12:00:00.000Z', '10:03:00'],
    },
  ]);
});
