import fc from 'fast-check';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { Session } from '../../shared/encoder/session.ts';
import { loadModel, train } from '../../shared/index.ts';
import { pack, unpack } from '../../shared/packing.ts';
import { CONTRASTS } from '../../shared/recipes/encoder/contrasts.ts';
import { overlaps } from '../../shared/recipes/encoder/overlaps.ts';
import { spansOf } from '../../shared/recipes/encoder/spans.ts';
import { Scanner } from '../../shared/text/scanner.ts';
import { trainModel } from '../../shared/training/steps.ts';
import { scratchPaths } from '../encoder/scratch.ts';
import { writeTinyEncoder } from '../encoder/tiny-encoder.ts';
import { makeReviews, shuffled } from '../flow/reviews.ts';
import { datasetOf } from './made-up-reviews.ts';

const newPath = scratchPaths();
const REVIEWS = makeReviews(300);
const POLISH = 'Pokój był wspaniały. Obsługa była okropna.';
const SPANISH = 'La habitación estaba sucia. El personal era estupenda.';
let config, trained;

const rate = async (model, text) => (await model.rate([{ text }], { evidence: 1 }))[0];

beforeAll(async () => {
  vi.stubEnv('FACETRATE_CACHE', newPath());
  config = { recipe: 'encoder', encoder: { folder: await writeTinyEncoder(newPath()) } };
  trained = await train(REVIEWS, { config: { ...config, language: ['en', 'es', 'pl'] } });
});

afterAll(() => vi.unstubAllEnvs());

test('it rates each facet, with the sentence behind it', async () => {
  const { facets } = await rate(await loadModel(trained.bytes), 'The room was superb. The staff were awful.');
  expect(facets.rooms).toMatchObject({ rating: 5, evidence: [{ text: 'The room was superb.' }] });
  expect(facets.service).toMatchObject({ rating: 1, evidence: [{ text: 'The staff were awful.' }] });
});

test('a word that no review had counts as its synonym does', async () => {
  const { facets } = await rate(trained.model, 'The attic was okropny. The staff were superb.');
  expect(facets.rooms).toMatchObject({ mentioned: true, evidence: [{ text: 'The attic was okropny.' }] });
  expect(facets.rooms.sentiment).toBeLessThan(0);
});

test.each([
  ['no word lists', POLISH, 'rooms', 'service'],
  ['word lists', SPANISH, 'service', 'rooms'],
])('it reads a listed language that it was not trained on, with %s', async (_, text, good, bad) => {
  const { facets } = await rate(trained.model, text);
  expect([Math.sign(facets[good].sentiment), Math.sign(facets[bad].sentiment)]).toEqual([1, -1]);
  expect(facets[good].rating).toBeGreaterThan(facets[bad].rating + 1);
});

test("another encoder than the default reads only the dataset's languages, and no nonsense", async () => {
  const { model } = await train(REVIEWS.slice(0, 60), { config });
  expect(model.languages).toEqual(['en']);
  const results = await model.rate([POLISH, 'zzq xkcd', ' '].map((text) => ({ text })));
  expect(results.map(({ error }) => error.code)).toEqual(['other-language', 'no-known-word', 'empty-text']);
});

test('it needs no ratings', async () => {
  const texts = REVIEWS.slice(0, 100).map(({ text }) => ({ text }));
  const { model } = await train(texts, { config, facets: ['rooms', 'service'] });
  const { facets } = await rate(model, 'The room was superb. The staff were awful.');
  expect(facets.rooms.rating).toBeGreaterThan(facets.service.rating + 1);
});

test('its report is from reviews that no head had seen', async () => {
  const { report } = await train(shuffled(REVIEWS), { config });
  for (const { errors, baselines } of report.facets)
    expect(errors.micro).toBeGreaterThan(0.95 * baselines.median.micro);
});

test("a review's result does not depend on the others, even in calls that overlap", async () => {
  const text = fc.oneof(
    fc.constantFrom(POLISH, SPANISH, '', '!', 'okropny', REVIEWS[0].text),
    fc.string({ unit: 'binary' }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(text), async (texts) => {
      const alone = await Promise.all(texts.map((own) => rate(trained.model, own)));
      const reviews = texts.map((own) => ({ text: own }));
      expect(await trained.model.rate(reviews, { evidence: 1 })).toEqual(alone);
    }),
    { numRuns: 20 },
  );
});

test('the model is the same however the reviews are sharded, and names no folder of this machine', async () => {
  const { task, shards } = await datasetOf(REVIEWS.slice(0, 80), config);
  const [{ texts, rows }] = shards;
  const halves = [[30], [0, 30]].map((ends) => ({ texts: texts.slice(...ends), rows: rows.slice(...ends) }));
  const bytes = Buffer.from((await trainModel(shards, task)).bytes);
  expect(bytes.equals((await trainModel(halves, unpack(pack(task)))).bytes)).toBe(true);
  expect(bytes.includes(config.encoder.folder)).toBe(false);
});

test('retraining with more reviews encodes only their new sentences, and shows its progress', async () => {
  const encode = vi.spyOn(Session.prototype, 'encode');
  onTestFinished(() => encode.mockRestore());
  const [added, steps] = [makeReviews(3, 2), []];
  await train([...added, ...REVIEWS], { config, onProgress: (step) => steps.push(step) });
  expect(encode.mock.calls.flatMap(([texts]) => texts).sort()).toEqual(added.map(({ text }) => text.split('. ')[2]));
  expect(steps).toContain('Encoding [####################] 100%');
});

test.each([
  ['Great food but slow service. Fine', 'en', ['Great food', 'but slow service.', 'Fine']],
  ['Small but clean', 'en', ['Small but clean']],
  ['Tea &amp; cake<br>were  <b>good</b>', 'en', ['Tea & cake', 'were good']],
  ['O hotel é mais caro mas vale a pena', 'pt', ['O hotel é mais caro', 'mas vale a pena']],
  ['Ładny pokój, ale okropna obsługa', 'pl', ['Ładny pokój,', 'ale okropna obsługa']],
])('the spans of %j', (text, language, expected) => {
  expect(spansOf(text, language, new Scanner(), CONTRASTS).texts).toEqual(expected);
});

test('the overlaps of spans and clauses cover each of them once', () => {
  const starts = fc.uniqueArray(fc.integer({ min: 1, max: 19 })).map((cuts) => [0, ...cuts.sort((a, b) => a - b), 20]);
  fc.assert(
    fc.property(starts, starts, (spans, clauses) => {
      const found = overlaps(spans, { starts: clauses, count: clauses.length - 1 });
      const [ofSpans, ofClauses] = [spans, clauses].map((own) => own.slice(1).fill(0));
      for (const { span, clause, ofSpan, ofClause } of found) {
        ofSpans[span] += ofSpan;
        ofClauses[clause] += ofClause;
      }
      for (const total of [...ofSpans, ...ofClauses]) expect(total).toBeCloseTo(1);
    }),
  );
});
