import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeEncoderFile, readEncoderFile } from '../../shared/encoder/encoder-file.ts';
import { openSafetensors } from '../../shared/encoder/safetensors.ts';
import { Session } from '../../shared/encoder/session.ts';
import { pack } from '../../shared/packing.ts';
import { cosine, plainBert } from './plain-bert.ts';
import { CONFIG, json, safetensors, tinyFiles, tinyTensors, WIDTH } from './tiny-encoder.ts';

const convert = (changes = {}) => makeEncoderFile(async (path) => ({ ...tinyFiles(), ...changes })[path], 'tiny');
const open = async (changes = {}) => Session.open(readEncoderFile(await convert(changes)));
const session = await open();
const TEXTS = ['The room was superb.', 'We hated it', 'staff', 'x1 🙂 la habitación estaba sucia.'];

test.each(TEXTS)("the vector of %j is the mean of a plain BERT's", async (text) => {
  const tokens = plainBert(tinyTensors(), session.tokenize(text));
  const mean = tokens[0].map((_, at) => tokens.reduce((total, token) => total + token[at], 0));
  expect(cosine(await session.encode([text]), mean)).toBeGreaterThan(0.9995);
});

test('an encoder that pools by its first token gives that', async () => {
  const first = await open({ '1_Pooling/config.json': json({ pooling_mode_cls_token: true }) });
  const [expected] = plainBert(tinyTensors(), session.tokenize(TEXTS[0]));
  expect(cosine(await first.encode([TEXTS[0]]), expected)).toBeGreaterThan(0.9995);
});

test('no vector depends on the other texts, to the last bit', async () => {
  const words = fc.array(fc.constantFrom('room', 'awful', 'the', 'superb', '.', 'zq'), { maxLength: 4 });
  const text = fc.oneof(
    words.map((own) => own.join(' ')),
    fc.string({ unit: 'binary' }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(text, { maxLength: 30, size: 'max' }), async (texts) => {
      const alone = await Promise.all(texts.map((own) => session.encode([own])));
      expect([...(await session.encode(texts))]).toEqual(alone.flatMap((vector) => [...vector]));
    }),
    { numRuns: 20 },
  );
});

test("a text is cut to the encoder's positions, and keeps its last mark", async () => {
  const long = 'room '.repeat(20_000);
  expect(session.tokenize(long)).toEqual([1, ...Array(46).fill(3), 2]);
  expect(await session.encode([long])).toHaveLength(WIDTH);
});

test('weights may be in 16 bits, and named as in a model with a head', () => {
  const file = (dtype, ...bits) => safetensors({ 'bert.w': { shape: [3], values: Uint16Array.from(bits) } }, dtype);
  expect([...openSafetensors(file('F16', 0x3c00, 0xc100, 1), 'bert.')('w', 3)]).toEqual([1, -2.5, 2 ** -24]);
  expect([...openSafetensors(file('BF16', 0x3f80, 0xc020, 0), 'bert.')('w', 3)]).toEqual([1, -2.5, 0]);
});

test.each([
  ['another kind of model', { 'config.json': json({ ...CONFIG, model_type: 'mpnet' }) }, '"mpnet" for "model_type"'],
  ['weights that are only pickled', { 'model.safetensors': undefined }, 'it has no model.safetensors'],
  ['weights of another shape', { 'config.json': json({ ...CONFIG, intermediate_size: 8 }) }, 'of 8 by 32 floats'],
  ['a short file', { 'model.safetensors': tinyFiles()['model.safetensors'].subarray(0, -1) }, 'cut short'],
  ['a pointer to Git LFS', { 'model.safetensors': Buffer.from('version https://git-lfs') }, 'is no safetensors file'],
  ['no tokenizer', { 'tokenizer.json': json({}) }, 'tokenizer.json'],
])('%s is refused by name', async (_, changes, cause) => {
  await expect(convert(changes)).rejects.toMatchObject({
    code: 'bad-encoder',
    message: expect.stringContaining(cause),
  });
});

test('a newer format is refused', () => {
  expect(() => readEncoderFile(pack({ version: 2 }))).toThrow('Upgrade facetrate');
});
