import { expect, test } from 'vitest';
import { getSuggestions } from '../../shared/flow/suggestions.ts';
import { deleteUpload } from '../../shared/flow/uploads.ts';
import { suggestFacets, train } from '../../shared/index.ts';
import { createModelCache } from '../../shared/storage/stored-models.ts';
import { CAMPSITES } from '../subjects/reviews.ts';
import { createWorld, DATASET } from './world.ts';

const reviews = CAMPSITES.map((text) => ({ text }));

test('a dataset with no ratings is answered with suggestions, which autoFacets then takes', async () => {
  const world = await createWorld();
  await world.put('b.jsonl', reviews.slice(8));
  const { latestRun } = await world.upload('a.jsonl', reviews.slice(0, 8));
  expect(latestRun.error).toMatchObject({ code: 'no-ratings', message: expect.stringContaining('"pitch"') });
  expect(await getSuggestions(world.services, DATASET)).toEqual(await suggestFacets(reviews));
  const toRateKeys = await createModelCache(world.services).find(DATASET).catch(String);
  expect(JSON.stringify([toRateKeys, world.announced, world.errors.map(String)])).not.toContain('pitch');

  const { liveVersion } = await world.upload('facetrate.json', '{"autoFacets": true}');
  expect((await world.model(liveVersion)).equals((await train(reviews, { facets: 'auto' })).bytes)).toBe(true);
});

test('the quotes go with the last file', async () => {
  const world = await createWorld();
  await world.upload('a.jsonl', reviews);
  await deleteUpload(world.services, DATASET, 'a.jsonl');
  await world.notify('a.jsonl');
  await world.idle();
  await expect(getSuggestions(world.services, DATASET)).rejects.toMatchObject({ code: 'not-ready' });
});
