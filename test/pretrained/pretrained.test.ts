/** The real encoders, downloaded from the hub into the user's cache. bench/encoder/pytorch.py made the reference values. */
import { readFile } from 'node:fs/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { CacheFolder } from '../../shared/encoder/cache-folder.ts';
import { readEncoderFile } from '../../shared/encoder/encoder-file.ts';
import { localEncoders } from '../../shared/encoder/local-encoders.ts';
import { Session } from '../../shared/encoder/session.ts';
import { fileKey } from '../../shared/encoder/stored-encoders.ts';
import { estimateTokens } from '../../shared/encoder/workload.ts';
import { train } from '../../shared/index.ts';
import { cosine } from '../encoder/plain-bert.ts';
import { makeReviews } from '../flow/reviews.ts';

const E5 = { model: 'intfloat/e5-small-v2', revision: 'ffb93f3bd4047442299a41ebb6fa998a38507c52' };

describe.each([
  ['multilingual', {}, '71a5807ce9d4e0b85eb7bf39f16259b54c3fcb94efb19d1c9001396eea93360b'],
  ['e5', E5, 'acaf2b4f109bb394d181af3a51635a07204ef9d07432ed7a9d9d1da9911810cb'],
])('the %s encoder', (name, settings, hash) => {
  let id, session, references;
  beforeAll(async () => {
    id = await localEncoders().install(settings);
    session = await Session.open(readEncoderFile(await new CacheFolder().get(fileKey(id.hash))));
    references = JSON.parse(await readFile(`test/fixtures/encoder/${name}.json`, 'utf8'));
  });

  test('has the hash by which stored models name it', () => expect(id.hash).toBe(hash));

  test("gives PyTorch's tokens and vectors", async () => {
    for (const { text, ids, vector } of references) {
      expect(session.tokenize(text)).toEqual(ids);
      expect(estimateTokens(text)).toBeGreaterThan(0.6 * ids.length);
      expect(cosine(await session.encode([text]), vector)).toBeGreaterThan(0.997);
    }
  });

  test('gives a text the same vector in a batch as alone', async () => {
    const texts = makeReviews(60).map(({ text }) => text);
    const alone = await Promise.all(texts.map((text) => session.encode([text])));
    expect(Buffer.from(await session.encode(texts))).toEqual(Buffer.concat(alone.map((own) => Buffer.from(own))));
  });
});

test('trained on English alone, the recipe reads other languages, and words that it never met', async () => {
  const { model } = await train('examples/hotels.csv', { config: { recipe: 'encoder' } });
  const texts = [
    'La habitación era preciosa, pero el personal fue muy grosero con nosotros.',
    'Pokój był piękny i przestronny, ale personel był bardzo niegrzeczny.',
    'Номер был прекрасный и просторный, но персонал был очень грубым.',
    '部屋は広くて素晴らしかったです。スタッフの態度はとても失礼でした。',
  ];
  for (const { facets } of await model.rate(texts.map((text) => ({ text })))) {
    expect(facets.rooms.sentiment).toBeGreaterThan(0);
    expect(facets.service.sentiment).toBeLessThan(0);
    expect(facets.rooms.score).toBeGreaterThan(facets.service.score);
  }
  const [unseen, gibberish] = await model.rate([{ text: 'Found a cockroach in my biryani' }, { text: 'asdf qwer' }]);
  expect(unseen.facets.overall.sentiment).toBeLessThan(0);
  expect(gibberish.error.code).toBe('no-known-word');
});
