import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseConfig } from '../../shared/config/config.ts';
import { checkSettings } from '../../shared/dataset/config-check.ts';
import { previewFile } from '../../shared/dataset/preview.ts';
import { combined, keywordsOf, withKeywords, withRole } from '../../web/pages/settings/edits.ts';
import { jsonLines, makeReviews } from '../flow/reviews.ts';

const rows = makeReviews(40).map(({ text, ratings }, at) => ({
  review: text,
  hotel: `Inn ${at % 3}`,
  cabin: ['Economy', 'First'][at % 2],
  rooms_rating: ratings.rooms,
  staff: ratings.service,
}));
const file = {
  name: 'reviews.jsonl',
  open: async function* () {
    yield Buffer.from(jsonLines(rows));
  },
};
const asSaved = (settings) => parseConfig(JSON.parse(JSON.stringify(settings)));
const columnsBy = async (settings) => (await previewFile(file, asSaved(settings))).columns;

test('after any changes of role, the settings are valid and the last column has the role that was chosen', async () => {
  const ofWords = fc.tuple(fc.constantFrom(1, 2), fc.constantFrom('item', 'segment', 'id', 'text', 'ignored'));
  const ofNumbers = fc.tuple(fc.constantFrom(3, 4), fc.constantFrom('facet', 'segment', 'id', 'ignored'));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(ofWords, ofNumbers), { maxLength: 5 }), async (changes) => {
      let settings = { language: 'en' };
      let columns = await columnsBy(settings);
      for (const [at, role] of changes) {
        settings = withRole(settings, columns, columns[at], role);
        columns = await columnsBy(settings);
        expect(columns[at].role).toBe(role);
        checkSettings([{ columns }], asSaved(settings));
      }
      expect(settings.language).toBe('en');
    }),
    { numRuns: 25 },
  );
});

test('combined settings keep what only one side has, at any depth', () => {
  const first = { recipe: 'svr', keywords: { add: { rooms: ['bed'], constructor: ['a'] } } };
  expect(combined(first, { recipe: 'bayes', keywords: { add: { rooms: ['suite'] } } })).toEqual({
    recipe: 'bayes',
    keywords: { add: { rooms: ['suite'], constructor: ['a'] } },
  });
});

test("a facet's keywords are either added or all that it has", () => {
  const added = withKeywords({}, 'constructor', { words: ['bed'], only: false });
  const only = withKeywords(added, 'constructor', { words: ['suite'], only: true });
  expect(keywordsOf({}, 'constructor')).toEqual({ words: [], only: false });
  expect(asSaved(only).keywords).toMatchObject({ replace: { constructor: ['suite'] } });
  expect(Object.keys(asSaved(only).keywords.add)).toEqual([]);
});
