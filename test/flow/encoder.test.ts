import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { answerRating } from '../../shared/api/rating.ts';
import { estimateTokens, SHARD_SECONDS } from '../../shared/encoder/workload.ts';
import { deleteDataset } from '../../shared/flow/datasets.ts';
import { onObjectChanged } from '../../shared/flow/events.ts';
import { shardByTokens } from '../../shared/flow/training/token-shards.ts';
import { batchesOf } from '../../shared/storage/batch-record.ts';
import { createModelCache } from '../../shared/storage/stored-models.ts';
import { scratchPaths } from '../encoder/scratch.ts';
import { tinyFiles, writeTinyEncoder } from '../encoder/tiny-encoder.ts';
import { jsonLines, makeReviews } from './reviews.ts';
import { createWorld, DATASET, modelOf } from './world.ts';

const newPath = scratchPaths();
const [FIRST, SECOND] = [makeReviews(120), makeReviews(10, 2)];
const stayOf = ({ text }) => text.split('. ')[2];
/** Tokens a second are 5e10 over this, so that a shard holds 1,500 tokens and a request 75. */
const SLOW = 1e10;

/** A world whose bucket has the tiny encoder, and that notes each text that is encoded. */
async function encoderWorld({ folder = 'tiny', cost = undefined } = {}) {
  const world = await createWorld();
  for (const [path, bytes] of Object.entries(tinyFiles()))
    await world.store.put(`encoders/folders/tiny/${path}`, bytes);
  await world.put('facetrate.json', JSON.stringify({ recipe: 'encoder', encoder: { folder } }));
  const [{ install, encode }, encoded] = [world.services.encoders, []];
  world.services.encoders = {
    install: async (settings) => ({ ...(await install(settings)), ...(cost && { cost }) }),
    encode(id, texts) {
      encoded.push(...texts);
      return encode(id, texts);
    },
  };
  const keysOf = async (prefix) => (await world.store.list(prefix)).filter(({ key }) => key.endsWith('.keys'));
  return {
    ...world,
    takeEncoded: () => encoded.splice(0).sort(),
    vectorCount: async () => (await keysOf('vectors/')).reduce((total, { size }) => total + size / 16, 0),
    async remove(name) {
      await world.store.remove(`uploads/${DATASET}/${name}`);
      await world.notify(name);
      return world.idle();
    },
  };
}

test('the flow makes the model that the library does, and the bucket holds its encoder once', async () => {
  vi.stubEnv('FACETRATE_CACHE', newPath());
  onTestFinished(() => vi.unstubAllEnvs());
  const world = await encoderWorld();
  await world.upload('first.jsonl', FIRST);
  await world.upload('second.jsonl', SECOND);
  const folder = await writeTinyEncoder(`${newPath()}/tiny`);
  const expected = await modelOf([...FIRST, ...SECOND], { recipe: 'encoder', encoder: { folder } });
  expect((await world.model(2)).equals(expected)).toBe(true);
  expect(await world.store.list('encoders/files/')).toHaveLength(1);
});

test('a sentence is encoded once, and its vector goes with the last file that has it', async () => {
  const world = await encoderWorld();
  await world.upload('first.jsonl', FIRST);
  const count = await world.vectorCount();
  expect(world.takeEncoded()).toHaveLength(count);
  await world.upload('a second.jsonl', SECOND);
  expect(world.takeEncoded()).toEqual(SECOND.map(stayOf));
  expect(await world.vectorCount()).toBe(count + SECOND.length);

  await world.remove('a second.jsonl');
  expect([world.takeEncoded(), await world.vectorCount()]).toEqual([[], count]);
  expect(await world.remove('first.jsonl')).toMatchObject({ latestRun: { error: { code: 'no-files' } } });
  expect(await world.vectorCount()).toBe(0);
});

test('a bad file costs no vectors, and another recipe or deleting the dataset leaves none', async () => {
  const world = await encoderWorld();
  await world.upload('first.jsonl', FIRST);
  const count = await world.vectorCount();
  expect(await world.upload('bad.csv', 'text\n"a')).toMatchObject({ latestRun: { status: 'failed' } });
  expect(await world.vectorCount()).toBe(count);
  await world.remove('bad.csv');
  await world.upload('facetrate.json', '{}');
  expect(await world.store.list('vectors/')).toEqual([]);
  await world.upload('facetrate.json', JSON.stringify({ recipe: 'encoder', encoder: { folder: 'tiny' } }));
  expect(await world.vectorCount()).toBe(count);
  await deleteDataset(world.services, DATASET);
  expect(await world.vectorCount()).toBe(0);
});

test('training and batches are sharded by tokens, and a request with too many is refused unread', async () => {
  const world = await encoderWorld({ cost: SLOW });
  const steps = [];
  world.hooks.step = (event, go) => {
    steps.push(event.step);
    return go();
  };
  await world.upload('first.jsonl', FIRST);
  expect(steps.filter((step) => step === 'extract')).toHaveLength(3);

  world.takeEncoded();
  const [key, reviews] = [`batches/${DATASET}/new.jsonl`, [...FIRST.slice(0, 60), ...SECOND]];
  await world.store.put(key, Buffer.from(jsonLines(reviews)));
  await onObjectChanged(world.services, key);
  await world.idle();
  const batches = await world.services.registry.list(batchesOf(DATASET));
  expect(batches.find(({ file }) => file === 'new.jsonl')).toMatchObject({
    result: expect.any(String),
    parts: 2,
    errors: 0,
  });
  expect(world.takeEncoded()).toEqual(SECOND.map(stayOf));

  const { find } = createModelCache(world.services);
  const rate = (count) => answerRating(find, DATASET, JSON.stringify({ reviews: FIRST.slice(0, count) }));
  await expect(rate(3)).rejects.toMatchObject({ code: 'request-too-large', message: expect.stringContaining('batch') });
  expect(world.takeEncoded()).toEqual([]);
  expect(JSON.parse(await rate(2)).results[1]).toHaveProperty('facets.rooms.rating');
});

test("a config cannot name a folder of the server's", async () => {
  const world = await encoderWorld({ folder: await writeTinyEncoder(newPath()) });
  const { latestRun } = await world.upload('first.jsonl', FIRST);
  expect(latestRun.error).toMatchObject({
    code: 'bad-encoder',
    message: expect.stringContaining('encoders/folders/NAME/'),
  });
});

test('each row is in one shard, no shard has too many tokens, and too many shards are refused', async () => {
  const parts = fc.array(
    fc.array(fc.tuple(fc.string({ unit: 'grapheme', maxLength: 200, size: 'max' }), fc.boolean())),
  );
  await fc.assert(
    fc.asyncProperty(parts, async (texts) => {
      let count = 0;
      const stored = texts.map((own, at) => ({
        texts: at,
        rows: Int32Array.from(own, ([, used]) => (used ? count++ : -1)),
      }));
      const read = async (at) => texts[at].map(([text]) => text);
      const shards = await shardByTokens(stored, read, { cost: SLOW }, 1000);
      const rows = shards.flat().flatMap((part) => [...part.rows].filter((row) => row >= 0));
      expect(rows).toEqual([...Array(count).keys()]);
      for (const shard of shards) {
        const own = shard.flatMap((part) => texts[part.texts].filter((_, at) => part.rows[at] >= 0));
        expect(own.reduce((total, [text]) => total + estimateTokens(text), 0)).toBeLessThanOrEqual(5 * SHARD_SECONDS);
      }
      if (count > 0) await expect(shardByTokens(stored, read, { cost: SLOW }, 0)).rejects.toThrow('Use fewer reviews');
    }),
  );
});
