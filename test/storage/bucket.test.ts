import { mkdtemp, readdir, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FolderStore } from '../../shared/storage/folder-store.ts';
import { fileKey, isDatasetName, isFileName, parseKey } from '../../shared/storage/layout.ts';
import { S3Store } from '../../shared/storage/s3-store.ts';
import { getValue, putValue } from '../../shared/storage/values.ts';

async function folder() {
  const root = await mkdtemp(join(tmpdir(), 'facetrate-'));
  onTestFinished(() => rm(root, { recursive: true }));
  return new FolderStore(root);
}

test("no name leads out of its dataset's folder", () => {
  const name = fc.string({ unit: fc.constantFrom('a', '.', '..', '/', '\\', ' ', '%2e', 'é', '\0'), maxLength: 5 });
  const property = fc.property(name, name, (dataset, file) => {
    if (!isDatasetName(dataset) || !isFileName(file)) {
      expect(() => fileKey('uploads', dataset, file)).toThrow(expect.objectContaining({ code: 'bad-name' }));
      return;
    }
    const key = posix.normalize(fileKey('uploads', dataset, file).replaceAll('\\', '/'));
    expect(parseKey(key)).toEqual({ area: 'uploads', dataset, name: file });
  });
  fc.assert(property, { numRuns: 2000 });
});

describe('stored values', () => {
  test('in format 1 open', async () => {
    const value = await getValue(new FolderStore('test/fixtures'), 'value-1.bin');
    expect(value).toEqual({ name: 'rooms', given: Int8Array.of(0, 4, 2) });
  });

  test('are refused by name with any byte changed, or cut short', async () => {
    const store = await folder();
    await putValue(store, 'work/a/good', { given: Int8Array.of(1, 2, 3) });
    const good = await store.get('work/a/good');
    for (const at of good.keys()) {
      for (const bad of [good.with(at, good[at] ^ 2), good.subarray(0, at)]) {
        await store.put('work/a/bad', bad);
        await expect(getValue(store, 'work/a/bad')).rejects.toThrow(/^work\/a\/bad (is damaged|has format)/);
      }
    }
  });
});

describe('a folder', () => {
  test('keeps the old object when a write breaks off', async () => {
    const store = await folder();
    await store.put('uploads/a/x', Buffer.from('old'));
    async function* broken() {
      yield Buffer.from('ne');
      throw new Error('cut');
    }
    await expect(store.put('uploads/a/x', broken())).rejects.toThrow('cut');
    expect(String(await store.get('uploads/a/x'))).toBe('old');
    expect(await readdir(store.incoming)).toEqual([]);
  });

  test('purges a link to a folder, and nothing that it leads to', async () => {
    const [store, own] = [await folder(), await folder()];
    await own.put('reviews.csv', Buffer.from('mine'));
    await symlink(own.root, join(store.root, 'linked'));
    await store.purge('linked/');
    expect(String(await own.get('reviews.csv'))).toBe('mine');
    expect(await readdir(store.root)).toEqual([]);
  });

  test('refuses a key outside itself', async () => {
    await expect((await folder()).put('uploads/../../x', Buffer.from('x'))).rejects.toMatchObject({ code: 'bad-name' });
  });

  test('honours only its own signature, for an hour', async () => {
    const store = await folder();
    const url = new URL((await store.presignUpload('uploads/a/x', { overwrite: false })).url, 'http://localhost');
    expect(store.grantOf(url)).toEqual({ key: 'uploads/a/x', method: 'PUT', overwrite: false });
    expect(new FolderStore(store.root).grantOf(url)).toBeUndefined();
    const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);
    onTestFinished(() => now.mockRestore());
    expect(store.grantOf(url)).toBeUndefined();
  });
});

describe('S3', () => {
  /** A store that is given these answers in turn, and the requests that it makes. */
  function scripted(...answers: [number, string][]) {
    const requests = [];
    const handle = async (request) => {
      requests.push(request);
      const [statusCode, xml] = answers.shift();
      return { response: { statusCode, headers: {}, body: Readable.from([Buffer.from(xml)]) } };
    };
    return { requests, store: new S3Store('bucket', { requestHandler: { handle } }) };
  }
  const versions = (...keys) =>
    `<R>${keys.map((key) => `<Version><Key>${key}</Key><VersionId>v</VersionId></Version>`).join('')}</R>`;

  test('lists every page, through throttling', async () => {
    const { store, requests } = scripted(
      [200, '<R><Contents><Key>u/a</Key></Contents><NextContinuationToken>next</NextContinuationToken></R>'],
      [503, '<Error><Code>SlowDown</Code></Error>'],
      [200, '<R><Contents><Key>u/b</Key></Contents></R>'],
    );
    expect(await store.list('u/')).toMatchObject([{ key: 'u/a' }, { key: 'u/b' }]);
    expect(requests[2].query['continuation-token']).toBe('next');
  });

  test('purges page after page of one key, and spares keys that start with it', async () => {
    const [listed, deleted] = [
      [200, versions('m/1', 'm/10')],
      [200, '<R/>'],
    ];
    const { store, requests } = scripted(listed, deleted, listed, deleted, [200, versions('m/10')]);
    await store.purge('m/1');
    const bodies = requests.filter(({ method }) => method === 'POST').map(({ body }) => body.match(/m\/\d+/g));
    expect(bodies).toEqual([['m/1'], ['m/1']]);
  });

  test('fails a purge that S3 answers with 200 and an error', async () => {
    const { store } = scripted([200, versions('m/1')], [200, '<R><Error><Code>AccessDenied</Code></Error></R>']);
    await expect(store.purge('m/')).rejects.toThrow('AccessDenied');
  });

  test('leaves it to S3 to decide whether an object is still the one that was read', async () => {
    const refusal = (status, code) => [status, `<Error><Code>${code}</Code></Error>`];
    const { store, requests } = scripted(
      [200, ''],
      refusal(412, 'PreconditionFailed'),
      refusal(409, 'ConditionalRequestConflict'),
      refusal(404, 'NoSuchKey'),
      refusal(403, 'AccessDenied'),
    );
    const put = (etag?) => store.putIfUnchanged('uploads/a/x', Buffer.from('{}'), etag);
    expect([await put('"one"'), await put(), await put(), await put('"one"')]).toEqual([true, false, false, false]);
    await expect(put()).rejects.toMatchObject({ name: 'AccessDenied' });
    expect(requests.slice(0, 2)).toMatchObject([
      { headers: { 'if-match': '"one"' } },
      { headers: { 'if-none-match': '*' } },
    ]);
  });

  test('signs the condition that keeps an upload from overwriting', async () => {
    const { url, headers } = await scripted().store.presignUpload('uploads/a/x', { overwrite: false });
    expect(headers).toEqual({ 'if-none-match': '*' });
    expect(new URL(url).searchParams.get('X-Amz-SignedHeaders')).toBe('host;if-none-match');
    expect(url).not.toMatch(/checksum/i);
  });
});
