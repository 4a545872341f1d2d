import { expect, test } from 'vitest';
import { deleteBatch } from '../../shared/flow/batch/deletion.ts';
import { getScorecard } from '../../shared/flow/batch/scorecards.ts';
import { getStoreStatus, requestRerating } from '../../shared/flow/store/management.ts';
import { promote, prune, rollBack } from '../../shared/flow/versions.ts';
import { loadModel } from '../../shared/model/model.ts';
import { getStoreRecord, updateStore } from '../../shared/storage/store-record.ts';
import { jsonLines, makeReviews } from '../flow/reviews.ts';
import { DATASET, dieInEveryTask } from '../flow/world.ts';
import { insightsOf } from '../insights/reviews.ts';
import { eventually } from '../local/fixture.ts';
import { createBatchWorld, unrated } from './batch-world.ts';

const REVIEWS = unrated(24).map((review, at) => ({ ...review, ratings: at % 5 ? {} : { service: 2 } }));
const [MAY, JUNE] = [REVIEWS.slice(0, 12), REVIEWS.slice(12)];

/** Version 1 is live and has rated May. Later versions are ready to be promoted. */
async function createWorld(versions = 2) {
  const world = await createBatchWorld();
  for (let seed = 2; seed <= versions; seed++) await world.upload(`${seed}.jsonl`, makeReviews(100, seed));
  await promote(world.services, DATASET, 1);
  const may = await world.rate('may.jsonl', jsonLines(MAY));
  const figures = async ({ ask }) => (await ask('breakdown', { by: 'item' })).groups;
  return Object.assign(world, {
    may,
    status: () => getStoreStatus(world.services, DATASET),
    /** The store has these reviews and no others, just as that version rates them, and nothing is left over. */
    async expectStore(version: number, reviews: object[], files: number) {
      await world.ended();
      expect(await figures(world)).toEqual(
        await figures(await insightsOf(await loadModel(await world.model(version)), reviews)),
      );
      expect(await world.ask('summary')).toMatchObject({ version, reviews: reviews.length, repeats: 0 });
      expect(await world.stored()).toEqual(Array(files).fill(expect.stringContaining(`/${DATASET}/${version}/`)));
      expect([await world.store.list('work/'), (await world.record()).pins]).toEqual([[], []]);
    },
  });
}

test('a promotion rates the store again, the old figures serve until then, and a batch keeps its own', async () => {
  const world = await createWorld();
  const own = await getScorecard(world.services, DATASET, world.may.id, 'Inn 0');
  const before = await world.ask('scorecard');
  const { reached, release } = world.pauseAt('rerate');
  await promote(world.services, DATASET, 2);
  await reached;
  expect(await world.status()).toMatchObject({ version: 1, rerating: { version: 2, status: 'running' } });
  expect(await world.ask('scorecard')).toEqual(before);
  await release();
  await world.expectStore(2, MAY, 1);
  expect((await world.ask('scorecard')).facets).not.toEqual(before.facets);
  expect(await prune(world.services, DATASET, 1)).toEqual([1]);
  await world.services.stores.close();
  expect(await getScorecard(world.services, DATASET, world.may.id, 'Inn 0')).toEqual(own);
});

test('promotions in quick succession make one run, which takes in the batches that arrive meanwhile', async () => {
  const world = await createWorld(3);
  const { reached, release } = world.pauseAt('rerate');
  await promote(world.services, DATASET, 2);
  await reached;
  const written = [];
  world.hooks.write = (what, go) => written.push(what) && go();
  await promote(world.services, DATASET, 3);
  await world.start('june.jsonl', jsonLines(JUNE));
  await eventually(() => world.executions.count === 1);
  expect(await world.ask('summary')).toMatchObject({ version: 1, reviews: 24 });
  await release();
  await world.expectStore(3, REVIEWS, 2);
  expect(written.filter((what) => what.startsWith('start'))).toHaveLength(1);
  expect(written.filter((what) => what.startsWith('put store/hotels/2/'))).toEqual([]);
});

