import { Readable } from 'node:stream';
import { describe, expect, test, vi } from 'vitest';
import { getRun, retrain } from '../../shared/flow/runs.ts';
import { deleteUpload, prepareUpload } from '../../shared/flow/uploads.ts';
import { getVersion, promote } from '../../shared/flow/versions.ts';
import { createModelCache } from '../../shared/storage/stored-models.ts';
import { jsonLines, makeReviews } from './reviews.ts';
import { createWorld, DATASET, modelOf } from './world.ts';

const [first, second] = [makeReviews(150, 1), makeReviews(150, 2)];
const MALFORMED = `${jsonLines(first.slice(0, 2))}${'{"text": "cut off\n'.repeat(50)}`;

test('an upload becomes the live model, byte for byte as in one process, and leaves no work behind', async () => {
  const world = await createWorld();
  const { liveVersion, latestRun, pending } = await world.upload('a.jsonl', first);
  expect({ liveVersion, pending }).toEqual({ liveVersion: 1, pending: false });
  expect(latestRun).toMatchObject({ id: 1, status: 'succeeded', version: 1, step: 'publish' });
  expect((await world.model(1)).equals(await modelOf(first))).toBe(true);
  expect((await getRun(world.services, DATASET, 1)).reading.report.reviews).toBe(150);
  expect(world.announced).toEqual([
    { dataset: DATASET, run: 1, status: 'succeeded', seconds: expect.any(Number), version: 1, live: true },
  ]);
  expect(await world.store.list('work/')).toEqual([]);
  expect(world.stops).toEqual([]);
});

test('a run shows its progress step by step and facet by facet', async () => {
  const world = await createWorld();
  const { reached, release } = world.pauseAt('train');
  await world.put('a.jsonl', first);
  await world.notify('a.jsonl');
  await reached;
  await expect(createModelCache(world.services).find(DATASET)).rejects.toThrow('first training is under way');
  await expect
    .poll(() => getRun(world.services, DATASET, 1), { timeout: 60_000 })
    .toMatchObject({
      status: 'running',
      step: 'train',
      steps: [
        ...['import', 'assemble', 'extract', 'prepare'].map((name) => ({ name, done: 1, total: 1 })),
        { name: 'train', done: 1, total: 2 },
        { name: 'publish', done: 0, total: 0 },
      ],
      facets: [
        { name: 'rooms', done: false },
        { name: 'service', done: true },
      ],
    });
  await release();
  await world.idle();
});

test('replacing or deleting a file changes the next model accordingly', async () => {
  const world = await createWorld();
  await world.put('a.jsonl', first);
  await world.upload('b.jsonl', second);
  const third = makeReviews(150, 3);
  await world.upload('a.jsonl', third);
  expect((await world.model(2)).equals(await modelOf([...second, ...third]))).toBe(true);
  await deleteUpload(world.services, DATASET, 'b.jsonl');
  await world.notify('b.jsonl');
  expect((await world.idle()).latestRun.version).toBe(3);
  await promote(world.services, DATASET, 3);
  expect((await world.model(3)).equals(await modelOf(third))).toBe(true);

  await deleteUpload(world.services, DATASET, 'a.jsonl');
  await world.notify('a.jsonl');
  expect(await world.idle()).toMatchObject({ liveVersion: 3, latestRun: { error: { code: 'no-files' } } });
});

describe('facetrate.json', () => {
  test('that comes ahead of the first reviews starts no run', async () => {
    const world = await createWorld();
    expect(await world.upload('facetrate.json', '{}')).toMatchObject({ pending: false, latestRun: undefined });
    expect((await world.upload('a.jsonl', first)).liveVersion).toBe(1);
  });

  test('a change reads the files again', async () => {
    const world = await createWorld();
    await world.upload('a.jsonl', first);
    const settings = { ignore: ['service'] };
    await world.upload('facetrate.json', JSON.stringify(settings));
    expect((await getVersion(world.services, DATASET, 2)).report.facets.map(({ name }) => name)).toEqual(['rooms']);
    expect((await world.model(2)).equals(await modelOf(first, settings))).toBe(true);
  });

  test.each([
    ['a misspelt key', { recipee: 'svr' }, 'recipee'],
    ['a file that is not there', { svr: { lexicon: 'inquirer.csv' } }, 'inquirer.csv'],
    ["another dataset's file", { svr: { lexicon: '../other/a.jsonl' } }, 'folder'],
  ])('%s fails the run by name, and the live model stays', async (_, settings, named) => {
    const world = await createWorld();
    await world.store.put('uploads/other/a.jsonl', Buffer.from(jsonLines(second)));
    await world.upload('a.jsonl', first);
    const { liveVersion, latestRun } = await world.upload('facetrate.json', JSON.stringify(settings));
    expect(liveVersion).toBe(1);
    expect(latestRun.error).toEqual({ code: 'bad-config', message: expect.stringContaining(named) });
  });
});

