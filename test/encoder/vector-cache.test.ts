import { utimes } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CacheFolder } from '../../shared/encoder/cache-folder.ts';
import { cachingVectors } from '../../shared/encoder/vector-cache.ts';
import { scratchPaths } from './scratch.ts';

const ID = { hash: 'a', width: 2 };
const newPath = scratchPaths();
const vectorsOf = (texts) => Int8Array.from(texts.flatMap((text) => [text.length, -text.charCodeAt(0) || 0]));

function cacheIn(store = new CacheFolder(newPath())) {
  const encoded = [];
  async function encode(_, texts) {
    encoded.push(...texts);
    return vectorsOf(texts);
  }
  return { store, encoded, encode: cachingVectors({ encode }, store, 'vectors/').encode };
}

test('however texts are grouped, each gets its own vector and is encoded once', async () => {
  const calls = fc.array(fc.array(fc.stringMatching(/^[a-c]{0,2}$/)), { maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(calls, async (groups) => {
      const { encode, encoded } = cacheIn();
      for (const texts of groups) expect(await encode(ID, texts)).toEqual(vectorsOf(texts));
      expect(encoded).toEqual([...new Set(groups.flat())]);
    }),
    { numRuns: 25 },
  );
});

test("one encoder's vectors are not another's", async () => {
  const { encode, encoded } = cacheIn();
  await encode(ID, ['room']);
  await encode({ ...ID, hash: 'b' }, ['room']);
  expect(encoded).toEqual(['room', 'room']);
});

test.each(['.vectors', '.keys'])('a pack with damaged %s is encoded again', async (ending) => {
  const { store, encode, encoded } = cacheIn();
  await encode(ID, ['room', 'staff']);
  const { key } = (await store.list('vectors/')).find((file) => file.key.endsWith(ending));
  await store.put(key, (await store.get(key)).fill(7, 31, 32));
  expect(await encode(ID, ['room', 'staff'])).toEqual(vectorsOf(['room', 'staff']));
  expect(encoded).toHaveLength(4);
});

test('past its bound, the cache folder drops the vectors that were used longest ago', async () => {
  const { store, encode, encoded } = cacheIn(new CacheFolder(newPath(), 100));
  for (const text of ['first', 'second', 'first', 'third', 'first', 'second']) {
    await encode(ID, [text]);
    const files = await store.list('vectors/');
    expect(files.reduce((total, { size }) => total + size, 0)).toBeLessThanOrEqual(100);
    for (const { key, time } of files) await utimes(join(store.path, key), 0, time / 1000 - 60);
  }
  expect(encoded).toEqual(['first', 'second', 'third', 'second']);
});

test('a read-only cache folder costs only time', async () => {
  const store = new CacheFolder(newPath());
  store.write = () => Promise.reject(Object.assign(new Error('read-only'), { code: 'EROFS' }));
  expect(await cacheIn(store).encode(ID, ['room'])).toEqual(vectorsOf(['room']));
  await expect(store.put('encoders/files/a', Buffer.of(1))).rejects.toThrow('read-only');
});
