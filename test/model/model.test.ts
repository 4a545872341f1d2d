import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { loadModel, train } from '../../shared/index.ts';
import { decisionRule } from '../../shared/model/decision.ts';
import { fromFormat1 } from '../../shared/model/migration.ts';
import { resultSchema } from '../../shared/model/result.ts';
import { unpack } from '../../shared/packing.ts';
import { ResultWriter } from '../../shared/results/result-writer.ts';
import { madeUpReviews, reviewText } from '../recipes/made-up-reviews.ts';

function written(result) {
  const writer = new ResultWriter(0);
  writer.result(result);
  return writer.bytes.toString();
}

let model;
let bytes;
beforeAll(async () => {
  const reviews = madeUpReviews(200).map(({ text, ratings }) => ({
    text,
    ratings: { ...ratings, ['__proto__']: ratings.rooms, 'say "so"': ['Poor', 'Good'][Number(ratings.rooms > 3)] },
  }));
  ({ model, bytes } = await train(reviews));
});

const word = fc.oneof(
  fc.constantFrom('room', 'staff', 'superb', 'rude', 'not', 'but', '.', '\n\n'),
  fc.string({ unit: 'grapheme', maxLength: 3 }),
);
const review = fc.record(
  { id: fc.oneof(fc.string(), fc.nat()), text: fc.array(word, { size: 'medium' }).map((words) => words.join(' ')) },
  { requiredKeys: ['text'] },
);
const options = fc.record({ balanced: fc.boolean(), evidence: fc.nat(3) });

test("a review's result does not depend on the other reviews", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(review), options, async (reviews, chosen) => {
      const together = await model.rate(reviews, chosen);
      expect(await (await loadModel(bytes)).rate(reviews.toReversed(), chosen)).toEqual(together.toReversed());
    }),
  );
});

test('calls that overlap give what each gives alone', async () => {
  const calls = [[{ text: reviewText(5, 1) }], [{ text: 'zzzq' }, { text: reviewText(1, 5) }]];
  const alone = [await model.rate(calls[0], { evidence: 1 }), await model.rate(calls[1], { evidence: 1 })];
  expect(await Promise.all(calls.map((reviews) => model.rate(reviews, { evidence: 1 })))).toEqual(alone);
});

test('every result is well formed, and is written as JSON.stringify would', async () => {
  await fc.assert(
    fc.asyncProperty(review, options, async (one, chosen) => {
      const [result] = await model.rate([one], chosen);
      expect(resultSchema.safeParse(result).error).toBeUndefined();
      expect(written(result)).toBe(JSON.stringify(result));
      expect(result.id).toBe(one.id);
      for (const { name, scale } of result.facets ? model.facets : []) {
        const { rating, score, probabilities, mentioned, evidence } = result.facets[name];
        expect(scale.points).toContain(rating);
        expect(probabilities.reduce((a, b) => a + b)).toBeCloseTo(1, 10);
        expect(probabilities.reduce((total, p, point) => total + p * scale.points[point], 0)).toBeCloseTo(score, 2);
        expect(Math.abs(result.facets[name].sentiment) <= 1).toBe(mentioned);
        if (chosen.evidence > 0) expect(evidence.length > 0).toBe(mentioned);
        for (const { text, start, end } of evidence ?? []) expect(one.text.slice(start, end)).toBe(text);
      }
    }),
    { numRuns: 300 },
  );
});

test('any number is written as JSON.stringify would', () => {
  const number = fc.oneof(
    fc.integer({ min: -120_000, max: 120_000 }).map((steps) => steps / 10_000),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  );
  fc.assert(
    fc.property(number, number, fc.array(number, { maxLength: 21 }), (rating, score, probabilities) => {
      const result = { facets: { é: { rating, score, probabilities, mentioned: false } } };
      expect(written(result)).toBe(JSON.stringify(result));
    }),
    { numRuns: 2000 },
  );
});

