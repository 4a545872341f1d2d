import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { answer } from '../../shared/insights/answer.ts';
import { readStoredRows } from '../../shared/insights/store/read-rows.ts';
import { ReviewStore } from '../../shared/insights/store/review-store.ts';
import { sql } from '../../shared/insights/store/sql.ts';

const FILE = readFileSync('test/fixtures/store-1.parquet');

async function openStore() {
  const store = new ReviewStore();
  onTestFinished(() => store.close());
  await store.add('fixture', FILE);
  await store.show(['fixture']);
  return store;
}

test('a file of the store in format 1 still answers', async () => {
  const store = await openStore();
  expect(await answer(store, 'summary')).toMatchObject({
    reviews: 2,
    from: '2026-05-01',
    segments: [{ name: 'traveller' }],
  });
  const { facets } = await answer(store, 'scorecard', { item: 'Inn' });
  expect(facets.find(({ name }) => name === 'service')).toMatchObject({
    reviews: 2,
    given: 1,
    snippets: { negative: [{ id: 7 }] },
  });
});

test("rating it again starts from the reviewers' own ratings alone, on the new version's scales", async () => {
  const facets = ['rooms', 'service', 'pool'].map((name) => ({ name, scale: { points: [0, 5, 10] } }));
  expect(await readStoredRows(FILE, 'fixture', facets)).toMatchObject([
    { id: 7, item: 'Inn', date: '2026-05-01', segments: [['traveller', 'Family']], given: [undefined, 2.5, undefined] },
    { id: 'b', text: 'A lovely room.', given: [undefined, undefined, undefined] },
  ]);
});

test('DuckDB reads no file outside its own folder, and installs no extension', async () => {
  const store = await openStore();
  await expect(store.all(sql`FROM read_parquet(${'test/fixtures/store-1.parquet'})`)).rejects.toThrow('Permission');
  const settings = sql`SELECT current_setting('autoinstall_known_extensions') AS installs, current_setting('enable_external_access') AS reaches`;
  expect(await store.all(settings)).toEqual([{ installs: false, reaches: false }]);
});
