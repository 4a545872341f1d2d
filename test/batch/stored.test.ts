import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { getRanking, getScorecard } from '../../shared/flow/batch/scorecards.ts';
import { rankingPageSchema, scorecardSchema } from '../../shared/insights/schemas/scorecard.ts';
import { batchesOf } from '../../shared/storage/batch-record.ts';
import { createWorld, DATASET } from '../flow/world.ts';

const fixture = (name: string) => readFileSync(`test/fixtures/batch-1/${name}`);

test('a batch stored in format 1 still opens, and a damaged part of it is refused by name', async () => {
  const { services, store } = await createWorld();
  const record = JSON.parse(fixture('record.json').toString());
  const folder = `reports/${DATASET}/batches/${record.id}`;
  await services.registry.put(batchesOf(DATASET), record.id, record);
  await store.put(`${folder}/scorecards/0`, fixture('scorecards.bin'));
  await store.put(`${folder}/rankings/0/0`, fixture('ranking.bin'));

  const scorecard = () => getScorecard(services, DATASET, record.id, 'Inn');
  expect(scorecardSchema.parse(await scorecard()).phrases.positive).toEqual([{ phrase: 'superb room', count: 1 }]);
  const ranking = rankingPageSchema.parse(await getRanking(services, DATASET, record.id, 'rooms'));
  expect(ranking.items).toMatchObject([{ rank: 1, item: 'Inn', mean: 5 }]);

  await store.put(`${folder}/scorecards/0`, fixture('scorecards.bin').subarray(0, -8));
  await expect(scorecard()).rejects.toThrow(`${folder}/scorecards/0 is damaged`);
});
