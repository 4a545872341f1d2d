import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseConfig } from '../../shared/config/config.ts';
import { assembleDataset, shardOf } from '../../shared/dataset/assembly.ts';
import { withCorrections } from '../../shared/dataset/corrected-set.ts';
import { importFile } from '../../shared/dataset/import-file.ts';
import { NOT_RATED } from '../../shared/dataset/training-set.ts';
import { textKeyOf } from '../../shared/reviews/text-key.ts';
import { trainModel } from '../../shared/training/steps.ts';
import { jsonLines, makeReviews } from '../flow/reviews.ts';

const reviews = makeReviews(80);
const unseen = makeReviews(30, 2);
const config = parseConfig({ facets: { parking: { unrated: true } } });

const parts = [];
const report = await importFile(
  {
    name: 'reviews.jsonl',
    open: async function* () {
      yield Buffer.from(jsonLines(reviews));
    },
  },
  config,
  (part) => void parts.push(part),
);
const files = [parts.map(({ summary }) => summary)];
const assembly = assembleDataset([{ report, summaries: files[0] }], config);

const corrected = (text, facet, rating, more = {}) => ({
  key: 0,
  text,
  corrections: [{ facet, rating, ends: [1, 5], sampled: false, ...more }],
});

async function trainWith(corrections) {
  const { set, rows, added } = await withCorrections(assembly, files, corrections);
  const { report } = await trainModel([shardOf(parts[0].texts, rows[0][0]), added], { set, config, attachments: [] });
  return Object.fromEntries(report.facets.map((facet) => [facet.name, facet]));
}

test('a correction trains in place of the given rating, and only a sampled one measures', async () => {
  const choice = fc.record({ review: fc.nat(109), rating: fc.integer({ min: 1, max: 5 }), sampled: fc.boolean() });
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(choice, { minLength: 1, selector: ({ review }) => review }), async (choices) => {
      const all = [...reviews, ...unseen];
      const corrections = choices.map(({ review, rating, sampled }) =>
        corrected(all[review].text, 'rooms', rating, { sampled }),
      );
      const { set, rows, added } = await withCorrections(assembly, files, corrections);
      const rooms = set.facets.findIndex(({ name }) => name === 'rooms');
      const shards = [shardOf(parts[0].texts, rows[0][0]), added];
      const rowOf = new Map(shards.flatMap(({ texts, rows }) => texts.map((text, at) => [text, rows[at]])));

      expect(rowOf.size).toBe(set.size);
      expect(set.textKeys).toEqual(set.textKeys.toSorted());
      for (const [at, { text, ratings }] of all.entries()) {
        const choice = choices.find(({ review }) => review === at);
        const given = at < reviews.length ? ratings.rooms - 1 : NOT_RATED;
        if (!choice && given === NOT_RATED) continue;
        expect(set.textKeys[rowOf.get(text)]).toBe(textKeyOf(text));
        expect(set.ratings[rooms][rowOf.get(text)]).toBe(choice ? choice.rating - 1 : given);
        expect(set.measured[rooms][rowOf.get(text)]).toBe(choice?.sampled ? choice.rating - 1 : given);
      }
    }),
    { numRuns: 20 },
  );
});

test('a rating keeps its place on a scale that has changed', async () => {
  const { set, added } = await withCorrections(assembly, files, [
    corrected(unseen[0].text, 'rooms', 10, { ends: [1, 10] }),
  ]);
  expect(set.ratings[set.facets.findIndex(({ name }) => name === 'rooms')][added.rows[0]]).toBe(4);
});

test('corrections leave the measured reviews and the baseline as they were', async () => {
  const before = await trainWith([]);
  const after = await trainWith(
    [...reviews.slice(0, 10), ...unseen].flatMap(({ text }) => [
      corrected(text, 'rooms', 1),
      corrected(text, 'parking', 1),
    ]),
  );
  expect(after.rooms).toMatchObject({ reviews: 80, baselines: before.rooms.baselines });
  expect(after.rooms.errors.micro).toBeGreaterThan(before.rooms.errors.micro);
  expect(after.parking).toMatchObject({ reviews: 0, caveat: 'unmeasured', learnedFrom: 'ratings' });
});

test("a sample's ratings give a facet that had none an error", async () => {
  const { parking } = await trainWith(
    unseen.map(({ text, ratings }) => corrected(text, 'parking', ratings.rooms, { sampled: true })),
  );
  expect(parking.reviews).toBe(30);
  expect(parking.errors.micro).toBeLessThan(parking.baselines.median.micro);
});