describe('a refused file', () => {
  test.each([
    ['is empty', ''],
    ['has no ratings', jsonLines(first.map(({ text }) => ({ text })))],
    ['is mostly malformed', MALFORMED],
  ])('that %s fails a first run and its execution, by name', async (_, body) => {
    const world = await createWorld();
    const { latestRun } = await world.upload('bad.jsonl', body);
    expect(latestRun).toMatchObject({ status: 'failed', error: { message: expect.stringContaining('bad.jsonl') } });
    await expect(createModelCache(world.services).find(DATASET)).rejects.toThrow(`(${latestRun.error.code})`);
    expect(world.stops).toEqual(['FAILED']);
    expect(world.errors).toEqual([]);
  });

  test('that replaced a good one fails every run until it is mended, and the live model stays', async () => {
    const world = await createWorld();
    await world.put('a.jsonl', first);
    await world.upload('b.jsonl', second);
    const failed = { liveVersion: 1, latestRun: { status: 'failed' } };
    expect(await world.upload('a.jsonl', MALFORMED)).toMatchObject(failed);
    expect(await world.upload('c.jsonl', makeReviews(20, 3))).toMatchObject(failed);
    expect((await world.upload('a.jsonl', first)).liveVersion).toBe(4);
  });

  test('that is new fails its own run, and after that is reported and adds no rows', async () => {
    const world = await createWorld();
    await world.upload('a.jsonl', first);
    expect(await world.upload('bad.jsonl', MALFORMED)).toMatchObject({
      liveVersion: 1,
      latestRun: { status: 'failed' },
    });
    await retrain(world.services, DATASET);
    expect((await world.idle()).latestRun.version).toBe(3);
    await promote(world.services, DATASET, 3);
    expect((await world.upload('b.jsonl', second)).liveVersion).toBe(4);
    expect((await getRun(world.services, DATASET, 4)).reading.refused).toMatchObject([{ name: 'bad.jsonl' }]);
    expect((await world.model(4)).equals(await modelOf([...first, ...second]))).toBe(true);
  });

  test('may be one whose scale is unclear, and the others still train', async () => {
    const world = await createWorld();
    const doubled = first.map(({ text, ratings }) => ({ text, ratings: { rooms: 2 * ratings.rooms } }));
    await world.put(
      'low.jsonl',
      second.map(({ text }, at) => ({ text, ratings: { rooms: 1 + (at % 4) } })),
    );
    const { liveVersion } = await world.upload('tens.jsonl', doubled);
    const { reading } = await getRun(world.services, DATASET, 1);
    expect(reading).toMatchObject({
      report: { reviews: 150 },
      refused: [{ name: 'low.jsonl', code: 'ambiguous-scale' }],
    });
    expect(liveVersion).toBe(1);
  });

  test('is not what a broken connection makes of a good one', async () => {
    const world = await createWorld();
    async function* broken() {
      yield Buffer.from(jsonLines(first).slice(0, 1000));
      throw new Error('socket hang up');
    }
    vi.spyOn(world.store, 'open').mockResolvedValueOnce(Readable.from(broken()));
    await world.upload('a.jsonl', first);
    expect((await world.model(1)).equals(await modelOf(first))).toBe(true);
    expect(world.errors).toMatchObject([{ message: 'socket hang up' }]);
  });
});

test('the live overall rating keeps its name when a larger file calls it something else', async () => {
  const world = await createWorld();
  await world.upload(
    'a.jsonl',
    first.slice(50).map(({ text, ratings }) => ({ text, Stars: ratings.rooms })),
  );
  await world.upload(
    'b.jsonl',
    second.map(({ text, ratings }) => ({ text, Rating: ratings.rooms })),
  );
  const { reading } = await getRun(world.services, DATASET, 2);
  expect(reading.report.facets).toEqual({ stars: expect.objectContaining({ ratings: 250 }) });
});

test('hidden files start no run and are not read', async () => {
  const world = await createWorld();
  await world.upload('a.jsonl', first);
  expect(await world.upload('.DS_Store', 'x')).toMatchObject({ files: [{ name: 'a.jsonl' }], latestRun: { id: 1 } });
});

describe('limits', () => {
  test('a training set that memory cannot hold is refused before training', async () => {
    const world = await createWorld({ memoryBytes: 1000 });
    const { latestRun } = await world.upload('a.jsonl', first);
    expect(latestRun).toMatchObject({ step: 'assemble', error: { code: 'not-enough-memory' } });
  });

  test('1,000 files train in small states and few tasks, and one more is refused', async () => {
    const world = await createWorld();
    const reviews = makeReviews(1000);
    for (const [index, review] of reviews.entries())
      await world.put(`${'long name '.repeat(20)}${index}.jsonl`, [review]);
    const sizes = [];
    world.hooks.step = (event, go) => {
      sizes.push(JSON.stringify(event).length);
      return go();
    };
    await world.notify('any.jsonl');
    await world.idle();
    expect((await world.model(1)).equals(await modelOf(reviews))).toBe(true);
    expect(Math.max(...sizes)).toBeLessThan(1000);
    expect(sizes.length).toBeLessThan(100);

    const request = { area: 'uploads', dataset: DATASET, name: 'more.jsonl' } as const;
    await expect(prepareUpload(world.services, request)).rejects.toMatchObject({ code: 'too-many-files' });
    expect((await world.upload('more.jsonl', second)).latestRun.error.code).toBe('too-many-files');
  });
});
