import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { CacheFolder } from '../../shared/encoder/cache-folder.ts';
import { scratchPaths } from '../encoder/scratch.ts';

const newPath = scratchPaths();

test('the cache is shown, and clearing it keeps the encoders unless told, and all that is not its own', async () => {
  const cache = new CacheFolder(newPath());
  for (const key of ['vectors/a/b.keys', 'encoders/files/c', 'other/d']) await cache.put(key, Buffer.from(key));
  const facetrate = (...args) =>
    promisify(execFile)(process.execPath, ['dist/cli.js', 'cache', ...args], { env: { FACETRATE_CACHE: cache.path } });
  const keys = async () => (await cache.list('')).map(({ key }) => key).sort();
  expect(JSON.parse((await facetrate('--json')).stdout)).toEqual({
    path: cache.path,
    vectorBytes: 16,
    encoderBytes: 16,
  });
  await facetrate('clear');
  expect(await keys()).toEqual(['encoders/files/c', 'other/d']);
  await facetrate('clear', '--encoders');
  expect(await keys()).toEqual(['other/d']);
});
