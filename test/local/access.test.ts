import { request } from 'node:http';
import { Hono } from 'hono';
import { expect, onTestFinished, test } from 'vitest';
import { isLoopback, requestGuard } from '../../local/request-guard.ts';
import { respondToError } from '../../shared/api/app.ts';
import { startTestLocal } from './fixture.ts';

async function start(options = {}) {
  const local = await startTestLocal(options);
  onTestFinished(local.close);
  return local;
}

test.each([
  ['127.0.0.1', 'localhost:8370', undefined, 200],
  ['127.0.0.1', '[::1]:9000', 'http://[::1]:9000', 200],
  ['127.0.0.1', 'rebound.example:8370', undefined, 403],
  ['127.0.0.1', '127.0.0.1.example:8370', undefined, 403],
  ['127.0.0.1', '192.0.2.1:8370', undefined, 403],
  ['127.0.0.1', 'localhost:8370', 'http://page.example', 403],
  ['127.0.0.1', 'localhost:8370', 'http://localhost:3000', 403],
  ['127.0.0.1', 'localhost:8370', 'null', 403],
  ['127.0.0.1', 'proxy.example', 'https://proxy.example', 200],
  ['0.0.0.0', '192.0.2.1:8370', 'http://192.0.2.1:8370', 200],
  ['0.0.0.0', 'rebound.example:8370', undefined, 403],
])('bound to %s, Host %s with Origin %s gets %i', async (bound, host, origin, status) => {
  const app = new Hono()
    .onError(respondToError)
    .use(requestGuard(bound, ['Proxy.example']))
    .get('/', (context) => context.text('data'));
  expect((await app.request('/', { headers: { host, ...(origin && { origin }) } })).status).toBe(status);
});

test('only loopback addresses go without keys', () => {
  const hosts = ['localhost', '::1', '127.0.0.2', '0.0.0.0', '::', '', '192.0.2.1', '127.example'];
  expect(hosts.filter(isLoopback)).toEqual(['localhost', '::1', '127.0.0.2']);
});

test('the server applies the guard to the API and the console', async () => {
  const { url } = await start();
  const status = (path, headers) =>
    new Promise((resolve) => request(url + path, { headers }, (answer) => resolve(answer.resume().statusCode)).end());
  for (const path of ['/v1/datasets', '/']) {
    expect(await status(path, {})).toBe(200);
    expect(await status(path, { host: 'rebound.example' })).toBe(403);
    expect(await status(path, { origin: 'http://page.example' })).toBe(403);
  }
});

test('a server that others can reach demands a key, and makes the first', async () => {
  const { url, firstKey } = await start({ allowHosts: ['proxy.example'] });
  expect((await fetch(`${url}/v1/datasets`)).status).toBe(401);
  expect((await fetch(`${url}/v1/datasets`, { headers: { authorization: `Bearer ${firstKey}` } })).status).toBe(200);
});

test('presigned URLs do what they were signed for and nothing else', async () => {
  const { url, services } = await start();
  const key = 'results/hotels/é +%.csv';
  const upload = url + (await services.store.presignUpload(key, { overwrite: false })).url;
  const download = url + (await services.store.presignDownload(key, 'é"\'.csv'));
  const put = async (target, body) => (await fetch(target, { method: 'PUT', body })).status;

  expect((await fetch(download)).status).toBe(404);
  expect(await put(upload, 'first')).toBe(200);
  expect(await put(upload, 'second')).toBe(412);
  expect(await put(download, 'third')).toBe(403);
  expect((await fetch(upload)).status).toBe(403);
  expect((await fetch(download.slice(0, -1))).status).toBe(403);
  const answer = await fetch(download);
  expect(await answer.text()).toBe('first');
  expect(answer.headers.get('content-disposition')).toBe("attachment; filename*=UTF-8''%C3%A9%22%27.csv");
});
