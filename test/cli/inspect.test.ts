import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { afterAll, describe, expect, test } from 'vitest';
import { jsonLines, reviewText, STARS, tableOf } from '../reviews/files.ts';
import { workbookEntries, xlsx } from '../reviews/workbook.ts';

const folder = mkdtempSync(join(tmpdir(), 'facetrate-inspect-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs with a small heap and a deadline, so that what is not flat or not linear fails. */
function inspect(args, input) {
  const command = ['--max-old-space-size=200', 'dist/cli.js', 'inspect', ...args];
  return spawnSync(process.execPath, command, { input, encoding: 'utf8', timeout: 110_000 });
}

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const table = tableOf({ Review: reviewText, Stars: [...STARS, 'n/a'], 'Mood\x1b[2J': ['Good', 'Poor'] });

test('shows columns, scales and skipped rows, with no control characters from the file', () => {
  const { stdout, status } = inspect([save('a.csv', table)]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Review +text\nStars +facet stars\nMood \[2J +candidate/);
  expect(stdout).toMatch(/stars +1 to 5 +50 +1: 10 {2}2: 10/);
  expect(stdout).toMatch(/10 rows +no usable rating +7, 13, 19, 25, 31, …/);
});

test('says how to train on a file with no ratings, and does not call its rows skipped', () => {
  const { stdout } = inspect([save('text.csv', tableOf({ Review: reviewText }))]);
  expect(stdout).toContain('--facets auto');
  expect(stdout).not.toMatch(/Skipped|0 rated/);
});

test('reads standard input and a config, and prints JSON', () => {
  const config = save('facetrate.json', '{"facets": {"overall": {"column": "stars"}}}');
  const { stdout } = inspect(['-', '--config', config, '--json'], gzipSync(table));
  expect(JSON.parse(stdout)).toMatchObject({ reviews: 50, facets: { overall: { scale: { points: STARS } } } });
});

test('names a missing file, with no stack trace', () => {
  expect(inspect(['nowhere.csv'])).toMatchObject({
    status: 1,
    stderr: 'facetrate: nowhere.csv: there is no such file.\n',
  });
});

describe('under a cap on memory and time', () => {
  const MIB = 1024 ** 2;
  /** Gzip members follow one another, so a large file costs little to make. */
  const bomb = (start, filling, mebibytes) =>
    Buffer.concat([gzipSync(start), ...new Array(mebibytes).fill(gzipSync(filling.repeat(MIB / filling.length)))]);
  const good = jsonLines([
    { text: 'Good', overall: 5 },
    { text: 'Bad', overall: 1 },
  ]);
  const sharedString = () => {
    const cells = Array.from(
      { length: 5_000 },
      (_, n) => `<row r="${n + 1}"><c r="A${n + 1}" t="s"><v>0</v></c></row>`,
    );
    const entries = workbookEntries({ Data: cells.join('') });
    const relations = Buffer.from(entries['xl/_rels/workbook.xml.rels']).toString();
    const strings = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships/sharedStrings';
    const relation = `<Relationship Id="rId9" Type="${strings}" Target="sharedStrings.xml"/></Relationships>`;
    return zipSync({
      ...entries,
      'xl/_rels/workbook.xml.rels': Buffer.from(relations.replace('</Relationships>', relation)),
      'xl/sharedStrings.xml': Buffer.from(`<sst><si><t>${'a'.repeat(MIB)}</t></si></sst>`),
    });
  };

  test.each([
    ['a gzip bomb of zeros', () => bomb('', '\0', 3_000), 'it is not text'],
    ['a gzip bomb of blank lines', () => bomb(good, '\n', 3_000), 'no row ends'],
    ['an endless line of CSV', () => bomb('text,overall\n', 'a', 3_000), 'no row ends'],
    ['an endless line of JSON Lines', () => bomb(`${good}{"text":"`, 'a', 3_000), 'no row ends'],
    ['an endless string in a JSON array', () => bomb('[{"text":"', 'a', 3_000), 'record 1 is longer than'],
    ['endless broken rows', () => bomb('text,overall\nGood,5\n', '"a"b,,c\n', 3_000), 'most of its rows'],
    ['endless unrated rows', () => bomb('text,overall\n', 'ab,\n', 3_000), 'over 20,000,000 rows'],
    ['deep nesting', () => bomb('', '[', 100), 'nested more than 32 deep'],
    [
      'endless keys',
      () => jsonLines(Array.from({ length: 5_000 }, (_, n) => ({ text: 'a', [n]: 1 }))),
      '2,000 columns',
    ],
    ['an xlsx bomb', () => zipSync({ 'xl/a.xml': new Uint8Array(130 * MIB) }, { level: 1 }), 'Save it as CSV'],
    ['a far cell', () => xlsx({ Data: '<row r="999999"><c r="XFD999999"><v>1</v></c></row>' }), 'Save it as CSV'],
    ['one long string in every cell', sharedString, 'Save it as CSV'],
  ])('%s is refused', (_, content, cause) => {
    const { status, stderr } = inspect([save('hostile', content())]);
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining(cause) });
  });

  const many = () => tableOf({ text: reviewText, overall: STARS }, 50_000);
  test.each([
    ['an unclosed quote', () => many().replace('\n', '\n"Never closed,5\n'), 50_000, 1],
    ['one deeply nested row', () => `${good}${'{"a":'.repeat(100_000)}1${'}'.repeat(100_000)}\n`, 2, 1],
    ['one row of ten million characters', () => `text,overall\nGood,5\n${'a'.repeat(1e7)},1\nBad,1\n`, 2, 1],
    ['a word of 100,000 characters', () => `text,overall\n${'é'.repeat(100_000)},5\n`, 1, 0],
    ['more text than the heap holds', () => bomb('text,overall\n', `${'good '.repeat(818)}end,5\n`, 300), 1, 76_799],
  ])('a file with %s is read', (_, content, reviews, skipped) => {
    const report = JSON.parse(inspect([save('awkward', content()), '--json']).stdout);
    expect([report.reviews, report.rows - report.reviews]).toEqual([reviews, skipped]);
  });
});
