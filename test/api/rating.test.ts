import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { DATASETS, newDataset } from '../../shared/storage/dataset-record.ts';
import { loadVersion } from '../../shared/storage/stored-models.ts';
import { makeReviews } from '../flow/reviews.ts';
import { refusal, useServer } from './server.ts';

const server = useServer();
const rate = (body, dataset = 'hotels') => server.call('POST', `/v1/datasets/${dataset}/rate`, body);
const review = { text: 'The room was superb. The staff were awful.' };
const times = (count, value) => Array.from({ length: count }, () => value);

test('gives what the model gives, one result for each review and in order', async () => {
  const reviews = makeReviews(250, 2).map(({ text }, id) => ({
    id: id % 2 ? id : `r"${id}`,
    text: id === 7 ? '' : text,
  }));
  const model = await loadVersion(server.local.services.store, 'hotels', 1);
  const reply = await rate({ reviews, balanced: true, evidence: 2 });
  expect(JSON.parse(reply.text)).toEqual({
    version: 1,
    results: await model.rate(reviews, { balanced: true, evidence: 2 }),
  });
  expect(reply.results[7]).toMatchObject({ id: 7, error: { code: 'empty-text' } });
  expect(reply.headers.get('Content-Type')).toBe('application/json');
});

test("passes over a review's other fields, and a missing content type", async () => {
  const response = await server.app.request('/v1/datasets/hotels/rate', {
    method: 'POST',
    headers: { Authorization: `bearer ${server.rateKey}` },
    body: `\ufeff${JSON.stringify({ reviews: [{ ...review, ratings: { rooms: 1 } }] })}`,
  });
  expect((await response.json()).results[0].facets.rooms.rating).toBe(5);
});

test('an id past 2^53 keeps its digits', async () => {
  const { results } = await rate(
    '{"reviews": [{"id": 9007199254740993, "text": "Fine"}, {"id": 9007199254740991, "text": "Fine"}]}',
  );
  expect(results.map(({ id }) => id)).toEqual(['9007199254740993', 9007199254740991]);
});

test('over HTTP, each reply is whole, whatever came before it', async () => {
  for (const count of [3, 1, LIMITS.requestReviews + 1, 2]) {
    const body = JSON.stringify({ reviews: times(count, review) });
    const response = await fetch(`${server.local.url}/v1/datasets/hotels/rate`, { method: 'POST', body });
    expect(await response.text()).toBe((await rate(body)).text);
  }
});

describe('a clear error', () => {
  test.each([
    ['', /not valid JSON/],
    ['{"reviews": [', /not valid JSON/],
    ['[]', /^The body: .*expected object/],
    [{ text: 'Nice' }, /^reviews: .*expected array/],
    [{ reviews: ['Nice'] }, /^reviews\[0\]: .*expected object/],
    [{ reviews: [review, { body: 'Nice' }] }, /^reviews\[1\]\.text: .*expected string/],
    [{ reviews: [{ ...review, id: {} }] }, /^reviews\[0\]\.id: An id is a string or a number/],
    [{ reviews: [review], balance: true }, /Unrecognized key: "balance"/],
    [{ reviews: [review], evidence: -1 }, /^evidence: /],
    [{ reviews: [review], evidence: 1.5 }, /^evidence: /],
    [{ reviews: [review], version: '../1' }, /^version: /],
  ])('for the body %j', async (body, message) => {
    const reply = await rate(body);
    expect(reply).toMatchObject(refusal(400, 'bad-request'));
    expect(reply.error.message).toMatch(message);
  });

  test('for any other JSON, and never a fault of the server', async () => {
    const bodies = fc.oneof(
      fc.jsonValue(),
      fc.record({ reviews: fc.array(fc.record({ id: fc.jsonValue(), text: fc.jsonValue() })) }),
    );
    await fc.assert(
      fc.asyncProperty(bodies, async (body) => {
        expect([200, 400]).toContain((await rate(JSON.stringify(body))).http);
      }),
    );
  });

  test('for an unknown dataset, version or route', async () => {
    expect(await rate({ reviews: [review] }, 'hostels')).toMatchObject(refusal(404, 'unknown-dataset'));
    expect(await rate({ reviews: [review], version: 9 })).toMatchObject(refusal(404, 'unknown-version'));
    expect(await server.call('GET', '/v1/datasets/hotels/rate')).toMatchObject(refusal(404, 'unknown-route'));
  });

  test('for a dataset before its first training', async () => {
    await server.local.services.registry.put(DATASETS, 'young', newDataset('young'));
    const reply = await rate({ reviews: [review] }, 'young');
    expect(reply).toMatchObject(refusal(409, 'not-ready'));
    expect(reply.error.message).toMatch(/first training has yet to begin/);
  });

  test.each([
    ['empty', '', /reviews\.csv.* empty/],
    ['unrated', 'text\nThe room was lovely and the staff were kind.\n', /reviews\.csv.* rating/],
  ])('for a dataset whose only file is %s', async (name, content, message) => {
    await server.train(name, content, 'reviews.csv');
    const reply = await rate({ reviews: [review] }, name);
    expect(reply).toMatchObject(refusal(409, 'not-ready'));
    const { latestRun } = await server.call('GET', `/v1/datasets/${name}`);
    expect(latestRun.error.message).toMatch(message);
    expect(reply.error.message).toContain(`(${latestRun.error.code}). \`facetrate status ${name}\``);
  });
});

