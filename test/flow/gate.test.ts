import { expect, test } from 'vitest';
import { onObjectChanged } from '../../shared/flow/events.ts';
import { getVersion, promote } from '../../shared/flow/versions.ts';
import { makeReviews, shuffled } from './reviews.ts';
import { createWorld, DATASET } from './world.ts';

const reviews = makeReviews(200);
const noise = shuffled(makeReviews(200, 2));

test('a bad file stays held when a scale changes, or another file is deleted', async () => {
  const world = await createWorld();
  await world.put('two.jsonl', makeReviews(2, 3));
  await world.upload('a.jsonl', reviews);
  await world.put('bad.jsonl', noise);
  await world.put('facetrate.json', '{"scale": {"min": 1, "max": 5, "step": 0.5}}');
  const halves = await world.upload('half.jsonl', [{ text: 'The room was good.', ratings: { rooms: 4.5 } }]);
  expect(halves.latestRun.held).toContain('worse than version 1');

  for (const name of ['two.jsonl', 'half.jsonl', 'facetrate.json'])
    await world.store.remove(`uploads/${DATASET}/${name}`);
  await onObjectChanged(world.services, `uploads/${DATASET}/two.jsonl`);
  expect(await world.idle()).toMatchObject({ liveVersion: 1, latestRun: { held: expect.stringContaining('worse') } });
});

test('a file that is cut short, or loses a column, is held until the config asks for that', async () => {
  const world = await createWorld();
  await world.upload('a.jsonl', reviews);
  expect((await world.upload('a.jsonl', reviews.slice(0, 90))).latestRun.held).toContain('90 are left of 200');
  const roomsOnly = reviews.map(({ text, ratings: { rooms } }) => ({ text, ratings: { rooms } }));
  expect((await world.upload('a.jsonl', roomsOnly)).latestRun.held).toContain('has lost "service"');
  await world.put('a.jsonl', reviews);
  expect((await world.upload('facetrate.json', '{"ignore": ["service"]}')).liveVersion).toBe(4);
});

test('a version is judged again if another is promoted while it is being published', async () => {
  const world = await createWorld();
  await world.upload('a.jsonl', reviews);
  await world.upload('bad.jsonl', noise);
  await promote(world.services, DATASET, 2);
  // Version 3 is as good as version 2. Just before the write that would make it live, version 1 is promoted.
  let isWritten = false;
  world.hooks.write = async (what, go) => {
    isWritten ||= what.endsWith('predictions');
    if (isWritten && what === 'update ') {
      world.heal();
      await promote(world.services, DATASET, 1);
    }
    return go();
  };
  expect((await world.upload('bad.jsonl', noise)).liveVersion).toBe(1);
  expect((await getVersion(world.services, DATASET, 3)).held).toContain('worse than version 1');
});
