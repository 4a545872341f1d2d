import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { CreateBucketCommand, PutBucketVersioningCommand, S3Client } from '@aws-sdk/client-s3';
import { Hono } from 'hono';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { answerPresigned } from '../../local/presigned-route.ts';
import { FolderStore } from '../../shared/storage/folder-store.ts';
import { S3Store } from '../../shared/storage/s3-store.ts';
import { startMoto } from './emulator/deployment.ts';

async function folder() {
  const store = new FolderStore(await mkdtemp(join(tmpdir(), 'facetrate-')));
  const app = new Hono().all('*', (context) => answerPresigned(store, context));
  return { store, request: app.request, close: () => rm(store.root, { recursive: true }) };
}

async function versionedBucket() {
  const moto = await startMoto();
  const s3 = new S3Client(moto.client);
  await s3.send(new CreateBucketCommand({ Bucket: 'contract' }));
  await s3.send(new PutBucketVersioningCommand({ Bucket: 'contract', VersioningConfiguration: { Status: 'Enabled' } }));
  return { store: new S3Store('contract', moto.client), request: fetch, close: moto.close };
}

describe.each([
  ['a folder', folder],
  ['S3', versionedBucket],
])('%s, as the object store', (_, open) => {
  let store, request, close;
  beforeAll(async () => {
    ({ store, request, close } = await open());
  });
  afterAll(() => close());

  const put = (key, text = key) => store.put(key, Buffer.from(text));
  const textOf = async (key) => Buffer.from(await store.get(key)).toString();
  const keysUnder = async (prefix) => (await store.list(prefix)).map(({ key }) => key);

  test('has undefined for what is missing, and removes it without complaint', async () => {
    for (const method of ['head', 'get', 'open', 'remove', 'purge'])
      expect(await store[method]('work/none/x')).toBeUndefined();
    expect(await store.list('work/none/')).toEqual([]);
  });

  test.each(['a b.csv', 'a+b.csv', '100%20.csv', 'hôtel & café.csv', 'may/1.csv'])('keeps %s', async (name) => {
    const key = `uploads/names/${name}`;
    await put(key);
    expect(await textOf(key)).toBe(key);
    expect(String(await buffer(await store.open(key)))).toBe(key);
    expect(await store.list('uploads/names/')).toContainEqual(await store.head(key));
    await store.purge(key);
    expect(await store.head(key)).toBeUndefined();
  });

  test('keeps an empty object', async () => {
    await put('work/empty/x', '');
    expect(await store.get('work/empty/x')).toHaveLength(0);
  });

  test('changes the tag with the content', async () => {
    await put('work/tag/x', 'one');
    const before = await store.head('work/tag/x');
    await put('work/tag/x', 'two');
    expect(before).toMatchObject({ size: 3 });
    expect((await store.head('work/tag/x')).etag).not.toBe(before.etag);
  });

  test('writes on a condition only while it holds', async () => {
    const key = 'uploads/settings/facetrate.json';
    const putOver = (text, etag?) => store.putIfUnchanged(key, Buffer.from(text), etag);
    expect([await putOver('one'), await putOver('two')]).toEqual([true, false]);
    const { etag } = await store.head(key);
    expect([await putOver('three', etag), await putOver('four', etag)]).toEqual([true, false]);
    expect(await textOf(key)).toBe('three');
  });

  test('takes a stream of several parts, whole or not at all', async () => {
    const chunks = Array.from({ length: 3 }, () => randomBytes(4_000_000));
    async function* stream(breaks) {
      yield* chunks;
      if (breaks) throw new Error('cut');
    }
    await expect(store.put('results/big/x', stream(true))).rejects.toThrow('cut');
    expect(await store.head('results/big/x')).toBeUndefined();
    await store.put('results/big/x', stream(false));
    expect(Buffer.concat(chunks).equals(await store.get('results/big/x'))).toBe(true);
  });

  test('lists one folder at any depth, in order, without what was removed', async () => {
    for (const name of ['list/b', 'list/a/z', 'list/a.x', 'list/gone', 'listing/a']) await put(`work/${name}`);
    await store.remove('work/list/gone');
    expect(await keysUnder('work/list/')).toEqual(['work/list/a.x', 'work/list/a/z', 'work/list/b']);
  });

  test('lists and purges more than a page', async () => {
    const keys = Array.from({ length: 1005 }, (_, index) => `work/many/${1000 + index}`);
    for (const key of keys) await put(key);
    expect(await keysUnder('work/many/')).toEqual(keys);
    await store.purge('work/many/');
    expect(await keysUnder('work/many/')).toEqual([]);
  });

  test('purges one key, and none that starts with it', async () => {
    for (const key of ['models/a/1', 'models/a/1', 'models/a/10']) await put(key);
    await store.purge('models/a/1');
    expect(await keysUnder('models/a/')).toEqual(['models/a/10']);
  });

  test('keeps an upload that is replaced or removed, and restores it', async () => {
    const key = 'uploads/old/é +%.csv';
    for (const text of ['one', 'three']) await put(key, text);
    expect(await store.listOldCopies('uploads/old/')).toMatchObject([{ key, size: 3 }]);
    await store.remove(key);
    const copies = await store.listOldCopies('uploads/old/');
    expect(copies.map(({ size }) => size)).toEqual([5, 3]);
    await store.restore(key, copies[1].id);
    expect(await textOf(key)).toBe('one');
    await store.purge('uploads/old/');
    expect(await store.listOldCopies('uploads/old/')).toEqual([]);
  });

  test('overwrites through a presigned URL only if asked to', async () => {
    const key = 'uploads/signed/é +%.csv';
    async function upload(body, overwrite) {
      const { url, headers } = await store.presignUpload(key, { overwrite });
      return (await request(url, { method: 'PUT', headers, body })).status;
    }
    expect([await upload('first', false), await upload('second', false)]).toEqual([200, 412]);
    expect(await textOf(key)).toBe('first');
    expect(await upload('third', true)).toBe(200);
    expect(await (await request(await store.presignDownload(key, 'é.csv'))).text()).toBe('third');
  });
});