test("a batch that is overtaken by a change of the store's version enters as the new one rates it", async () => {
  const world = await createWorld();
  const { reached, release } = world.pauseAt('copy');
  await world.start('june.jsonl', jsonLines(JUNE));
  await reached;
  await promote(world.services, DATASET, 2);
  await eventually(() => world.executions.count === 1);
  await release();
  await world.expectStore(2, REVIEWS, 2);
});

test('a rollback, or a deleted batch, on the way leaves nothing of what was begun', async () => {
  const world = await createWorld();
  const june = await world.rate('june.jsonl', jsonLines(JUNE));
  world.hooks.step = async (event, go) => {
    const state = await go();
    if (event.step === 'rerate') await rollBack(world.services, DATASET);
    return state;
  };
  await promote(world.services, DATASET, 2);
  await world.expectStore(1, REVIEWS, 2);

  const { reached, release } = world.pauseAt('rerate');
  await promote(world.services, DATASET, 2);
  await reached;
  await deleteBatch(world.services, DATASET, june.id);
  await release();
  await world.expectStore(2, MAY, 1);
});

test("a costly store waits to be asked, keeps its version from pruning, and takes new reviews in that version's view", async () => {
  const world = await createWorld();
  await updateStore(world.services.registry, DATASET, ({ batches: [[id, parts]] }) => ({
    batches: [[id, parts, 1_900_000, 2_140_000_000]],
  }));
  await promote(world.services, DATASET, 2);
  expect(await prune(world.services, DATASET, 1)).toEqual([]);
  expect(await world.rate('june.jsonl', jsonLines(JUNE))).toMatchObject({ version: 2 });
  expect(await world.status()).toMatchObject({ version: 1, rerating: { status: 'awaiting-request' } });
  await world.expectStore(1, REVIEWS, 2);
  await requestRerating(world.services, DATASET);
  await world.expectStore(2, REVIEWS, 2);
});

test('a run that fails or is aborted keeps the old figures, says why, and is tried again only on request', async () => {
  const world = await createWorld();
  world.hooks.step = (event, go) => (event.step === 'rerate' ? Promise.reject(new RangeError('secret')) : go());
  await promote(world.services, DATASET, 2);
  await world.ended();
  world.heal();
  await world.rate('june.jsonl', jsonLines(JUNE));
  await world.expectStore(1, REVIEWS, 2);
  expect((await world.status()).rerating).toMatchObject({ status: 'failed', error: { code: 'step-failed' } });

  const { reached, release } = world.pauseAt('rerate');
  await requestRerating(world.services, DATASET);
  await reached;
  await world.executions.abort((await getStoreRecord(world.services.registry, DATASET)).rerating.execution);
  await release();
  await world.expectStore(1, REVIEWS, 2);
  expect((await world.status()).rerating.error.code).toBe('aborted');
  await requestRerating(world.services, DATASET);
  await world.expectStore(2, REVIEWS, 2);
});

test('steps that die before or after any write, or run twice, lose and double nothing', async () => {
  const world = await createWorld();
  let version = 1;
  async function moveStore() {
    version = 3 - version;
    await promote(world.services, DATASET, version);
    await world.ended();
    expect(await world.status()).toEqual({
      version,
      folder: `store/hotels/${version}/`,
      batches: 1,
      rows: 12,
      full: false,
    });
    expect([await world.stored(), (await world.record()).pins]).toEqual([
      [`store/hotels/${version}/${world.may.id}/0000.parquet`],
      [],
    ]);
  }
  for (const when of ['before', 'after']) {
    let deaths = 0;
    for (let target = 0, earlier = -1; deaths > earlier; target++) {
      earlier = deaths;
      dieInEveryTask(world, target, when, () => deaths++);
      await moveStore();
    }
    expect(deaths).toBeGreaterThan(8);
  }
  world.heal();
  world.hooks.step = (_, go) => go().then(go);
  await moveStore();
  await world.expectStore(version, MAY, 1);
});
