import { expect, test } from 'vitest';
import { suggestFacets, train } from '../../shared/index.ts';
import { facetrate } from '../stack/facetrate.ts';
import { CAMPSITES } from './reviews.ts';

const unrated = CAMPSITES.map((text) => ({ text }));
const starred = CAMPSITES.map((text, index) => ({ text, ratings: { overall: 1 + (index % 5) } }));
const namesOf = ({ facets }) => facets.map(({ name }) => name).sort();

test('auto trains the suggestions, by their keywords', async () => {
  const { model } = await train(unrated, { facets: 'auto' });
  expect(namesOf(model)).toEqual(namesOf(await suggestFacets(unrated)));
  // By its name alone, a playground would be taken for an airline's ground service.
  const [{ facets }] = await model.rate([{ text: 'The playground was wonderful. The electric hookup was terrible.' }]);
  expect(facets.playground.sentiment).toBeGreaterThan(0);
  expect(facets.electric_hookup.sentiment).toBeLessThan(0);
  expect(facets.pitch.mentioned).toBe(false);
});

test('nothing is added unasked', async () => {
  expect(namesOf((await train(starred)).model)).toEqual(['overall']);
});

test('auto leaves out what a facet covers, and what is ignored', async () => {
  const config = {
    autoFacets: true,
    facets: { Plot: { unrated: true } },
    keywords: { add: { Plot: ['pitch*'], warden: ['ranger'] } },
    ignore: ['Playground'],
  };
  const { model } = await train(starred, { config });
  expect(namesOf(model)).toEqual(['Plot', 'electric_hookup', 'overall', 'service', 'showers', 'warden']);
  await expect(train(starred, { config: { ...config, ignore: ['Playgrund'] } })).rejects.toThrow('"Playgrund"');
});

test('a file with no ratings and no facets is answered with the suggestions', async () => {
  await expect(train(unrated)).rejects.toMatchObject({
    code: 'no-ratings',
    message: expect.stringMatching(/speak of "pitch", .*--facets auto.*"autoFacets":true/),
  });
});

test('auto says so if it finds nothing to train', async () => {
  await expect(train(unrated.slice(0, 2), { facets: 'auto' })).rejects.toThrow(/no subject.*Name the facets/);
});

test('reviews with no text are refused', async () => {
  await expect(suggestFacets([{ text: '' }, { text: ' ' }])).rejects.toMatchObject({ code: 'no-text' });
});

test('the command reads standard input, and prints what the library gives', async () => {
  const input = `review\n${CAMPSITES.map((text) => `"${text}"`).join('\n')}\n`;
  const { stdout } = await facetrate(['facets', '-', '--json', '--limit', '3'], { input });
  const suggested = await suggestFacets(unrated, { limit: 3 });
  expect(suggested.facets).toHaveLength(3);
  expect(JSON.parse(stdout)).toEqual(suggested);
});
