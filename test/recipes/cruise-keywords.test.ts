import { expect, test } from 'vitest';
import { parseConfig } from '../../shared/config/config.ts';
import { seedsOf } from '../../shared/recipes/seeds.ts';
import { KeywordMatcher } from '../../shared/text/keyword-matcher.ts';

/** The report's facets, each with a word that its table matches. */
const REPORT = {
  Dining: 'dinning',
  'Public Rooms': 'whirlpools',
  Cabins: 'smallish',
  Entertainment: 'tribute',
  Spa: 'product',
  Family: 'grandkids',
  Shore: 'boats',
  Embarkation: 'taxis',
  Service: 'headwaiter',
  Value: 'ripped',
};

function matches(names, keywords = {}) {
  const set = { facets: names.map((name) => ({ name })), leftOut: [], languages: [] };
  const matcher = new KeywordMatcher(
    seedsOf({ set, config: parseConfig({ keywords }) }).map((seeds) => seeds.keywords),
  );
  return names.filter((name, facet) => matcher.facetsOfWord(REPORT[name]) & (1 << facet));
}

test("the report's facets get the report's seeds", () => {
  expect(matches(Object.keys(REPORT))).toEqual(Object.keys(REPORT));
});

test('a few of them get those seeds only on request', () => {
  expect(matches(['Spa', 'Value'])).toEqual([]);
  expect(matches(['Spa', 'Value'], { set: 'cruise' })).toEqual(['Spa', 'Value']);
});
