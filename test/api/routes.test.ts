import { expect, test } from 'vitest';
import { z } from 'zod';
import { QUESTIONS } from '../../shared/insights/schemas/questions.ts';
import { jsonLines, makeReviews } from '../flow/reviews.ts';
import { eventually } from '../local/fixture.ts';
import { refusal, useServer } from './server.ts';

const server = useServer();
const HOTELS = '/v1/datasets/hotels';
const called = new Set();

/** Calls a route, and holds its reply to what /openapi.json says of it. */
async function call(method, path, body = undefined) {
  const { paths } = await server.call('GET', '/openapi.json');
  const template = Object.keys(paths).find((other) =>
    RegExp(`^${other.replace(/\{\w+\}/g, '[^/?]+')}(\\?|$)`).test(path),
  );
  const reply = await server.call(method, path, body);
  const documented = paths[template][method.toLowerCase()].responses[reply.http];
  expect(documented, reply.text).toBeDefined();
  if (reply.text) z.fromJSONSchema(documented.content['application/json'].schema).parse(JSON.parse(reply.text));
  called.add(`${method} ${template}`);
  return reply;
}

async function upload(area, name, body) {
  const { upload } = await call('POST', `${HOTELS}/${area}`, { name });
  const { search, pathname } = new URL(upload.url);
  const response = await fetch(server.local.url + pathname + search, { method: 'PUT', headers: upload.headers, body });
  expect(response.ok).toBe(true);
}

