import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Keys } from '../../shared/api/keys.ts';
import { KEYS } from '../../shared/storage/key-record.ts';
import { refusal, useServer } from './server.ts';

const server = useServer();
const RATE = '/v1/datasets/hotels/rate';
const rating = { reviews: [{ text: 'The room was superb.' }] };

/** Every operation of the OpenAPI document, with its parameters filled in. */
async function operations(names = {}) {
  const values = { dataset: 'hotels', ...names };
  const { paths } = await server.call('GET', '/openapi.json', undefined, { key: '' });
  return Object.entries(paths).flatMap(([template, methods]) =>
    Object.keys(methods).map((method) => ({
      method: method.toUpperCase(),
      template,
      path: template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values[name] ?? 1)),
    })),
  );
}

describe('every route', () => {
  test('is in the OpenAPI document, but for the document and the console', async () => {
    const documented = (await operations()).map(({ method, template }) => `${method} ${template}`);
    const served = server.app.routes
      .filter(({ method }) => method !== 'ALL')
      .map(({ method, path }) => `${method} ${path.replace(/:(\w+)(\{.*)?/g, '{$1}')}`);
    expect(new Set(served)).toEqual(new Set([...documented, 'GET /openapi.json', 'GET /', 'GET /{file}']));
  });

  test('refuses a missing, made-up, altered or revoked key, and says nothing else', async () => {
    const revoked = await server.call('POST', '/v1/keys', { scope: 'admin' });
    expect((await server.call('GET', '/v1/keys', undefined, revoked)).http).toBe(200);
    await server.call('DELETE', `/v1/keys/${revoked.id}`);
    const altered = server.adminKey.slice(0, -1) + (server.adminKey.endsWith('A') ? 'B' : 'A');
    const [{ hash }] = await server.local.services.registry.list(KEYS);
    for (const { method, path } of await operations()) {
      for (const key of ['', 'secret', altered, hash, revoked.key]) {
        const reply = await server.call(method, path, method === 'POST' ? rating : undefined, { key });
        expect(reply, `${method} ${path}`).toMatchObject(refusal(401, 'unauthorized'));
        expect(Object.keys(JSON.parse(reply.text))).toEqual(['error']);
        expect(reply.headers.get('WWW-Authenticate')).toBe('Bearer');
      }
    }
  });

  test('but the rate route refuses a rate key', async () => {
    for (const { method, path } of await operations()) {
      const reply = await server.call(method, path, method === 'POST' ? rating : undefined, { key: server.rateKey });
      expect(reply, `${method} ${path}`).toMatchObject(path === RATE ? { http: 200 } : refusal(403, 'forbidden'));
    }
  });

  test('that changes anything, or shows the keys, refuses a read key', async () => {
    const { key } = await server.call('POST', '/v1/keys', { scope: 'read' });
    for (const { method, path } of await operations()) {
      const { http } = await server.call(method, path, method === 'POST' ? rating : undefined, { key });
      const isAllowed = path === RATE || (method === 'GET' && !path.startsWith('/v1/keys'));
      expect(http === 403, `${method} ${path}`).toBe(!isAllowed);
    }
  });

  test("of another dataset, or of the whole stack, refuses one dataset's key", async () => {
    const { key } = await server.call('POST', '/v1/keys', { scope: 'admin', dataset: 'hôtels 2' });
    for (const { method, path } of await operations()) {
      const { http } = await server.call(method, path, method === 'POST' ? rating : undefined, { key });
      expect(http, `${method} ${path}`).toBe(
        ['GET /v1/datasets', 'GET /v1/access'].includes(`${method} ${path}`) ? 200 : 403,
      );
    }
    const call = (method, path, body = undefined) => server.call(method, path, body, { key });
    expect((await call('GET', '/v1/datasets')).datasets).toEqual([]);
    expect(await call('GET', '/v1/access')).toMatchObject({ scope: 'admin', dataset: 'hôtels 2' });
    expect((await call('POST', '/v1/datasets/h%C3%B4tels%202/uploads', { name: 'a.csv' })).http).toBe(200);
  });

  test.each(['../hotels', 'hotels/..', 'a/b', 'a\\b', '.hidden', 'a\0b', 'a\nb', 'a#2', 'a?b', 'a%41', 'x'.repeat(65)])(
    'refuses the dataset name %j',
    async (dataset) => {
      const inDataset = (await operations({ dataset })).filter(({ template }) => template.includes('{dataset}'));
      expect(inDataset.length).toBeGreaterThan(15);
      for (const { method, path } of inDataset) {
        const reply = await server.call(method, path, method === 'POST' ? rating : undefined);
        expect(reply, `${method} ${path}`).toMatchObject(refusal(400, 'bad-name'));
      }
    },
  );
});

test("no file name, batch id or item reaches outside its dataset's folders", async () => {
  const { store } = server.local.services;
  const spies = ['head', 'get', 'open', 'remove', 'presignUpload', 'presignDownload'].map((name) =>
    vi.spyOn(store, name),
  );
  const pieces = fc.constantFrom('..', '.', '/', '\\', '%2e%2e', '%2f', '\0', 'other', 'a.csv', ' ');
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: pieces, minLength: 1, maxLength: 6 }), async (name) => {
      const encoded = encodeURIComponent(name);
      const replies = [
        await server.call('POST', '/v1/datasets/hotels/uploads', { name }),
        await server.call('POST', '/v1/datasets/hotels/batches', { name }),
        await server.call('DELETE', `/v1/datasets/hotels/uploads?name=${encoded}`),
        await server.call('GET', `/v1/datasets/hotels/batches/x${encoded}/result`),
        await server.call('GET', `/v1/datasets/hotels/batches/x${encoded}/scorecard?item=${encoded}`),
      ];
      for (const { http } of replies) expect([200, 400, 404]).toContain(http);
    }),
  );
  const keys = spies.flatMap((spy) => spy.mock.calls.map(([key]) => key));
  vi.restoreAllMocks();
  expect(keys.length).toBeGreaterThan(50);
  expect(keys.filter((key) => !/^\w+\/hotels\//.test(key) || /\/\.{0,2}(\/|$)|[\\\0]/.test(key))).toEqual([]);
});