test.each([
  ['empty-text', ' \n'],
  ['no-known-word', 'zzzq 12, !!'],
  ['other-language', 'La chambre était très propre et le personnel est vraiment aimable avec les enfants.'],
  ['too-long', 'room '.repeat(20_001)],
])('declines with %s', async (code, text) => {
  expect(await model.rate([{ id: 7, text }])).toEqual([{ id: 7, error: { code, message: expect.any(String) } }]);
});

test('refuses arguments that are no reviews', async () => {
  await expect(model.rate([{ text: 'fine' }, 'fine'])).rejects.toThrow('reviews[1] has no text');
  await expect(model.rate([], { evidence: -1 })).rejects.toThrow('"evidence" must be a whole number');
});

test('the balanced rule favours rare points, but not the odd half star', () => {
  const estimate = { scores: Float32Array.of(0), probabilities: Float32Array.of(0.3, 0.02, 0.68) };
  const decide = decisionRule([1, 2, 3], [100, 100, 800]);
  expect([decide(estimate, 0, false), decide(estimate, 0, true)]).toEqual([2, 0]);
  expect(decisionRule([1, 1.5, 2], [500, 5, 500])(estimate, 0, true)).toBe(2);
});

test('a model file with any byte changed, or cut short, is refused by name', async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.nat(60), fc.nat(bytes.length - 1)), async (at) => {
      const changed = Uint8Array.from(bytes);
      changed[at] ^= 1;
      for (const damaged of [changed, bytes.subarray(0, at)]) {
        await expect(loadModel(damaged, 'hotels.model')).rejects.toThrow(/^hotels\.model .*(damaged|Upgrade)/);
      }
    }),
  );
});

test('a model file of a newer format says so', async () => {
  const newer = Uint8Array.from(bytes);
  newer[12] = 3;
  await expect(loadModel(newer)).rejects.toMatchObject({
    code: 'newer-format',
    message: expect.stringContaining('format 3'),
  });
});

test('a stored model of format 1 rates as it did when it was written', async () => {
  const stored = await loadModel('test/fixtures/stacked-1.model');
  const { reviews, results } = JSON.parse(readFileSync('test/fixtures/stacked-1.json', 'utf8'));
  expect(reviews[0].text).toBe(reviewText(5, 1));
  // Stars and passages are the same. Sentiment is worked out by today's rule, which may reorder the passages.
  const inOrder = (expected) => (key, value) => {
    if (key === 'evidence') return value.toSorted((a, b) => a.start - b.start);
    return key === 'sentiment' && expected ? expect.toSatisfy((now) => Math.abs(now - value) < 0.2) : value;
  };
  const [now, then] = [await stored.rate(reviews, { evidence: 2 }), results];
  expect(JSON.parse(JSON.stringify(now), inOrder(false))).toMatchObject(
    JSON.parse(JSON.stringify(then), inOrder(true)),
  );
});

test('a facet that format 1 did not take for the overall rating stays as it was trained', () => {
  const contents = unpack(readFileSync('test/fixtures/stacked-1.model').subarray(48));
  const overallOf = (name, keywords) => {
    const facets = contents.facets.with(0, { ...contents.facets[0], name });
    const parameters = { ...contents.parameters, keywords: contents.parameters.keywords.with(0, keywords) };
    return fromFormat1({ ...contents, facets, parameters }).parameters.overall & 1;
  };
  expect([overallOf('Bewertung', ['bewertung*']), overallOf('overall', ['stay']), overallOf('Stars', [])]).toEqual([
    0, 1, 1,
  ]);
});

test('a stored model of format 2 rates as it did when it was written', async () => {
  const stored = await loadModel('test/fixtures/stacked-2.model');
  const { reviews, results } = JSON.parse(readFileSync('test/fixtures/stacked-2.json', 'utf8'));
  expect(await stored.rate(reviews, { evidence: 2 })).toEqual(results);
});