test("a dataset's whole life calls every route, and each answers as documented", async () => {
  await upload('uploads', 'más + 100%.jsonl', jsonLines(makeReviews(100, 2)));
  await server.local.settled('hotels');
  expect((await call('GET', HOTELS)).files.map(({ name }) => name)).toEqual(['más + 100%.jsonl', 'reviews.jsonl']);
  expect((await call('GET', `${HOTELS}/runs/2`)).reading.report.reviews).toBe(300);
  await call('POST', `${HOTELS}/runs`);
  await server.local.settled('hotels');
  expect((await call('GET', `${HOTELS}/runs?limit=1&before=3`)).runs).toMatchObject([{ id: 2 }]);

  expect((await call('GET', `${HOTELS}/versions`)).versions.map(({ live }) => live)).toEqual([true, false, false]);
  expect((await call('GET', `${HOTELS}/versions/1`)).report.reviews).toBe(200);
  expect((await call('GET', `${HOTELS}/versions/2/comparison?base=1`)).reviews).toBe(200);
  expect((await call('POST', `${HOTELS}/versions/1/promote`)).liveVersion).toBe(1);
  const reviews = [{ id: 1, text: 'The room was superb.' }, { text: '' }];
  expect((await call('POST', `${HOTELS}/rate`, { reviews, evidence: 1 })).version).toBe(1);
  expect((await call('POST', `${HOTELS}/rollback`)).liveVersion).toBe(3);
  expect((await call('POST', `${HOTELS}/prune`, { keep: 2 })).removed).toEqual([1]);

  const items = ['A/B ?&', '..', 'Plain'];
  await upload(
    'batches',
    'new.jsonl',
    jsonLines(makeReviews(30, 3).map(({ text }, row) => ({ text, item: items[row % 3], date: '2026-05-01' }))),
  );
  const { id } = await eventually(async () =>
    (await call('GET', `${HOTELS}/batches`)).batches.find(({ endedAt }) => endedAt),
  );
  const batch = `${HOTELS}/batches/${id}`;
  expect(await call('GET', batch)).toMatchObject({ status: 'succeeded', reviews: 30, items: 3 });
  const first = await call('GET', `${batch}/ranking?facet=rooms&limit=2`);
  const second = await call('GET', `${batch}/ranking?facet=rooms&limit=2&cursor=${first.next}`);
  expect([...first.items, ...second.items].map(({ item }) => item).sort()).toEqual(items.toSorted());
  expect((await call('GET', `${batch}/scorecard?item=${encodeURIComponent(items[0])}`)).reviews).toBe(10);
  expect((await call('GET', `${batch}/result`)).url).toMatch(/^http:\/\/localhost\//);

  const queries = { breakdown: '?by=item', ranking: '?minReviews=2&order=worst', reviews: '?search=room&search=staff' };
  for (const question of Object.keys(QUESTIONS))
    expect((await call('GET', `${HOTELS}/insights/${question}${queries[question] ?? ''}`)).version).toBe(3);
  const [{ key: review }] = (await call('GET', `${HOTELS}/insights/sample?facet=rooms`)).reviews;
  const correction = await call('POST', `${HOTELS}/corrections`, { review, facet: 'rooms', rating: 2 });
  expect((await call('GET', `${HOTELS}/corrections`)).total).toBe(1);
  await call('DELETE', `${HOTELS}/corrections/${correction.id}`);
  expect(await call('POST', `${HOTELS}/store/rerate`)).toMatchObject({ version: 3, rows: 30 });
  await call('DELETE', batch);
  expect((await call('POST', `${HOTELS}/store/training-files`)).batches).toHaveLength(2);
  await eventually(async () => (await call('GET', `${HOTELS}/batches`)).batches.every(({ endedAt }) => endedAt));
  expect(await call('GET', `${HOTELS}/store`)).toMatchObject({ batches: 2 });

  expect((await call('GET', `${HOTELS}/facets`)).facets.length).toBeGreaterThan(0);
  expect((await call('POST', `${HOTELS}/settings/preview`, { settings: {} })).http).toBe(200);
  expect((await call('POST', '/v1/datasets', { name: 'empty' })).http).toBeLessThan(300);
  const { revision } = await call('PUT', '/v1/datasets/empty/settings', { settings: { language: 'en' } });
  expect((await call('GET', '/v1/datasets/empty/settings')).revision).toBe(revision);
  await call('DELETE', '/v1/datasets/empty');

  expect((await call('GET', '/v1/access')).scope).toBe('admin');
  const key = await call('POST', '/v1/keys', {});
  await call('DELETE', `/v1/keys/${key.id}`);
  expect((await call('GET', '/v1/keys')).keys).toHaveLength(2);

  await call('DELETE', `${HOTELS}/uploads?name=${encodeURIComponent('más + 100%.jsonl')}`);
  expect((await server.local.settled('hotels')).files).toHaveLength(1);
  const [{ name }] = (await call('GET', `${HOTELS}/old-files`)).files;
  expect((await call('POST', `${HOTELS}/restore`, { name })).restored.name).toBe('más + 100%.jsonl');
  expect((await server.local.settled('hotels')).files).toHaveLength(2);
  await eventually(() => server.local.services.executions.count === 0);
  await call('DELETE', HOTELS);
  expect((await call('GET', '/v1/datasets')).datasets).toEqual([]);

  const { paths } = await server.call('GET', '/openapi.json');
  const all = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(called).toEqual(new Set(all));
});

test.each([
  ['POST', '/uploads', '{"name": ', /Malformed JSON/],
  ['POST', '/uploads', { name: 'a.csv', overWrite: true }, /Unrecognized key: "overWrite"/],
  ['POST', '/prune', {}, /^keep: /],
  ['GET', '/versions/latest', undefined, /^version: /],
  ['GET', '/runs?limit=0', undefined, /^limit: /],
])('%s %s says what is wrong with the request', async (method, path, body, message) => {
  const reply = await server.call(method, HOTELS + path, body);
  expect(reply).toMatchObject(refusal(400, 'bad-request'));
  expect(reply.error.message).toMatch(message);
});

test('the rate request is documented with its limit', async () => {
  const { paths } = await server.call('GET', '/openapi.json');
  const { schema } = paths['/v1/datasets/{dataset}/rate'].post.requestBody.content['application/json'];
  expect(schema.properties.reviews).toMatchObject({ maxItems: 500, items: { required: ['text'] } });
});