describe('the limit', () => {
  test('on reviews in a request', async () => {
    expect((await rate({ reviews: times(LIMITS.requestReviews, review) })).results).toHaveLength(500);
    const reply = await rate({ reviews: times(LIMITS.requestReviews + 1, review) });
    expect(reply).toMatchObject(refusal(400, 'bad-request'));
    expect(reply.error.message).toMatch(/at most 500 reviews/);
  });

  test('on characters in a review, which costs only that review its ratings', async () => {
    const reviews = [0, 1].map((over) => ({ text: review.text.padEnd(LIMITS.reviewCharacters + over) }));
    expect((await rate({ reviews })).results).toMatchObject([{ facets: {} }, { error: { code: 'too-long' } }]);
  });

  test('on bytes in a request', async () => {
    const body = JSON.stringify({ reviews: [review] });
    expect((await rate(body.padEnd(LIMITS.requestBytes))).http).toBe(200);
    expect(await rate(body.padEnd(LIMITS.requestBytes + 1))).toMatchObject(refusal(413, 'request-too-large'));
  });

  const LAMBDA_REPLY_BYTES = 6 * 1024 ** 2;

  // Lambda escapes the body again, so that an id of quotes takes twice the room there that it took in the request.
  test.each(['"', '\\', '€', '\u0001', '\ud800'])(
    'on the reply, which echoes %j in ids and evidence',
    async (character) => {
      const outcomes = new Set();
      for (const bytes of [1000, 3000, 5000, 7800]) {
        const filler = character.repeat(bytes / 2 / (Buffer.byteLength(JSON.stringify(character)) - 2));
        const reviews = times(500, { id: filler, text: `The room and the staff ${filler} were superb` });
        const reply = await rate({ reviews, evidence: 5 });
        outcomes.add(reply.error?.code);
        const payload = { statusCode: reply.http, headers: Object.fromEntries(reply.headers), body: reply.text };
        expect(Buffer.byteLength(JSON.stringify(payload))).toBeLessThan(LAMBDA_REPLY_BYTES);
      }
      expect(outcomes).toEqual(new Set([undefined, 'reply-too-large']));
    },
  );

  test('on the reply, with the most facets and points and no evidence', async () => {
    const facet = { rating: 1, score: 1.234, probabilities: times(LIMITS.scalePoints, 0.0476), mentioned: true };
    const facets = Object.fromEntries(
      times(LIMITS.facets, facet).map((value, index) => [`${index}`.padEnd(200), value]),
    );
    const model = { rate: async (reviews) => reviews.map(() => ({ facets })) };
    const app = server.appWith({ findModel: async () => ({ version: 1, model }) });
    const rateMany = (count) =>
      server.call('POST', '/v1/datasets/wide/rate', { reviews: times(count, review) }, { app });
    expect((await rateMany(300)).results).toHaveLength(300);
    expect(await rateMany(500)).toMatchObject(refusal(413, 'reply-too-large'));
  });
});
