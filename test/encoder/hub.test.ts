import { expect, test } from 'vitest';
import { CacheFolder } from '../../shared/encoder/cache-folder.ts';
import { withDefaults } from '../../shared/encoder/default-encoder.ts';
import { makeEncoderFile, sha256 } from '../../shared/encoder/encoder-file.ts';
import { storedEncoders } from '../../shared/encoder/stored-encoders.ts';
import { startHub } from './fake-hub.ts';
import { scratchPaths } from './scratch.ts';
import { CONFIG, json, tinyFiles, WIDTH } from './tiny-encoder.ts';

const TINY = { model: 'acme/tiny' };
const HASH = sha256(await makeEncoderFile(async (path) => tinyFiles()[path], 'tiny'));
const newPath = scratchPaths();

function machine(path = newPath()) {
  const store = new CacheFolder(path);
  return { path, store, ...storedEncoders({ store, downloads: `${path}/downloads`, openFolder: undefined }) };
}

const weightRanges = (hub) =>
  hub.requests.filter(({ url }) => /store.*safetensors/.test(url)).map(({ range }) => range);

test('the default encoder is pinned to a commit', () => {
  expect(withDefaults({}).revision).toMatch(/^[\da-f]{40}$/);
});

test('an encoder is downloaded once, and stays at its commit when the hub moves on or goes away', async () => {
  const hub = await startHub();
  hub.commits.c1['modeling.py'] = Buffer.from('print()');
  const { path, install } = machine();
  const progress = [];
  const id = await install(TINY, (done, total) => progress.push([done, total]));
  expect(id).toMatchObject({ hash: HASH, source: { ...TINY, revision: 'c1' }, width: WIDTH });
  expect(progress.at(-1)).toEqual(Array(2).fill(tinyFiles()['model.safetensors'].length));
  const fetched = hub.requests.filter(({ method }) => method === 'GET').map(({ url }) => url.split('/').at(-1));
  expect(new Set(fetched)).toEqual(new Set(Object.keys(tinyFiles())));

  hub.close();
  const later = machine(path);
  expect(await later.install(TINY)).toEqual(id);
  expect(await later.encode(id, ['room'])).toHaveLength(WIDTH);
});

test.each([
  [['break off'], [undefined, 'bytes=1000-']],
  [
    ['break off', 'ignore the range'],
    [undefined, 'bytes=1000-'],
  ],
  [['change a byte'], [undefined, undefined]],
  [
    ['break off', 'change a byte'],
    [undefined, 'bytes=1000-', undefined],
  ],
])('when downloads %j, the encoder is still whole', async (faults, ranges) => {
  const hub = await startHub();
  hub.faults = faults;
  expect((await machine().install(TINY)).hash).toBe(HASH);
  expect(weightRanges(hub)).toEqual(ranges);
});

test.each([
  ['break off', 'bytes=4000-'],
  ['change a byte', undefined],
])('downloads that always %s leave no encoder, and the next try goes on from %s', async (fault, range) => {
  const hub = await startHub();
  hub.faults = Array(4).fill(fault);
  const { install, store } = machine();
  await expect(install(TINY)).rejects.toMatchObject({ code: 'download-failed' });
  expect(await store.list('encoders/')).toEqual([]);
  expect((await install(TINY)).hash).toBe(HASH);
  expect(weightRanges(hub).at(-1)).toBe(range);
});

test('a model that is unknown, or of another kind, is refused before any weights are fetched', async () => {
  const hub = await startHub();
  await expect(machine().install({ model: 'acme/tinny' })).rejects.toThrow('no public model "acme/tinny"');
  hub.commits.c1['config.json'] = json({ ...CONFIG, model_type: 'roberta' });
  await expect(machine().install(TINY)).rejects.toThrow('"roberta" for "model_type"');
  expect(weightRanges(hub)).toEqual([]);
});

test("a model's encoder that is missing or damaged is fetched at its commit, and never replaced by another", async () => {
  const hub = await startHub();
  const first = machine();
  const id = await first.install(TINY);
  const vector = await first.encode(id, ['room']);
  hub.main = 'c2';
  expect(await machine().encode(id, ['room'])).toEqual(vector);
  const bytes = await first.store.get(`encoders/files/${HASH}`);
  await first.store.put(`encoders/files/${HASH}`, bytes.fill(0, 9000, 12_000));
  expect(await machine(first.path).encode(id, ['room'])).toEqual(vector);
  hub.commits.c1 = hub.commits.c2;
  await expect(machine().encode(id, ['room'])).rejects.toThrow('no longer the one that the model was trained with');
});