describe('a key', () => {
  test('is shown once, and stored only as a hash', async () => {
    const { key, id } = await server.call('POST', '/v1/keys', { name: 'website' });
    const secret = key.slice(-43);
    const listing = await server.call('GET', '/v1/keys');
    expect(listing.keys.at(-1)).toEqual({ id, name: 'website', scope: 'rate', createdAt: expect.any(String) });
    expect(JSON.stringify(await server.local.services.registry.list(KEYS))).not.toContain(secret);
    expect(listing.headers.get('Cache-Control')).toBe('no-store');
  });

  test('for one dataset goes with that dataset', async () => {
    await server.local.upload('batches/brief/a.csv', 'text');
    const made = await server.call('POST', '/v1/keys', { scope: 'read', dataset: 'brief' });
    await vi.waitFor(async () => expect((await server.call('DELETE', '/v1/datasets/brief')).http).toBe(204), 20_000);
    expect((await server.call('GET', '/v1/access', undefined, made)).http).toBe(401);
  });

  test('for one dataset goes even if deleting that dataset takes two attempts', async () => {
    await server.call('POST', '/v1/datasets', { name: 'twice' });
    const made = await server.call('POST', '/v1/keys', { scope: 'read', dataset: 'twice' });
    const revoke = vi.spyOn(Keys.prototype, 'revoke').mockRejectedValueOnce(new Error('down'));
    onTestFinished(() => revoke.mockRestore());
    const attempt = async () => (await server.call('DELETE', '/v1/datasets/twice')).http;
    expect([await attempt(), await attempt()]).toEqual([500, 204]);
    expect((await server.call('GET', '/v1/access', undefined, made)).http).toBe(401);
  });

  test('that one function revokes is refused by another within five seconds', async () => {
    const { key, id } = await server.call('POST', '/v1/keys', {});
    const elsewhere = { key, app: server.appWith({}) };
    expect((await server.call('POST', RATE, rating, elsewhere)).http).toBe(200);
    await server.call('DELETE', `/v1/keys/${id}`);
    const now = performance.now.bind(performance);
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + 5001);
    onTestFinished(() => clock.mockRestore());
    // The cache reads the clock at most once a millisecond.
    await new Promise((resolve) => setTimeout(resolve, 5));
    expect((await server.call('POST', RATE, rating, elsewhere)).http).toBe(401);
  });
});

test('neither the log nor a reply to a fault holds a review or a key', async () => {
  const text = 'Mrs Private found the room superb';
  const failing = { rate: async () => Promise.reject(new SyntaxError(`Unexpected token in\n    at ${text}`)) };
  const app = server.appWith({ findModel: async () => ({ version: 1, model: failing }) });
  server.logged.length = 0;
  await server.call('POST', RATE, { reviews: [{ text }], evidence: 1 });
  await server.call('POST', RATE, `{"reviews": ${text}`);
  await server.call('DELETE', `/v1/keys/${server.rateKey}`);
  const fault = await server.call('POST', RATE, { reviews: [{ text }] }, { app });

  expect(fault).toMatchObject(refusal(500, 'internal'));
  expect(server.logged).toMatchObject([
    { method: 'POST', route: '/v1/datasets/:dataset/rate', status: 200 },
    { status: 400 },
    { method: 'DELETE', route: '/v1/keys/:id', status: 404 },
    { status: 500, error: expect.stringMatching(/^SyntaxError\n +at .*access\.test\.ts/) },
  ]);
  expect(JSON.stringify(server.logged) + fault.text).not.toMatch(/Private|fr_/);
});

describe('the console', () => {
  test('may load only from the API, and call only the API and its bucket', async () => {
    const bucketOrigin = 'https://reviews.s3.eu-west-1.amazonaws.com';
    const response = await server.appWith({ bucketOrigin }).request('/');
    expect(await response.text()).toContain('<title>facetrate</title>');
    expect(response.headers.get('Content-Security-Policy').split('; ')).toEqual([
      "default-src 'none'",
      "script-src 'self'",
      "style-src 'self'",
      "font-src 'self'",
      "img-src 'self'",
      `connect-src 'self' ${bucketOrigin}`,
      "base-uri 'none'",
      "form-action 'none'",
      "frame-ancestors 'none'",
      "require-trusted-types-for 'script'",
      "trusted-types 'none'",
    ]);
  });

  test.each(['/..%2fcli.js', '/%2e%2e/cli.js', '/..\\cli.js', '/missing.js'])('serves no file at %s', async (path) => {
    expect(await server.call('GET', path)).toMatchObject(refusal(404, 'unknown-route'));
  });

  test('is not sent again to a browser that has it', async () => {
    const { headers } = await server.app.request('/console.js');
    expect(headers.get('Cache-Control')).toBe('no-cache');
    expect(
      (await server.app.request('/console.js', { headers: { 'If-None-Match': headers.get('ETag') } })).status,
    ).toBe(304);
  });
});
